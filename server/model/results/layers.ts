// A region's traffic as a function of cache size. Sizes are in bytes for each thread, and traffic is that of all threads.
import * as z from "zod";
import { sources } from "../metric";

const stepSchema = z.object({
  /** The smallest cache that keeps the data until it is used again. */
  size: z.number(),
  /** The traffic with a little less cache than that, and with a little more. */
  before: z.number(),
  after: z.number(),
  /** A `layer` is reused on the way through much more data. A `data-set` is reused by a later sweep or call. */
  kind: z.enum(["layer", "data-set"]),
  /** The level of the innermost cache that is large enough, if one is. */
  heldBy: z.number().int().nullable(),
});

const cacheShareSchema = z.object({
  level: z.number().int(),
  /** A thread's share of it, and the number of threads that have one. A victim cache's includes the L2. */
  size: z.number(),
  sharedBy: z.number(),
  /** The traffic that passes this cache, and what would remain if blocking made every layer fit. */
  bytes: z.number(),
  blockedBytes: z.number(),
});

export const layersSchema = z.object({
  source: z.enum(sources),
  note: z.string().optional(),
  /** The calls, counted once for each thread that worked in them. */
  visits: z.number(),
  /** A staircase: each point's traffic holds from its size up to the next point's. */
  curve: z.array(z.object({ size: z.number(), bytes: z.number() })),
  /** The curve's drops that are large enough to matter. */
  steps: z.array(stepSchema),
  /** From L1 outwards. */
  caches: z.array(cacheShareSchema),
});

export type Step = z.infer<typeof stepSchema>;
export type CacheShare = z.infer<typeof cacheShareSchema>;
export type Layers = z.infer<typeof layersSchema>;

/** The range of the curve, as in native/protocol/counting/counts.hpp. */
export const smallestCache = 16 * 2 ** 10;
export const reuseOctaves = 14;
export const largestCache = smallestCache * 2 ** reuseOctaves;
