// The runs of a scaling study as curves.
import { quotient, unavailable } from "../metrics/arithmetic";
import { notRecorded } from "../metrics/counting/counts";
import { groupBy } from "../model/grouping";
import type { Metric } from "../model/metric";
import type { Region, Run } from "../model/run";
import type { Scaling, ScalingPoint } from "../model/results/scaling";

function predictedTimeOf({ ecm, noisy, metrics }: Region): Metric {
  if (ecm) return ecm.time;
  if (metrics.memoryBytes?.value === null) return metrics.memoryBytes;
  return unavailable({
    reason: noisy ? "It is too short to model." : "The model needs one process, and this node's roofs.",
  });
}

function pointOf(value: string, region: Region, hasFlops: boolean): ScalingPoint {
  const { time = notRecorded, flops = notRecorded, loadStoreBytes = notRecorded } = region.metrics;
  const rateOver = (seconds: Metric) =>
    hasFlops ? quotient(flops, seconds, "FLOP/s", "the time") : quotient(loadStoreBytes, seconds, "B/s", "the time");
  const predictedTime = predictedTimeOf(region);
  return { value, time, predictedTime, rate: rateOver(time), predictedRate: rateOver(predictedTime) };
}

/** A region has points where it ran. */
export function curvesOf(runs: { value: string; run: Run }[]): Scaling["regions"] {
  const found = runs.flatMap(({ value, run }) => run.regions.map((region) => ({ value, region })));
  return [...groupBy(found, ({ region }) => region.id).values()].map((own) => {
    const name = own[0]?.region.name ?? "";
    const hasFlops = own.every(({ region }) => (region.metrics.flops?.value ?? 0) > 0);
    return { name, points: own.map(({ value, region }) => pointOf(value, region, hasFlops)) };
  });
}
