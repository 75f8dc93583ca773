// Reads the files that users write: sources, settings, groups, kernels and lists of hosts.
import { readFile } from "node:fs/promises";
import { Problem } from "../model/problem";

/**
 * The text as an editor shows it, without a byte-order mark. Every file of the user's comes through here, so no parser
 * meets one. Bytes that are not UTF-8 pass, since older files have them in comments.
 */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes);
}

/** A file that cannot be read, or is no text, is a `Problem`. `subject` names it in the message. */
export async function readText(file: string, subject = file, remedy?: string): Promise<string> {
  const bytes = await readFile(file).catch((error: unknown) => {
    throw Problem.from(`Cannot read ${subject}`, error, remedy);
  });
  if (bytes.includes(0))
    throw new Problem(`${file} is in UTF-16, or is no text: it has NUL bytes.`, "Save it in UTF-8.");
  return decodeText(bytes);
}
