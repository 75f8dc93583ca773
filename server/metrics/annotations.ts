// Which of a pass's annotations are results. Nobody wrote them for Ridgeline, so they can be too short or too many.
import { groupBy } from "../model/grouping";
import type { RecordedProcess, RecordedRegion } from "../model/recording";
import { isRecordedAnnotation } from "../model/region-id";
import { total } from "./arithmetic";

/** The probe limits the names of each process, but there may be many processes, and many threads in each. */
const most = { names: 1000, pairsWithThreads: 20_000 };
/** The counting pass finds the threads that work under an annotation. A program with more does not keep them alive. */
const largestTeam = 256;

/** By their recorded names. */
export interface LeftOutAnnotations {
  /** The probe stopped measuring them, so their totals cover only their first calls. */
  tooShort: string[];
  /** The shortest of them, where there are more than a run should hold. */
  tooMany: string[];
}

export function leftOutAnnotations(processes: RecordedProcess[]): LeftOutAnnotations {
  const annotations = processes.flatMap(({ regions, threads }) =>
    regions.filter(isRecordedAnnotation).map(({ name, isTooShort, tallies }) => ({
      name,
      isTooShort,
      time: total(tallies.map(({ time }) => time)),
      threads: Math.max(tallies.length, Math.min(threads.length, largestTeam)),
    })),
  );
  const tooShort = new Set(annotations.filter(({ isTooShort }) => isTooShort).map(({ name }) => name));
  const longestFirst = [...groupBy(annotations, ({ name }) => name)]
    .filter(([name]) => !tooShort.has(name))
    .map(([name, all]) => ({
      name,
      time: total(all.map(({ time }) => time)),
      threads: total(all.map(({ threads }) => threads)),
    }))
    .sort((a, b) => b.time - a.time);
  const tooMany: string[] = [];
  const kept = { names: 0, pairs: 0 };
  for (const { name, threads } of longestFirst) {
    if (kept.names === most.names || kept.pairs + threads > most.pairsWithThreads) tooMany.push(name);
    else [kept.names, kept.pairs] = [kept.names + 1, kept.pairs + threads];
  }
  return { tooShort: [...tooShort], tooMany };
}

/** The regions as if those with these names had never been opened: their time is the own time of those around them. */
export function withoutRegions(regions: RecordedRegion[], names: ReadonlySet<string>): RecordedRegion[] {
  const places = regions.filter(({ name }) => names.has(name)).flatMap(({ parents = [] }) => parents);
  const ifKept = (name: string | undefined) => (name !== undefined && names.has(name) ? undefined : name);
  if (!regions.some(({ name }) => names.has(name))) return regions;
  return regions
    .filter(({ name }) => !names.has(name))
    .map((region) => {
      const inside = places.filter(({ name, isOnOtherThread }) => name === region.name && !isOnOtherThread);
      const calls = inside.flatMap(({ threads }) => threads);
      const timeOf = (thread: number) => total(calls.filter((each) => each.thread === thread).map(({ time }) => time));
      return {
        ...region,
        parents: region.parents?.filter(({ name }) => !names.has(name)),
        overlaps: ifKept(region.overlaps),
        recursesThrough: ifKept(region.recursesThrough),
        tallies: region.tallies.map((tally) => ({
          ...tally,
          nestedTime: Math.max(0, (tally.nestedTime ?? 0) - timeOf(tally.thread)),
        })),
      };
    });
}
