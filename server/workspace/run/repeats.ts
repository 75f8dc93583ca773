// Runs that the user asked for. They are native, and each has the program's usual effects.
import { medianBy } from "../../analysis/assemble-run";
import { total } from "../../metrics/arithmetic";
import { formatValue } from "../../metrics/format";
import type { InputDifference } from "../../model/recording";
import { recordingsOf, regionTimesOf, type Launch } from "./launch";

/** To be said before the first of them starts. */
export function announceRuns(runs: number): string {
  if (runs === 1) return "The program runs once, with its usual effects, such as writing files.";
  return `The program runs ${runs} times, each with its usual effects, such as writing files.`;
}

/** By the time of all its regions. */
export function medianOf(repeats: Launch[]): Launch {
  const timed = repeats.map((repeat) => ({ repeat, time: total([...regionTimesOf(repeat).values()]) }));
  return medianBy(timed, ({ time }) => time).repeat;
}

/** CPU times that are further apart than this factor, and than these seconds, are not put down to noise. */
const noise = { factor: 1.25, seconds: 0.05 };

function cpuTimeOf(repeat: Launch): number {
  const threads = recordingsOf(repeat).flatMap(({ processes }) => processes.flatMap((process) => process.threads));
  return total(threads.map(({ usage }) => usage?.cpuTime ?? 0));
}

/** The counts are those of the last repeat, and the times those of the median one, which had seeds and files of its own. */
export function differenceOfRepeats(median: Launch, last: Launch): InputDifference | undefined {
  const [reported, counted] = [cpuTimeOf(median), cpuTimeOf(last)];
  const [least, most] = [Math.min(reported, counted), Math.max(reported, counted)];
  if (most <= noise.factor * least || most - least <= noise.seconds) return undefined;
  return {
    reason: `The counts are those of the last repeat, which took ${formatValue(counted, "s")} of CPU time. The median repeat took ${formatValue(reported, "s")}, so it may have done other work.`,
    remedy: "Give every repeat the same seeds and files, or leave out the repeats.",
    at: 0,
    isCertain: false,
  };
}
