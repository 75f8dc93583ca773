// Puts the source text into a run's lines, so that they read the same after an edit and on another machine.
import { readFile, stat } from "node:fs/promises";
import type { Recording } from "../model/recording";
import type { Run } from "../model/run";
import { quoteOf, splitLines } from "../source/line-tracking";

const maxFileBytes = 16_000_000;
/** A folder that was copied has its files in any order. */
const slackSeconds = 0.05;

interface SourceFile {
  modified: number;
  lines: string[];
}

async function readSource(file: string): Promise<SourceFile | undefined> {
  const status = await stat(file);
  if (!status.isFile() || status.size > maxFileBytes) return undefined;
  return { modified: status.mtimeMs / 1000, lines: splitLines(await readFile(file, "utf8")) };
}

/** Reads each file once per run, so that what is saved during the counting pass changes nothing. */
export class LineTexts {
  private readonly files = new Map<string, SourceFile | undefined>();

  async addTo({ lines }: Run, recordings: Recording[]): Promise<void> {
    if (lines === undefined) return;
    const profiled = recordings.flatMap(({ profile }) => (profile && "lines" in profile ? profile.lines : []));
    const built = new Map(profiled.map((line) => [line.file, line.built]));
    const changed = new Set<string>();
    for (const entry of lines.source) {
      const { file, line } = entry;
      if (!this.files.has(file)) this.files.set(file, await readSource(file).catch(() => undefined));
      const source = this.files.get(file);
      const text = source?.lines[line - 1];
      if (source && source.modified > (built.get(file) ?? 0) + slackSeconds) changed.add(file);
      else if (text !== undefined) entry.text = quoteOf(text);
    }
    for (const file of changed) lines.notes.push(`${file} is newer than the program, so its lines may have moved.`);
  }
}
