// The runs that the editor knows: those that the server made, and those that are stored in its folders.
import path from "node:path";
import { isPredecessor } from "../../analysis/compare/comparison";
import { tolerate } from "../../log/tolerated-errors";
import { statIfPresent } from "../../machine/optional-files";
import { highest } from "../../metrics/arithmetic";
import { Problem } from "../../model/problem";
import { programName, programOf, type Region, type Run } from "../../model/run";
import { rootOfRuns, runsIn } from "../../workspace/store/history";
import { loadRuns } from "../../workspace/store/job-files";
import { rootOfRunFile } from "../../workspace/store/store";
import { loadRun } from "../../workspace/store/stored-runs";

export interface Result {
  /** Unless it is shown, it lacks its threads' metrics, its lines, call tree and assembly, and the samples of its timeline. */
  run: Run;
  /** Where it is stored, unless it could not be. */
  file?: string;
  /** The folder that holds its `.ridgeline/`. */
  root?: string;
  isBaseline: boolean;
  /** The document whose lens started it, if this server made it. */
  uri?: string;
  /** Set for a file that was opened and is no stored run: the program among whose runs it belongs. */
  openedAs?: string;
}

interface Entry extends Result {
  isWhole: boolean;
  /** Of its file when that was read. One that this server made or opened is not read again. */
  modified?: number;
  /** When it was made, or chosen to be shown. */
  rank: string;
}

/** Larger ones take seconds to read, and are only opened on request. */
const most = { runs: 200, bytes: 32e6, shown: 20 };

/** A comparison needs the calls of the thread that had the most. */
function busiestThread({ threads }: Region): Region["threads"] {
  const busiest = highest(threads, ({ calls }) => calls ?? 0);
  return busiest ? [{ ...busiest, metrics: {}, groups: undefined }] : [];
}

function abridged(run: Run): Run {
  const regions = run.regions.map((region) => ({
    ...region,
    threads: busiestThread(region),
    stacks: undefined,
    assembly: undefined,
  }));
  const timeline = run.timeline && { ...run.timeline, times: [], series: [] };
  return {
    ...run,
    regions,
    callTree: undefined,
    compiled: undefined,
    lines: undefined,
    timeline,
    placement: undefined,
    sources: undefined,
  };
}

async function loadSmallRun(file: string, bytes: number): Promise<Run> {
  if (bytes <= most.bytes) return loadRun(file);
  throw new Problem(
    `${file} has over ${most.bytes / 1e6} MB, and is only read on request.`,
    "Use Ridgeline: Open Run.",
  );
}

const programKey = ({ run, openedAs }: Result): string => openedAs ?? programOf(run);
const isAlike = (a: Result, b: Result): boolean => a.root === b.root && programKey(a) === programKey(b);

export class Results {
  /** The highest rank first. */
  private entries: Entry[] = [];
  private readonly folders = new Set<string>();
  private readonly unreadable = new Set<string>();
  private last: Promise<unknown> = Promise.resolve();

  /** `onSkip` is told once why a stored run is not shown. */
  constructor(
    private readonly onChange: () => void,
    private readonly onSkip?: (message: string) => void,
  ) {}

  /** The newest first. */
  all(): Result[] {
    return this.entries.toSorted((a, b) => b.run.date.localeCompare(a.run.date));
  }

  /** For each program, its newest run or the one that was chosen since. The latest of those comes first. */
  shown(): Result[] {
    return this.leaders().filter(({ isWhole }) => isWhole);
  }

  /** The earlier runs of its program that it can be compared with, the newest first. */
  before(result: Result): Result[] {
    return this.all().filter(
      (other) => other.openedAs === undefined && isAlike(other, result) && isPredecessor(other.run, result.run),
    );
  }

  /** What a run is compared with. */
  reference(result: Result): Result | undefined {
    return (
      this.entries.find((other) => other.isBaseline && other.run.date !== result.run.date && isAlike(other, result)) ??
      this.before(result)[0]
    );
  }

  /** A run's later results replace its earlier ones. */
  add({ run, file, uri }: Pick<Result, "run" | "file" | "uri">): void {
    const known = this.entries.find((entry) => entry.run.date === run.date && entry.file === file);
    const root = file === undefined ? undefined : rootOfRunFile(file);
    this.put({ root, isBaseline: false, ...known, run, file, uri, isWhole: true, rank: new Date().toISOString() });
    this.onChange();
  }

  /** Shows a run from any file, or the job of several, until its program runs again. */
  async open(file: string, others: string[] = []): Promise<void> {
    const run = await loadRuns([file, ...others]);
    const home = await this.homeOf(run, file);
    // No one file holds a job that was merged from several.
    const own = others.length > 0 ? undefined : file;
    const known = this.entries.find((entry) => own !== undefined && entry.file === own && entry.openedAs === undefined);
    const rank = new Date().toISOString();
    this.put({ isBaseline: false, ...(known ?? home), run, file: own, isWhole: true, rank });
    this.onChange();
  }

  /** Takes in the runs that are stored in or above a folder, now and at each `refresh`. */
  watch(folder: string): Promise<unknown> {
    if (this.folders.has(folder)) return Promise.resolve();
    this.folders.add(folder);
    return this.refresh();
  }

  /** Lets go of the runs in and below a folder, unless another folder has them too. */
  forget(folder: string): Promise<unknown> {
    const isInside = (other = "") => (other + path.sep).startsWith(folder + path.sep);
    for (const watched of this.folders) if (isInside(watched)) this.folders.delete(watched);
    this.last = this.last.then(() => {
      this.entries = this.entries.filter(({ root }) => !isInside(root));
      this.onChange();
    });
    return this.refresh();
  }

  refresh(): Promise<unknown> {
    return (this.last = this.last.then(() => this.readFolders()));
  }

  settled(): Promise<unknown> {
    return this.last;
  }

  /** A result file joins the stored runs of its program, which in another checkout has only the same name. */
  private async homeOf(run: Run, file: string): Promise<Pick<Result, "root" | "openedAs">> {
    await Promise.all([path.dirname(file), run.directory].map((folder) => this.watch(folder)));
    const stored = this.entries.filter(({ root, openedAs }) => root !== undefined && openedAs === undefined);
    const holds = (root = "", place: string) => (place + path.sep).startsWith(root + path.sep);
    const near = stored.filter(({ root }) => holds(root, run.directory) || holds(root, file));
    const kin =
      near.find((other) => other.run.date === run.date) ??
      near.find((other) => programOf(other.run) === programOf(run)) ??
      [...near, ...stored].find((other) => programName(other.run) === programName(run));
    return { root: kin?.root, openedAs: programOf((kin ?? { run }).run) };
  }

  private leaders(): Entry[] {
    const leaders: Entry[] = [];
    for (const entry of this.entries) {
      if (leaders.length < most.shown && !leaders.some((leader) => isAlike(leader, entry))) leaders.push(entry);
    }
    return leaders;
  }

  private put(entry: Entry): void {
    const others = this.entries.filter(
      ({ file, run }) => file !== entry.file || (file === undefined && run.date !== entry.run.date),
    );
    this.entries = [entry, ...others].sort((a, b) => b.rank.localeCompare(a.rank));
    for (const hidden of this.entries.filter((other) => other.isWhole && isAlike(other, entry)).slice(1)) {
      Object.assign(hidden, { run: abridged(hidden.run), isWhole: false });
    }
  }

  private async readFolders(): Promise<void> {
    const state = () =>
      JSON.stringify(
        this.entries.map(({ file, modified, isBaseline, isWhole }) => [file, modified, isBaseline, isWhole]),
      );
    const before = state();
    const roots = await Promise.all([...this.folders].map(rootOfRuns));
    for (const root of new Set([...roots, ...this.entries.map((entry) => entry.root)])) {
      if (root !== undefined) await this.readRoot(root);
    }
    // The run that hid one may have been removed.
    for (const entry of this.leaders().filter(({ isWhole }) => !isWhole)) {
      const run = await loadRun(entry.file ?? "").catch(tolerate("A stored run is shown only in part"));
      if (run) Object.assign(entry, { run, isWhole: true });
    }
    if (state() !== before) this.onChange();
  }

  private async readRoot(root: string): Promise<void> {
    const known = this.entries.filter((entry) => entry.root === root);
    const stored = (await runsIn(root)).filter(({ isBaseline }, index) => isBaseline || index < most.runs);
    const gone = known.filter(
      (entry) => entry.openedAs === undefined && !stored.some(({ file }) => file === entry.file),
    );
    this.entries = this.entries.filter((entry) => !gone.includes(entry));
    for (const { file, isBaseline } of stored) {
      const { mtimeMs: modified = 0, size } = (await statIfPresent(file)) ?? {};
      const entry = this.entries.find((each) => each.file === file);
      if (entry) entry.isBaseline = isBaseline;
      const version = file + String(modified);
      if ((entry && (entry.modified ?? modified) === modified) || size === undefined || this.unreadable.has(version))
        continue;
      const run = await loadSmallRun(file, size).catch((error: unknown) => {
        this.unreadable.add(version);
        this.onSkip?.((error as Error).message);
      });
      const isOurs = this.entries.some((each) => each.file === file && each.modified === undefined);
      if (run && !isOurs) this.put({ run, file, root, isBaseline, modified, isWhole: true, rank: run.date });
    }
  }
}
