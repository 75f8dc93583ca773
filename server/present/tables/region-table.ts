// A region's metrics by thread, as plain data that a terminal, a hover or a panel can lay out.
import type { CacheModel } from "../../model/node/cache-model";
import type { KnownMetric, Metric, UnavailableMetric } from "../../model/metric";
import type { Region, RegionThread } from "../../model/run";
import { derive, quotient, sum, total, unavailable } from "../../metrics/arithmetic";
import { declarationOf, inDisplayOrder } from "../../metrics/catalog";
import { notChosen } from "../../metrics/events";
import { describeCacheModel } from "../text/cache-text";

export interface TableThread {
  /** `3`, or `1.3` for thread 3 of process 1 where several processes took part. `2:3` is that of rank 2. */
  label: string;
  cpu: number | null;
  calls: number | null;
}

export interface Spread {
  /** In the order of `RegionTable.threads`. */
  threads: Metric[];
  /** Ratios do not add up: their `sum` is the region's value, and their `average` is a ratio of the threads' sums. */
  sum: Metric;
  /** These three statistics are absent unless every thread has a value, since partial ones would contradict `sum`. */
  min?: Metric;
  max?: Metric;
  average?: Metric;
}

export interface TableRow {
  key: string;
  label: string;
  /** A breakdown of another row, which a short table can leave out. */
  detail: boolean;
  /** The region's own value. */
  region: KnownMetric;
  /** Absent for a metric that only the region has. */
  spread?: Spread;
}

export interface RegionTable {
  threads: TableThread[];
  /** The metrics that the region has a value for. */
  rows: TableRow[];
  /** The metrics that it has none for, gathered by cause. What merely follows from them is left out. */
  missing: { labels: string[]; reason: string; remedy?: string }[];
}

/** Why a thread's value can be an estimate where its region's is not. */
export const threadEstimates = "A thread's rate combines two runs, which may have shared out the work differently.";

const belowResolution =
  "< marks a value below the resolution of the cache model's sample, in which one line stands for 1 KiB.";

export const absent = unavailable({ reason: "This thread has no such value." });

function column(threads: RegionThread[], key: string): Metric[] {
  return threads.map(({ metrics }) => metrics[key] ?? absent);
}

/** The smallest and the largest. */
export function extremes(known: Metric[]): { min: Metric; max: Metric } {
  return {
    min: known.reduce((a, b) => ((b.value ?? 0) < (a.value ?? 0) ? b : a)),
    max: known.reduce((a, b) => ((b.value ?? 0) > (a.value ?? 0) ? b : a)),
  };
}

function spreadOf(key: string, region: KnownMetric, threads: RegionThread[]): Spread | undefined {
  const { unit, ratio } = declarationOf(key);
  const having = threads.filter(({ metrics }) => typeof metrics[key]?.value === "number");
  if (having.length === 0 || region.socketWide) return undefined;
  const known = column(having, key);
  const sumOf = (part: string): Metric => sum(column(having, part), unit);
  const whole = { threads: column(threads, key), sum: key === "time" ? sumOf(key) : region };
  if (having.length < threads.length) return whole;
  const average = ratio
    ? derive([quotient(sumOf(ratio[0]), sumOf(ratio[1]), unit, ratio[1]), ...known], unit, ([mean = NaN]) => mean)
    : derive(known, unit, (all) => total(all) / all.length);
  const { min, max } = extremes(known);
  const unresolved = known.every((metric) => metric.value !== null && metric.below !== undefined);
  return { ...whole, min, max, average: unresolved ? max : average };
}

/** The metric's row, and below it that of the engine's value for the same thing. */
function rowsOf(key: string, region: KnownMetric, threads: RegionThread[]): TableRow[] {
  const { label, detail = false } = declarationOf(key);
  const row = { key, label, detail, region, spread: spreadOf(key, region, threads) };
  return region.counterpart ? [row, { key, label, detail, region: region.counterpart }] : [row];
}

export function emptyTable({ threads, ranks }: Region): RegionTable {
  const severalProcesses = new Set(threads.map(({ process }) => process)).size > 1;
  return {
    threads: threads.map(({ rank, process, thread, cpu, calls }) => ({
      label: (ranks ? `${rank}:` : "") + (severalProcesses ? `${process}.${thread}` : String(thread)),
      cpu,
      calls,
    })),
    rows: [],
    missing: [],
  };
}

export function addMissing({ missing }: RegionTable, label: string, { reason, remedy }: UnavailableMetric): void {
  const cause = missing.find((known) => known.reason === reason);
  if (cause) cause.labels.push(label);
  else missing.push({ labels: [label], reason, remedy });
}

export function regionTable(region: Region): RegionTable {
  const { metrics, threads } = region;
  const table = emptyTable(region);
  for (const key of inDisplayOrder(Object.keys(metrics))) {
    const metric = metrics[key];
    const { label, detail, ratio, unit } = declarationOf(key);
    // The tree of regions shows the own time.
    if (metric === undefined || key === "ownTime") continue;
    if (metric.value !== null) {
      if (!detail || metric.value !== 0) table.rows.push(...rowsOf(key, metric, threads));
    } else if (!detail && !ratio && unit !== "1" && metric.reason !== notChosen.reason) {
      addMissing(table, label, metric);
    }
  }
  return table;
}

/** What the marks in the tables mean, each once. */
export function markNotes(tables: RegionTable[], cacheModel: CacheModel | null): string[] {
  const notes = new Set(cacheModel ? [`~ marks a simulated value. ${describeCacheModel(cacheModel)}`] : []);
  const estimate = cacheModel ? "~ also marks an estimate." : "~ marks an estimate.";
  for (const { threads, rows } of tables) {
    for (const { region, spread } of rows) {
      const values = threads.length > 1 ? (spread?.threads ?? []) : [];
      if (region.source === "estimated") notes.add(`${estimate} ${region.note ?? ""}`);
      else if (values.some(({ source }) => source === "estimated")) notes.add(`${estimate} ${threadEstimates}`);
      if ([region, ...values].some((metric) => "below" in metric)) notes.add(belowResolution);
    }
  }
  return [...notes];
}
