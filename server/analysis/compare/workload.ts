// Whether a region did the same work in two runs, and if not, the unit in which their rates compare.
import { largest } from "../../metrics/arithmetic";
import { formatCount, formatFactor } from "../../metrics/format";
import type { Region } from "../../model/run";

export type RegionMeasurements = Pick<Region, "calls" | "metrics" | "threads" | "ranks" | "repeats">;

export interface Workload {
  /** The later run's work over the earlier's. It is absent where the work may differ and nothing measures it. */
  ratio?: number;
  /** What the work is counted in, such as LUP, call or FLOP. It is absent where the work is the same. */
  unit?: string;
  /** The keys of the metrics that are the work itself, so that they have no value for each unit. */
  keys?: RegExp;
  /** Phrases such as `1 call, not 10`. */
  differences: string[];
}

const isNear = (a: number, b: number, tolerance = 0.02): boolean => Math.abs(Math.log(a / b)) <= tolerance;

function growthOf(key: string, before: RegionMeasurements, after: RegionMeasurements): number | undefined {
  const [a, b] = [before.metrics[key]?.value, after.metrics[key]?.value];
  return a && b ? b / a : undefined;
}

/** The few FLOPs of integer code, such as those that print its time, are no measure of its work. */
function isNumerical({ metrics }: RegionMeasurements): boolean {
  return (metrics.flops?.value ?? 0) >= 0.01 * (metrics.instructions?.value ?? 0);
}

/** Where calls are not seen, the whole run is one. */
const callsOf = ({ calls }: RegionMeasurements): number => calls ?? 1;

/** A region inside a parallel block has more calls on more threads, but each thread has as many as before. */
function callsOfBusiest(region: RegionMeasurements): number {
  const { threads, ranks = [] } = region;
  return largest((threads.length > 0 ? threads : ranks).map(({ calls }) => calls ?? 0)) || callsOf(region);
}

/** `10% of the FLOPs`, `2.4x the work`, and nothing for a change of under 5%. */
function describeGrowth(growth: number | undefined, what: string): string[] {
  if (growth === undefined || isNear(growth, 1, 0.05)) return [];
  return [
    growth < 1 ? `${Number((100 * growth).toPrecision(2))}% of the ${what}` : `${formatFactor(growth)} the ${what}`,
  ];
}

/**
 * The same input and the same calls are the same work, even where a better algorithm needs fewer FLOPs for it.
 * Otherwise the unit is the region's own, a call, a FLOP or a loaded or stored byte, in that order.
 */
export function workloadOf(before: RegionMeasurements, after: RegionMeasurements, isSameInput: boolean): Workload {
  const [a, b] = [before.metrics.work, after.metrics.work];
  if (a?.value && b?.value && a.unit === b.unit) {
    const ratio = b.value / a.value;
    return { ratio, unit: a.unit, keys: /^work$/, differences: describeGrowth(ratio, "work") };
  }

  const flops = isNumerical(before) && isNumerical(after) ? growthOf("flops", before, after) : undefined;
  const amount = flops ?? growthOf("loadStoreBytes", before, after);
  const calls = { all: callsOf(after) / callsOf(before), busiest: callsOfBusiest(after) / callsOfBusiest(before) };
  const ofCalls =
    calls.all === 1 ? [] : [`${formatCount(callsOf(after), "call")}, not ${callsOf(before).toLocaleString("en-US")}`];
  const ofFlops = describeGrowth(flops, "FLOPs");

  if (isSameInput && amount !== undefined && isNear(amount, 1))
    return { ratio: 1, differences: calls.busiest === 1 ? [] : ofCalls };
  const alike = [calls.all, calls.busiest].find((each) => each !== 1 && amount !== undefined && isNear(amount, each));
  if (alike !== undefined) return { ratio: alike, unit: "call", differences: ofCalls };
  if (isSameInput && (calls.all === 1 || calls.busiest === 1)) return { ratio: 1, differences: ofFlops };
  if (flops !== undefined)
    return { ratio: flops, unit: "FLOP", keys: /^flops/, differences: ofFlops.length > 0 ? ofFlops : ofCalls };
  if (isSameInput) {
    const isEvenlyShared = [before, after].every((each) => callsOf(each) % callsOfBusiest(each) === 0);
    return { ratio: isEvenlyShared ? calls.busiest : calls.all, unit: "call", differences: ofCalls };
  }
  if (amount === undefined) return { differences: ofCalls };
  return {
    ratio: amount,
    unit: "byte",
    keys: /^(?:load|store)\w*Bytes$/,
    differences: describeGrowth(amount, "bytes"),
  };
}
