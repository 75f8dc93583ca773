// Which scopes are hot enough to be regions.
import { total } from "../../metrics/arithmetic";
import type { Scope } from "./scope-registry";
import type { Context } from "./scopes";

/** The CPU time of all samples with one context, as shares of the whole. */
export interface WeighedContext extends Context {
  share: number;
  /** Without waiting. */
  workShare: number;
}

/** Of the CPU time. */
export const hotShare = 0.01;
/** In a flat profile, lighter scopes are taken too, until this much of the time is in one. */
export const wantedCoverage = 0.97;
const leastCoverage = 0.95;
const mostRegions = 60;

function sharesBy(contexts: WeighedContext[], scopesOf: (context: Context) => Scope[]): Map<Scope, number> {
  const shares = new Map<Scope, number>();
  for (const context of contexts)
    for (const scope of scopesOf(context)) shares.set(scope, (shares.get(scope) ?? 0) + context.share);
  return shares;
}

/** The regions of a context, from the outside. The last one owns its time. */
export function regionsOf({ scopes, fallback }: Context, chosen: ReadonlySet<Scope>): Scope[] {
  const kept = scopes.filter((scope) => chosen.has(scope));
  return kept.length === 0 && fallback && chosen.has(fallback) ? [fallback] : kept;
}

/** A loop that only repeats other loops, some of them hot, as the time steps do, is nothing to tune. */
function onlyRepeats(loop: Scope, contexts: WeighedContext[], chosen: ReadonlySet<Scope>): boolean {
  const inside = contexts.filter(({ scopes }) => scopes.includes(loop));
  const innerScopes = ({ scopes }: Context): Scope[] => scopes.slice(scopes.indexOf(loop) + 1);
  const inLoops = inside.filter((context) =>
    innerScopes(context).some((each) => each.kind === "loop" && chosen.has(each)),
  );
  const shareOf = (some: WeighedContext[]): number => total(some.map(({ workShare }) => workShare));
  const feeds = shareOf(inLoops.filter(({ feeding }) => feeding.includes(loop))) > shareOf(inLoops) / 2;
  return (
    inLoops.length > 0 && !feeds && shareOf(inside.filter((context) => innerScopes(context).length === 0)) < hotShare
  );
}

/** `hot` is the share from which a scope is a region in any case, and `least` that below which it never is. */
export function chooseScopes(contexts: WeighedContext[], { hot, least }: { hot: number; least: number }): Set<Scope> {
  const above = (shares: Map<Scope, number>, bound: number): Scope[] =>
    [...shares]
      .filter(([, share]) => share >= bound)
      .sort(([, a], [, b]) => b - a)
      .map(([scope]) => scope);
  const chosen = new Set(
    above(
      sharesBy(contexts, ({ scopes }) => scopes),
      Math.max(hot, least),
    ),
  );
  const repeating = new Set(
    [...chosen].filter((scope) => scope.kind === "loop" && onlyRepeats(scope, contexts, chosen)),
  );
  for (const loop of repeating) chosen.delete(loop);
  const candidatesOf = ({ scopes, fallback }: Context): Scope[] => {
    const innermost = scopes.findLast((scope) => scope.kind !== "function" && !repeating.has(scope));
    return [innermost ?? fallback ?? scopes.at(-1) ?? []].flat();
  };
  const uncovered = (): WeighedContext[] => contexts.filter((context) => regionsOf(context, chosen).length === 0);
  const coverage = (): number => 1 - total(uncovered().map(({ share }) => share));
  while (chosen.size < mostRegions) {
    const [next] = above(
      sharesBy(uncovered(), candidatesOf),
      coverage() >= wantedCoverage ? Math.max(hot, least) : least,
    );
    if (next === undefined) break;
    chosen.add(next);
  }
  // Where the rest is scattered too thinly, the loop that repeats it all holds it.
  const innermostRepeating = ({ scopes }: Context): Scope[] => scopes.filter((scope) => repeating.has(scope)).slice(-1);
  for (const loop of above(sharesBy(uncovered(), innermostRepeating), hotShare))
    if (coverage() < leastCoverage) chosen.add(loop);
  return chosen;
}
