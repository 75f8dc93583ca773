// A region's machine code as text, with each instruction's share of the time.
import path from "node:path";
import { formatValue } from "../../metrics/format";
import { printable } from "../../model/printable";
import type { AssemblyBlock } from "../../model/results/assembly";
import type { Region } from "../../model/run";
import { grid, left, right } from "./grid";
import { indented, type Style } from "./terminal";

function blockLines({ function: name, role, instructions }: AssemblyBlock, style: Style): string[] {
  const cells = (cellOf: (instruction: AssemblyBlock["instructions"][0]) => string) => instructions.map(cellOf);
  const places = cells(({ file, line }) => (file === undefined ? "" : `${path.basename(file)}:${line ?? "?"}`));
  const columns = [
    right(
      "Time",
      cells(({ share }) => (share > 0 ? `~${formatValue(share, "1")}` : "")),
    ),
    right(
      "Runs",
      cells(({ executions }) => (executions === undefined ? "" : formatValue(executions, "count"))),
    ),
    left(
      "Line",
      places.map((place, index) => (place === places[index - 1] ? "" : place)),
    ),
    right(
      "Address",
      cells(({ address }) => address.toString(16)),
    ),
    left(
      "Instruction",
      cells(({ text }) => text),
    ),
  ].filter((column) => column.cells.some(Boolean));
  // An instruction stays beside its share, even if the terminal then has to break the line.
  const table = grid([], columns, { ...style, width: Infinity }).slice(1);
  return ["", `  ${style.paint("bold", printable(`${name}: ${role}`))}`, ...table];
}

const note =
  "Time is the share of the region's samples. A sample often lands on the instruction after the one that was slow. Runs are counted.";

export function assemblyLines({ assembly = [] }: Region, style: Style): string[] {
  if (assembly.length === 0) return [];
  return [...assembly.flatMap((block) => blockLines(block, style)), ...indented(note, style)];
}
