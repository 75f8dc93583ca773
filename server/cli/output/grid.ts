import { printable } from "../../model/printable";
import type { TextTable } from "../../present/tables/text-table";
import { type Style } from "./terminal";

export interface Column {
  heading: string;
  cells: string[];
  align: "left" | "right";
}

/** Any cell may hold a user's text, be it only a unit. */
const aligned =
  (align: Column["align"]) =>
  (heading: string, cells: string[]): Column => ({ heading: printable(heading), cells: cells.map(printable), align });

export const left = aligned("left");
export const right = aligned("right");

const gap = "  ";

function widthOf({ heading, cells }: Column): number {
  return cells.reduce((widest, cell) => Math.max(widest, cell.length), heading.length);
}

function block(columns: Column[], style: Style): string[] {
  const widths = columns.map(widthOf);
  const line = (cellOf: (column: Column) => string): string =>
    columns
      .map((column, i) => gap + cellOf(column)[column.align === "left" ? "padEnd" : "padStart"](widths[i] ?? 0))
      .join("")
      .trimEnd();
  const rows = columns[0]?.cells.map((_, row) => line(({ cells }) => cells[row] ?? "")) ?? [];
  return [
    "",
    style.paint(
      "dim",
      line(({ heading }) => heading),
    ),
    ...rows,
  ];
}

/** An aligned table, after an empty line. Columns that do not fit continue below, where `labels` are repeated. */
export function grid(labels: Column[], columns: Column[], style: Style): string[] {
  const span = (some: Column[]): number => some.reduce((sum, column) => sum + gap.length + widthOf(column), 0);
  const pages: Column[][] = [];
  for (const column of columns) {
    const page = pages.at(-1);
    if (page && span([...page, column]) <= style.width) page.push(column);
    else pages.push([...labels, column]);
  }
  return pages.flatMap((page) => block(page, style));
}

export function textTable({ columns, rows }: TextTable, style: Style): string[] {
  const all = columns.map(({ heading, isNumeric }, index) =>
    (isNumeric ? right : left)(
      heading,
      rows.map((row) => row[index] ?? ""),
    ),
  );
  return grid(all.slice(0, 1), all.slice(1), style);
}
