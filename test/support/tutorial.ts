// Follows docs/tutorial.md as a reader would: it runs the page's commands, and makes the edits that the page shows.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { cliPath, repository, scratchFolder, testEnvironment } from "./programs";

const page = readFileSync(path.join(repository, "docs/tutorial.md"), "utf8");

/** The page's numbered sections, in order. */
const steps = page.split(/^## /m).filter((section) => /^\d+\. /.test(section));

export const stepCount = steps.length;

function blocksOf(step: number): { language: string; text: string }[] {
  const blocks = steps[step - 1].matchAll(/^```(\w+)\n([^]*?)^```$/gm);
  return [...blocks].map(([, language, text]) => ({ language, text }));
}

/** The code blocks of one language in a step. Steps are numbered from 1, as on the page. */
export function listings(step: number, language: string): string[] {
  return blocksOf(step).flatMap((block) => (block.language === language ? [block.text] : []));
}

/** The page's diffs have no line numbers, so their old lines must stand exactly once in the file. */
export function applyDiff(file: string, diff: string): void {
  const without = (sign: RegExp) => diff.replace(sign, "").replace(/^./gm, "");
  const parts = readFileSync(file, "utf8").split(without(/^\+.*\n/gm));
  assert.equal(parts.length, 2, `This edit does not fit exactly one place in ${file}:\n${diff}`);
  writeFileSync(file, parts.join(without(/^-.*\n/gm)));
}

/** A shell with a home folder of its own. `folder` is its working directory, which the page's `cd` changes. */
export class TutorialTerminal {
  private readonly home = scratchFolder();

  constructor(
    public folder = repository,
    private readonly variables: Record<string, string> = {},
  ) {}

  /** Does all that a step says, and returns what its commands printed. A command that fails ends the step. */
  async follow(step: number): Promise<string> {
    let output = "";
    for (const { language, text } of blocksOf(step)) {
      if (language === "diff") applyDiff(path.join(this.folder, "stencil.c"), text);
      if (language === "sh") output += await this.run(text);
    }
    return output;
  }

  async run(commands: string): Promise<string> {
    const script = `ridgeline() { "$NODE" "$CLI" "$@"; }\n${commands}\npwd > ~/folder`;
    const env = testEnvironment({ ...this.variables, HOME: this.home, NODE: process.execPath, CLI: cliPath });
    const { stdout } = await promisify(execFile)("sh", ["-ec", `exec </dev/null\n${script}`], {
      cwd: this.folder,
      env,
    });
    this.folder = readFileSync(path.join(this.home, "folder"), "utf8").trimEnd();
    return stdout;
  }
}
