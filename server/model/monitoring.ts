// Counting from outside a program: on CPUs, on a running process, or over time. Times are in seconds.
import { z } from "zod";
import { sources } from "./metric";

const seriesSchema = z.object({
  label: z.string(),
  unit: z.string(),
  /** The weakest among its values. */
  source: z.enum(sources),
  /** The group that the metric is from. */
  group: z.string().optional(),
  /** It stands for whole sockets, whatever ran there. */
  socketWide: z.literal(true).optional(),
  /** One for each of the timeline's `times`. Null is unavailable. */
  values: z.array(z.number().nullable()),
});

export const timelineSchema = z.object({
  /** What was asked for; `times` has what it came to. */
  interval: z.number(),
  /** The end of each interval, from the start of the measurement. */
  times: z.array(z.number()),
  series: z.array(seriesSchema),
});

export type Series = z.infer<typeof seriesSchema>;

/** A whole timeline, or the part that continues one: the same series in the same order, with later times. */
export type Timeline = z.infer<typeof timelineSchema>;
