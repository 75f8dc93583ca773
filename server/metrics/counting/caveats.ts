// Finds signs that a region's counts are not those of the work that was timed. Each sign is a caveat on the counts.
import type { FindingCode } from "../../model/results/finding-codes";
import type { Obstacle } from "../../model/problem";
import type { Recording } from "../../model/recording";
import { largest } from "../arithmetic";
import { flopKeys } from "./counts";
import { formatValue } from "../format";
import { measuredProcesses, mostCalls, programTotal, sumOf, type GatheredRegion } from "../tallies";

export interface CountCaveat extends Obstacle {
  code: FindingCode;
  /** What becomes of the region's counts and rates. */
  outcome: "estimates" | "unavailable";
}

export interface PassRegion {
  recording: Recording;
  region: GatheredRegion;
}

/** The second run sees the files, clocks and seeds of the first, so what differs came from somewhere else. */
export const otherPathRemedy =
  "Check whether its work depends on something that cannot be replayed, such as a server, another process or a race.";

/** The first caveat that makes counts unavailable, or else the first of all. */
export function mostSevere(caveats: (CountCaveat | undefined)[]): CountCaveat | undefined {
  return caveats.find((caveat) => caveat?.outcome === "unavailable") ?? caveats.find((caveat) => caveat !== undefined);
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
export function tooFast(timed: PassRegion, counted: GatheredRegion, stopped: boolean): CountCaveat | undefined {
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
          remedy: otherPathRemedy,
        }),
  };
}

/** The whole program's counts include its children's, but a marked region's are its own threads'. */
export function childProcesses({ kind, workers }: GatheredRegion): CountCaveat | undefined {
  if (kind === "program" || sumOf(workers, ["processesStarted"]) === 0) return undefined;
  return {
    code: "child-processes",
    outcome: sumOf(workers, flopKeys) === 0 ? "unavailable" : "estimates",
    reason: "The region started other processes, whose work is not in its counts.",
    remedy: "Put the markers in the child, or leave them out to count all processes together.",
  };
}

/** What the sandbox could not give the counting pass as the timed pass had it, up to the time `end`. */
export function otherInput({ sandbox }: Recording, end = Infinity): CountCaveat | undefined {
  const differences = sandbox?.differences.filter(({ at }) => at < end) ?? [];
  return mostSevere(
    differences.map(({ reason, remedy, isCertain }) => ({
      code: "passes-differ",
      outcome: isCertain ? "unavailable" : "estimates",
      reason,
      remedy,
    })),
  );
}

/** When the region's last call ended. */
export function endOf({ kind, workers }: GatheredRegion): number {
  return kind === "program" ? Infinity : largest(workers.map(({ lastStop }) => lastStop));
}

const clockRemedy =
  "If its work depends on the clock, they are wrong. Use clock_gettime, read it less often, or fix the amount of work.";

const unreplayableReads = [
  {
    key: "timestampReads",
    reason: "The program reads the time-stamp counter, a clock that cannot be replayed in the counting pass.",
    remedy: clockRemedy,
  },
  {
    key: "timerSignals",
    reason: "The program handles a timer's signal, which cannot be replayed in the counting pass.",
    remedy: clockRemedy,
  },
  {
    key: "randomReads",
    reason:
      "The program takes random numbers from the CPU (rdrand or rdseed), which cannot be replayed in the counting pass.",
    remedy:
      "If its work depends on them, they are wrong. Use a fixed seed or getrandom, or link libstdc++ dynamically.",
  },
];

/** The program's own code read a clock or took a random number in a way that is never replayed. */
export function unreplayableRead({ recording, region: { workers, kind } }: PassRegion): CountCaveat | undefined {
  const processes = measuredProcesses(recording);
  // A value may set a region's work beforehand, as in a calibration, so reads outside it count too.
  const lifetimes = [...new Set(workers.map(({ process }) => process))].flatMap((i) => processes[i]?.lifetimes ?? []);
  const readsOf = (key: string) =>
    kind === "program" ? programTotal(recording, [key]) : sumOf([...workers, ...lifetimes], [key]);
  const read = unreplayableReads.find(({ key }) => readsOf(key) > 0);
  return read && { code: "passes-differ", outcome: "estimates", reason: read.reason, remedy: read.remedy };
}

/** The program asked for a clock value or a seed that the timed pass had not recorded. */
export function lostReplay({ recording, region: { workers, kind } }: PassRegion): CountCaveat | undefined {
  const processes = measuredProcesses(recording);
  const isLost = workers.some(({ process, thread, lastStop }) => {
    const end = kind === "program" ? Infinity : lastStop;
    // Other threads that read the clock, such as one that prints progress, rarely decide on this one's work.
    return [thread, 0].some((index) => (processes[process]?.threads[index]?.replayLostAt ?? Infinity) < end);
  });
  if (!isLost) return undefined;
  return {
    code: "passes-differ",
    outcome: "estimates",
    reason:
      "The program read clock values or seeds in the counting pass that could not be replayed from the timed pass.",
    remedy:
      "If its work depends on them, they are wrong. Read the clock less often, or fix the seeds and the amount of work.",
  };
}
