import assert from "node:assert/strict";
import { changeSince, compareRuns, describeChange, regressions } from "../../server/analysis/comparison";
import { median } from "../../server/metrics/arithmetic";
import { withWork } from "../../server/metrics/work";
import type { Run } from "../../server/model/run";
import { counts, runOf } from "../support/recordings";

function run(times: number[], { flops = 100, work = 0, size = "1" } = {}): Run {
  const base = runOf([{ time: median(times) }], [{ readings: counts({ flopsDoubleScalar: flops }) }]);
  const region = { ...base.regions[0], repeats: times.length > 1 ? times : undefined };
  return {
    ...base,
    command: ["./a.out", size],
    regions: [work ? withWork(region, { amount: work, unit: "LUP" }) : region],
  };
}

function check(before: Run, after: Run, expected: string | undefined) {
  it(`reads ${expected ?? "nothing where the work is unknown and the arguments differ"}`, () => {
    const change = changeSince(before, after, after.regions[0]);
    assert.equal(change && describeChange(change, "before"), expected);
  });
}

describe("a change", () => {
  check(run([1.8]), run([1]), "1.8x faster than before");
  check(run([1]), run([1.12]), "12% slower than before");
  check(run([1]), run([1.02]), "as fast as before");
  check(run([1, 1.2, 0.85]), run([1.12, 1.3, 0.9]), "within noise of before");
  check(run([1, 1.002, 0.998]), run([1.02, 1.021, 1.019]), "2% slower than before");
  check(run([1], { work: 10 }), run([2], { work: 60, size: "2" }), "3.0x faster per LUP than before");
  check(run([1]), run([2], { size: "2" }), undefined);
});

describe("a regression", () => {
  const keysOf = (before: Run, after: Run) =>
    regressions(compareRuns(before, after), ["time", "flops"], 0.05).map(({ key }) => key);
  it("is growth beyond the limit", () => assert.deepEqual(keysOf(run([1]), run([1.04], { flops: 106 })), ["flops"]));
  it("is growth from nothing too", () => assert.deepEqual(keysOf(run([1], { flops: 0 }), run([1])), ["flops"]));
  it("is no time that repeats call noise", () => assert.deepEqual(keysOf(run([1, 1.3, 0.8]), run([1.2])), []));
  it("is for each unit of work", () =>
    assert.deepEqual(keysOf(run([1], { work: 1 }), run([2.2], { work: 2, flops: 200 })), ["time"]));
});
