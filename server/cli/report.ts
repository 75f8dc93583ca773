// A run as text.
import path from "node:path";
import { inJsonOnly } from "../metrics/catalog";
import { formatCount, formatMetric, headline } from "../metrics/format";
import { markNotes, regionTable, type RegionTable, type TableRow } from "../metrics/table";
import type { Metric } from "../model/metric";
import type { Finding, Region, Run, Site } from "../model/run";
import { grid, type Column } from "./grid";
import { printable, wrap, type Style } from "./terminal";

/** Beyond this, nobody would read the tables of threads. */
const threadLineLimit = 4096;

const left = (heading: string, cells: string[]): Column => ({ heading, cells, align: "left" });
const right = (heading: string, cells: string[]): Column => ({ heading, cells, align: "right" });

function siteText({ file, line }: Site, folder: string): string {
  const nearby = path.relative(folder, file);
  return printable(`${path.isAbsolute(file) && !nearby.startsWith("..") ? nearby : file}:${line}`);
}

function labelOf({ key, label }: TableRow): string {
  if (/^flops(?:Double|Single)./.test(key)) return `    ${label.replace(/^\w+, /, "")}`;
  if (/(?:Read|Write)Bytes$/.test(key)) return `  ${label.replace(/^\w+, /, "")}`;
  return printable(/^flops./.test(key) ? `  ${label}` : label);
}

function summaryTable({ threads, rows }: RegionTable, style: Style): string[] {
  const shown = rows.filter(({ key }) => !inJsonOnly.includes(key));
  if (shown.length === 0) return [];
  const values = (heading: string, pick: (row: TableRow) => Metric | undefined): Column =>
    right(
      heading,
      shown.map(pick).map((metric) => (metric ? formatMetric(metric) : "")),
    );
  const statistics =
    threads.length > 1
      ? [
          values("Sum", (row) => row.spread?.sum ?? row.region),
          values("Min", (row) => row.spread?.min),
          values("Max", (row) => row.spread?.max),
          values("Average", (row) => row.spread?.average),
        ]
      : [values("Value", (row) => row.region)];
  const origins = shown.map(({ region }) => region.source);
  return grid([left("Metric", shown.map(labelOf))], [...statistics, left("Source", origins)], style);
}

/** A thread per line, so that 128 threads make a long table and not a wide one. */
function threadTable({ threads, rows }: RegionTable, style: Style): string[] {
  if (threads.length < 2) return [];
  const ids = threads.map(({ label }) => label);
  const cpus = threads.map(({ cpu }) => String(cpu ?? "?"));
  const calls = threads.map((thread) => (thread.calls === 0 ? "-" : String(thread.calls)));
  const columns = rows.flatMap(({ label, detail, spread }) =>
    spread && !detail ? [right(printable(label), spread.threads.map(formatMetric))] : [],
  );
  return grid([right("Thread", ids), right("CPU", cpus)], [right("Calls", calls), ...columns], style);
}

function title(region: Region, style: Style): string {
  const values = headline(region);
  return `${style.paint("bold", printable(region.name))}: ${style.paint("cyan", values.join(" · ") || "not measured")}`;
}

function regionLines(region: Region, table: RegionTable, folder: string, style: Style, withThreads: boolean): string[] {
  const cpu = table.threads.length === 1 ? (table.threads[0]?.cpu ?? null) : null;
  const facts = [
    ...region.sites.map((site) => siteText(site, folder)),
    formatCount(region.calls, "call"),
    ...(table.threads.length > 0 ? [formatCount(table.threads.length, "thread")] : []),
    ...(cpu === null ? [] : [`CPU ${cpu}`]),
  ];
  const subtitle = wrap(`  ${facts.join(", ")}`, style.width, "  ").map((line) => style.paint("dim", line));
  return [
    "",
    title(region, style),
    ...subtitle,
    ...summaryTable(table, style),
    ...(withThreads ? threadTable(table, style) : []),
  ];
}

/** Each cause of a missing or estimated value once, however many regions share it. A finding may have said it. */
function footnotes(tables: RegionTable[], { findings, cacheModel }: Run): string[] {
  const missing = tables
    .flatMap((table) => (table.rows.length > 0 ? table.missing : []))
    .filter(({ reason }) => !findings.some(({ message }) => message.includes(reason)))
    .map(({ labels, reason, remedy }) => `Unavailable: ${labels.join(", ")}. ${reason} ${remedy ?? ""}`.trimEnd());
  return [...new Set(missing), ...markNotes(tables, cacheModel)];
}

export function findingLines({ code, severity, message, sites }: Finding, folder: string, style: Style): string[] {
  const look = ({ error: "red", warning: "yellow", note: "cyan" } as const)[severity];
  return [
    `${style.paint(look, `${severity}:`)} ${printable(message)} ${style.paint("dim", `[${code}]`)}`,
    ...(sites ?? []).map((site) => `  at ${siteText(site, folder)}`),
  ];
}

/** The timed pass in a line per region, for while the counting pass runs. */
export function renderPreview({ regions }: Run, style: Style): string {
  return regions.map((region) => `${title(region, style)} in ${formatCount(region.calls, "call")}\n`).join("");
}

/** Sites in or below `folder` are shown as paths from it. */
export function renderRun(run: Run, folder: string, style: Style): string {
  const tables = run.regions.map((region) => ({ region, table: regionTable(region) }));
  const notes = footnotes(
    tables.map(({ table }) => table),
    run,
  );
  const withThreads = run.regions.reduce((count, { threads }) => count + threads.length, 0) <= threadLineLimit;
  if (!withThreads) notes.push("There are too many threads in all to list them. The stored run and -o have each one.");
  const paragraph = (lines: string[]): string[] => (lines.length > 0 ? ["", ...lines] : []);
  const lines = [
    ...tables.flatMap(({ region, table }) => regionLines(region, table, folder, style, withThreads)),
    ...paragraph(notes.flatMap((note) => wrap(printable(note), style.width, "  ")).map((l) => style.paint("dim", l))),
    ...paragraph(run.findings.flatMap((finding) => findingLines(finding, folder, style))),
  ];
  return `${lines.join("\n")}\n`;
}
