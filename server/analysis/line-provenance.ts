// Decides how far the samples and the counts per source line can be trusted.
import { total } from "../metrics/arithmetic";
import type { CountCaveat } from "../metrics/counting/caveats";
import type { CountedPass } from "../metrics/counting/counted-pass";
import { formatCount, formatValue } from "../metrics/format";
import type { Counting, Sampling } from "../metrics/line-metrics";
import type { FindingCode } from "../model/results/finding-codes";
import type { Obstacle } from "../model/problem";
import type { Cost, Profile } from "../model/profile";
import type { Recording } from "../model/recording";
import { isSameExit, type Finding } from "../model/run";
import type { HotInputs } from "./hot/hot-regions";

/** With fewer, chance alone could move a share by more than a tenth of the whole. */
const minSamples = 25;

export const notSampled: Obstacle = { reason: "TIME asks for the clock alone.", remedy: "Leave out -g TIME." };

function totalOf({ lines, functions }: Profile, key: keyof Cost): number {
  return total([...lines, ...functions].map(({ own }) => own[key] ?? 0));
}

export function samplingOf(profile: Profile | Obstacle): Sampling | Obstacle {
  if ("reason" in profile) return profile;
  const { samplePeriod: period, lostSamples, kernelTime } = profile;
  const samples = totalOf(profile, "samples");
  if (samples < minSamples) {
    return {
      reason: `The program ran too briefly: it gave ${formatCount(samples, "sample")}.`,
      remedy: `Let it compute for at least ${formatValue(2 * minSamples * period, "s")}.`,
    };
  }
  const sentences = [
    `Time comes from ${formatCount(samples, "sample")}, one per ${formatValue(period, "s")} of CPU time.`,
    ...(lostSamples > 0 ? [`At least ${formatCount(lostSamples, "more record")} could not be kept.`] : []),
    ...(kernelTime > 0.01 * samples * period
      ? [`Of that, ${formatValue(kernelTime, "s")} is in the kernel, as for page faults.`]
      : []),
  ];
  return { period, samples, note: sentences.join(" ") };
}

/** The counting pass's profile, unless it is that of other work, or the engine lost track of a thread. */
export function countedProfile({ processes, profile }: Recording, caveat?: CountCaveat): Profile | Obstacle {
  if (caveat?.outcome === "unavailable") return { reason: caveat.reason, remedy: caveat.remedy };
  const tallies = processes.flatMap(({ lifetimes, regions }) => [...lifetimes, ...regions.flatMap((r) => r.tallies)]);
  for (const { readings } of tallies) if (readings.instructions?.value === null) return readings.instructions.obstacle;
  return profile ?? { reason: "The counting pass left no counts per line." };
}

const otherCalls = "The counts are the second run's, which did another amount of work than the first.";

const cutShort: Obstacle = {
  reason: "The counting pass was stopped before the program's end, so it saw only a part of each line's work.",
  remedy: "Let it finish: raise --counting-limit, or give the program a smaller problem.",
};

export function countingOf(
  profile: Profile,
  timed: Recording,
  counted: Recording,
  findings: Finding[],
  caveat?: CountCaveat,
): Counting {
  const endedAlike = isSameExit(counted.exit, timed.exit);
  const found = (wanted: FindingCode) => findings.some(({ code }) => code === wanted);
  return {
    // With the model, even the smallest program has cold misses.
    traffic: totalOf(profile, "memoryReadBytes") > 0,
    caveat: caveat?.reason ?? (found("passes-differ") ? otherCalls : undefined),
    partial: endedAlike && !found("counting-stopped") ? undefined : cutShort,
  };
}

/** The same for the counts of loops and functions, which are sums over the same instructions. */
export function countsOfCode(
  timed: Recording,
  second: Recording | Obstacle,
  findings: Finding[],
  { lineCaveat, caches, foreign }: CountedPass,
): Pick<HotInputs, "counted" | "counting"> {
  if ("reason" in second) return { counting: second };
  const counted = countedProfile(second, lineCaveat);
  if ("reason" in counted) return { counting: counted };
  const { caveat, partial } = countingOf(counted, timed, second, findings, lineCaveat);
  if (partial) return { counting: partial };
  return {
    counted,
    counting: { caches, foreign, ...(caveat !== undefined && { estimate: { factor: 1, note: caveat } }) },
  };
}
