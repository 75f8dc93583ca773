// Follows the lines of a file through edits.
import { diffArrays } from "diff";

const maxQuoteLength = 200;
/** Beyond this many changed lines it is another file, and comparing takes long. */
const maxEditLength = 1000;

export function splitLines(text: string): string[] {
  return text.replace(/^\uFEFF/, "").split(/\r\n|\r|\n/);
}

/** A line as a run stores it. */
export function quoteOf(line: string): string {
  return line.trim().slice(0, maxQuoteLength);
}

/** Whether a line is the one that was stored. Editors decode what is not UTF-8 as they see fit. */
export function isQuoted(line: string, quote: string): boolean {
  const essence = (text: string) => text.replace(/[^!-~]/g, "");
  return essence(quoteOf(line)) === essence(quote);
}

/** For each 0-based line of `before` that is unchanged but for its indentation, where it is in `after`. */
export function trackLines(before: string[], after: string[]): Map<number, number> {
  const [a, b] = [before, after].map((lines) => lines.map((line) => line.trim())) as [string[], string[]];
  const places = new Map<number, number>();
  let [from, to] = [0, 0];
  for (const { added, removed, count } of diffArrays(a, b, { maxEditLength }) ?? []) {
    if (!added && !removed) for (let i = 0; i < count; i++) places.set(from + i, to + i);
    if (!added) from += count;
    if (!removed) to += count;
  }
  return places;
}
