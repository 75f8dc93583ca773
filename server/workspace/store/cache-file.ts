// Small JSON files in the user's folders that cache measurements. A missing or damaged one is measured again.
import { mkdir, readFile } from "node:fs/promises";
import path from "node:path";
import * as z from "zod";
import { tolerateMissing } from "../../log/tolerated-errors";
import { Problem } from "../../model/problem";
import { replaceFile } from "./store";

const formatSchema = z.object({ format: z.literal(1) });

/** By file: the text that could not be written to it. It serves this process, which need not measure it again. */
const unwritten = new Map<string, string>();

/** Nothing for a file that is missing or damaged. The next measurement replaces it. */
export async function readCacheFile<Value>(file: string, schema: z.ZodType<Value>): Promise<Value | undefined> {
  try {
    const contents: unknown = JSON.parse(unwritten.get(file) ?? (await readFile(file, "utf8")));
    formatSchema.parse(contents);
    return schema.parse(contents);
  } catch (error) {
    tolerateMissing(`Cannot read ${file}`)(error);
    return undefined;
  }
}

/** `what` names the contents, and `variable` chooses their folder. */
export async function writeCacheFile(file: string, contents: object, what: string, variable: string): Promise<void> {
  const text = `${JSON.stringify({ format: 1, ...contents }, null, 2)}\n`;
  try {
    await mkdir(path.dirname(file), { recursive: true });
    await replaceFile(file, text);
    unwritten.delete(file);
  } catch (error) {
    unwritten.set(file, text);
    throw Problem.from(`Cannot keep ${what} in ${file}`, error, `Set ${variable} to another folder.`);
  }
}
