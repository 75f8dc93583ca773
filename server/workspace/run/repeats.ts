// The repeats of the timed pass that the user asked for. They run natively, and each has the program's usual effects.
import { medianBy } from "../../analysis/assemble-run";
import { total } from "../../metrics/arithmetic";
import { formatValue } from "../../metrics/format";
import { cpuTimeOf } from "../../metrics/tallies";
import type { Obstacle } from "../../model/problem";
import type { InputDifference } from "../../model/recording";
import { describeExit, isSameExit } from "../../model/run";
import { openLog } from "../store/store";
import type { Timing } from "./assemble";
import { recordingsOf, regionTimesOf, type Launch } from "./launch";
import type { Pipeline } from "./pipeline";
import { inputAgain } from "./second-run/input";
import { obstacleToRerun, unfinishedRanks } from "./second-run/rerun-policy";

/** To be said before the first of them starts. */
export function announceRuns(runs: number): string {
  if (runs === 1) return "The program runs once, with its usual effects, such as writing files.";
  return `The program runs ${runs} times, each with its usual effects, such as writing files.`;
}

/** By the time of all its regions. */
function medianOf(repeats: Launch[]): Launch {
  const timed = repeats.map((repeat) => ({ repeat, time: total([...regionTimesOf(repeat).values()]) }));
  return medianBy(timed, ({ time }) => time).repeat;
}

/** CPU times that are further apart than this factor, and than these seconds, are not put down to noise. */
const noise = { factor: 1.25, seconds: 0.05 };

function cpuTimeOfRepeat(repeat: Launch): number {
  return total(recordingsOf(repeat).flatMap(({ processes }) => processes.map(cpuTimeOf)));
}

/** The counts are those of the last repeat, and the times those of the median one, which had seeds and files of its own. */
export function differenceOfRepeats(median: Launch, last: Launch): InputDifference | undefined {
  const [reported, counted] = [cpuTimeOfRepeat(median), cpuTimeOfRepeat(last)];
  const [least, most] = [Math.min(reported, counted), Math.max(reported, counted)];
  if (most <= noise.factor * least || most - least <= noise.seconds) return undefined;
  return {
    reason: `The counts are those of the last repeat, which took ${formatValue(counted, "s")} of CPU time. The median repeat took ${formatValue(reported, "s")}, so it may have done other work.`,
    remedy: "Give every repeat the same seeds and files, or leave out the repeats.",
    at: 0,
    isCertain: false,
  };
}

/** How a repeat ended, if not as the first run did. */
function otherEnding(first: Launch, repeat: Launch, isJob: boolean): string | undefined {
  if (isJob && unfinishedRanks(repeat)) return "lost a rank";
  return isSameExit(repeat.exit, first.exit) ? undefined : describeExit(repeat.exit);
}

/** `last` is the run that the record is of, or why that cannot be replayed. */
export async function runRepeats(
  pipeline: Pipeline,
  first: Timing,
): Promise<{ timing: Timing; last: Launch | Obstacle }> {
  const { runner, publisher, input, observer, plan, signal } = pipeline;
  let last: Launch | Obstacle = first.median;
  if (plan.repeat === 1 || first.cancelled) return { timing: first, last };
  await publisher.publish(first, { quietly: true });
  const repeats = [first.median];
  const output = openLog(publisher.files.log);
  try {
    while (repeats.length < plan.repeat) {
      // A launcher takes whatever is typed, though few jobs read it.
      const again = obstacleToRerun(plan, first.median) ?? (await inputAgain(input, plan.mpi !== undefined));
      if ("reason" in again) {
        observer.notice?.(`${again.reason} The run was not repeated.`);
        break;
      }
      const count = `${repeats.length + 1} of ${plan.repeat}`;
      observer.progress?.("repeat", count);
      last = await runner.time(`Repeat ${count}`, { ...again, output: output.write, signal });
      if (signal?.aborted) break;
      const ending = otherEnding(first.median, last, plan.mpi !== undefined);
      if (ending !== undefined) {
        observer.notice?.(`A repeat ${ending}, unlike the first run. It is left out, and is the last.`);
        last = {
          reason: `Only the last repeat can be replayed, and it ${ending}.`,
          remedy: "Leave out the repeats.",
        };
        break;
      }
      repeats.push(last);
    }
  } finally {
    await output.close();
  }
  return { timing: { ...first, median: medianOf(repeats), repeats }, last };
}
