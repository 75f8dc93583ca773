import assert from "node:assert/strict";
import { renderRun } from "../../../server/cli/output/run-report";
import { styleOf } from "../../../server/cli/output/terminal";
import { counts, runOf } from "../../support/samples/recordings";

function report(threads: number, columns: number): string {
  const readings = counts({ flopsDouble256: 2e9, loadBytes: 16e9, storeBytes: 8e9, instructions: 1.5e9 });
  const tallies = Array.from({ length: threads }, (_, index) => ({ time: 1 + index, readings }));
  return renderRun(runOf(tallies, tallies), "/project", styleOf({ isTTY: true, columns }, { NO_COLOR: "1" }));
}

describe("the terminal report", () => {
  it("shows two threads with their statistics", () => {
    assert.equal(
      report(2, 100),
      `
loop: 2.00 s · 2.00 GFLOP/s · 24.0 GB/s load/store · 100% vectorised
  a.c:14, 2 calls, 2 threads

  Metric                          Sum            Min            Max        Average  Source
  Time                         3.00 s         1.00 s         2.00 s         1.50 s  measured
  FLOP rate              2.00 GFLOP/s  ~1.00 GFLOP/s  ~2.00 GFLOP/s  ~1.33 GFLOP/s  counted
  FLOPs                    4.00 GFLOP     2.00 GFLOP     2.00 GFLOP     2.00 GFLOP  counted
    Double precision       4.00 GFLOP     2.00 GFLOP     2.00 GFLOP     2.00 GFLOP  counted
      256-bit              4.00 GFLOP                                               counted
  Vectorised                     100%                                               counted
  Loaded                      32.0 GB        16.0 GB        16.0 GB        16.0 GB  counted
  Stored                      16.0 GB        8.00 GB        8.00 GB        8.00 GB  counted
  Load/store rate           24.0 GB/s                                               counted
  Load/store intensity  0.0833 FLOP/B                                               counted
  Instructions                 3.00 G         1.50 G         1.50 G         1.50 G  counted

  Thread  CPU  Calls    Time      FLOP rate       FLOPs   Loaded   Stored  Instructions
       0    0      1  1.00 s  ~2.00 GFLOP/s  2.00 GFLOP  16.0 GB  8.00 GB        1.50 G
       1    1      1  2.00 s  ~1.00 GFLOP/s  2.00 GFLOP  16.0 GB  8.00 GB        1.50 G

Unavailable: L2 volume, L3 volume, Memory volume. The caches were not modelled. Use --counting
  traffic, or "counting": "traffic" in ridgeline.json.
~ marks an estimate. A thread's rate combines two runs, which may have shared out the work
  differently.
`,
    );
  });

  it("has one column and no estimate for one thread", () => {
    assert.match(report(1, 80), /1 call, 1 thread, CPU 0\n\n +Metric +Value +Source\n/);
    assert.doesNotMatch(report(1, 80), /~|Average/);
  });

  it("gives each of 128 threads a line, within 80 columns", () => {
    const lines = report(128, 80).split("\n");
    assert.deepEqual(
      lines.filter((line) => line.length > 80),
      [],
    );
    assert.equal(lines.filter((line) => /^ +(\d+) +\1 +1 +[\d.]+ s /.test(line)).length, 128);
  });
});
