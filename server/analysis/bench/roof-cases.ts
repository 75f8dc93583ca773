// Which kernels measure the roofs, and the roofs that their timings make.
import { expand } from "../../kernels/expand";
import { precisions, type Kernel, type Routine } from "../../kernels/kernel";
import { runnableVariants, type Cpu, type Variant } from "../../kernels/variants";
import { trafficAt } from "../../kernels/work";
import { highest } from "../../metrics/arithmetic";
import { levelNames, levels, type ComputeRoof, type Level, type MemoryRoof, type Roofs } from "../../model/node/roofs";
import type { Topology } from "../../model/node/topology";
import { bytesBeyondCaches, bytesInEachCache, hasVictimL3 } from "./capacities";
import { disturbanceOf, stepRates } from "./timing";
import type { Timing, BenchCase } from "./bench-case";

/** From reads alone to writes alone. How many streams there are matters too, so some have the same mix. */
const streaming = ["load", "ddot", "triad", "stream", "daxpy", "copy", "update", "store"];
const bypassing = ["stream", "copy", "store"];
const computing = ["peakflops", "fma_throughput"];
export const roofKernels = [...streaming, ...computing];

export type RoofCase = BenchCase & ({ level: Level } | Pick<ComputeRoof, "precision" | "kind">);

/** Short and many, so that one of them is likely to go undisturbed. */
const inCache = { length: { seconds: 0.005 }, repeats: 5 };
const inMemory = { length: { iterations: 1 }, repeats: 2 };

function kindOf({ set, fused }: Variant): ComputeRoof["kind"] {
  return set.vectorBytes === undefined ? "scalar" : fused ? "fma" : "vector";
}

/** `kernels` are those of `roofKernels`. A case may come several times. */
export function roofCases(kernels: Kernel[], cpu: Cpu, topology: Topology, cpus: number[]): RoofCase[] {
  const named = (names: string[]) => kernels.filter(({ name }) => names.includes(name));
  const widest = (kernel: Kernel, wanted: (variant: Variant) => boolean): Routine[] =>
    runnableVariants(kernel, cpu)
      .filter(wanted)
      .slice(0, 1)
      .map((variant) => expand(kernel, variant));
  const streams = (names: string[], nonTemporal: boolean): Routine[] =>
    named(names).flatMap((kernel) => widest(kernel, (variant) => variant.nonTemporal === nonTemporal));
  const on = (bytes: number) => [{ cpus, bytes }];

  const compute = precisions.flatMap((precision) =>
    (["scalar", "vector", "fma"] as const).flatMap((kind) =>
      named(computing)
        .flatMap((kernel) =>
          widest(
            kernel,
            // Of scalar code, one kernel tries fused multiply-adds and the other separate ones.
            (each) =>
              each.precision === precision && kindOf(each) === kind && each.fused === (kernel.name !== "peakflops"),
          ),
        )
        .map((routine) => ({ precision, kind, routine, workgroups: on(4096 * cpus.length), ...inCache })),
    ),
  );
  const caches = bytesInEachCache(topology, cpus).flatMap(({ level, bytes }) =>
    streams(streaming, false).map((routine) => ({ level, routine, workgroups: on(bytes), ...inCache })),
  );
  const memory = [...streams(streaming, false), ...streams(bypassing, true)].map((routine) => ({
    level: "memory" as const,
    routine,
    workgroups: on(bytesBeyondCaches(topology, cpus)),
    ...inMemory,
  }));
  // In a virtual machine, a neighbour on the same core can slow all the repeats of one moment.
  const brief = [...compute, ...caches];
  return [...brief, ...memory, ...brief, ...memory, ...brief];
}

interface Outcome {
  benchCase: RoofCase;
  /** Steps per second in the best repeat. */
  rate: number;
}

function computeRoofs(outcomes: Outcome[]): ComputeRoof[] {
  const best = new Map<string, ComputeRoof>();
  for (const { benchCase, rate } of outcomes) {
    if ("level" in benchCase) continue;
    const { precision, kind, routine } = benchCase;
    const name = `${precision === "double" ? "DP" : "SP"} ${kind === "fma" ? "FMA" : kind}`;
    const value = rate * routine.flops;
    if (value > (best.get(name)?.value ?? 0)) best.set(name, { name, value, precision, kind, kernel: routine.name });
  }
  return [...best.values()];
}

function memoryRoof(level: Level, outcomes: Outcome[], topology: Topology): MemoryRoof[] {
  const kernels = outcomes.flatMap(({ benchCase, rate }) => {
    const { name, accesses } = benchCase.routine;
    if (!("level" in benchCase) || benchCase.level !== level || accesses === undefined) return [];
    const charged = trafficAt(level, accesses, level === "l3" && hasVictimL3(topology));
    const { inwards, outwards } = trafficAt(level, accesses);
    const value = rate * (charged.inwards + charged.outwards);
    return [{ kernel: name, value, writeShare: outwards / (inwards + outwards) }];
  });
  const best = highest(kernels, ({ value }) => value);
  return best ? [{ name: levelNames[level], value: best.value, level, kernels }] : [];
}

export function roofsOf(benchCases: RoofCase[], timings: Timing[], topology: Topology, date: string): Roofs {
  const rates = new Map<RoofCase, number>();
  for (const [index, benchCase] of benchCases.entries()) {
    const timing = timings[index];
    if (timing) rates.set(benchCase, Math.max(rates.get(benchCase) ?? 0, ...stepRates(benchCase, timing)));
  }
  const outcomes = [...rates].map(([benchCase, rate]) => ({ benchCase, rate }));
  return {
    date,
    hostName: topology.hostName,
    cpuName: topology.cpuName,
    cpus: benchCases[0]?.workgroups[0]?.cpus ?? [],
    compute: computeRoofs(outcomes),
    memory: levels.flatMap((level) => memoryRoof(level, outcomes, topology)),
    busy: disturbanceOf(timings, topology),
  };
}
