// Power limits and temperatures, and a sweep over clocks and cores. All in base SI units, but temperatures in °C.
import type { Metric } from "../metric";
import type { Obstacle } from "../problem";

/** A RAPL domain, under the kernel's name: package-0, or package-0/dram below it. */
export interface PowerZone {
  name: string;
  /** The thermal design power. */
  designWatts?: number;
  /** What its meter counts before it wraps round. */
  wrapJoules?: number;
  /** Whether its limits are enforced. */
  isCapped: boolean;
  limits: { name: string; watts: number; seconds?: number }[];
}

export interface PowerFacts {
  zones: PowerZone[] | Obstacle;
  temperatures: { device: string; label: string; celsius: number }[] | Obstacle;
}

export interface PowerPoint {
  cores: number;
  /** What was set. Absent where the clock was left alone. */
  hertz?: number;
  /** What the busy cores ran at, where that was over 5% off. */
  seenHertz?: number;
  time: Metric;
  /** Work, or else runs, per second. */
  performance: Metric;
  /** Of the package, and of its memory if `PowerSweep.withMemory`; for each unit of work, if there is one. */
  energy: Metric;
  packagePower: Metric;
}

/** The package draws baseline + cores × (linear × f + quadratic × f²), with f in hertz. */
export interface PowerModel {
  baseline: Metric;
  linear?: Metric;
  quadratic?: Metric;
  /** In place of those two, where the clock was not varied. */
  perCore?: Metric;
  /** The root mean square of what it misses, in watts. */
  residual: number;
  /** Where a loop that scales with clock and cores takes the least energy on the most cores, if within the sweep. */
  bestHertz?: Metric;
}

export interface PowerSweep {
  format: 1;
  command: string[];
  region: string;
  socket: number;
  /** The unit of the region's work. */
  workUnit?: string;
  withMemory: boolean;
  points: PowerPoint[];
  /** Indices into `points`. */
  best: { energy: number; energyDelay: number; performance: number };
  model: PowerModel | Obstacle;
  /** Why it ended before its last point. */
  cutShort?: string;
}
