// The `callTree` part of a run: where the time went, by call path. All its times are sampled, and so are estimates.
import * as z from "zod";

/** A function at one of its lines. Inlined functions have frames of their own. */
const frameSchema = z.object({
  /** A function's name, `#pragma omp parallel`, or an address where there is no symbol. */
  name: z.string(),
  /** The path of an executable, a library or a script. */
  module: z.string(),
  /** The line that was running, or that made the call. */
  file: z.string().optional(),
  line: z.number().int().optional(),
  /** Its code lies in the function of the frame above it. */
  inlined: z.literal(true).optional(),
});

/** The times are in seconds, summed over threads and ranks, and without those of the nodes below it. */
const nodeSchema = z.object({
  /** The index of an earlier node. */
  parent: z.number().int().nullable(),
  frame: z.number().int(),
  samples: z.number(),
  work: z.number(),
  kernel: z.number(),
  /** Spinning or asleep. */
  wait: z.number(),
});

/** One thread's samples in their order. A long run keeps only some of them, evenly spaced. */
const traceSchema = z.object({
  rank: z.number().int(),
  pid: z.number().int(),
  thread: z.number().int(),
  /** In seconds from the rank's first sample. */
  times: z.array(z.number()),
  nodes: z.array(z.number().int()),
});

export const callTreeSchema = z.object({
  frames: z.array(frameSchema),
  nodes: z.array(nodeSchema),
  traces: z.array(traceSchema),
});

export type CallTree = z.infer<typeof callTreeSchema>;
export type CallFrame = z.infer<typeof frameSchema>;
export type CallNode = z.infer<typeof nodeSchema>;
export type ThreadTrace = z.infer<typeof traceSchema>;
