// A run as text.
import path from "node:path";
import { printable } from "../../model/printable";
import { ecmTables } from "../../present/tables/ecm-table";
import { describeRanks, describeSlowest, jobTables, threadsAreRanks } from "../../present/tables/job-tables";
import { describeParents, treeTables } from "../../present/tables/region-tree";
import { describeRepeats, sourceLabel } from "../../present/text/metric-text";
import { settingsNotes } from "../../present/text/settings-text";
import type { NotedTable } from "../../present/tables/text-table";
import { inJsonOnly } from "../../metrics/catalog";
import { formatCount, formatMetric } from "../../metrics/format";
import { describeMethod, tablesOf, type GroupTable } from "../../present/tables/group-table";
import { headline, marksOf, noisyNote } from "../../present/text/headline";
import { markNotes, type RegionTable, type TableRow } from "../../present/tables/region-table";
import type { Metric } from "../../model/metric";
import type { Finding, Region, Run, Site } from "../../model/run";
import { adviceOn, describeRoofs, limitHeadings, limitRows } from "../../present/text/verdict-text";
import { grid, left, right, textTable, type Column } from "./grid";
import { adviceLines, layerLines } from "./layers-and-advice";
import { indented, wrap, type Style } from "./terminal";
import { timelineLines } from "./timeline-view";

/** Beyond this, nobody would read the tables of threads. */
const threadLineLimit = 4096;

export function listsThreads({ regions }: Run): boolean {
  return regions.reduce((count, { threads }) => count + threads.length, 0) <= threadLineLimit;
}

function siteText({ file, line }: Site, folder: string): string {
  const nearby = path.relative(folder, file);
  return printable(`${path.isAbsolute(file) && !nearby.startsWith("..") ? nearby : file}:${line}`);
}

function labelOf({ key, label }: TableRow): string {
  if (key === label) return printable(label);
  if (/^flops(?:Double|Single)./.test(key)) return `    ${label.replace(/^\w+, /, "")}`;
  if (/(?:Read|Write)Bytes$/.test(key)) return `  ${label.replace(/^\w+, /, "")}`;
  return printable(/^flops(?!Per)./.test(key) ? `  ${label}` : label);
}

function summaryTable(table: RegionTable | GroupTable, style: Style): string[] {
  const { threads, rows } = table;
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
          values("group" in table ? "All" : "Sum", (row) => row.spread?.sum ?? row.region),
          values("Min", (row) => row.spread?.min),
          values("Max", (row) => row.spread?.max),
          values("Average", (row) => row.spread?.average),
        ].filter(({ cells }) => cells.some(Boolean))
      : [values("Value", (row) => row.region)];
  const sockets = ("group" in table ? table.sockets : []).map((one) =>
    values(`Socket ${one.socket}`, ({ label }) => one.values[label]),
  );
  const origins = shown.map(({ region }) => sourceLabel(region));
  const heading = "group" in table ? printable(`${table.group.name}${describeMethod(table.group)}`) : "Metric";
  return grid([left(heading, shown.map(labelOf))], [...statistics, ...sockets, left("Source", origins)], style);
}

/** A thread per line, so that 128 threads make a long table and not a wide one. */
function threadTable(table: RegionTable, style: Style): string[] {
  const { threads, rows } = table;
  if (threads.length < 2) return [];
  const ids = threads.map(({ label }) => label);
  const cpus = threads.map(({ cpu }) => String(cpu ?? "?"));
  const calls = threads.map((thread) => (thread.calls === 0 ? "-" : String(thread.calls)));
  const columns = rows.flatMap(({ label, detail, region, spread }) =>
    spread && ("group" in table ? region.value !== 0 : !detail)
      ? [right(printable(label), spread.threads.map(formatMetric))]
      : [],
  );
  if (columns.length === 0) return [];
  return grid([right("Thread", ids), right("CPU", cpus)], [right("Calls", calls), ...columns], style);
}

function verdictTable({ verdict }: Region, style: Style): string[] {
  if (verdict === undefined) return [];
  const columns = limitHeadings.map((heading, index) => ({ heading, isNumeric: index > 1 }));
  const advice = adviceOn(verdict).flatMap((text) => indented(text, style));
  return [...textTable({ columns, rows: limitRows(verdict) }, style), ...advice];
}

function notedLines(tables: NotedTable[], style: Style): string[] {
  return tables.flatMap((table) => [...textTable(table, style), ...(table.note ? indented(table.note, style) : [])]);
}

/** For a job's tables, which are sorted by time once they are cut. */
export const rankLineLimit = 64;

function jobSection(region: Region, run: Run, style: Style): string[] {
  return [
    ...notedLines(jobTables(region, run, rankLineLimit), style),
    ...describeSlowest(region, run).flatMap((text) => ["", ...indented(text, style)]),
  ];
}

function title(region: Region, run: Run, style: Style): string {
  const values = [...marksOf(run), ...headline(region, run.groups)];
  return `${style.paint("bold", printable(region.name))}: ${style.paint("cyan", printable(values.join(" · ")) || "not measured")}`;
}

function subtitle(region: Region, run: Run, folder: string, style: Style): string[] {
  const { sites, calls, threads, repeats } = region;
  // What was counted from outside has no calls.
  if (threads.length > 0 && threads.every((thread) => thread.calls === 0)) return [];
  const cpu = threads.length === 1 ? (threads[0]?.cpu ?? null) : null;
  const facts = [
    ...sites.map((site) => siteText(site, folder)),
    formatCount(calls, "call"),
    ...describeRanks(region, run),
    ...(threads.length > 0 ? [formatCount(threads.length, "thread")] : []),
    ...(cpu === null ? [] : [`CPU ${cpu}`]),
    ...describeParents(region, run).map(printable),
    ...(repeats ? [describeRepeats(repeats)] : []),
  ];
  return wrap(`  ${facts.join(", ")}`, style.width, "  ").map((line) => style.paint("dim", line));
}

/** Each cause of a missing or estimated value once, however many regions share it. A finding may have said it. */
export function footnotes(tables: RegionTable[], run: Run): string[] {
  const { regions, findings, cacheModel, roofs = [] } = run;
  const causes = tables.flatMap((table) => (table.rows.length > 0 || "group" in table ? table.missing : []));
  // Each region may have a finding, so they are searched once for each distinct reason.
  const reasons = [...new Set(causes.map(({ reason }) => reason))];
  const said = new Set(reasons.filter((reason) => findings.some(({ message }) => message.includes(reason))));
  const missing = causes
    .filter(({ reason }) => !said.has(reason))
    .map(({ labels, reason, remedy }) => `Unavailable: ${labels.join(", ")}. ${reason} ${remedy ?? ""}`.trimEnd());
  return [
    ...new Set(missing),
    ...markNotes(tables, cacheModel),
    ...(regions.some(({ noisy }) => noisy) ? [noisyNote] : []),
    ...roofs.map(describeRoofs),
    ...settingsNotes(run),
    ...(listsThreads(run) ? [] : ["There are too many threads in all to list them. The stored run has each one."]),
  ];
}

export function findingLines({ code, severity, message, sites }: Finding, folder: string, style: Style): string[] {
  const look = ({ error: "red", warning: "yellow", note: "cyan" } as const)[severity];
  return [
    `${style.paint(look, `${severity}:`)} ${printable(message)} ${style.paint("dim", `[${code}]`)}`,
    ...(sites ?? []).map((site) => `  at ${siteText(site, folder)}`),
  ];
}

/** The timed pass in a line per region, for while the counting pass runs. */
export function renderPreview(run: Run, style: Style): string {
  return run.regions.map((region) => `${title(region, run, style)} · ${formatCount(region.calls, "call")}\n`).join("");
}

/** Sites in or below `folder` are shown as paths from it. */
export function renderRun(run: Run, folder: string, style: Style): string {
  const sections = run.regions.map((region) => {
    const { groups, rest } = tablesOf(region, run.groups);
    return { region, tables: [...groups, rest] };
  });
  const notes = footnotes(
    sections.flatMap(({ tables }) => tables),
    run,
  );
  const withThreads = listsThreads(run);
  const paragraph = (lines: string[]): string[] => (lines.length > 0 ? ["", ...lines] : []);
  const lines = [
    ...sections.flatMap(({ region, tables }) => [
      ...["", title(region, run, style), ...subtitle(region, run, folder, style)],
      ...tables.flatMap((table) => [
        ...summaryTable(table, style),
        ...(withThreads && !threadsAreRanks(region) ? threadTable(table, style) : []),
      ]),
      ...jobSection(region, run, style),
      ...verdictTable(region, style),
      ...notedLines(ecmTables(region), style),
      ...layerLines(region, style),
      ...adviceLines(region, style),
    ]),
    ...notedLines(treeTables(run), style),
    ...(run.timeline ? timelineLines(run.timeline, style) : []),
    ...paragraph(notes.flatMap((note) => wrap(printable(note), style.width, "  ")).map((l) => style.paint("dim", l))),
    ...paragraph(run.findings.flatMap((finding) => findingLines(finding, folder, style))),
  ];
  return `${lines.join("\n")}\n`;
}
