// What every rule of advice is given, and how it states its result.
import { adviceTitles, type Advice, type AdviceCode } from "../../model/results/advice";
import type { Limit } from "../../model/node/roofs";
import type { Region, Run } from "../../model/run";

/** Nothing unless the numbers carry it. */
export type Rule = (region: Region, run: Run) => Advice | undefined;

/** Fewer instructions are over in a fraction of a millisecond. */
export const leastInstructions = 1e6;

export function advice(
  code: AdviceCode,
  { evidence, remedy, gain, basis }: { evidence: string; remedy: string; gain: number; basis: string },
): Advice {
  const bound = { value: gain, unit: "", source: "estimated" as const, note: basis };
  return { code, title: adviceTitles[code], evidence, remedy, gain: bound };
}

/** NaN, which fails every comparison, unless it is known. A bound that is too small to resolve counts as its value. */
export function amount({ metrics }: Pick<Region, "metrics">, key: string): number {
  return metrics[key]?.value ?? NaN;
}

/** The region's limits, unless its time is too short to trust. */
export function steadyLimits({ verdict, noisy }: Region): Limit[] | undefined {
  return noisy ? undefined : verdict?.limits;
}
