// Finding a fixture's lines, in its source and in a run.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import type { Lines, SourceLine } from "../../server/model/results/lines";
import type { Run } from "../../server/model/run";
import { repository } from "./programs";

/** The first line with this text in a source, which is given from the repository's root. */
export function siteOf(source: string, text: string): { file: string; line: number } {
  const file = path.join(repository, source);
  const lines = readFileSync(file, "utf8").split("\n");
  return { file, line: lines.findIndex((line) => line.includes(text)) + 1 };
}

export const linesOf = (run: Run): Lines => run.lines ?? assert.fail("The run has no lines.");

/** The line that ends in this comment. */
export function lineMarked(run: Run, comment: string): SourceLine {
  const { source } = linesOf(run);
  const line = source.find(({ text }) => text?.endsWith(`// ${comment}`));
  return line ?? assert.fail(`No line "${comment}" among:\n${source.map((l) => `${l.line} ${l.text}`).join("\n")}`);
}
