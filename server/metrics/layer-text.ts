// A region's layer conditions in words.
import type { CacheShare, Layers, Step } from "../model/results/layers";
import type { Level } from "../model/node/roofs";
import type { Region } from "../model/run";
import { formatSize } from "./cache-text";
import { formatCount, formatFactor, formatPercent, formatValue } from "./format";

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

/** The level that serves what `cache` misses. */
export function levelBeyond(cache: CacheShare, { caches }: Layers): Level {
  return cache === caches.at(-1) ? "memory" : cache.level === 1 ? "l2" : "l3";
}

export function trafficName(level: Level): string {
  return `${level === "memory" ? level : level.toUpperCase()} traffic`;
}

export function formatStepSize({ size }: Step): string {
  return `~${formatSize(size, 2)}`;
}

export const stepHeadings = ["Reuse of", "Cache per thread", "Held by", "Traffic with less", "With that much"];

export function stepRows(layers: Layers, region: Pick<Region, "metrics">): string[][] {
  return layers.steps.map((step) => [
    step.kind === "layer" ? "Layers" : "The data set",
    formatStepSize(step),
    step.heldBy === null ? "no cache" : `L${step.heldBy}`,
    formatTraffic(step.before, region),
    formatTraffic(step.after, region),
  ]);
}

export function describeRoom({ level, size, sharedBy }: CacheShare): string {
  return `L${level} has ${formatSize(size, 3)}${sharedBy > 1 ? ` for each of its ${formatCount(sharedBy, "thread")}` : ""}`;
}

function describeLayer(step: Step, layers: Layers): string {
  const holder = step.heldBy === null ? "No cache holds" : `L${step.heldBy} holds`;
  const held = `${holder} the reused layers of ${formatStepSize(step)} per thread.`;
  const tight = layers.caches.findLast(({ size }) => size < step.size);
  if (tight === undefined) return held;
  const saving = (step.before - step.after) / tight.bytes;
  return [
    held,
    `${describeRoom(tight)}, so it would take ${formatFactor(step.size / tight.size)} as much, or blocks that much smaller.`,
    `That saves at most ~${formatPercent(saving)} of the ${trafficName(levelBeyond(tight, layers))}.`,
  ].join(" ");
}

/** Which cache holds the reused data, what it would take, and the most that blocking could gain. */
export function describeLayers(layers: Layers): string[] {
  const reused = layers.steps.filter(({ kind }) => kind === "layer");
  const last = layers.caches.at(-1);
  const isMet = last !== undefined && last.blockedBytes === last.bytes;
  if (reused.length === 0) return ["No layers are reused within a sweep, so there is no layer condition to meet."];
  return [
    ...reused.map((step) => describeLayer(step, layers)),
    ...(isMet ? ["Blocking within a sweep cannot lower the memory traffic."] : []),
  ];
}

export function layersTitle({ source }: Layers): string {
  return `Traffic by cache size (${source})`;
}
