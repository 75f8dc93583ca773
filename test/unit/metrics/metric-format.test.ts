import assert from "node:assert/strict";
import { formatMetric, formatValue } from "../../../server/metrics/format";

describe("formatting a metric", () => {
  const cases: [number, string, string][] = [
    [0.0124, "s", "12.4 ms"],
    [0.9999, "s", "1.00 s"],
    [3.1e-8, "s", "31.0 ns"],
    [2e-10, "s", "0.200 ns"],
    [4321, "s", "4320 s"],
    [0, "s", "0 s"],
    [1.7e9, "FLOP/s", "1.70 GFLOP/s"],
    [6.74e8, "FLOP/s", "0.674 GFLOP/s"],
    [2.5e6, "FLOP/s", "2.50 MFLOP/s"],
    [999_900, "B", "1.00 MB"],
    [1000, "B", "1.00 kB"],
    [34, "FLOP", "34 FLOP"],
    [2.5, "count", "2.50"],
    [12_345_678, "count", "12.3 M"],
    [1 / 12, "FLOP/B", "0.0833 FLOP/B"],
    [0.875, "1", "87.5%"],
    [1, "1", "100%"],
  ];
  for (const [value, unit, expected] of cases) {
    it(`${String(value)} ${unit} reads ${expected}`, () => assert.equal(formatValue(value, unit), expected));
  }

  it("marks what is simulated or estimated, and shows no number for the unknown", () => {
    const sources = ["measured", "counted", "simulated", "estimated"] as const;
    assert.deepEqual(
      sources.map((source) => formatMetric({ value: 8, unit: "B", source })),
      ["8 B", "8 B", "~8 B", "~8 B"],
    );
    assert.equal(formatMetric({ value: null, source: "unavailable", reason: "" }), "n/a");
  });
});
