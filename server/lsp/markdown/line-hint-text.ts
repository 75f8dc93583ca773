// What an inlay hint says of a line, and its tooltip.
import { formatMetric } from "../../metrics/format";
import { explainEstimates, explainMissing, formatLineMetric, lineCatalog, lineKeys } from "../../metrics/line-metrics";
import type { SourceLine } from "../../model/results/lines";
import type { Metric, Metrics } from "../../model/metric";
import { escapeMarkdown } from "./markdown";

/** VS Code cuts a line's hints after this many characters, unless the user has said otherwise. */
const maxLabelLength = 43;

/** A hover gives table cells no padding of its own, and would wrap after any other space. */
const padding = "&nbsp;&nbsp;";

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

/** Such as `~62% time · 800 MFLOP · 256-bit · ~12.8 GB`. What is negligible is left out. */
export function hintLabel({ metrics }: SourceLine, whole: Metrics): string {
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
  const fitting = [label(" time", " memory"), label(" time", "")].find(({ length }) => length <= maxLabelLength);
  return (
    (fitting ?? label("", "")) || `${metrics.instructions ? formatMetric(metrics.instructions) : "n/a"} instructions`
  );
}

export function hintTooltip({ metrics, own }: SourceLine, whole: Metrics, edited: boolean): string {
  const rows = lineKeys.flatMap((key) => {
    const metric = metrics[key];
    if (!metric) return [];
    const { label, help } = lineCatalog[key];
    const value = `**${escapeMarkdown(formatLineMetric(key, metric)).replace(" ", "&nbsp;")}**`;
    return [`| ${[label, value, metric.source, escapeMarkdown(help)].join(` | ${padding}`)} |`];
  });
  const remarks = [
    ...(edited ? ["The file has been edited since this run."] : []),
    ...(own ? ["This includes the code that was inlined here, which also shows on its own lines."] : []),
    ...explainEstimates(whole),
    ...explainMissing(whole),
  ];
  const table = [`| This line | | | ${padding}Over the whole run |`, "| :-- | --: | :-- | :-- |", ...rows];
  return [table.join("\n"), ...remarks.map(escapeMarkdown)].join("\n\n");
}
