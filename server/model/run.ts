import { z } from "zod";
import { metricsSchema } from "./metric";

/** A place in the source. Lines are 1-based. */
export const siteSchema = z.object({ file: z.string(), line: z.number().int() });

export const exitSchema = z.object({ code: z.number().int().nullable(), signal: z.string().nullable() });

const threadSchema = z.object({
  rank: z.number().int(),
  /** The thread's place in its process's order of creation; the main thread is 0. */
  thread: z.number().int(),
  cpu: z.number().int().nullable(),
  /** 0 for a thread that only worked under a region that serial code opened. */
  calls: z.number(),
  metrics: metricsSchema,
});

const regionSchema = z.object({
  name: z.string(),
  calls: z.number(),
  /** Where the region was started. */
  sites: z.array(siteSchema),
  metrics: metricsSchema,
  threads: z.array(threadSchema),
});

const findingSchema = z.object({
  code: z.string(),
  severity: z.enum(["error", "warning", "note"]),
  message: z.string(),
  region: z.string().optional(),
  sites: z.array(siteSchema).optional(),
});

/** The format of `-o x.json` and of stored runs. */
export const runSchema = z.object({
  format: z.literal(1),
  exit: exitSchema,
  regions: z.array(regionSchema),
  findings: z.array(findingSchema),
});

export type Site = z.infer<typeof siteSchema>;
export type Exit = z.infer<typeof exitSchema>;
export type RegionThread = z.infer<typeof threadSchema>;
export type Region = z.infer<typeof regionSchema>;
export type Finding = z.infer<typeof findingSchema>;
export type Run = z.infer<typeof runSchema>;
