// What is known of a build and of the program that it made.
import * as z from "zod";

/** The build folders that Configure chooses, from the project's folder. */
export const buildFolders = { CMake: ".ridgeline/cmake", Meson: ".ridgeline/meson" } as const;

/** What a program was made of, as far as its debug information tells. */
export const compiledSchema = z.object({
  /** It was linked with the marker functions. */
  hasMarkers: z.boolean(),
  /** `lines` has a bit for each line that has code, in base64. Line 1 is the lowest bit of the first byte. */
  files: z.array(z.object({ file: z.string(), lines: z.base64() })),
});

export type Compiled = z.infer<typeof compiledSchema>;

/** A `#line` directive can name any line. */
const mostLines = 1_000_000;

export function encodeLines(lines: number[]): string {
  const indices = lines.filter((line) => line <= mostLines).map((line) => line - 1);
  const bytes = Array<number>((indices.reduce((a, b) => Math.max(a, b), 0) >> 3) + 1).fill(0);
  for (const index of indices) bytes[index >> 3] = (bytes[index >> 3] ?? 0) | (1 << (index & 7));
  return btoa(bytes.map((byte) => String.fromCharCode(byte)).join(""));
}

/** The 1-based lines, ascending. */
export function decodeLines(encoded: string): number[] {
  const bytes = atob(encoded);
  const all = Array.from({ length: 8 * bytes.length }, (_, index) => index);
  return all.filter((index) => (bytes.charCodeAt(index >> 3) >> (index & 7)) & 1).map((index) => index + 1);
}
