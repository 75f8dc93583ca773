// Where a metric came from and what it means, in words.
import { declarationOf } from "../../metrics/catalog";
import { formatValue } from "../../metrics/format";
import type { KnownMetric, Metric, Source } from "../../model/metric";

const origins: Record<Source, string> = {
  measured: "Measured by the clock, the PMU or the kernel.",
  counted: "Counted exactly, in a second run of the program.",
  simulated: "Simulated by a cache model.",
  estimated: "Estimated.",
};

/** For a column beside the value. */
export function sourceLabel({ source, socketWide }: KnownMetric): string {
  return socketWide ? `${source}, socket-wide` : source;
}

/** Where the number came from, or why there is none and what to do about it. */
export function explainSource(metric: Metric): string {
  const sentences =
    metric.value === null
      ? [metric.reason, metric.remedy]
      : [origins[metric.source], metric.socketWide && "It covers whole sockets, whatever ran there.", metric.note];
  return sentences.filter((sentence) => sentence !== undefined).join(" ");
}

/** What the metric means, then where this value came from. */
export function explainMetric(key: string, metric: Metric): string {
  return `${declarationOf(key).help} ${explainSource(metric)}`;
}

export function describeRepeats(times: number[]): string {
  return `${times.length} repeats of ${formatValue(Math.min(...times), "s")} to ${formatValue(Math.max(...times), "s")}`;
}

/** It goes before the cause that these metrics share. */
export function unavailableHeading(labels: string[]): string {
  return `Unavailable: ${labels.join(", ")}.`;
}
