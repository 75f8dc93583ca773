// The change of a region's time between two runs, in words.
import type { Change } from "../../analysis/compare/change";

function verdictText({ ratio = 1, kind, unit, range }: Change, other: string): string {
  const per = unit === undefined ? "" : ` per ${unit}`;
  if (kind === "none") return `not comparable with ${other}`;
  if (kind === "noise") return `within noise of ${other}${per}`;
  if (kind === "slight") return `as fast${per} as ${other}`;
  const [least, most] = range ?? [ratio, ratio];
  const factor = kind === "faster" ? 1 / most : least;
  const size = factor < 1.25 ? `${(100 * (factor - 1)).toFixed(0)}%` : `${factor.toFixed(factor < 10 ? 1 : 0)}x`;
  return `${range ? "at least " : ""}${size} ${kind}${per} than ${other}`;
}

/** `1.8x faster than last run`, `as fast per call as baseline (1 call, not 10)`. */
export function describeChange(change: Change, other: string): string {
  const { differences } = change;
  return verdictText(change, other) + (differences.length > 0 ? ` (${differences.join("; ")})` : "");
}
