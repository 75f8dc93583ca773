// How long Ridgeline may go on after the runs that the user asked for.
import type { Machine } from "../../../machine/machine";
import { highest, largest } from "../../../metrics/arithmetic";
import { formatValue } from "../../../metrics/format";
import { gatherRegions, mostCalls, type GatheredRegion } from "../../../metrics/tallies";
import type { Obstacle } from "../../../model/problem";
import type { Recording } from "../../../model/recording";
import type { CountingPlan } from "./counting-plan";
import { expectedTime } from "./counting-wait";

// All times are in seconds.
const usualLimit = 60;
const batchShare = 0.1;
const leastBatchLimit = 30;
/** A shorter set-up fits into any limit. */
const shortestSetUp = 1;
/** Outside a batch job, the set-up gets at most this, or as long as the whole first run took if that is more. */
const usualSetUpLimit = 600;
/** For storing the results, and for the last lines of the job's script. */
const endOfJobMargin = 30;

export interface TimeLimit {
  /** It may be infinite. */
  seconds: number;
  /** How to get more time. */
  remedy: string;
  /** How the limit came about, where the user would not expect it. */
  explanation?: string;
}

const raiseLimit = 'Raise --counting-limit, or "countingLimit" in ridgeline.json; 0 means no limit.';
const extendJob = "Give the batch job a longer time limit.";

const duration = (seconds: number): string => formatValue(seconds, "s");

/** Resolves to a function that tells how many seconds of the batch job Ridgeline may still use. */
export async function watchEndOfJob(machine: Machine): Promise<() => number> {
  const left = (await machine.secondsLeftInJob()) ?? Infinity;
  const end = performance.now() / 1000 + left - endOfJobMargin;
  return () => Math.max(0, end - performance.now() / 1000);
}

/** From the start of the program to the region's first call. */
function timeBefore({ kind, workers }: GatheredRegion, recording: Recording): number {
  if (kind === "program") return 0;
  const earliest = (times: number[]) => times.reduce((first, time) => Math.min(first, time), Infinity);
  const first = earliest(workers.map(({ firstStart }) => firstStart));
  const begins = recording.processes.flatMap(({ threads, lifetimes }) => [
    ...threads.flatMap(({ usage }) => usage?.begin ?? []),
    ...lifetimes.map(({ firstStart }) => firstStart),
  ]);
  return first - Math.min(first, earliest(begins));
}

const completedRegions = (recording: Recording) => gatherRegions(recording).filter(({ calls }) => calls > 0);

/** The time before the longest region that repeats, since the set-up may be a region too; or else before the first. */
function setUpTime(recording: Recording): number {
  const regions = completedRegions(recording);
  const repeating = regions.filter((region) => mostCalls(region) > 1);
  const region = highest(repeating, ({ time }) => time) ?? regions[0];
  return region ? timeBefore(region, recording) : 0;
}

function automaticLimit({ caches }: CountingPlan, timed: Recording[], isBatchJob: boolean): TimeLimit {
  const firstRun = largest(timed.map(({ total }) => total.time));
  const base = isBatchJob ? Math.max(leastBatchLimit, batchShare * firstRun) : usualLimit;
  const setUp = largest(timed.map(setUpTime));
  const most = isBatchJob ? base : Math.max(usualSetUpLimit, firstRun);
  const added = setUp < shortestSetUp ? 0 : Math.min(most, expectedTime(setUp, { caches }));
  const sentences = [
    isBatchJob &&
      `In a batch job, counting gets ${100 * batchShare}% of the first run's time, and at least ${leastBatchLimit} s: here ${duration(base)}.`,
    added > 0 &&
      `The program's set-up took ${duration(setUp)}, so counting gets ${duration(added)} more, ${duration(base + added)} in all.`,
  ];
  return { seconds: base + added, remedy: raiseLimit, explanation: sentences.filter(Boolean).join(" ") || undefined };
}

/** `timed` has a recording for each rank. `spare` is what may still be used of a batch job, in seconds. */
export function countingLimit(
  plan: CountingPlan,
  timed: Recording[],
  { isBatchJob, spare }: { isBatchJob: boolean; spare: number },
): TimeLimit {
  const { countingLimit: seconds } = plan;
  const limit = seconds === undefined ? automaticLimit(plan, timed, isBatchJob) : { seconds, remedy: raiseLimit };
  if (limit.seconds <= spare) return limit;
  const explanation = `Counting ends within ${duration(spare)}, which is ${endOfJobMargin} s before the batch job's time limit.`;
  return { seconds: spare, remedy: extendJob, explanation };
}

/** Why a counting pass would give nothing within the limit, even at the native speed. */
export function outOfTime(timed: Recording[], { seconds, remedy }: TimeLimit): Obstacle | undefined {
  if (seconds === 0) return { reason: "The batch job is about to end, so the counting pass was not started.", remedy };
  const fits = (recording: Recording) =>
    completedRegions(recording).some((region) => timeBefore(region, recording) + region.time / region.calls <= seconds);
  if (timed.some(fits)) return undefined;
  return {
    reason: `Not one call would end within the counting pass's limit of ${duration(seconds)}, so it was not started.`,
    remedy,
  };
}
