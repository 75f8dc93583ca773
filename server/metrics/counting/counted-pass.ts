// How far the counting pass did the same work as the timed pass, region by region.
import type { CacheModel } from "../../model/node/cache-model";
import type { Obstacle } from "../../model/problem";
import type { Readings, Recording } from "../../model/recording";
import { programIdentity } from "../../model/region-id";
import { countKeys, type CountScaling } from "./counts";
import { disagreements } from "./disagreement";
import {
  childProcesses,
  endOf,
  mostSevere,
  otherInput,
  otherPathRemedy,
  tooFast,
  unreplayableRead,
  lostReplay,
  type CountCaveat,
} from "./caveats";
import { formatCount } from "../format";
import { reuseKeys } from "../layers";
import { gatherRegions, hasMarkers, lostLifetime, type GatheredRegion } from "../tallies";

export interface CountedPass {
  /** The regions with a completed call and usable counts, by id. */
  regions: ReadonlyMap<string, GatheredRegion>;
  /** By the region's id: why its counts are estimates or unavailable, whatever its calls. */
  caveats: ReadonlyMap<string, CountCaveat>;
  /** The most severe caveat on the counts per line, which add up all regions and what lies outside them. */
  lineCaveat?: CountCaveat;
  /** Why any other region has no counts. */
  absence: Obstacle;
  caches: CacheModel | Obstacle;
  /** It was ended early. */
  stopped: boolean;
  /** It modelled another machine, with that machine's threads. */
  foreign: boolean;
}

const otherPath: Obstacle = {
  reason: "The counting pass did not run this code, so the program does not repeat itself.",
  remedy: otherPathRemedy,
};

const notModelled: Obstacle = {
  reason: "The caches were not modelled.",
  remedy: 'Use --counting traffic, or "counting": "traffic" in ridgeline.json.',
};

const readingKeys = [...countKeys, "writeAllocateBytes", ...reuseKeys];

/** The threads' counts add up to the whole program's, unless one is lost. Then the processes' totals serve. */
function programTotals(recording: Recording): Readings | undefined {
  const { profile } = recording;
  if (hasMarkers(recording) || !lostLifetime(recording) || profile === undefined || "reason" in profile)
    return undefined;
  // Where the engine lost track of a thread, that thread's readings say why there are no counts.
  const lifetimes = recording.processes.flatMap((process) => process.lifetimes);
  if (lifetimes.some(({ readings }) => readings.instructions?.value === null)) return undefined;
  return Object.fromEntries(readingKeys.map((key) => [key, { value: profile.totals[key] ?? 0 }]));
}

/** Another machine's threads are on the CPUs of its pin list, if there is one, wherever they really ran. */
function onCpus(recording: Recording, cpus: number[]): Recording {
  const processes = recording.processes.map((process) => ({
    ...process,
    threads: process.threads.map((thread) => ({ ...thread, cpu: cpus[thread.slot % cpus.length] ?? null })),
  }));
  return { ...recording, processes };
}

export interface CountingRecordings {
  recording: Recording;
  /** Why the pass was ended early, if it was. */
  stop?: Obstacle;
  confirmation?: Recording;
}

export function countedPass(
  timed: { recording: Recording; regions: GatheredRegion[] },
  { recording, stop, confirmation }: CountingRecordings,
  modelledCpus: number[] = [],
): CountedPass {
  const foreign = recording.cacheModel?.foreign === true;
  // The whole program has one call, which a stop leaves incomplete.
  const completed = gatherRegions(foreign ? onCpus(recording, modelledCpus) : recording).filter(
    ({ kind, calls }) => calls > 0 && !(stop && kind === "program"),
  );
  const twins = new Map(timed.regions.map((region) => [region.id, { recording: timed.recording, region }]));
  const readings = programTotals(recording);
  const regions = new Map<string, GatheredRegion>();
  const caveats = new Map<string, CountCaveat>();
  const unconfirmed = confirmation && !foreign ? disagreements(timed.recording, recording, confirmation) : undefined;
  for (const region of completed) {
    const twin = twins.get(region.id);
    const lacksCalls = !stop && !foreign && region.calls < (twin?.region.calls ?? 0);
    const caveat = mostSevere([
      otherInput(recording, lacksCalls ? Infinity : endOf(region)),
      twin && tooFast(twin, region, stop !== undefined),
      childProcesses(region),
      foreign ? undefined : unreplayableRead({ recording, region }),
      unconfirmed?.get(region.id),
      // Threads that wait for each other read the clock more or less often in each run. A confirmation gets other
      // values again, so it shows whether they matter.
      foreign || unconfirmed ? undefined : lostReplay({ recording, region }),
    ]);
    if (caveat) caveats.set(region.id, caveat);
    if (caveat?.outcome !== "unavailable")
      regions.set(region.id, region.kind === "program" ? { ...region, readings } : region);
  }
  const input = otherInput(recording);
  // Other input is the best explanation for a region that the pass never completed.
  const missed = [...twins.keys()].filter((id) => !regions.has(id) && !caveats.has(id));
  if (input && !stop) for (const id of missed) caveats.set(id, { ...input, outcome: "unavailable" });
  // The lines have the work of child processes, and know by themselves that a stopped pass left some out.
  const ofRegions = stop ? [] : [...caveats.values()].filter(({ code }) => code === "passes-differ");
  return {
    regions,
    caveats,
    lineCaveat: mostSevere([input, ...ofRegions, unconfirmed?.get(programIdentity.id)]),
    absence: stop ?? otherPath,
    caches: recording.cacheModel ?? recording.unmodelled ?? notModelled,
    stopped: stop !== undefined,
    foreign,
  };
}

export function noCountedPass(absence: Obstacle): CountedPass {
  return {
    regions: new Map(),
    caveats: new Map(),
    absence,
    caches: absence,
    stopped: false,
    foreign: false,
  };
}

/** From the counts of `counted` calls of a region to those of `timed` calls. */
export function conversion(
  { caches, caveats }: CountedPass,
  { id }: GatheredRegion,
  calls: { timed: number; counted: number },
): CountScaling {
  const { timed, counted } = calls;
  const caveat = caveats.get(id)?.reason;
  if (timed === counted) return caveat === undefined ? { caches } : { caches, estimate: { factor: 1, note: caveat } };
  const note = `Scaled from ${formatCount(counted, "call")} in the counting pass to ${formatCount(timed, "call")} in the timed pass.`;
  return { caches, estimate: { factor: timed / counted, note } };
}
