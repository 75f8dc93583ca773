// How long a region's instructions take when all data are in L1.
import { total } from "../../metrics/arithmetic";
import { flopKeys } from "../../metrics/counting/counts";
import type { Metrics } from "../../model/metric";
import { explain, type Obstacle } from "../../model/problem";
import type { HotStretch } from "../../model/profile";
import type { RecordedRegion } from "../../model/recording";
import type { Roofs } from "../../model/node/roofs";
import type { Region } from "../../model/run";
import type { Core } from "./cores";

/** Code that accounts for less of a region than this does not stand for it. */
const leastCoverage = 0.5;
const mixTolerance = 0.1;

export const amountOf = (metrics: Metrics, key: string): number => metrics[key]?.value ?? 0;
const instructionsOf = (stretches: HotStretch[]) => total(stretches.map(({ cost }) => cost.instructions ?? 0));
const baseName = (file: string) => file.replace(/^.*[/\\]/, "");

/** The lines on which a region begins and ends. */
export type Extent = Pick<RecordedRegion, "startSites" | "stopSites">;

function liesIn({ startSites, stopSites }: Extent, { sites }: HotStretch): boolean {
  return startSites.some((start) => {
    const inFile = ({ file }: { file: string }) => baseName(file) === baseName(start.file);
    const end = Math.min(
      ...stopSites.filter((stop) => inFile(stop) && stop.line >= start.line).map(({ line }) => line),
    );
    return end < Infinity && sites.some((site) => inFile(site) && site.line >= start.line && site.line <= end);
  });
}

/** A loop that makes up a region has its FLOPs, loads and stores in the same proportions. */
function hasMixOf(metrics: Metrics, { cost }: HotStretch): boolean {
  const [whole, own] = [amountOf(metrics, "instructions"), cost.instructions ?? 0];
  return [...flopKeys, "loadBytes", "storeBytes"].every((key) => {
    const [a, b] = [amountOf(metrics, key) / whole, (cost[key] ?? 0) / own];
    return Math.abs(a - b) <= mixTolerance * Math.max(a, b, 0.5);
  });
}

/** The profile is of the whole program. A region's code lies within its extents, or is a function with its mix. */
export function stretchesOf(
  { kind, metrics }: Pick<Region, "kind" | "metrics">,
  extents: Extent[],
  all: HotStretch[],
): HotStretch[] {
  const covers = (some: HotStretch[]) => instructionsOf(some) >= leastCoverage * amountOf(metrics, "instructions");
  const between = all.filter((stretch) => kind === "program" || extents.some((extent) => liesIn(extent, stretch)));
  return [between, all.filter((stretch) => hasMixOf(metrics, stretch))].find(covers) ?? [];
}

export function accessCycles(metrics: Metrics, core: Core): number {
  return Math.max(amountOf(metrics, "loads") / core.loads, amountOf(metrics, "stores") / core.stores);
}

/** A vector instruction is at best as frequent as a scalar one. */
export function arithmeticTime(metrics: Metrics, { compute }: Roofs): number {
  const times = (["double", "single"] as const).flatMap((precision) => {
    const own = compute.filter((roof) => roof.precision === precision);
    const [scalar, peak] = [
      own.find(({ kind }) => kind === "scalar")?.value,
      Math.max(...own.map(({ value }) => value)),
    ];
    const [stem, bits] = precision === "double" ? ["flopsDouble", 64] : ["flopsSingle", 32];
    if (scalar === undefined) return [];
    return (["Scalar", 128, 256, 512] as const).map(
      (width) =>
        amountOf(metrics, stem + String(width)) / Math.min(peak, scalar * (width === "Scalar" ? 1 : width / bits)),
    );
  });
  return total(times);
}

export interface CoreFacts {
  core: Core;
  hertz: number;
  /** Of one thread. */
  roofs: Roofs;
}

export interface InCoreTime {
  time: number;
  /** How it was found. */
  note: string;
}

/** What llvm-mca made of the region's hot code, or the time that an earlier model took from it. */
export type Simulation = { cpu: string; stretches: (HotStretch & { cycles: number })[] } | InCoreTime | Obstacle;

export function inCoreTime(metrics: Metrics, facts: CoreFacts, simulation: Simulation): InCoreTime {
  if ("time" in simulation) return simulation;
  const { core, hertz, roofs } = facts;
  const instructions = amountOf(metrics, "instructions");
  const cycles = Math.max(instructions / core.instructions, accessCycles(metrics, core));
  const bound = Math.max(cycles / hertz, arithmeticTime(metrics, roofs));
  if ("reason" in simulation) {
    const why = explain(simulation);
    const note = `The in-core time is a lower bound from the counted instructions, loads, stores and FLOPs, without dependencies. ${why}`;
    return { time: bound, note };
  }
  const { cpu, stretches } = simulation;
  // Code that also runs elsewhere has more instructions than the region.
  const share = instructionsOf(stretches) / instructions;
  const simulated = total(stretches.map((each) => each.cycles * each.executions)) / hertz / Math.max(1, share);
  const percent = (100 * Math.min(1, share)).toFixed(0);
  return {
    time: Math.max(bound, simulated + bound * Math.max(0, 1 - share)),
    note: `The in-core time is from llvm-mca's ${cpu}, for the code that has ${percent}% of the instructions.`,
  };
}
