// What an inlay hint says of a line, and its tooltip.
import { lineCatalog, lineKeys } from "../../metrics/line-metrics";
import type { SourceLine } from "../../model/results/lines";
import type { Metrics } from "../../model/metric";
import { explainEstimates, explainMissing, formatLineMetric, lineHeadline } from "../../present/text/line-text";
import { escapeMarkdown } from "./markdown";

/** VS Code cuts a line's hints after this many characters, unless the user has said otherwise. */
const maxLabelLength = 43;

/** A hover gives table cells no padding of its own, and would wrap after any other space. */
const padding = "&nbsp;&nbsp;";

export function hintLabel(line: SourceLine, whole: Metrics): string {
  return lineHeadline(line, whole, maxLabelLength);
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
