// The roofline model: which roof limits a region, and how much of it the region reaches.
import { derive, highest, total } from "../metrics/arithmetic";
import { isMostlyMpi } from "../metrics/mpi-time";
import { workingThreads } from "../metrics/working-threads";
import type { KnownMetric, Metrics } from "../model/metric";
import type { Level, Limit, MemoryRoof, Roofs, Verdict } from "../model/node/roofs";
import type { Region, Run } from "../model/run";
import type { Topology } from "../model/node/topology";
import { hasVictimL3 } from "./bench/capacities";

/** The threads that did a region's work. */
export type Team = { cpus: number[] } | { threads: number };

function known(metrics: Metrics, key: string): KnownMetric | undefined {
  const metric = metrics[key];
  return metric?.value === null || metric?.below !== undefined ? undefined : metric;
}

/** Nothing where the region cannot be judged: it needs a time, FLOPs and traffic, all of one team on one node. */
export function teamOf(
  { metrics, threads, samples, noisy }: Region,
  { modelled, pins, job, rank }: Run,
): Team | undefined {
  const time = metrics.time?.value ?? 0;
  const hasWork = [metrics.flops, metrics.memoryBytes].every((metric) => typeof metric?.value === "number");
  if (modelled || job || time === 0 || !hasWork) return undefined;
  // A handful of samples is no time to judge by.
  if (samples !== undefined && noisy && rank === undefined) return undefined;
  // One rank may wait while its job works, so the job decides for its ranks.
  if (rank === undefined && isMostlyMpi({ metrics })) return undefined;
  const working = workingThreads(threads, (thread) => thread.metrics);
  const times = working.map((thread) => thread.metrics.time?.value ?? time);
  const tookTurns = time > 1.5 * Math.max(...times);
  const size = Math.max(1, tookTurns ? Math.round(total(times) / time) : working.length);
  const cpus = working.flatMap(({ cpu }) => (cpu !== null && pins?.cpus.includes(cpu) ? [cpu] : []));
  return cpus.length > 0 && cpus.length === working.length ? { cpus: cpus.slice(0, size) } : { threads: size };
}

/** The bytes that a region is charged at a level, unless they are unknown or too few to tell. */
export function bytesAt({ metrics }: Pick<Region, "metrics">, level: Level): KnownMetric | undefined {
  const bytes = known(metrics, level === "l1" ? "loadStoreBytes" : `${level}Bytes`);
  return bytes?.value === 0 ? undefined : bytes;
}

function writeShareOf(region: Pick<Region, "metrics">, level: Level): number | undefined {
  const written = region.metrics[level === "l1" ? "storeBytes" : `${level}WriteBytes`]?.value;
  const all = bytesAt(region, level)?.value;
  return typeof written === "number" && all !== undefined ? written / all : undefined;
}

/** The kernel that stands for a region at a roof: of those with the nearest mix of reads and writes, the fastest. */
export function kernelFor(
  region: Pick<Region, "metrics">,
  { level, kernels }: MemoryRoof,
  topology: Topology,
): MemoryRoof["kernels"][0] | undefined {
  // A victim cache takes as much as it gives, whatever the loop does, so the mix shows only at L2.
  const writeShare = writeShareOf(region, level === "l3" && hasVictimL3(topology) ? "l2" : level);
  const distances = kernels.map((kernel) => (writeShare === undefined ? 0 : Math.abs(kernel.writeShare - writeShare)));
  const nearest = kernels.filter((_, index) => (distances[index] ?? 0) <= Math.min(...distances) + 1e-9);
  return highest(nearest, ({ value }) => value);
}

export function precisionOf({ metrics }: Pick<Region, "metrics">): "double" | "single" {
  return (metrics.flopsSingle?.value ?? 0) > (metrics.flopsDouble?.value ?? 0) ? "single" : "double";
}

/** `index` is that of `roofs` among the run's. */
export function verdictOf(
  region: Pick<Region, "metrics">,
  topology: Topology,
  roofs: Roofs,
  index: number,
): Verdict | undefined {
  const limitOf = (limit: Omit<Limit, "share">, amount: KnownMetric | undefined): Limit[] => {
    const { time } = region.metrics;
    if (amount === undefined || time === undefined) return [];
    const share = derive([amount, time], "1", ([done = NaN, seconds = NaN]) => done / seconds / limit.value);
    return share.value === null || share.value === 0 ? [] : [{ ...limit, share }];
  };
  const ofPrecision = roofs.compute.filter(({ precision }) => precision === precisionOf(region));
  // Where separate adders make the other as fast, chance should not choose between the two.
  const peak = ofPrecision.find(({ kind }) => kind === "fma") ?? highest(ofPrecision, ({ value }) => value);
  const compute = peak && { bound: "compute" as const, roof: peak.name, kernel: peak.kernel, value: peak.value };
  const limits = [
    ...(compute ? limitOf(compute, known(region.metrics, "flops")) : []),
    ...roofs.memory.flatMap((roof) => {
      const { level, name } = roof;
      const nearest = kernelFor(region, roof, topology);
      if (nearest === undefined) return [];
      return limitOf(
        { bound: level, roof: name, kernel: nearest.kernel, value: nearest.value },
        bytesAt(region, level),
      );
    }),
  ];
  const tightest = highest(limits, ({ share }) => share.value);
  return tightest && { ...tightest, roofs: index, limits };
}
