// A node's limits on some CPUs, as microbenchmarks measured them. Runs embed them.
import * as z from "zod";
import { knownMetricSchema } from "../metric";

/** From the core outwards. A level's traffic is that between it and the next one towards the core. */
export const levels = ["l1", "l2", "l3", "memory"] as const;
export type Level = (typeof levels)[number];
export const levelNames: Record<Level, string> = { l1: "L1", l2: "L2", l3: "L3", memory: "Memory" };

const computeRoofSchema = z.object({
  /** Such as `DP FMA`. */
  name: z.string(),
  /** In FLOP/s. */
  value: z.number(),
  precision: z.enum(["double", "single"]),
  /** `vector` is the widest vectors without fused multiply-adds, and `scalar` the best that scalar code does. */
  kind: z.enum(["scalar", "vector", "fma"]),
  kernel: z.string(),
});

/** In B/s, of the bytes that a region is charged at this level: write-allocates and evictions are among them. */
const memoryRoofSchema = z.object({
  /** `L1`, `L2`, `L3` or `Memory`. */
  name: z.string(),
  /** The best of `kernels`. */
  value: z.number(),
  level: z.enum(levels),
  /** `writeShare` is the part of those bytes that goes away from the core, without a victim cache's clean lines. */
  kernels: z.array(z.object({ kernel: z.string(), value: z.number(), writeShare: z.number() })),
});

export const roofsSchema = z.object({
  /** In ISO 8601. */
  date: z.string(),
  hostName: z.string(),
  cpuName: z.string(),
  /** OS ids, with a thread on each. */
  cpus: z.array(z.number().int()),
  /** Set where these are the sum of the roofs of so many memory domains of an MPI job. */
  domains: z.number().int().optional(),
  compute: z.array(computeRoofSchema),
  /** From L1 outwards. */
  memory: z.array(memoryRoofSchema),
  /** Set where other work had these CPUs too, so that the roofs may be low. It is a whole sentence. */
  busy: z.string().optional(),
});

const limitSchema = z.object({
  bound: z.enum(["compute", ...levels]),
  /** The roof's name, and the kernel that stands for it in this region. */
  roof: z.string(),
  kernel: z.string(),
  /** What that kernel reached, in FLOP/s or B/s. */
  value: z.number(),
  /** The region's rate over `value`. */
  share: knownMetricSchema,
});

/** A region is not bound by a roof of which it reaches less. */
export const nearShare = 0.4;

const bottleneckSchema = z.object({
  kind: z.enum([
    "kernel",
    "waiting",
    "recurrence",
    "reduction",
    "divides",
    "narrow-vectors",
    "instructions",
    "latency",
    "branches",
  ]),
  /** A whole sentence. */
  evidence: z.string(),
  /** Of the region's time. */
  share: knownMetricSchema,
});

/** The one of `limits` with the highest share. `roofs` is an index into the run's. */
export const verdictSchema = limitSchema.extend({
  roofs: z.number().int(),
  limits: z.array(limitSchema),
  /** Set where something else explains the region's time much better than that roof does. */
  bottleneck: bottleneckSchema.optional(),
});

export type Bottleneck = z.infer<typeof bottleneckSchema>;
export type BottleneckKind = Bottleneck["kind"];
export type Limit = z.infer<typeof limitSchema>;
export type Verdict = z.infer<typeof verdictSchema>;
export type ComputeRoof = z.infer<typeof computeRoofSchema>;
export type MemoryRoof = z.infer<typeof memoryRoofSchema>;
export type Roofs = z.infer<typeof roofsSchema>;
