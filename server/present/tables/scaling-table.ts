// A scaling study as a table for each region, with its notes.
import { formatMetric } from "../../metrics/format";
import type { Scaling, ScalingCurve, ScalingPoint } from "../../model/results/scaling";
import { numbers, words, type TextTable } from "./text-table";

export function scalingTable({ label }: Scaling, { points }: ScalingCurve): TextTable {
  const isSpeedUp = label === "Cores";
  const first = points[0]?.rate.value;
  const relative = ({ rate }: ScalingPoint) =>
    first && rate.value !== null ? `${(rate.value / first).toFixed(2)}x` : "";
  return {
    columns: [words(label), ...["Time", "Model", "Rate", "Model", isSpeedUp ? "Speed-up" : "Relative"].map(numbers)],
    rows: points.map((point) => [
      point.value,
      ...[point.time, point.predictedTime, point.rate, point.predictedRate].map(formatMetric),
      relative(point),
    ]),
  };
}

export function scalingNotes({ regions, notes }: Scaling): string[] {
  const reasons = regions.flatMap(({ points }) =>
    points.flatMap(({ predictedTime }) =>
      predictedTime.value === null ? [`Without a model: ${predictedTime.reason}`] : [],
    ),
  );
  return [...notes, ...new Set(reasons), "Times are measured. The model is ECM, and estimated."];
}
