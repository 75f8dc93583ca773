// Arithmetic that keeps track of where numbers came from: a result is as weak as its weakest input.
import { sources, type KnownMetric, type Metric, type UnavailableMetric } from "../model/metric";
import type { Obstacle } from "../model/problem";

export function unavailable({ reason, remedy }: Obstacle): UnavailableMetric {
  return { value: null, source: "unavailable", reason, ...(remedy === undefined ? {} : { remedy }) };
}

/** Applies `compute` to the inputs' values. The first unavailable input is the result, if there is one. */
export function derive(inputs: Metric[], unit: string, compute: (values: number[]) => number): Metric {
  const known: KnownMetric[] = [];
  for (const input of inputs) {
    if (input.value === null) return input;
    known.push(input);
  }
  if (known.length === 0) return unavailable({ reason: "No thread has a value." });
  const { source, note } = known.reduce((a, b) => (sources.indexOf(b.source) > sources.indexOf(a.source) ? b : a));
  const value = compute(known.map((input) => input.value));
  return note === undefined ? { value, unit, source } : { value, unit, source, note };
}

export function total(values: number[]): number {
  return values.reduce((a, b) => a + b, 0);
}

export function sum(inputs: Metric[], unit: string): Metric {
  return derive(inputs, unit, total);
}

export function quotient(numerator: Metric, denominator: Metric, unit: string, denominatorLabel: string): Metric {
  if (numerator.value !== null && denominator.value === 0) {
    return unavailable({ reason: `It would be divided by ${denominatorLabel}, which is 0.` });
  }
  return derive([numerator, denominator], unit, ([a = NaN, b = NaN]) => a / b);
}

export function estimated(metric: Metric, note: string, factor = 1): Metric {
  return metric.value === null ? metric : { ...metric, value: metric.value * factor, source: "estimated", note };
}
