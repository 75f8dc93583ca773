// A region's metrics by thread, as plain data that a terminal, a hover or a panel can lay out.
import type { Metric } from "../model/metric";
import type { Region, RegionThread } from "../model/run";
import { derive, quotient, sum, total, unavailable } from "./arithmetic";
import { declarationOf, inDisplayOrder } from "./catalog";
import { notChosen } from "./events";

export interface TableThread {
  /** `3`, or `1.3` for thread 3 of process 1 where several processes took part. */
  label: string;
  cpu: number | null;
  calls: number;
}

export interface TableRow {
  key: string;
  label: string;
  /** A breakdown of another row, which a short table can leave out. */
  detail: boolean;
  /** The region's own value. */
  region: Metric;
  /** In the order of `RegionTable.threads`. */
  threads: Metric[];
  /** Ratios do not add up: their `sum` is the region's value, and their `average` is a ratio of the threads' sums. */
  sum: Metric;
  min: Metric;
  max: Metric;
  average: Metric;
}

export interface RegionTable {
  threads: TableThread[];
  /** The metrics that the region has a value for. */
  rows: TableRow[];
  /** The metrics that it has none for, gathered by cause. What merely follows from them is left out. */
  missing: { labels: string[]; reason: string; remedy?: string }[];
}

function column(threads: RegionThread[], key: string): Metric[] {
  return threads.map(({ metrics }) => metrics[key] ?? unavailable({ reason: "This thread has no such value." }));
}

function tableRow(key: string, region: Metric, threads: RegionThread[]): TableRow {
  const { label, unit, ratio, detail } = declarationOf(key);
  const values = column(threads, key);
  const having = threads.filter((_, index) => values[index]?.value !== null);
  const known = column(having, key);
  const sumOf = (part: string): Metric => sum(column(having, part), unit);
  const average = ratio
    ? derive([quotient(sumOf(ratio[0]), sumOf(ratio[1]), unit, ratio[1]), ...known], unit, ([mean = NaN]) => mean)
    : derive(known, unit, (all) => total(all) / all.length);
  return {
    key,
    label,
    detail: detail === true,
    region,
    threads: values,
    sum: key === "time" ? sumOf(key) : region,
    min: derive(known, unit, (all) => all.reduce((a, b) => Math.min(a, b))),
    max: derive(known, unit, (all) => all.reduce((a, b) => Math.max(a, b))),
    average,
  };
}

export function regionTable({ metrics, threads }: Region): RegionTable {
  const severalProcesses = new Set(threads.map(({ process }) => process)).size > 1;
  const table: RegionTable = {
    threads: threads.map(({ process, thread, cpu, calls }) => ({
      label: severalProcesses ? `${process}.${thread}` : String(thread),
      cpu,
      calls,
    })),
    rows: [],
    missing: [],
  };
  for (const key of inDisplayOrder(Object.keys(metrics))) {
    const metric = metrics[key];
    const { label, detail, ratio } = declarationOf(key);
    if (metric === undefined) continue;
    if (metric.value !== null) {
      if (!detail || metric.value !== 0) table.rows.push(tableRow(key, metric, threads));
    } else if (!detail && !ratio && metric.reason !== notChosen.reason) {
      const cause = table.missing.find(({ reason }) => reason === metric.reason);
      if (cause) cause.labels.push(label);
      else table.missing.push({ labels: [label], reason: metric.reason, remedy: metric.remedy });
    }
  }
  return table;
}
