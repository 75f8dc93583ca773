import assert from "node:assert/strict";

/** `tolerance` is a share of the expected value. */
export function assertNear(actual: number, expected: number, tolerance: number, what = "the value"): void {
  const message = `${what} is ${String(actual)}, not within ${String(100 * tolerance)}% of ${String(expected)}`;
  assert.ok(Math.abs(actual - expected) <= tolerance * Math.abs(expected), message);
}
