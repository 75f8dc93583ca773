// The metrics of source lines in words, for the terminal's listing and the editor's hints.
import { formatMetric } from "../../metrics/format";
import { lineCatalog, lineKeys, type LineKey } from "../../metrics/line-metrics";
import type { Metric, Metrics } from "../../model/metric";
import { explain } from "../../model/problem";
import type { SourceLine } from "../../model/results/lines";
import { unavailableHeading } from "./metric-text";

/** A width is a name, not an amount: `256-bit`. */
export function formatLineMetric(key: LineKey, metric: Metric): string {
  return key === "vectorWidth" && metric.value !== null ? `${metric.value}-bit` : formatMetric(metric);
}

/** How the estimates were made, each sentence once. */
export function explainEstimates(whole: Metrics): string[] {
  return [...new Set(Object.values(whole).flatMap((metric) => (metric.value === null ? [] : (metric.note ?? []))))];
}

/** Each reason for a missing value once, with the labels of the values that it costs. */
export function explainMissing(whole: Metrics): string[] {
  const labels = new Map<string, string[]>();
  for (const key of lineKeys) {
    const metric = whole[key];
    if (metric?.value !== null || key === "cpuTime") continue;
    const cause = explain(metric);
    labels.set(cause, [...(labels.get(cause) ?? []), lineCatalog[key].label]);
  }
  return [...labels].map(([cause, names]) => `${unavailableHeading(names)} ${cause}`);
}

function percent({ value, source }: Metric): string {
  const number = (value ?? 0) * 100;
  return `${source === "estimated" ? "~" : ""}${Math.round(number)}%`;
}

function vectorText({ vectorShare, vectorWidth }: Metrics): string | undefined {
  if (!vectorShare) return undefined;
  if (!vectorWidth || (vectorShare.value ?? 0) < 0.005) return "scalar";
  const width = formatLineMetric("vectorWidth", vectorWidth);
  return (vectorShare.value ?? 0) >= 0.995 ? width : `${percent(vectorShare)} ${width}`;
}

/** `~62% time · 800 MFLOP · 256-bit · ~12.8 GB`, without negligible values. Words give way to fit `maxLength`. */
export function lineHeadline({ metrics }: SourceLine, whole: Metrics, maxLength: number): string {
  const notable = (key: string): Metric | undefined =>
    (metrics[key]?.value ?? 0) / (whole[key]?.value ?? NaN) >= 0.005 ? metrics[key] : undefined;
  const [time, flops, memory] = [notable("timeShare"), notable("flops"), notable("memoryBytes")];
  const label = (timeWord: string, memoryWord: string) =>
    [
      time && percent(time) + timeWord,
      flops && formatMetric(flops),
      (flops ?? !metrics.flops) ? vectorText(metrics) : undefined,
      memory && formatMetric(memory) + memoryWord,
    ]
      .filter(Boolean)
      .join(" · ");
  const fitting = [label(" time", " memory"), label(" time", "")].find(({ length }) => length <= maxLength);
  return (
    (fitting ?? label("", "")) || `${metrics.instructions ? formatMetric(metrics.instructions) : "n/a"} instructions`
  );
}
