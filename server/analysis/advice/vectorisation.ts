// Advice on scalar arithmetic that keeps the core busy.
import { highest } from "../../metrics/arithmetic";
import { formatPercent } from "../../metrics/format";
import type { BottleneckKind } from "../../model/node/roofs";
import type { Region, Run } from "../../model/run";
import { precisionOf } from "../roofline";
import { advice, amount, leastInstructions, steadyLimits, type Rule } from "./rule";

/** Of the FLOPs. A reduction that the compiler keeps in order has vector products and scalar sums: a half. */
export const leastScalarShare = 0.45;
/** Scalar FLOPs per instruction. With fewer, the region's work is something other than arithmetic. */
const leastDensity = 0.15;
/** Where no roof says how much time the memory takes: its bytes per FLOP. */
const mostBalance = 1;
const leastGain = 2;
const beyondVectors: (BottleneckKind | undefined)[] = ["recurrence", "latency"];

/** The roofs' kernels are named after the widest vectors of the node. Without roofs, those of any x86 CPU. */
function vectorBytes({ verdict }: Region, { roofs }: Run): number {
  const kernel = (verdict && roofs?.[verdict.roofs])?.compute.find(({ kind }) => kind !== "scalar")?.kernel;
  return kernel === undefined || kernel.includes("avx512") ? 64 : kernel.includes("avx") ? 32 : 16;
}

export const scalarFlops = (region: Region): number =>
  amount(region, "flopsDoubleScalar") + amount(region, "flopsSingleScalar");

export const notVectorised: Rule = (region, run) => {
  // The loops beneath a script's line are a library's, which the user does not compile.
  if (region.kind === "line") return undefined;
  if (beyondVectors.includes(region.verdict?.bottleneck?.kind)) return undefined;
  const flops = amount(region, "flops");
  const scalar = scalarFlops(region);
  const instructions = amount(region, "instructions");
  const isScalar = scalar >= leastScalarShare * flops && scalar >= leastDensity * instructions;
  if (!isScalar || !(instructions >= leastInstructions)) return undefined;

  const lanes = vectorBytes(region, run) / (precisionOf(region) === "double" ? 8 : 4);
  const limits = steadyLimits(region);
  const nearest = limits && highest(limits, ({ share }) => share.value);
  if (nearest === undefined && !(amount(region, "memoryBytes") <= mostBalance * flops)) return undefined;
  const room = nearest ? 1 / nearest.share.value : Infinity;
  if (room < leastGain) return undefined;
  return advice("not-vectorised", {
    evidence: `Scalar instructions do ${formatPercent(scalar / flops)} of the FLOPs, and the memory is not the limit.`,
    remedy:
      region.remark?.text ??
      'See why with -fopt-info-vec-missed or -Rpass-missed=loop-vectorize. A sum needs an "omp simd reduction", and pointers may need "restrict".',
    gain: Math.min(lanes, room),
    basis:
      nearest && room < lanes
        ? `It would then meet the ${nearest.roof} roof.`
        : `A vector holds up to ${lanes} elements.`,
  });
};
