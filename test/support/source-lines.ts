// Finding a fixture's lines in a run.
import assert from "node:assert/strict";
import type { Lines, SourceLine } from "../../server/model/lines";
import type { Run } from "../../server/model/run";

export const linesOf = (run: Run): Lines => run.lines ?? assert.fail("The run has no lines.");

/** The line that ends in this comment. */
export function lineMarked(run: Run, comment: string): SourceLine {
  const { source } = linesOf(run);
  const line = source.find(({ text }) => text?.endsWith(`// ${comment}`));
  return line ?? assert.fail(`No line "${comment}" among:\n${source.map((l) => `${l.line} ${l.text}`).join("\n")}`);
}
