// The counting engine's readings as metrics.
import type { CacheModel } from "../../model/node/cache-model";
import type { KnownMetric, Metric, Metrics } from "../../model/metric";
import type { Obstacle } from "../../model/problem";
import type { Readings } from "../../model/recording";
import { derive, unavailable } from "../arithmetic";
import { catalog, type MetricKey } from "../catalog";

const doubleVectors = ["flopsDouble128", "flopsDouble256", "flopsDouble512"] as const;
const singleVectors = ["flopsSingle128", "flopsSingle256", "flopsSingle512"] as const;
const doubles = ["flopsDoubleScalar", ...doubleVectors] as const;
const singles = ["flopsSingleScalar", ...singleVectors] as const;
export const flopKeys = [...doubles, ...singles, "flopsHalf", "flopsX87"] as const;
const l2 = ["l2ReadBytes", "l2WriteBytes"] as const;
const l3 = ["l3ReadBytes", "l3WriteBytes"] as const;
const memory = ["memoryReadBytes", "memoryWriteBytes"] as const;

/** What the counting engine reports. */
export const countKeys = [
  ...(["instructions", "runtimeInstructions", "loads", "stores", "loadBytes", "storeBytes"] as const),
  ...[...flopKeys, ...l2, ...l3, ...memory],
] satisfies MetricKey[];

interface Count {
  key: MetricKey;
  /** The readings whose sum it is. */
  parts: readonly string[];
  /** For the cache model's results. */
  level?: "l2" | "l3" | "memory";
}

function count(key: MetricKey, parts: readonly string[]): Count {
  const level = (["l2", "l3", "memory"] as const).find((name) => key.startsWith(name));
  return { key, parts, level };
}

export const counts: readonly Count[] = [
  ...countKeys.map((key) => count(key, [key])),
  count("flopsDouble", doubles),
  count("flopsSingle", singles),
  count("flopsVector", [...doubleVectors, ...singleVectors]),
  count("flops", flopKeys),
  count("loadStoreBytes", ["loadBytes", "storeBytes"]),
  count("l2Bytes", l2),
  count("l3Bytes", l3),
  count("memoryBytes", memory),
  { key: "writeAllocateBytes", parts: ["writeAllocateBytes"], level: "memory" },
];

/** How the counting pass's readings become those of the timed run. */
export interface CountScaling {
  /** What was modelled, or why nothing was. */
  caches: CacheModel | Obstacle;
  /** Set where the passes did different work. */
  estimate?: { factor: number; note: string };
}

/** The size of a line in the cache model. */
export const lineBytes = 64;
/** Beyond L1 the model follows one line in 16 (native/counting/cache/slices.hpp). Fewer than four tell nothing. */
const resolution = 4 * 16 * lineBytes;

const noL3 = unavailable({ reason: "The modelled machine has no L3 cache." });
export const notRecorded = unavailable({ reason: "The probe recorded no value." });

function hasL3({ levels }: CacheModel): boolean {
  return levels.some(({ level }) => level === 3);
}

/** The sum over the threads' readings. */
export function countOf({ key, parts, level }: Count, threads: Readings[], { caches, estimate }: CountScaling): Metric {
  let sampled = false;
  if (level !== undefined) {
    if ("reason" in caches) return unavailable(caches);
    if (level === "l3" && !hasL3(caches)) return noL3;
    sampled = caches.sampled && level !== "l2";
  }
  let sum = 0;
  for (const readings of threads) {
    for (const part of parts) {
      const reading = readings[part];
      if (reading === undefined) return notRecorded;
      if (reading.value === null) return unavailable(reading.obstacle);
      sum += reading.value;
    }
  }
  const { unit } = catalog[key];
  const metric: KnownMetric = estimate
    ? { value: sum * estimate.factor, unit, source: "estimated", note: estimate.note }
    : { value: sum, unit, source: level === undefined ? "counted" : "simulated" };
  if (sampled && sum < resolution) metric.below = resolution * (estimate?.factor ?? 1);
  return metric;
}

/** The levels are sampled in different ways, so the misses may come out a little above the accesses. */
function hitRate(misses: Metric, accesses: Metric): Metric {
  if (misses.value === null) return misses;
  if (accesses.value === 0 || (accesses.value !== null && accesses.value < (accesses.below ?? misses.below ?? 0))) {
    return unavailable({ reason: "Too few accesses reached this cache to tell." });
  }
  return derive([misses, accesses], "1", ([missed = NaN, all = NaN]) => Math.max(0, 1 - missed / all));
}

export function hitRates(metrics: Metrics, { caches }: CountScaling): Metrics {
  const get = (key: MetricKey): Metric => metrics[key] ?? notRecorded;
  const accessedLines = derive([get("loads"), get("stores")], "B", ([a = NaN, b = NaN]) => (a + b) * lineBytes);
  const belowL2 = "reason" in caches || hasL3(caches) ? get("l3ReadBytes") : get("memoryReadBytes");
  const l3Reads = get("l3ReadBytes");
  return {
    l1HitRate: hitRate(get("l2ReadBytes"), accessedLines),
    l2HitRate: hitRate(belowL2, get("l2ReadBytes")),
    l3HitRate: l3Reads.value === null ? l3Reads : hitRate(get("memoryReadBytes"), l3Reads),
  };
}
