// A benchmark's sweep as SVG: a curve, or a map of NUMA nodes.
import { formatValue } from "../../metrics/format";
import type { BenchSweep, CurveSweep, NumaSweep, Quantity } from "../../model/node/sweep";
import { Frame, linearScale, logScale, margin, plainNumber, type Axis } from "./axes";
import { palette, pathThrough, picture, tag, widthOf, type Canvas, type Content } from "./svg";

const top = 40;

function upwardsAxis({ label, unit }: Quantity, low: number, high: number): Axis {
  if (unit === "s")
    return { ...logScale(low / 1.5, high * 1.5), title: `${label} in ns`, format: (tick) => plainNumber(tick * 1e9) };
  return { ...linearScale(high * 1.08), title: `${label} in G${unit}`, format: (tick) => plainNumber(tick / 1e9) };
}

function acrossAxis({ label, unit }: Quantity, low: number, high: number): Axis {
  if (unit === "count") return { ...linearScale(high * 1.05, 1), title: label, format: plainNumber };
  const format = (tick: number) => formatValue(tick, unit).replace(/\.0+ /, " ");
  return { ...logScale(low / 1.2, high * 1.2), title: label, format };
}

function curve({ points, edges, x, y }: CurveSweep, { width, height }: Canvas): Content {
  const xs = points.map((point) => point.x);
  const frame = new Frame(
    { x: margin.left, y: top, width: width - margin.left - 24, height: height - top - margin.bottom },
    acrossAxis(x, Math.min(...xs), Math.max(...xs)),
    upwardsAxis(y, Math.min(...points.map(({ low }) => low)), Math.max(...points.map(({ high }) => high))),
  );
  const trace = (key: "y" | "low" | "high") => points.map((point) => ({ x: frame.x(point.x), y: frame.y(point[key]) }));
  let labelledUntil = 0;
  const marks = edges
    .filter((edge) => edge.x > frame.across.low && edge.x < frame.across.high)
    .toSorted((a, b) => a.x - b.x)
    .map((edge) => {
      const at = frame.x(edge.x);
      const hasRoom = at - widthOf(edge.label) > labelledUntil;
      if (hasRoom) labelledUntil = at + 4;
      const ends = [top - 14, top + frame.area.height].map((end) => ({ x: at, y: end }));
      return [
        tag("path", { d: pathThrough(ends), stroke: palette.amber, "stroke-dasharray": "4 3" }),
        hasRoom && tag("text", { x: at - 4, y: top - 5, "text-anchor": "end", fill: palette.amber }, edge.label),
      ];
    });
  const dots = points.map((point) => {
    const [value, low, high] = [point.y, point.low, point.high].map((each) => formatValue(each, y.unit));
    const tooltip = `${x.label}: ${formatValue(point.x, x.unit)}\n${y.label}: ${value ?? ""}\nRepeats: ${low ?? ""} to ${high ?? ""}`;
    return tag("circle", { cx: frame.x(point.x), cy: frame.y(point.y), r: 3.5 }, tag("title", {}, tooltip));
  });
  return [
    frame.draw(),
    marks,
    tag("path", { d: pathThrough([...trace("low"), ...trace("high").reverse()]), fill: palette.blue, opacity: 0.2 }),
    tag("path", { d: pathThrough(trace("y")), fill: "none", stroke: palette.blue, "stroke-width": 1.5 }),
    tag("g", { fill: palette.blue }, dots),
  ];
}

function map({ cells, y }: NumaSweep, { width, height }: Canvas): Content {
  const [rows, columns] = [
    [...new Set(cells.map(({ threads }) => threads))],
    [...new Set(cells.map(({ memory }) => memory))],
  ];
  const origin = { x: 110, y: top + 22 };
  const cell = {
    width: Math.min(110, (width - origin.x) / columns.length),
    height: Math.min(48, (height - origin.y) / rows.length),
  };
  const greatest = Math.max(...cells.map((each) => each.y));
  const centred = (column: number, baseline: number, text: string) =>
    widthOf(text) < cell.width &&
    tag("text", { x: origin.x + (column + 0.5) * cell.width, y: baseline, "text-anchor": "middle" }, text);
  const baselineOf = (row: number) => origin.y + (row + 0.5) * cell.height + 4;
  return [
    tag(
      "text",
      { x: origin.x, y: top - 4 },
      `Memory of node (${y.label.toLowerCase()} in ${y.unit === "s" ? "ns" : `G${y.unit}`})`,
    ),
    columns.map((node, column) => centred(column, origin.y - 6, String(node))),
    rows.map((node, row) =>
      tag("text", { x: origin.x - 8, y: baselineOf(row), "text-anchor": "end" }, `Cores of node ${node}`),
    ),
    cells.map(({ threads, memory, y: value }) => {
      const [row, column] = [rows.indexOf(threads), columns.indexOf(memory)];
      const box = {
        x: origin.x + column * cell.width,
        y: origin.y + row * cell.height,
        width: cell.width - 2,
        height: cell.height - 2,
      };
      return tag(
        "g",
        {},
        tag("title", {}, `Cores of node ${threads}, memory of node ${memory}\n${formatValue(value, y.unit)}`),
        tag("rect", { ...box, rx: 3, fill: palette.blue, opacity: (0.6 * value) / greatest }),
        centred(column, baselineOf(row), plainNumber(value * (y.unit === "s" ? 1e9 : 1e-9))),
      );
    }),
  ];
}

export function sweepSvg(sweep: BenchSweep, canvas: Canvas): string {
  const title = tag("text", { x: margin.left, y: 14, "font-weight": "bold" }, sweep.title);
  return picture(canvas, sweep.title, title, sweep.kind === "numa" ? map(sweep, canvas) : curve(sweep, canvas));
}
