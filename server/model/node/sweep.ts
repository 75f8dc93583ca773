// A benchmark, repeated over sizes, cores or NUMA nodes. Values are in base SI units.

export const sweepKinds = ["size", "latency", "cores", "numa"] as const;
export type SweepKind = (typeof sweepKinds)[number];

export const sweepDefaults: Record<SweepKind, { kernel: string; workgroup: string }> = {
  size: { kernel: "load", workgroup: "N::1" },
  latency: { kernel: "latency", workgroup: "N::1" },
  cores: { kernel: "stream", workgroup: "N" },
  numa: { kernel: "stream", workgroup: "N" },
};

export interface Quantity {
  label: string;
  unit: string;
}

export interface CurveSweep {
  kind: Exclude<SweepKind, "numa">;
  title: string;
  x: Quantity;
  y: Quantity;
  /** `y` is the median of the repeats, which lie between `low` and `high`. */
  points: { x: number; y: number; low: number; high: number }[];
  /** Where on `x` a cache, a NUMA node or a socket ends. */
  edges: { label: string; x: number }[];
}

export interface NumaSweep {
  kind: "numa";
  title: string;
  y: Quantity;
  /** By OS ids of NUMA nodes. */
  cells: { threads: number; memory: number; y: number }[];
}

export type BenchSweep = { format: 1; notes: string[] } & (CurveSweep | NumaSweep);
