// The formats of cache traffic and of the sizes at which it changes.
import type { Step } from "../model/results/layers";
import type { Region } from "../model/run";
import { formatCacheSize, formatValue } from "./format";

/** What traffic is divided by, to be read: the region's own unit of work, or else its FLOPs. */
export function trafficUnit({ metrics }: Pick<Region, "metrics">): { divisor: number; unit: string } {
  const { work, flops, loadStoreBytes } = metrics;
  if (work?.value) return { divisor: work.value, unit: `B/${work.unit}` };
  // A few stray FLOPs are no measure of a region that only moves data.
  const computes = flops?.value && flops.value * 100 >= (loadStoreBytes?.value ?? 0);
  return computes ? { divisor: flops.value, unit: "B/FLOP" } : { divisor: 1, unit: "B" };
}

export function formatTraffic(bytes: number, region: Pick<Region, "metrics">): string {
  const { divisor, unit } = trafficUnit(region);
  return `~${unit === "B" ? formatValue(bytes, unit) : `${formatValue(bytes / divisor, "")} ${unit}`}`;
}

export function formatStepSize({ size }: Step): string {
  return `~${formatCacheSize(size, 2)}`;
}
