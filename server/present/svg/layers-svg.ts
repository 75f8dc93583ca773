// A region's traffic over cache size as SVG, with the steps and the caches marked.
import { formatCacheSize, formatValue } from "../../metrics/format";
import { formatStepSize, formatTraffic, trafficUnit } from "../../metrics/traffic-format";
import { largestCache, reuseOctaves, smallestCache, type Layers } from "../../model/results/layers";
import type { Region } from "../../model/run";
import { layersTitle } from "../text/layer-text";
import { Frame, linearScale, logScale, margin, plainNumber } from "./axes";
import { palette, pathThrough, picture, tag, widthOf, type Canvas, type Content } from "./svg";

const top = 34;

function frameOf({ curve }: Layers, region: Pick<Region, "metrics">, { width, height }: Canvas): Frame {
  const { divisor, unit } = trafficUnit(region);
  // The room above the curve is for the labels.
  const scale = linearScale((1.3 * (curve[0]?.bytes ?? 1)) / divisor);
  return new Frame(
    { x: margin.left, y: top, width: width - margin.left - 28, height: height - top - margin.bottom },
    {
      ...logScale(smallestCache, largestCache),
      ticks: Array.from({ length: reuseOctaves / 2 + 1 }, (_, index) => smallestCache * 4 ** index),
      title: "Cache per thread",
      format: (tick) => formatCacheSize(tick),
    },
    {
      ...scale,
      title: unit === "B" ? "Traffic" : unit,
      format: (tick) => (unit === "B" ? formatValue(tick, unit).replace(/\.0+ /, " ") : plainNumber(tick)),
    },
  );
}

function cacheMarks({ caches }: Layers, frame: Frame): Content {
  let labelledUntil = 0;
  return caches
    .filter(({ size }) => size >= smallestCache && size <= largestCache)
    .map(({ level, size }) => {
      const [x, label] = [frame.x(size), `L${level}`];
      const hasRoom = x - widthOf(label) / 2 > labelledUntil;
      if (hasRoom) labelledUntil = x + widthOf(label) / 2;
      const ends = [top, top + frame.area.height].map((y) => ({ x, y }));
      return [
        tag("path", { d: pathThrough(ends), stroke: palette.amber, "stroke-dasharray": "4 3" }),
        hasRoom && tag("text", { x, y: top - 4, "text-anchor": "middle", fill: palette.amber }, label),
      ];
    });
}

/** Each label stands above its step's upper edge, where the falling curve leaves room. */
function stepMarks({ steps }: Layers, region: Pick<Region, "metrics">, frame: Frame): Content {
  const { divisor } = trafficUnit(region);
  let labelledUntil = 0;
  return steps.map((step) => {
    const label = formatStepSize(step);
    const [x, y] = [frame.x(step.size), frame.y(step.before / divisor)];
    const start = Math.min(x + 2, frame.area.x + frame.area.width - widthOf(label));
    const hasRoom = start > labelledUntil;
    if (hasRoom) labelledUntil = start + widthOf(label);
    const fill = step.kind === "data-set" ? "currentColor" : step.heldBy === null ? palette.red : palette.green;
    const tooltip = `${label}: from ${formatTraffic(step.before, region)} to ${formatTraffic(step.after, region)}`;
    return tag(
      "g",
      { fill },
      tag("circle", { cx: x, cy: y, r: 3.5 }, tag("title", {}, tooltip)),
      hasRoom && tag("text", { x: start, y: y - 7 }, label),
    );
  });
}

export function layersSvg(layers: Layers, region: Pick<Region, "metrics">, canvas: Canvas): string {
  const frame = frameOf(layers, region, canvas);
  const { divisor } = trafficUnit(region);
  const stairs = layers.curve.flatMap(({ size, bytes }, index, all) =>
    [size, all[index + 1]?.size ?? largestCache].map((end) => ({ x: frame.x(end), y: frame.y(bytes / divisor) })),
  );
  return picture(
    canvas,
    layersTitle(layers),
    tag("text", { x: margin.left, y: 12, "font-weight": "bold" }, layersTitle(layers)),
    frame.draw(),
    cacheMarks(layers, frame),
    tag("path", { d: pathThrough(stairs), fill: "none", stroke: palette.blue, "stroke-width": 2 }),
    stepMarks(layers, region, frame),
  );
}
