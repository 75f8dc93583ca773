// Puts into a run what its sources looked like, so that it finds its lines after an edit and on another machine.
import { readFile, stat } from "node:fs/promises";
import { tolerateMissing } from "../../log/tolerated-errors";
import { decodeText } from "../../machine/text-file";
import type { Recording } from "../../model/recording";
import { sitesOf, type Run } from "../../model/run";
import { languageOf } from "../../source/languages";
import { fingerprintsOf, quoteOf, splitLines } from "../../source/line-tracking";
import { Dependencies, isSystemSource } from "../build/dependencies";

const maxFileBytes = 16_000_000;
const mostFiles = 200;
/** A folder that was copied has its files in any order. */
const slackSeconds = 0.05;

interface SourceFile {
  modified: number;
  lines: string[];
  fingerprints: string;
}

async function readSource(file: string): Promise<SourceFile | undefined> {
  const status = await stat(file);
  if (!status.isFile() || status.size > maxFileBytes) return undefined;
  const text = decodeText(await readFile(file));
  const fingerprints = Buffer.from(fingerprintsOf(text).buffer).toString("base64");
  return { modified: status.mtimeMs / 1000, lines: splitLines(text), fingerprints };
}

export function decodeFingerprints(encoded: string): Uint16Array {
  const bytes = Uint8Array.from(Buffer.from(encoded, "base64"));
  return new Uint16Array(bytes.buffer, 0, bytes.length >> 1);
}

/** Reads each file once per run, so that what is saved during the counting pass changes nothing. */
export class Snapshots {
  private readonly files = new Map<string, SourceFile | undefined>();
  private readonly dependencies: Dependencies;

  /** Headers are looked for in and below `root`. */
  constructor(root: string) {
    this.dependencies = new Dependencies(root);
  }

  /** A file's text, and whether a program that was `built` then has it. Seconds count from 1970. */
  async textOf(file: string, built = Infinity): Promise<{ text: string; isCurrent: boolean } | undefined> {
    const source = await this.read(file);
    return source && { text: source.lines.join("\n"), isCurrent: source.modified <= built + slackSeconds };
  }

  async addTo(run: Run, recordings: Recording[]): Promise<void> {
    const profiled = recordings.flatMap(({ profile }) => (profile && "lines" in profile ? profile.lines : []));
    const built = new Map(profiled.map((line) => [line.file, line.built]));
    const sites = [...sitesOf(run), ...(run.lines?.source ?? [])];
    const named = new Set([run.source ?? [], sites.map(({ file }) => file)].flat());
    const current = new Map<string, SourceFile>();
    for (const file of named) {
      const source = await this.read(file);
      if (source === undefined) continue;
      // The loop goes on to the files that are added here.
      const language = named.size < mostFiles && !isSystemSource(file) ? languageOf(file) : undefined;
      if (language)
        for (const each of await this.dependencies.of(file, source.lines.join("\n"), language)) named.add(each);
      if (source.modified <= (built.get(file) ?? Date.parse(run.date) / 1000) + slackSeconds) current.set(file, source);
      else if (built.has(file))
        run.lines?.notes.push(`${file} is newer than the program, so its lines may have moved.`);
    }
    for (const entry of run.lines?.source ?? []) {
      const text = current.get(entry.file)?.lines[entry.line - 1];
      if (text !== undefined) entry.text = quoteOf(text);
    }
    run.sources = [...named]
      .filter((file) => this.files.get(file) !== undefined && !isSystemSource(file))
      .slice(0, mostFiles)
      .map((file) => ({ file, fingerprints: current.get(file)?.fingerprints }));
  }

  private async read(file: string): Promise<SourceFile | undefined> {
    if (!this.files.has(file))
      this.files.set(file, await readSource(file).catch(tolerateMissing(`Cannot read the source ${file}`)));
    return this.files.get(file);
  }
}
