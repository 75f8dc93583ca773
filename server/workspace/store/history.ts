// The runs of a folder: which there are, which are baselines, and which may go.
import { rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { isPredecessor } from "../../analysis/compare/comparison";
import { tolerate, tolerateMissing } from "../../log/tolerated-errors";
import { namesInFolder, statIfPresent } from "../../machine/optional-files";
import { Problem } from "../../model/problem";
import { programOf, type Run } from "../../model/run";
import { dataFolder, rootOfRunFile } from "./store";
import { loadRun } from "./stored-runs";

export interface StoredRun {
  /** The name of the run's file without the ending. It begins with the date. */
  id: string;
  file: string;
  isBaseline: boolean;
}

export interface Retention {
  keepRuns: number;
  keepDays: number;
}

/** An empty file beside a run makes it a baseline, so the run's own file never changes. */
const sibling = (file: string, ending: "baseline" | "log"): string => file.replace(/(?:\.json)?$/, `.${ending}`);

/** The newest comes first. */
export async function runsIn(root: string): Promise<StoredRun[]> {
  const folder = path.join(dataFolder(root), "runs");
  const names = new Set<string>(await namesInFolder(folder));
  return [...names]
    .filter((name) => name.endsWith(".json"))
    .sort()
    .reverse()
    .map((name) => ({
      id: path.parse(name).name,
      file: path.join(folder, name),
      isBaseline: names.has(sibling(name, "baseline")),
    }));
}

/** The nearest folder, from this one upwards, that has runs. */
export async function rootOfRuns(folder: string): Promise<string | undefined> {
  if ((await runsIn(folder)).length > 0) return folder;
  return folder === path.dirname(folder) ? undefined : rootOfRuns(path.dirname(folder));
}

export async function runsNear(folder: string): Promise<[StoredRun, ...StoredRun[]]> {
  const [newest, ...older] = await runsIn((await rootOfRuns(folder)) ?? folder);
  if (newest !== undefined) return [newest, ...older];
  throw new Problem(
    `No run is stored in ${folder} or above it.`,
    "Make one with `ridgeline run`, or name a result file.",
  );
}

async function firstOfProgram(
  candidates: StoredRun[],
  run: Run,
  isWanted: (other: Run) => boolean = () => true,
): Promise<StoredRun | undefined> {
  for (const candidate of candidates) {
    const other = await loadRun(candidate.file).catch(tolerate("A stored run is passed over"));
    if (other && programOf(other) === programOf(run) && isWanted(other)) return candidate;
  }
  return undefined;
}

const baselinesAmong = (all: StoredRun[]): StoredRun[] => all.filter(({ isBaseline }) => isBaseline);

/** `name` is a file, a part of a stored run's id, or one of three words. The last two go by `run`, or by the latest. */
export async function findRun(name: string, folder: string, run?: Run): Promise<string> {
  const isId = /^(?:latest|previous|baseline|[\dTZa-f-]{4,})$/.test(name);
  if (!isId || (await statIfPresent(path.resolve(folder, name)))?.isFile()) return name;
  const all = await runsNear(folder);
  if (name === "latest") return all[0].file;
  let found = all.find(({ id }) => id.includes(name));
  if (name === "previous" || name === "baseline") {
    const subject = run ?? (await loadRun(all[0].file));
    found = await (name === "baseline"
      ? firstOfProgram(baselinesAmong(all), subject)
      : firstOfProgram(all, subject, ({ date }) => date < subject.date));
  }
  if (found) return found.file;
  throw new Problem(`No stored run is "${name}".`, "`ridgeline runs` lists them, and pins a baseline with --baseline.");
}

/** The run that a lens compares with. Failing that, the one before it, of which the comparison says what is amiss. */
export async function findReference(run: Run, folder: string): Promise<string> {
  const all = await runsNear(folder);
  const found =
    (await firstOfProgram(baselinesAmong(all), run, ({ date }) => date !== run.date)) ??
    (await firstOfProgram(all, run, (other) => isPredecessor(other, run)));
  return found?.file ?? findRun("previous", folder, run);
}

/** A program has one baseline, so this takes the place of any other. */
export async function setBaseline(file: string, isBaseline: boolean): Promise<void> {
  const root = rootOfRunFile(file);
  const all = await runsIn(root);
  if (!all.some((stored) => stored.file === path.resolve(file))) {
    throw new Problem(
      `${file} is not a stored run.`,
      "Copy it into .ridgeline/runs/ of the project to make it a baseline.",
    );
  }
  const earlier = isBaseline ? (await firstOfProgram(baselinesAmong(all), await loadRun(file)))?.file : file;
  try {
    if (earlier !== undefined) await rm(sibling(earlier, "baseline"), { force: true });
    if (isBaseline) await writeFile(sibling(file, "baseline"), "");
  } catch (error) {
    throw Problem.from(`Cannot change the baseline in ${path.dirname(file)}`, error);
  }
}

/** Only runs that Ridgeline named itself, never a baseline, and only beyond both limits. */
export async function pruneRuns(root: string, { keepRuns, keepDays }: Retention): Promise<void> {
  const limit = new Date(Math.max(0, Date.now() - keepDays * 86_400_000)).toISOString().replace(/[-:.]/g, "");
  const own = (await runsIn(root)).filter(({ id }) => /^\d{8}T\d{9}Z-[\da-f]{6}$/.test(id));
  for (const { id, file, isBaseline } of keepRuns === 0 ? [] : own.slice(keepRuns)) {
    if (isBaseline || id >= limit) continue;
    // Another user's files in a shared folder stay.
    await Promise.all(
      [file, sibling(file, "log")].map((each) => rm(each).catch(tolerateMissing(`Cannot remove ${each}`))),
    );
  }
}
