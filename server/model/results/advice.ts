// What would make a region faster, where its numbers show that.
import * as z from "zod";
import { knownMetricSchema } from "../metric";

export const adviceTitles = {
  "not-vectorised": "Not vectorised",
  recurrence: "Each pass waits for the one before",
  "write-allocate": "Write-allocates are avoidable",
  "layer-condition": "A layer condition is broken",
  "strided-access": "Strided access wastes cache lines",
  "load-imbalance": "The load is imbalanced",
  "bandwidth-saturated": "The memory bandwidth is saturated",
  "at-roof": "Already at the roof",
} as const;

export type AdviceCode = keyof typeof adviceTitles;

export const adviceSchema = z.object({
  code: z.string(),
  /** All but the title are whole sentences. */
  title: z.string(),
  evidence: z.string(),
  remedy: z.string(),
  /** The greatest speed-up, as a factor. Its note says what the bound rests on. */
  gain: knownMetricSchema,
});

export type Advice = z.infer<typeof adviceSchema>;
