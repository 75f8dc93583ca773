// What the cache model stood for in a counting pass. Stored runs embed it.
import * as z from "zod";

/** All the modelled caches of one level that are alike. A level of a hybrid CPU has several such entries. */
const modelledCachesSchema = z.object({
  level: z.number().int(),
  bytes: z.number(),
  ways: z.number(),
  /** It holds what L2 evicts, and no copy of what L2 holds. */
  victim: z.boolean(),
  /** How many of them the threads use, and the most threads that share one. */
  count: z.number(),
  sharedBy: z.number(),
});

export const cacheModelSchema = z.object({
  /** The CPU's name, or else that of the topology's file or its description. */
  machine: z.string(),
  /** It is not the node that ran the program, whose times therefore do not go with the traffic. */
  foreign: z.boolean(),
  sampled: z.boolean(),
  /** The length of the pin list. Without one, a foreign machine's cores or this job's CPUs. */
  threads: z.number(),
  /** From L1 outwards. Level 3 is missing on a machine without one. */
  levels: z.array(modelledCachesSchema),
  /** Sentences on where the model had to depart from the topology, or fill a gap in it. */
  assumptions: z.array(z.string()),
});

export type CacheModel = z.infer<typeof cacheModelSchema>;
