// The metrics of a source line, and what makes a line matter.
import type { KnownMetric, Metrics } from "../model/metric";
import type { Obstacle } from "../model/problem";
import type { Cost } from "../model/profile";
import { total, unavailable } from "./arithmetic";
import type { MetricDeclaration } from "./catalog";

/** In the order in which they are shown. Each help fits on one row of a tooltip. */
export const lineCatalog = {
  timeShare: { label: "Time", unit: "1", help: "Share of the program's CPU time, with page faults" },
  cpuTime: { label: "CPU time", unit: "s", help: "Summed over the threads" },
  executions: {
    label: "Executions",
    unit: "count",
    help: "Passes of machine code, not source iterations",
  },
  instructions: { label: "Instructions", unit: "count", help: "Machine instructions run" },
  flops: { label: "FLOPs", unit: "FLOP", help: "One per vector lane; a fused multiply-add is two" },
  vectorShare: { label: "Vectorised", unit: "1", help: "Share of the FLOPs that vector instructions did" },
  vectorWidth: { label: "Width", unit: "bit", help: "The vector width that did the most FLOPs" },
  loadBytes: { label: "Loaded", unit: "B", help: "Read from a cache or from memory" },
  storeBytes: { label: "Stored", unit: "B", help: "Written to a cache or to memory" },
  memoryBytes: { label: "Memory", unit: "B", help: "Fetched for its accesses, and written back" },
} as const satisfies Record<string, MetricDeclaration>;

export type LineKey = keyof typeof lineCatalog;
export const lineKeys = Object.keys(lineCatalog) as LineKey[];

export interface Sampling {
  period: number;
  samples: number;
  note: string;
}

export interface Counting {
  /** Whether the cache model ran. */
  traffic: boolean;
  /** Why the counts may not be those of the timed pass. */
  caveat?: string;
  /** Set if the pass covered only a part of the program. Its shares still tell something; its amounts do not. */
  partial?: Obstacle;
}

/** What the two passes could deliver. */
export interface LineProvenance {
  sampling: Sampling | Obstacle;
  counting: Counting | Obstacle;
}

const widths = [512, 256, 128];
const noTraffic: Obstacle = { reason: "The cache model did not run." };

const sumOf = (cost: Cost, keys: RegExp) => total(Object.entries(cost).map(([k, n = 0]) => (keys.test(k) ? n : 0)));
const flopsAt = (cost: Cost, bits: number) => (cost[`flopsDouble${bits}`] ?? 0) + (cost[`flopsSingle${bits}`] ?? 0);

/** The amounts by which code can matter. */
export function amountsOf(cost: Cost): number[] {
  return [cost.samples ?? 0, cost.instructions ?? 0, sumOf(cost, /^flops/), sumOf(cost, /^memory/)];
}

function known(key: LineKey, value: number, source: KnownMetric["source"], note?: string): Metrics {
  return { [key]: { value, unit: lineCatalog[key].unit, source, ...(note === undefined ? {} : { note }) } };
}

function missing(keys: LineKey[], obstacle: Obstacle): Metrics {
  return Object.fromEntries(keys.map((key) => [key, unavailable(obstacle)]));
}

function timeMetrics({ samples = 0 }: Cost, sampling: LineProvenance["sampling"]): Metrics {
  if ("reason" in sampling) return missing(["timeShare", "cpuTime"], sampling);
  return {
    ...known("timeShare", samples / sampling.samples, "estimated", sampling.note),
    ...known("cpuTime", samples * sampling.period, "estimated", sampling.note),
  };
}

function vectorMetrics(cost: Cost, caveat: string | undefined): Metrics {
  const source = caveat === undefined ? "counted" : "estimated";
  const flops = sumOf(cost, /^flops/);
  const vectorFlops = total(widths.map((bits) => flopsAt(cost, bits)));
  const busiest = widths.reduce((a, b) => (flopsAt(cost, b) > flopsAt(cost, a) ? b : a));
  return {
    ...(flops > 0 && known("vectorShare", vectorFlops / flops, source, caveat)),
    ...(vectorFlops > 0 && known("vectorWidth", busiest, source, caveat)),
  };
}

function countMetrics(cost: Cost, counting: LineProvenance["counting"]): Metrics {
  const amounts: LineKey[] = ["instructions", "flops", "loadBytes", "storeBytes", "memoryBytes"];
  if ("reason" in counting) return missing(amounts, counting);
  const { traffic, caveat, partial } = counting;
  if (partial) return { ...missing(amounts, partial), ...vectorMetrics(cost, partial.reason) };
  const count = (key: LineKey, value = 0) => known(key, value, caveat === undefined ? "counted" : "estimated", caveat);
  return {
    ...(cost.executions !== undefined && count("executions", cost.executions)),
    ...count("instructions", cost.instructions),
    ...count("flops", sumOf(cost, /^flops/)),
    ...vectorMetrics(cost, caveat),
    ...count("loadBytes", cost.loadBytes),
    ...count("storeBytes", cost.storeBytes),
    ...(traffic
      ? known("memoryBytes", sumOf(cost, /^memory/), caveat === undefined ? "simulated" : "estimated", caveat)
      : missing(["memoryBytes"], noTraffic)),
  };
}

/** With every note and reason. A value that has no meaning, such as the width of no vectors, is left out. */
export function explainedMetrics(cost: Cost, { sampling, counting }: LineProvenance): Metrics {
  return { ...timeMetrics(cost, sampling), ...countMetrics(cost, counting) };
}

/** Only the known values, without the sentences that hundreds of lines would repeat. */
export function bareMetrics(cost: Cost, provenance: LineProvenance): Metrics {
  return Object.fromEntries(
    Object.entries(explainedMetrics(cost, provenance)).flatMap(([key, metric]) =>
      metric.value === null ? [] : [[key, { value: metric.value, unit: metric.unit, source: metric.source }]],
    ),
  );
}

/** Whether code has enough of the program's time, FLOPs or traffic to be shown. Instructions stand in for the time. */
export function matters(metrics: Metrics, whole: Metrics): boolean {
  const keys: LineKey[] = [whole.cpuTime?.value ? "cpuTime" : "instructions", "flops", "memoryBytes"];
  return keys.some((key) => (metrics[key]?.value ?? 0) / (whole[key]?.value ?? NaN) >= 0.01);
}
