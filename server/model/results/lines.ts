// The `lines` part of a run: where the whole program's time and work went, by source line.
import * as z from "zod";
import { metricsSchema } from "../metric";

const lineSchema = z.object({
  file: z.string(),
  line: z.number().int(),
  /** The line as it was built. Missing if the file was not found, or was newer than the program. */
  text: z.string().optional(),
  /** With all that was inlined into the line. Only the values that are known. */
  metrics: metricsSchema,
  /** Without it. Only on a line that has inlined code. */
  own: metricsSchema.optional(),
});

const functionSchema = z.object({
  /** Null for code that was made at run time. */
  module: z.string().nullable(),
  /** Null for all of a module's code that has no symbol. */
  name: z.string().nullable(),
  metrics: metricsSchema,
});

export const linesSchema = z.object({
  /** The whole program's. Here every value has its note, or its reason for being unavailable. */
  total: metricsSchema,
  /** The heaviest first, as are `functions`. */
  source: z.array(lineSchema),
  /** Code without line information. */
  functions: z.array(functionSchema),
  /** All that was too light to keep. */
  omitted: z.object({ lines: z.number().int(), functions: z.number().int(), metrics: metricsSchema }),
  /** Sentences for the reader, such as what `-g` would add. */
  notes: z.array(z.string()),
});

export type SourceLine = z.infer<typeof lineSchema>;
export type UnlinedFunction = z.infer<typeof functionSchema>;
export type Lines = z.infer<typeof linesSchema>;
