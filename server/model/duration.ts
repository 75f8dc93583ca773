// Parses the durations that users type.
import { Problem } from "./problem";

export const durationPattern = /^(\d*\.?\d+) ?(h|min|m|s|ms|us)$/;

const secondsIn: Partial<Record<string, number>> = { h: 3600, min: 60, m: 60, s: 1, ms: 1e-3, us: 1e-6 };
const year = 365 * 24 * 3600;

/** `2s` or `50ms` in seconds. */
export function parseDuration(text: string): number {
  const [, number, unit = ""] = durationPattern.exec(text) ?? [];
  const seconds = Number(number) * (secondsIn[unit] ?? NaN);
  if (seconds >= 1e-6 && seconds <= year) return seconds;
  throw new Problem(`"${text}" is no length of time.`, "Give a positive number with h, min, s, ms or us, such as 2s.");
}

/** Between the samples of a timeline. */
export function parseInterval(text: string): number {
  const seconds = parseDuration(text);
  if (seconds >= 1e-3) return seconds;
  throw new Problem(`A sample every ${text} would measure little but the sampling.`, "Give 1ms or more.");
}
