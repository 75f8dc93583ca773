// A run's lines as text: a row of numbers, then the code that they belong to.
import path from "node:path";
import stringWidth from "string-width";
import { formatCount } from "../../metrics/format";
import { lineCatalog, matters, type LineKey } from "../../metrics/line-metrics";
import { printable } from "../../model/printable";
import type { Lines, SourceLine, UnlinedFunction } from "../../model/results/lines";
import type { Metrics } from "../../model/metric";
import { explainEstimates, explainMissing, formatLineMetric } from "../../present/text/line-text";
import { wrap, type Style } from "./terminal";
import { cutTo } from "./text-width";

interface Row {
  metrics: Metrics;
  code: string;
}

interface Section {
  title: string;
  rows: Row[];
}

/** A narrow terminal drops columns from the end of this list. */
const byImportance: LineKey[] = [
  ...(["timeShare", "flops", "vectorShare", "vectorWidth", "memoryBytes"] as const),
  ...(["executions", "loadBytes", "storeBytes", "instructions"] as const),
];
const roomForCode = 40;
const gap = "  ";

function fileSections(lines: SourceLine[], folder: string): Section[] {
  const digits = Math.max(...lines.map(({ line }) => String(line).length));
  return [...new Set(lines.map(({ file }) => file))].map((file) => ({
    title: file.startsWith(`${folder}/`) ? path.relative(folder, file) : file,
    rows: lines
      .filter((line) => line.file === file)
      .sort((a, b) => a.line - b.line)
      .map(({ line, text = "", metrics, own }) => ({
        metrics,
        code: `${String(line).padStart(digits)}${own ? "+" : " "} ${text.replace(/\t/g, " ")}`,
      })),
  }));
}

function moduleSections(functions: UnlinedFunction[]): Section[] {
  return [...new Set(functions.map(({ module }) => module))].map((module) => ({
    title: `${module ?? "Code made at run time"} (no line information)`,
    rows: functions
      .filter((each) => each.module === module)
      .map(({ name, metrics }) => ({ metrics, code: name ?? "(no symbol)" })),
  }));
}

function cell({ metrics }: Row, key: LineKey): string {
  return metrics[key]?.value === null || !metrics[key] ? "-" : printable(formatLineMetric(key, metrics[key]));
}

function columnsFor(rows: Row[], width: number): { key: LineKey; width: number }[] {
  let room = width - roomForCode;
  const order = Object.keys(lineCatalog);
  return byImportance
    .filter((key) => rows.some((row) => cell(row, key) !== "-"))
    .map((key) => ({ key, width: Math.max(lineCatalog[key].label.length, ...rows.map((r) => cell(r, key).length)) }))
    .filter((column, index) => (room -= gap.length + column.width) >= 0 || index === 0)
    .sort((a, b) => order.indexOf(a.key) - order.indexOf(b.key));
}

function table(sections: Section[], style: Style): string[] {
  const columns = columnsFor(
    sections.flatMap(({ rows }) => rows),
    style.width,
  );
  const numbers = (textOf: (key: LineKey) => string) =>
    columns.map(({ key, width }) => gap + textOf(key).padStart(width)).join("");
  const heading = numbers((key) => lineCatalog[key].label);
  const room = Math.max(roomForCode, style.width - heading.length) - gap.length;
  const fit = (code: string) => (stringWidth(code) > room ? `${cutTo(code, room - 1)}…` : code);
  return [
    style.paint("dim", heading),
    ...sections.flatMap(({ title, rows }) => [
      style.paint("bold", printable(title)),
      ...rows.map((row) => `${numbers((key) => cell(row, key))}${gap}${fit(printable(row.code))}`.trimEnd()),
      "",
    ]),
  ];
}

/** Files in or below `folder` are shown as paths from it. */
export function renderLines({ total, source, functions, omitted, notes }: Lines, folder: string, style: Style): string {
  const shown = {
    lines: source.filter(({ metrics }) => matters(metrics, total)),
    functions: functions.filter(({ metrics }) => matters(metrics, total)),
  };
  const sections = [...fileSections(shown.lines, folder), ...moduleSections(shown.functions)];
  const hidden = [
    formatCount(source.length - shown.lines.length + omitted.lines, "lighter line"),
    formatCount(functions.length - shown.functions.length + omitted.functions, "function"),
  ];
  const whole = { title: "Whole program", rows: [{ metrics: total, code: `with ${hidden.join(" and ")}` }] };
  const footnotes = [
    ...(shown.lines.some(({ own }) => own) ? ["+ includes inlined code, which also shows on its own lines."] : []),
    ...explainEstimates(total).map((note) => `~ marks an estimate. ${note}`),
    ...(total.memoryBytes?.source === "simulated" ? ["~ marks memory traffic as simulated by a cache model."] : []),
    ...explainMissing(total),
    ...notes,
  ];
  const text = [
    "",
    ...(sections.length > 0 ? table([...sections, whole], style) : ["No line or function stands out.", ""]),
    ...footnotes.flatMap((note) => wrap(printable(note), style.width, "  ")).map((line) => style.paint("dim", line)),
  ];
  return `${text.join("\n")}\n`;
}
