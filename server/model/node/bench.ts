// What a benchmark of one kernel gives. `ridgeline bench --json` prints it.
import type { Metrics } from "../metric";
import type { Run } from "../run";

export interface OfferedKernel {
  name: string;
  summary: string;
  origin: "workspace" | "user" | "package";
  /** The variants that run on this CPU. */
  variants: string[];
  /** Why it has none. */
  mistake?: string;
}

export interface WorkgroupResult {
  /** OS ids, in thread order. */
  cpus: number[];
  /** Of all its streams: the size that was asked for, rounded down to whole rounds of the unrolled loop. */
  bytes: number;
  /** For each stream, the share of its pages by NUMA node. Empty where the kernel does not tell. */
  pages: Record<string, number>[];
  metrics: Metrics;
}

export interface BenchResult {
  format: 1;
  /** The variant. */
  kernel: string;
  summary: string;
  /** Times through the streams in each repeat. */
  iterations: number;
  /** The time of each repeat, in seconds. The metrics are those of their median. */
  repeats: number[];
  metrics: Metrics;
  workgroups: WorkgroupResult[];
  notes: string[];
  /** The same repeats as a region, where groups were asked for. */
  run?: Run;
}
