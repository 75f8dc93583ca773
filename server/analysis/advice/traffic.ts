// Advice on traffic that need not be: broken layer conditions, write-allocates, and lines that are hardly used.
import { highest } from "../../metrics/arithmetic";
import { lineBytes } from "../../metrics/counting/counts";
import { formatCacheSize, formatCount, formatFactor, formatPercent, formatValue } from "../../metrics/format";
import { levelBeyond } from "../../metrics/layers";
import { formatStepSize, formatTraffic } from "../../metrics/traffic-format";
import { levels, type Level } from "../../model/node/roofs";
import type { CacheShare } from "../../model/results/layers";
import type { Region } from "../../model/run";
import { advice, amount, steadyLimits, type Rule } from "./rule";

/** Of a level's traffic. */
const leastSaving = 0.08;
/** Of the region's time, for the bytes saved at the speed of their roof. */
const leastTimeSaved = 0.03;
/** Where no roof says how much time the traffic takes: its share of the loaded and stored bytes. */
const leastTraffic = 0.1;
/** Below this share of its roof, a cache's bandwidth is no likely limit. */
const nearInnerRoof = 0.6;
/** A few hundred of the model's sampled lines. */
const leastBytes = 4 * 2 ** 20;

export function trafficName(level: Level): string {
  return `${level === "memory" ? level : level.toUpperCase()} traffic`;
}

/** `L2 has 512 KiB for each of its 2 threads`. */
export function describeRoom({ level, size, sharedBy }: CacheShare): string {
  return `L${level} has ${formatCacheSize(size, 3)}${sharedBy > 1 ? ` for each of its ${formatCount(sharedBy, "thread")}` : ""}`;
}

/** The cache model's, also where a counter measured the same. A socket's counter includes what others moved. */
function simulatedAmount({ metrics }: Region, key: string): number {
  const metric = metrics[key];
  return (metric?.value === null ? undefined : (metric?.counterpart ?? metric))?.value ?? NaN;
}

/** Whether it is worth the work to spare `level` the share `saving` of its traffic. */
function isWorthSaving(region: Region, level: Level, saving: number): boolean {
  const bytes = amount(region, `${level}Bytes`);
  if (!(saving >= leastSaving && bytes >= leastBytes)) return false;
  const limit = steadyLimits(region)?.find(({ bound }) => bound === level);
  return limit
    ? limit.share.value * saving >= leastTimeSaved
    : bytes >= leastTraffic * amount(region, "loadStoreBytes");
}

/** For `factor` times less traffic at `level`. The roofs of the core, and of the levels before `relieved`, stay. */
function boundOf(region: Region, level: Level, factor: number, relieved = level): { gain: number; basis: string } {
  const staying = steadyLimits(region)?.filter(
    ({ bound }) => bound === "compute" || levels.indexOf(bound) < levels.indexOf(relieved),
  );
  const nearest = highest(staying ?? [], ({ share }) => share.value);
  return nearest && 1 / nearest.share.value < factor
    ? { gain: Math.max(1, 1 / nearest.share.value), basis: `It would then meet the ${nearest.roof} roof.` }
    : { gain: factor, basis: `That is if the time falls with the ${trafficName(level)}.` };
}

/** An inner cache's condition only matters where the level beyond it is the region's nearest roof. */
export const layerCondition: Rule = (region) => {
  const { layers, verdict } = region;
  if (layers === undefined) return undefined;
  for (const cache of layers.caches.toReversed()) {
    const step = layers.steps.findLast(({ kind, size }) => kind === "layer" && size > cache.size);
    if (step === undefined) continue;
    const level = levelBeyond(cache, layers);
    if (level !== "memory" && (verdict?.bound !== level || verdict.share.value < nearInnerRoof)) continue;
    // The curve gives each thread its own share. Threads that share data fare better, as the model or a counter shows.
    const bytes = Math.min(cache.bytes, amount(region, `${level}Bytes`));
    const saving = 1 - cache.blockedBytes / bytes;
    if (!isWorthSaving(region, level, saving)) continue;
    const [now, blocked] = [bytes, cache.blockedBytes].map((each) => formatTraffic(each, region));
    return advice("layer-condition", {
      evidence: `The loop reuses layers of ${formatStepSize(step)} per thread, and ${describeRoom(cache)}. The ${trafficName(level)} is ${now ?? ""}, and would be ${blocked ?? ""} if they fitted: ~${formatPercent(saving)} less.`,
      remedy: `Block an inner loop, so that the layers are more than ${formatFactor(step.size / cache.size)} smaller.`,
      ...boundOf(region, level, bytes / cache.blockedBytes),
    });
  }
  return undefined;
};

export const writeAllocate: Rule = (region) => {
  const { layers } = region;
  const cache = layers?.caches.at(-1);
  if (layers === undefined || cache === undefined) return undefined;
  const allocated = amount(region, "writeAllocateBytes");
  const simulated = simulatedAmount(region, "memoryBytes");
  // Only whole lines can bypass the cache, and only data that would not have stayed there gains by it.
  const fillsLines = amount(region, "storeBytes") >= 0.9 * allocated;
  const passesThrough = simulated / layers.visits > cache.size;
  // Some CPUs avoid write-allocates by themselves, which only a counter shows.
  const isReal = amount(region, "memoryBytes") > simulated - allocated / 2;
  const saving = allocated / simulated;
  if (!fillsLines || !passesThrough || !isReal || !isWorthSaving(region, "memory", saving)) return undefined;
  return advice("write-allocate", {
    evidence: `Stores fetch ~${formatValue(allocated, "B")} from memory that no load asked for: ~${formatPercent(saving)} of the memory traffic.`,
    remedy: "Write those arrays with non-temporal stores, or update in place.",
    ...boundOf(region, "memory", 1 / (1 - saving), "l2"),
  });
};

/** A level that delivers more bytes than all instructions touch has delivered some for nothing. */
export const stridedAccess: Rule = (region) => {
  const touched = amount(region, "loadStoreBytes");
  const accessBytes = touched / (amount(region, "loads") + amount(region, "stores"));
  const wasteful = (["memory", "l3", "l2"] as const).flatMap((level) => {
    const fetched = Math.min(amount(region, `${level}ReadBytes`), simulatedAmount(region, `${level}ReadBytes`));
    const isWasteful = fetched >= 2 * touched && isWorthSaving(region, level, 1 - touched / fetched);
    return isWasteful ? [{ level, fetched }] : [];
  });
  // Of the levels that waste about as much, the outermost costs the most.
  const most = highest(wasteful, ({ fetched }) => fetched)?.fetched ?? NaN;
  const worst = wasteful.find(({ fetched }) => fetched >= most / 2);
  if (worst === undefined) return undefined;
  const { level, fetched } = worst;
  return advice("strided-access", {
    evidence: `${level === "memory" ? "Memory" : level.toUpperCase()} delivers ~${formatValue(fetched, "B")}, and the instructions load and store only ${formatValue(touched, "B")}: at most ~${formatPercent(touched / fetched)} of each line is used.`,
    remedy:
      "Make the innermost loop walk through adjacent elements: interchange the loops, or split the structure into arrays.",
    // Every line that is fetched serves one access at least.
    ...boundOf(region, level, Math.max(lineBytes / accessBytes, fetched / touched), "l2"),
  });
};
