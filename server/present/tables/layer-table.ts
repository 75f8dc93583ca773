// The cache sizes at which a region's traffic drops, a row for each.
import { formatStepSize, formatTraffic } from "../../metrics/traffic-format";
import type { Layers } from "../../model/results/layers";
import type { Region } from "../../model/run";
import { numbers, words, type TextTable } from "./text-table";

export function layerTable(layers: Layers, region: Pick<Region, "metrics">): TextTable {
  return {
    columns: [
      words("Reuse of"),
      ...["Size per thread", "Fits in", "Traffic if it does not fit", "If it fits"].map(numbers),
    ],
    rows: layers.steps.map((step) => [
      step.kind === "layer" ? "Layers" : "The data set",
      formatStepSize(step),
      step.heldBy === null ? "no cache" : `L${step.heldBy}`,
      formatTraffic(step.before, region),
      formatTraffic(step.after, region),
    ]),
  };
}
