// One program, measured over a number of cores or over a parameter, beside the ECM model's prediction.
import type { Metric } from "../metric";
import { Problem } from "../problem";

/** A `define` is a macro of the build. A `parameter` is a variable of the environment, and `{NAME}` in the arguments. */
export type Variable =
  { kind: "cores"; values?: string } | { kind: "define" | "parameter"; name: string; values: string };

export interface ScalingPoint {
  /** The number of cores, or the parameter's value. */
  value: string;
  time: Metric;
  predictedTime: Metric;
  /** FLOP/s, or for a region without FLOPs the B/s of its loads and stores. */
  rate: Metric;
  predictedRate: Metric;
}

export interface Scaling {
  format: 1;
  program: string;
  hostName: string;
  /** `Cores`, or the parameter's name. */
  label: string;
  regions: { name: string; points: ScalingPoint[] }[];
  notes: string[];
}

/** One region at all points of a study. */
export type ScalingCurve = Scaling["regions"][number];

const mostPoints = 200;

function rangeOf(from: number, to: number, step: string): number[] {
  const isFactor = step.startsWith("x");
  const by = Number(step.replace("x", ""));
  if (to < from || !(isFactor ? by > 1 && from > 0 : by > 0)) return [];
  const values = [];
  for (let value = from; value <= to && values.length <= mostPoints; value = isFactor ? value * by : value + by)
    values.push(Math.round(value));
  return values;
}

/** `1,2,4`, `1..8`, `100..1000:100` or `1000..1000000:x10`, and any list of these. */
export function parseValues(text: string): string[] {
  const values = text.split(",").flatMap((part) => {
    const [, from, to, step = "1"] = /^\s*(\d+)(?:\.\.|-)(\d+)(?::(x?\d*\.?\d+))?\s*$/.exec(part) ?? [];
    const found = from === undefined ? [part.trim()] : rangeOf(Number(from), Number(to), step).map(String);
    if (found.length > 0 && found.every((value) => /^[\w.+-]+$/.test(value) && !value.includes(".."))) return found;
    throw new Problem(
      `"${part}" is neither a value nor a range.`,
      "Write a list such as 1,2,4, or 100..800:100, or 10..10000:x10.",
    );
  });
  if (values.length > mostPoints)
    throw new Problem(`"${text}" has more than ${mostPoints} values.`, "Take larger steps.");
  return [...new Set(values)];
}

/** From `NAME=VALUES`. */
export function parseVariable(kind: "define" | "parameter", text: string): Variable {
  const [, name, values] = /^\s*([A-Za-z_]\w*)\s*=(.*)$/.exec(text) ?? [];
  if (name !== undefined && values !== undefined) return { kind, name, values };
  throw new Problem(`"${text}" names no parameter.`, "Write NAME=VALUES, as in N=100..800:100.");
}
