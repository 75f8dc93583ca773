// Reads runs back.
import { readdir, readFile, stat } from "node:fs/promises";
import path from "node:path";
import { z } from "zod";
import { Problem } from "../model/problem";
import { runSchema, type Run } from "../model/run";
import { dataFolder } from "./store";

/** Those of the nearest folder, from `folder` upwards, that has any. The newest comes first. */
async function runFilesNear(folder: string): Promise<string[]> {
  const runs = path.join(dataFolder(folder), "runs");
  const names = (await readdir(runs).catch(() => [])).filter((name) => name.endsWith(".json"));
  if (names.length === 0 && folder !== path.dirname(folder)) return runFilesNear(path.dirname(folder));
  return names
    .sort()
    .reverse()
    .map((name) => path.join(runs, name));
}

export async function latestRunFile(folder: string): Promise<string> {
  const [newest] = await runFilesNear(folder);
  if (newest !== undefined) return newest;
  throw new Problem(
    `No run is stored in ${folder} or above it.`,
    "Make one with `ridgeline run`, or name a result file.",
  );
}

/** A panel reads them at every change of its size, so it does not go far back. */
const browsing = { files: 40, bytes: 16e6 };

/** The recent runs that can be read, the newest first. */
export async function* storedRuns(folder: string): AsyncGenerator<Run, undefined> {
  let bytes = 0;
  for (const file of (await runFilesNear(folder)).slice(0, browsing.files)) {
    const { size = Infinity } = (await stat(file).catch(() => undefined)) ?? {};
    if (bytes + size > browsing.bytes) continue;
    bytes += size;
    const run = await loadRun(file).catch(() => undefined);
    if (run) yield run;
  }
}

/** Earlier runs of the same program on the same node, the oldest first. */
export async function runsBefore(run: Run, folder: string, most: number): Promise<Run[]> {
  const earlier: Run[] = [];
  for await (const other of storedRuns(folder)) {
    const isAlike = other.command[0] === run.command[0] && other.topology.hostName === run.topology.hostName;
    if (isAlike && other.date < run.date && earlier.unshift(other) === most) break;
  }
  return earlier;
}

export async function loadRun(file: string): Promise<Run> {
  const text = await readFile(file, "utf8").catch((error: unknown) => {
    throw Problem.from(`Cannot read ${file}`, error, "Name a file of `ridgeline run -o`, or none for the latest run.");
  });
  const remedy = "Name a file that `ridgeline run` wrote, or run the program again.";
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw Problem.from(`${file} is damaged, or is not JSON`, error, remedy);
  }
  const format = z.object({ format: z.number() }).safeParse(json).data?.format;
  if (format === undefined) throw new Problem(`${file} is not a Ridgeline run.`, remedy);
  const known = runSchema.shape.format.value;
  if (format > known) {
    throw new Problem(`${file} has format ${format}, and this Ridgeline reads format ${known}.`, "Update Ridgeline.");
  }
  const { data, error } = runSchema.safeParse(json);
  if (data) return data;
  const [issue] = error.issues;
  throw new Problem(`${file} is damaged at ${issue?.path.join(".") ?? ""}: ${issue?.message ?? ""}.`, remedy);
}
