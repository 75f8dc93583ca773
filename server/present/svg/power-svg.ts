// A power sweep as SVG: energy against performance, and below it the package's power with its model.
import { modelledWatts } from "../../analysis/power/model";
import { operatingPointName } from "../../analysis/power/points";
import { formatMetric, formatValue } from "../../metrics/format";
import type { PowerPoint, PowerSweep } from "../../model/node/power";
import { Frame, linearScale, logScale, margin, plainNumber, type Axis } from "./axes";
import { around, labelHeight, LabelSpace } from "./label-space";
import { describeModel, sweepTitle, titlesOf } from "../text/power-text";
import { palette, pathThrough, picture, tag, type Content, type Point, type Rectangle } from "./svg";

const canvas = { width: 760, height: 660, standalone: true };
const legendWidth = 100;
const prefixes = ["p", "n", "µ", "m", "", "k", "M", "G", "T"];

function axisOf(label: string, unit: string, values: (number | null)[], mayBeLogarithmic = false): Axis {
  const high = 1.12 * Math.max(...values.map((value) => value ?? 0));
  const thousands = unit.startsWith("runs") ? 0 : Math.min(4, Math.max(-4, Math.floor(Math.log10(high / 2) / 3)));
  const title = `${label} in ${prefixes[thousands + 4] ?? ""}${unit}`;
  const low = Math.min(...values.map((value) => value ?? high));
  // One core can take ten times the energy of the points of interest, and would flatten them.
  const scale = mayBeLogarithmic && high > 5 * low ? logScale(low / 1.5, high) : linearScale(high);
  return { ...scale, title, format: (tick) => plainNumber(tick / 1000 ** thousands) };
}

interface Curve {
  hertz: number | undefined;
  colour: string;
  /** By ascending cores. */
  points: PowerPoint[];
}

/** From blue for the lowest clock to red for the highest. */
function curvesOf({ points }: PowerSweep): Curve[] {
  const clocks = [...new Set(points.map(({ hertz }) => hertz))].sort((a = 0, b = 0) => a - b);
  return clocks.map((hertz, index) => ({
    hertz,
    colour:
      clocks.length === 1 ? palette.blue : `hsl(${Math.round(225 - (225 * index) / (clocks.length - 1))},70%,42%)`,
    points: points.filter((point) => point.hertz === hertz).sort((a, b) => a.cores - b.cores),
  }));
}

const line = (points: Point[], colour: string, dashes?: string): Content =>
  points.length > 1 &&
  tag("path", {
    d: pathThrough(points),
    fill: "none",
    stroke: colour,
    "stroke-width": 1.5,
    "stroke-dasharray": dashes,
  });

function dot(point: PowerPoint, { x, y }: Point, fill: string): Content {
  const values = [formatMetric(point.performance), formatMetric(point.energy), formatMetric(point.packagePower)];
  return tag(
    "circle",
    { cx: x, cy: y, r: 3.5, fill },
    tag("title", {}, [operatingPointName(point), ...values].join("\n")),
  );
}

function energyChart(sweep: PowerSweep, curves: Curve[], area: Rectangle): Content {
  const { points, workUnit } = sweep;
  const frame = new Frame(
    area,
    axisOf(
      "Performance",
      `${workUnit ?? "runs"}/s`,
      points.map(({ performance }) => performance.value),
    ),
    axisOf(
      "Energy",
      workUnit === undefined ? "J" : `J/${workUnit}`,
      points.map(({ energy }) => energy.value),
      true,
    ),
  );
  const placesOf = (point: PowerPoint): Point[] => {
    const [x, y] = [point.performance.value, point.energy.value];
    return x === null || y === null ? [] : [{ x: frame.x(x), y: frame.y(y) }];
  };
  const space = new LabelSpace(area);
  for (const places of curves.map((curve) => curve.points.flatMap(placesOf))) {
    space.reserve(...places.map((place) => around(place, 5)));
    places.forEach((place, index) => space.avoid(places[index - 1] ?? place, place));
  }
  const marks = points.flatMap((point, index) => {
    const titles = titlesOf(sweep, index).join(", ");
    return placesOf(point).flatMap((place) =>
      titles === "" ? [] : { place, text: `${titles}: ${operatingPointName(point)}` },
    );
  });
  space.reserve(...marks.map(({ place }) => around(place, 8)));
  return [
    frame.draw(),
    curves.map(({ points: own, colour }) => [
      line(own.flatMap(placesOf), colour),
      own.map((point) => placesOf(point).map((place) => dot(point, place, colour))),
    ]),
    marks.map(({ place, text }) => {
      const { box, leader } = space.placeNear(place, text) ?? {};
      return [
        tag("circle", { cx: place.x, cy: place.y, r: 7, fill: "none", stroke: "currentColor", "stroke-width": 1.5 }),
        leader && tag("path", { d: pathThrough([place, leader]), stroke: "currentColor", opacity: 0.5 }),
        box && tag("text", { x: box.x, y: box.y + labelHeight - 3 }, text),
      ];
    }),
  ];
}

function powerChart({ points, model }: PowerSweep, curves: Curve[], area: Rectangle): Content {
  const most = Math.max(...points.map(({ cores }) => cores));
  const frame = new Frame(
    area,
    { ...linearScale(most * 1.05, 1), title: "Cores", format: plainNumber },
    axisOf(
      "Package power",
      "W",
      points.map(({ packagePower }) => packagePower.value),
    ),
  );
  const at = (cores: number, watts: number): Point => ({
    x: frame.x(cores),
    y: frame.y(Math.min(watts, frame.upwards.high)),
  });
  const caption = "reason" in model ? `No model: ${model.reason}` : `Dashed, as fitted: ${describeModel(model)}`;
  return [
    tag("text", { x: area.x, y: area.y - 8 }, caption),
    frame.draw(),
    curves.map(({ hertz, colour, points: own }) => [
      !("reason" in model) &&
        line(
          [0, most].map((cores) => at(cores, modelledWatts(model, cores, hertz))),
          colour,
          "5 3",
        ),
      own.map(
        (point) => point.packagePower.value !== null && dot(point, at(point.cores, point.packagePower.value), colour),
      ),
    ]),
  ];
}

export function powerSweepSvg(sweep: PowerSweep): string {
  const curves = curvesOf(sweep);
  const column = { x: margin.left, width: canvas.width - margin.left - legendWidth };
  const legend = curves.toReversed().map(({ hertz, colour }, index) => {
    const [x, y] = [canvas.width - legendWidth + 16, 56 + index * (labelHeight + 3)];
    return (
      hertz !== undefined && [
        tag("circle", { cx: x, cy: y - 4, r: 3.5, fill: colour }),
        tag("text", { x: x + 9, y }, formatValue(hertz, "Hz")),
      ]
    );
  });
  return picture(
    canvas,
    sweepTitle(sweep),
    tag("text", { x: column.x, y: 16, "font-weight": "bold" }, sweepTitle(sweep)),
    tag("text", { x: column.x, y: 33 }, "Measured. Each line has one clock, and more cores from point to point."),
    legend,
    energyChart(sweep, curves, { ...column, y: 44, height: 320 }),
    powerChart(sweep, curves, { ...column, y: 436, height: canvas.height - 436 - margin.bottom - 4 }),
  );
}
