// Strings of the settings that end up in a command line or in the environment.
import * as z from "zod";

export const word = z
  .string()
  .refine((value) => !value.includes("\0"), "A NUL character cannot be passed to a program");
export const text = word.min(1);
