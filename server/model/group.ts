// Metric groups, as a run records them.
import { z } from "zod";

/** How a group got its turn on the counters. `counted` had none: the counting engine alone served it. */
export const groupMethods = ["first-run", "rerun", "multiplexed", "switched", "counted", "not-measured"] as const;

export const measuredGroupSchema = z.object({
  /** As `-g` gave it. */
  name: z.string(),
  summary: z.string(),
  method: z.enum(groupMethods),
  /** Its events, then its formulas, in the order of the file. Regions have their values under these labels. */
  events: z.array(z.string()),
  metrics: z.array(z.string()),
  /** The labels that sum a region up. */
  headline: z.array(z.string()),
});

export type MeasuredGroup = z.infer<typeof measuredGroupSchema>;
