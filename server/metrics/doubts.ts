// Signs that a region's counts are not those of the work that was timed.
import type { FindingCode } from "../model/finding-codes";
import type { Obstacle } from "../model/problem";
import type { RecordedProcess, Recording } from "../model/recording";
import { wholeProgram } from "../model/run";
import { flopKeys } from "./counts";
import { formatValue } from "./format";
import { measuredProcesses, mostCalls, sumOf, type GatheredRegion } from "./tallies";

export interface Doubt extends Obstacle {
  remedy: string;
  code: FindingCode;
  /** What becomes of the region's counts and rates. */
  outcome: "estimates" | "unavailable";
}

export interface PassRegion {
  recording: Recording;
  region: GatheredRegion;
}

/** The engine only slows code down, so no noise in the timed pass's CPU time comes near this. */
const suspectSpeedup = 10;
/** In seconds. A shorter region may have spent most of its time on cold caches or on one interruption. */
const shortestJudged = 0.02;

/**
 * The least time that the region's busiest thread can have spent in the program's own code. It takes all of the
 * thread's sleeping and waiting, and all of the kernel's time, to have been in the region.
 */
function leastComputingTime({ recording, region }: PassRegion): number {
  const processes = measuredProcesses(recording);
  const onCpu = region.workers.reduce((most, { process, thread, time }) => {
    const { begin = 0, end = 0, cpuTime } = processes[process]?.threads[thread]?.usage ?? {};
    return cpuTime === undefined ? most : Math.max(most, time - Math.max(0, end - begin - cpuTime));
  }, 0);
  const { profile } = recording;
  return onCpu - (profile && "kernelTime" in profile ? profile.kernelTime : 0);
}

/** `stopped` says that the counting pass was ended early, so that its first calls would stand for all. */
export function tooFast(timed: PassRegion, counted: GatheredRegion, stopped: boolean): Doubt | undefined {
  const isPartial = stopped && mostCalls(counted) < mostCalls(timed.region);
  const time = isPartial ? timed.region.time : leastComputingTime(timed);
  const countedCall = counted.time / mostCalls(counted);
  const calls = mostCalls(timed.region);
  if (calls === 0 || time < shortestJudged || time / calls < suspectSpeedup * countedCall) return undefined;
  const comparison = `A call took ${formatValue(timed.region.time / calls, "s")} in the timed pass but only ${formatValue(countedCall, "s")} in the counting pass`;
  return {
    code: "passes-differ",
    outcome: "unavailable",
    ...(isPartial
      ? {
          reason: `${comparison}, so the calls that were completed before it was stopped cannot stand for the rest.`,
          remedy: "Let it finish: raise --counting-limit, or give the program a smaller problem.",
        }
      : {
          reason: `${comparison}, so the second run did less work.`,
          remedy: "Have the program remove checkpoints and other files that make a second run skip work.",
        }),
  };
}

/** The whole program's counts include its children's, but a marked region's are its own threads'. */
export function childProcesses({ name, workers }: GatheredRegion): Doubt | undefined {
  if (name === wholeProgram || sumOf(workers, ["processesStarted"]) === 0) return undefined;
  return {
    code: "child-processes",
    outcome: sumOf(workers, flopKeys) === 0 ? "unavailable" : "estimates",
    reason: "The region started other processes, whose work is not in its counts.",
    remedy: "Put the markers in the child, or leave them out to count all processes together.",
  };
}

const clockRemedy = "Use clock_gettime, read it less often, or fix the amount of work.";

const realClocks = [
  {
    key: "timestampReads",
    reason: "The program reads the time-stamp counter, a clock that cannot be replayed in the counting pass.",
  },
  {
    key: "timerSignals",
    reason: "The program handles a timer's signal, which cannot be replayed in the counting pass.",
  },
];

function unreplayedClock({ workers, name }: GatheredRegion, processes: RecordedProcess[]): string | undefined {
  // A clock may set a region's work beforehand, as in a calibration, so reads outside it count too.
  const lifetimes = [...new Set(workers.map(({ process }) => process))].flatMap((i) => processes[i]?.lifetimes ?? []);
  const real = realClocks.find(({ key }) => sumOf([...workers, ...lifetimes], [key]) > 0);
  if (real) return real.reason;
  const lost = workers.some(({ process, thread, lastStop }) => {
    const end = name === wholeProgram ? Infinity : lastStop;
    // Other threads that read the clock, such as one that prints progress, rarely decide on this one's work.
    return [thread, 0].some((index) => (processes[process]?.threads[index]?.replayLostAt ?? Infinity) < end);
  });
  return lost
    ? "The program read clock values in the counting pass that could not be replayed from the timed pass."
    : undefined;
}

export function clockDependence({ recording, region }: PassRegion): Doubt | undefined {
  const reason = unreplayedClock(region, measuredProcesses(recording));
  if (reason === undefined) return undefined;
  const remedy = `If its work depends on the clock, they are wrong. ${clockRemedy}`;
  return { code: "passes-differ", outcome: "estimates", reason, remedy };
}
