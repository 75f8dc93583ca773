// The machine code of a loop or a function, with each instruction's share of the time.
import * as z from "zod";

const instructionSchema = z.object({
  /** As the module's file has it. */
  address: z.number(),
  text: z.string(),
  /** The innermost of its lines that is in the user's own source. */
  file: z.string().optional(),
  line: z.number().int().optional(),
  /** Of the region's samples. It is sampled, and so an estimate. */
  share: z.number(),
  /** How often it ran in the counting pass. */
  executions: z.number().optional(),
});

/** One machine loop, or a stretch of code outside any. */
export const assemblyBlockSchema = z.object({
  function: z.string(),
  /** What it is to the source loop, such as `vector body` or `remainder`. */
  role: z.string(),
  instructions: z.array(instructionSchema),
});

export type AssemblyBlock = z.infer<typeof assemblyBlockSchema>;
