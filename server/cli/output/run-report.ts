// A run as text.
import path from "node:path";
import { printable } from "../../model/printable";
import { ecmTables } from "../../present/tables/ecm-table";
import {
  describeRanks,
  describeSlowest,
  jobTables,
  rankLineLimit,
  threadsAreRanks,
} from "../../present/tables/job-tables";
import { limitTable } from "../../present/tables/limit-table";
import { describeParents, treeTables } from "../../present/tables/region-tree";
import { footnotes, listsThreads } from "../../present/text/footnotes";
import { describeCalls, describeRepeats, sourceLabel } from "../../present/text/metric-text";
import type { NotedTable } from "../../present/tables/text-table";
import { inJsonOnly } from "../../metrics/catalog";
import { formatCount, formatMetric } from "../../metrics/format";
import { describeMethod, tablesOf, type GroupTable } from "../../present/tables/group-table";
import { headline, marksOf } from "../../present/text/headline";
import type { RegionTable, TableRow } from "../../present/tables/region-table";
import type { Metric } from "../../model/metric";
import type { Finding, Region, Run, Site } from "../../model/run";
import { adviceOn } from "../../present/text/verdict-text";
import { grid, left, right, textTable, type Column } from "./grid";
import { adviceLines, layerLines } from "./layers-and-advice";
import { indented, wrap, type Style } from "./terminal";
import { timelineLines } from "./timeline-view";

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
  const calls = threads.map((thread) => (thread.calls === 0 ? "-" : String(thread.calls ?? "")));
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
  const advice = adviceOn(verdict).flatMap((text) => indented(text, style));
  return [...textTable(limitTable(verdict), style), ...advice];
}

function notedLines(tables: NotedTable[], style: Style): string[] {
  return tables.flatMap((table) => [...textTable(table, style), ...(table.note ? indented(table.note, style) : [])]);
}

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
  const { sites, threads, repeats } = region;
  // What was counted from outside has no calls.
  if (threads.length > 0 && threads.every((thread) => thread.calls === 0)) return [];
  const cpu = threads.length === 1 ? (threads[0]?.cpu ?? null) : null;
  const facts = [
    ...sites.map((site) => siteText(site, folder)),
    ...describeCalls(region),
    ...describeRanks(region, run),
    ...(threads.length > 0 ? [formatCount(threads.length, "thread")] : []),
    ...(cpu === null ? [] : [`CPU ${cpu}`]),
    ...describeParents(region, run).map(printable),
    ...(repeats ? [describeRepeats(repeats)] : []),
  ];
  return wrap(`  ${facts.join(", ")}`, style.width, "  ").map((line) => style.paint("dim", line));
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
  return run.regions.map((region) => `${[title(region, run, style), ...describeCalls(region)].join(" · ")}\n`).join("");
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
