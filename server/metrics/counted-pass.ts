// How far the counting pass did the same work as the timed pass, region by region.
import type { CacheModel } from "../model/cache-model";
import type { Obstacle } from "../model/problem";
import type { RecordedProcess, Recording } from "../model/recording";
import { wholeProgram } from "../model/run";
import type { Conversion } from "./counts";
import { formatCount } from "./format";
import { gatherRegions, hasMarkers, measuredProcesses, type GatheredRegion } from "./tallies";

export interface CountedRegion extends GatheredRegion {
  /** Why its amount of work may differ from the timed pass's, whatever its calls. */
  clockDoubt?: string;
}

export interface CountedPass {
  /** Those with a completed call, by name. */
  regions: ReadonlyMap<string, CountedRegion>;
  /** Why any other region has no counts. */
  absence: Obstacle;
  caches: CacheModel | Obstacle;
  /** It was ended early. */
  stopped: boolean;
  /** It modelled another machine, with that machine's threads. */
  foreign: boolean;
  /** The pin list of those threads, or nothing. */
  modelledCpus: number[];
}

const otherPath: Obstacle = {
  reason: "The counting pass did not run this code, so the program does not repeat itself.",
  remedy: "Give it fixed seeds and sizes, and remove files that make a second run skip work.",
};

const notModelled: Obstacle = {
  reason: "The caches were not modelled.",
  remedy: 'Use --counting traffic, or "counting": "traffic" in ridgeline.json.',
};

const unreplayed = "The program read clock values in the counting pass that could not be replayed from the timed pass.";
const timestamps = "The program reads the time-stamp counter, a clock that cannot be replayed in the counting pass.";

/** A clock may set a region's work beforehand, as in a calibration, so reads outside it count too. */
function clockDoubt(
  { workers, name }: GatheredRegion,
  processes: RecordedProcess[],
  readers: boolean[],
): string | undefined {
  for (const { process, thread, lastStop, readings } of workers) {
    if (readers[process] === true || (readings.timestampReads?.value ?? 0) > 0) return timestamps;
    const end = name === wholeProgram ? Infinity : lastStop;
    // Other threads that read the clock, such as one that prints progress, rarely decide on this one's work.
    const isLost = (index: number): boolean => (processes[process]?.threads[index]?.replayLostAt ?? Infinity) < end;
    if (isLost(thread) || isLost(0)) return unreplayed;
  }
  return undefined;
}

/** `stop` says why the pass was ended early, if it was. */
export function countedPass(
  recording: Recording,
  stop: Obstacle | undefined,
  modelledCpus: number[] = [],
): CountedPass {
  const foreign = recording.cacheModel?.foreign === true;
  const processes = measuredProcesses(recording);
  const readers = processes.map(({ lifetimes }) => lifetimes.some((t) => (t.readings.timestampReads?.value ?? 0) > 0));
  // A program without markers has one call, which a stop leaves incomplete.
  const completed = stop && !hasMarkers(recording) ? [] : gatherRegions(recording).filter(({ calls }) => calls > 0);
  return {
    regions: new Map(
      completed.map((region) => [
        region.name,
        foreign ? region : { ...region, clockDoubt: clockDoubt(region, processes, readers) },
      ]),
    ),
    absence: stop ?? otherPath,
    caches: recording.cacheModel ?? recording.unmodelled ?? notModelled,
    stopped: stop !== undefined,
    foreign,
    modelledCpus,
  };
}

export function noCountedPass(absence: Obstacle): CountedPass {
  return { regions: new Map(), absence, caches: absence, stopped: false, foreign: false, modelledCpus: [] };
}

/** From the counts of `counted` calls of a region to those of `timed` calls. */
export function conversion(
  { caches }: CountedPass,
  { clockDoubt: doubt }: CountedRegion,
  calls: { timed: number; counted: number },
): Conversion {
  const { timed, counted } = calls;
  if (timed === counted) return doubt === undefined ? { caches } : { caches, estimate: { factor: 1, note: doubt } };
  const note = `Scaled from ${formatCount(counted, "call")} in the counting pass to ${formatCount(timed, "call")} in the timed pass.`;
  return { caches, estimate: { factor: timed / counted, note } };
}
