// A scaling study as SVG, for each region.
import { formatMetric } from "../../metrics/format";
import type { Metric } from "../../model/metric";
import type { Scaling, ScalingCurve, ScalingPoint } from "../../model/results/scaling";
import { Frame, linearScale, logScale, margin, plainNumber, type Axis } from "./axes";
import { palette, pathThrough, picture, tag, type Canvas, type Content } from "./svg";

const top = 28;

/** Values that are no numbers stand side by side. */
function acrossAxis(title: string, values: string[]): { axis: Axis; places: number[] } {
  const places = values.map(Number);
  if (!places.every((place) => place >= 0)) {
    const format = (tick: number) => values[tick - 1] ?? "";
    return {
      axis: { ...linearScale(values.length + 0.5, 1), title, format },
      places: values.map((_, index) => index + 1),
    };
  }
  const [low, high] = [Math.min(...places), Math.max(...places)];
  const isWide = title !== "Cores" && low > 0 && high > 20 * low;
  const scale = isWide
    ? logScale(low / 1.2, high * 1.2)
    : linearScale(1.05 * high || 1, places.every(Number.isInteger) ? 1 : 0);
  return { axis: { ...scale, title, format: plainNumber }, places };
}

function panel({ label, program }: Scaling, { name, points }: ScalingCurve, { width, height }: Canvas): Content {
  const hasRates = points.every(({ rate }) => rate.value !== null);
  const [measured, model] = hasRates ? (["rate", "predictedRate"] as const) : (["time", "predictedTime"] as const);
  const values = points.flatMap((point) => [point[measured].value ?? 0, point[model].value ?? 0]);
  const unit = points[0]?.rate.value === null ? "" : (points[0]?.rate.unit ?? "");
  const [title, divisor] = hasRates ? [`Rate in G${unit}`, 1e9] : ["Time in s", 1];
  const { axis, places } = acrossAxis(
    label,
    points.map(({ value }) => value),
  );
  const frame = new Frame(
    { x: margin.left, y: top, width: width - margin.left - 24, height: height - top - margin.bottom },
    axis,
    { ...linearScale(1.08 * Math.max(...values) || 1), title, format: (tick) => plainNumber(tick / divisor) },
  );
  const series = (pick: (point: ScalingPoint) => Metric, colour: string, dashes?: string): Content => {
    const dots = points
      .flatMap((point, index) => {
        const metric = pick(point);
        const tooltip = `${label} = ${point.value}: ${formatMetric(metric)}`;
        return metric.value === null ? [] : [{ x: frame.x(places[index] ?? 0), y: frame.y(metric.value), tooltip }];
      })
      .sort((a, b) => a.x - b.x);
    return [
      dots.length > 1 &&
        tag("path", {
          d: pathThrough(dots),
          fill: "none",
          stroke: colour,
          "stroke-width": 1.5,
          "stroke-dasharray": dashes,
        }),
      dots.map(({ x, y, tooltip }) =>
        tag("circle", { cx: x, cy: y, r: dashes ? 2.5 : 3.5, fill: colour }, tag("title", {}, tooltip)),
      ),
    ];
  };
  const key = (text: string, fill: string) => tag("tspan", { fill, dx: 12 }, text);
  return [
    tag("text", { x: margin.left, y: 16, "font-weight": "bold" }, `${program}: ${name}`.slice(0, 50)),
    tag(
      "text",
      { x: width - 24, y: 16, "text-anchor": "end" },
      key("● measured", palette.blue),
      key("╌ ECM model, estimated", palette.amber),
    ),
    frame.draw(),
    series((point) => point[model], palette.amber, "5 3"),
    series((point) => point[measured], palette.blue),
  ];
}

/** One below the other, each of the canvas's size. */
export function scalingSvg(scaling: Scaling, curves: ScalingCurve[], canvas: Canvas): string {
  const panels = curves.map((curve, index) =>
    tag("g", { transform: `translate(0 ${index * canvas.height})` }, panel(scaling, curve, canvas)),
  );
  return picture(
    { ...canvas, height: canvas.height * curves.length },
    `${scaling.program} over ${scaling.label}`,
    panels,
  );
}
