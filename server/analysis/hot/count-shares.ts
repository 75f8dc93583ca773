// Shares the counting pass's work out among the regions: their own code's exactly, and their callees' by who called.
import { total } from "../../metrics/arithmetic";
import { groupBy } from "../../model/grouping";
import type { Cost, Place } from "../../model/profile";
import { Callers } from "./callers";
import { PathFrame, type Sample } from "./path-tree";
import type { ProgramCode } from "./program-code";
import type { Scope } from "./scope-registry";
import type { Scopes } from "./scopes";
import { regionsOf } from "./selection";

export interface RegionCounts {
  cost: Cost;
  /** The instructions, about, of which only samples say whether they belong to the region. */
  uncertain: number;
  /** The counting pass's places in the region's own code, without those of the functions that it calls. */
  places: Place[];
}

/** What a call that no sample met is taken to hide. */
const instructionsPerUnseenCall = 100;

export function sumOfCosts(costs: Cost[], factor = 1, sum: Cost = {}): Cost {
  for (const cost of costs)
    for (const [key, amount = 0] of Object.entries(cost)) sum[key] = (sum[key] ?? 0) + amount * factor;
  return sum;
}

interface Evidence {
  code: ProgramCode;
  scopes: Scopes;
  callers: Callers;
}

/** Whether counted calls prove that a function never ran outside a loop: all its entries came from in there. */
function runsOnlyIn(loop: Scope, callee: number, evidence: Evidence, pending: number[] = []): boolean {
  const { code, scopes, callers } = evidence;
  const sites = callers.callSitesOf(callee);
  const isInside = (site: Place | undefined): boolean =>
    site !== undefined &&
    (scopes.ofPlace(site).includes(loop) || runsOnlyIn(loop, site.function, evidence, [...pending, callee]));
  return (
    !pending.includes(callee) &&
    total(sites.map((site) => code.callsAt(site))) === code.functionOf({ function: callee }).entries &&
    sites.every(isInside)
  );
}

export function shareOutCounts(
  { samples, counted }: { samples: Sample[]; counted: Place[] },
  code: ProgramCode,
  scopes: Scopes,
  chosen: ReadonlySet<Scope>,
): Map<Scope, RegionCounts> {
  const callers = new Callers(samples, code);
  const results = new Map<Scope, RegionCounts>();
  // The places of a group lie in the same regions, whoever calls their function.
  const groups = groupBy(counted, (place) =>
    [place.function, code.isOwn(place), ...scopes.ofPlace(place).map(({ id }) => id)].join("\0"),
  );
  for (const places of groups.values()) {
    const [first] = places;
    if (first === undefined) continue;
    const regionsUnder = (caller?: PathFrame) => regionsOf(scopes.ofPath(new PathFrame(first, caller)), chosen);
    const shares = new Map<Scope, number>();
    for (const { frame, share } of callers.of(first.function))
      for (const scope of regionsUnder(frame)) shares.set(scope, (shares.get(scope) ?? 0) + share);

    const cost = sumOfCosts(places.map((place) => place.cost));
    const unseenCalls = total(places.map((place) => (callers.isSampledCall(place) ? 0 : (place.calls ?? 0))));
    const own = regionsUnder(undefined);
    for (const [scope, share] of shares) {
      const result = results.get(scope) ?? { cost: {}, uncertain: 0, places: [] };
      results.set(scope, result);
      const isWhole = Math.abs(share - 1) < 1e-9;
      const isOwn = isWhole && own.includes(scope);
      sumOfCosts([cost], isWhole ? 1 : share, result.cost);
      if (isOwn) result.places.push(...places);
      const isCertain = isOwn || (isWhole && runsOnlyIn(scope, first.function, { code, scopes, callers }));
      result.uncertain += isCertain ? unseenCalls * instructionsPerUnseenCall : share * (cost.instructions ?? 0);
    }
  }
  return results;
}
