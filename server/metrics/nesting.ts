// Which region ran inside which, and the time that a region spent outside those inside it.
import { groupBy } from "../model/grouping";
import type { Metric } from "../model/metric";
import type { Region, RegionPart } from "../model/run";
import { derive, estimated, largest, total, unavailable } from "./arithmetic";
import { elapsedTime, threadId, type GatheredRegion, type NestedCalls, type ThreadTally } from "./tallies";
import { measuredTime } from "./group-readings";

type Nesting = Pick<Region, "parent" | "parts">;

/** A region that ran in several places has no one parent, so it keeps the list of them. */
function nestingOfParts(parts: RegionPart[]): Nesting {
  return parts.length > 1 ? { parent: null, parts } : { parent: parts[0]?.parent ?? null };
}

/** Each place where the region ran, even if there is only one. */
function partsOf({ parent, parts, calls, metrics: { time } }: Region): RegionPart[] {
  return parts ?? (time ? [{ parent, calls, time }] : []);
}

/** What each thread completed in each place. `root` is the parent of the calls that ran inside no other region. */
function completedCalls({ id, tallies, nestedCalls }: GatheredRegion, root: string | null) {
  const ofThreads = groupBy(nestedCalls, threadId);
  return tallies.flatMap((tally) => {
    const nested = ofThreads.get(threadId(tally)) ?? [];
    const outside = {
      parent: root,
      calls: tally.calls - total(nested.map(({ calls }) => calls)),
      time: Math.max(0, tally.time - total(nested.map(({ time }) => time))),
    };
    // Threads that open the name which serial code has open above them add no place of their own.
    return [outside, ...nested]
      .filter(({ parent, calls }) => calls > 0 && parent !== id)
      .map(({ parent, calls, time }) => ({ ...tally, parent, calls, time }));
  });
}

function nestingOf(region: GatheredRegion, root: string | null): Nesting {
  const { id, nestedCalls } = region;
  const completed = completedCalls(region, root);
  // A region whose only call never ended, as in a crash, lies where that call began.
  if (completed.length === 0) return { parent: nestedCalls.find(({ parent }) => parent !== id)?.parent ?? root };
  return nestingOfParts(
    [...groupBy(completed, ({ parent }) => parent)].map(([parent, threads]) => ({
      parent,
      calls: total(threads.map(({ calls }) => calls)),
      time: measuredTime(elapsedTime(threads)),
    })),
  );
}

/** What one thread did in `region`, directly inside another. */
type InnerCalls = NestedCalls & { region: GatheredRegion };

const upperBound =
  "An own time around a team of threads is an upper bound: the region's time, less that of the thread which was longest in the regions inside it.";

/** All threads of an OpenMP team, the opener among them, usually pass the same markers equally often. */
function isOneTeam(inner: InnerCalls[], opener: ThreadTally): boolean {
  const ofOpener = new Map(inner.filter((each) => !each.isOnOtherThread).map(({ region, calls }) => [region, calls]));
  return inner.every(({ region, process, calls }) => process === opener.process && calls === ofOpener.get(region));
}

/** Both regions get the same sentence, so that a report says it once. */
const pairOf = (...names: string[]): string =>
  names
    .sort()
    .map((name) => `"${name}"`)
    .join(" and ");

function ownTimeOf(region: GatheredRegion, inner: InnerCalls[]): Metric {
  const { name, overlaps, recursesThrough, time, tallies } = region;
  if (overlaps !== undefined) {
    return unavailable({
      reason: `${pairOf(name, overlaps)} overlap: the one that started first was stopped while the other was open.`,
      remedy: "Stop regions in the reverse order of their STARTs.",
    });
  }
  if (recursesThrough !== undefined) {
    return unavailable({
      reason: `${pairOf(name, recursesThrough)} are entered inside each other, and only a region's outermost call is timed.`,
    });
  }
  const openers = tallies.filter(({ calls }) => calls > 0);
  if (openers.length === 0) return measuredTime(time);
  const ofOpeners = elapsedTime(
    openers.map((each) => ({ ...each, time: Math.max(0, each.time - (each.nestedTime ?? 0)) })),
  );
  const elsewhere = inner.find(({ isOnOtherThread }) => isOnOtherThread);
  if (elsewhere === undefined) return measuredTime(ofOpeners);

  // The opener's time outside the inner regions includes its wait for threads that were still inside them.
  const byProcess = groupBy(inner, ({ process }) => process);
  const remainders = openers.map((opener) => {
    const team = byProcess.get(opener.process) ?? [];
    const isAlone = openers.every((other) => other === opener || other.process !== opener.process);
    const ofThreads = [...groupBy(team, threadId).values()].map((calls) => total(calls.map((each) => each.time)));
    const longest = largest([opener.nestedTime ?? 0, ...ofThreads]);
    const isKnown = isAlone && !opener.leftOpen && longest <= opener.time && isOneTeam(team, opener);
    return { ...opener, time: opener.time - longest, isKnown };
  });
  if (remainders.every(({ isKnown }) => isKnown)) return estimated(measuredTime(elapsedTime(remainders)), upperBound);
  return unavailable({
    reason: `Other threads ran "${elsewhere.region.name}" inside "${name}", so the time in which no thread was in an inner region is unknown.`,
  });
}

/** The whole program's time outside its annotations, which is only known if one thread opened the outermost ones. */
function ownTimeOfProgram({ id, time }: GatheredRegion, regions: GatheredRegion[]): Metric {
  const outermost = regions.flatMap((region) => completedCalls(region, id)).filter(({ parent }) => parent === id);
  const overlapping = regions.some(({ overlaps }) => overlaps !== undefined);
  if (overlapping || new Set(outermost.map(threadId)).size > 1)
    return unavailable({
      reason: "Annotations were open side by side, so the time in which none was open is unknown.",
    });
  return measuredTime(Math.max(0, time - total(outermost.map((calls) => calls.time))));
}

/** By the region's id. */
export function nestRegions(regions: GatheredRegion[]): Map<string, Nesting & { ownTime: Metric }> {
  const program = regions.find(({ kind }) => kind === "program");
  const inner = groupBy(
    regions.flatMap((region) =>
      region.nestedCalls
        .filter(({ parent, calls }) => calls > 0 && parent !== region.id)
        .map((each) => ({ ...each, region })),
    ),
    ({ parent }) => parent,
  );
  return new Map(
    regions.map((region) => [
      region.id,
      region === program
        ? { parent: null, ownTime: ownTimeOfProgram(region, regions) }
        : { ...nestingOf(region, program?.id ?? null), ownTime: ownTimeOf(region, inner.get(region.id) ?? []) },
    ]),
  );
}

/** The longer of two ranks' times, as for a region's whole time. */
export function longerTime(a: Metric | undefined, b: Metric): Metric {
  return a === undefined ? b : derive([a, b], "s", largest);
}

/** The places where one region ran, over the ranks of a job. */
export class NestingMerger {
  private readonly parts = new Map<string | null, RegionPart>();

  add(region: Region): void {
    for (const { parent, calls, time } of partsOf(region)) {
      const known = this.parts.get(parent);
      const allCalls = calls === null ? null : calls + (known?.calls ?? 0);
      this.parts.set(parent, { parent, calls: allCalls, time: longerTime(known?.time, time) });
    }
  }

  finish(): Nesting {
    return nestingOfParts([...this.parts.values()]);
  }
}
