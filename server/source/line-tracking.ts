// Follows the lines of a file through edits. A run keeps a fingerprint of each line, and not the text.
import { diffArrays } from "diff";

const maxQuoteLength = 200;
/** Beyond this many changed lines it is another file, and comparing takes long. */
const maxEditLength = 300;

export function splitLines(text: string): string[] {
  return text.split(/\r\n|\r|\n/);
}

/** A line as a run stores it. */
export function quoteOf(line: string): string {
  return line.trim().slice(0, maxQuoteLength);
}

/**
 * One number for each line, and 0 for a blank one. Spaces do not count, nor does what is not ASCII, which editors decode
 * as they see fit.
 */
export function fingerprintsOf(text: string): Uint16Array {
  const bytes = Buffer.from(text);
  const prints: number[] = [];
  for (let at = 0, hash = 0; at <= bytes.length; at++) {
    const sign = at < bytes.length ? (bytes[at] ?? 0) : 10;
    if (sign > 32 && sign < 127) hash = (Math.imul(hash, 0x01000193) + sign) | 0;
    else if (sign === 10) {
      prints.push(hash === 0 ? 0 : (hash ^ (hash >>> 16)) & 0xffff || 1);
      hash = 0;
    }
  }
  return new Uint16Array(prints);
}

/** More than spaces and blank lines has changed. */
export function isEdited(before: Iterable<number>, after: Iterable<number>): boolean {
  return [...before].filter(Boolean).join() !== [...after].filter(Boolean).join();
}

export interface Tracking {
  edited: boolean;
  /** Where a 0-based line is now, unless it has changed itself. */
  follow: (line: number) => number | undefined;
}

export function trackLines(before: Uint16Array, after: Uint16Array): Tracking {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before[before.length - 1 - tail] === after[after.length - 1 - tail]) tail++;
  const [a, b] = [before, after].map((all) => [...all.subarray(head, all.length - tail)]) as [number[], number[]];
  const places = new Map<number, number>();
  let [from, to] = [head, head];
  for (const { added, removed, count } of diffArrays(a, b, { maxEditLength }) ?? []) {
    if (!added && !removed) for (let i = 0; i < count; i++) places.set(from + i, to + i);
    if (!added) from += count;
    if (!removed) to += count;
  }
  const isInTail = (line: number): boolean => line >= before.length - tail && line < before.length;
  return {
    edited: isEdited(a, b),
    follow: (line) => (line < head ? line : isInTail(line) ? line + after.length - before.length : places.get(line)),
  };
}
