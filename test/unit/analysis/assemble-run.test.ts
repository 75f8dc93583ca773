import assert from "node:assert/strict";
import fc from "fast-check";
import { assembleRun } from "../../../server/analysis/assemble-run";
import { regionTable } from "../../../server/present/tables/region-table";
import { elapsedTime } from "../../../server/metrics/tallies";
import { runSchema, type Region } from "../../../server/model/run";
import { counts, recording, runOf, setup, scheduledGroupOf } from "../../support/samples/recordings";

function facts({ metrics }: Pick<Region, "metrics">, ...keys: string[]): string[] {
  return keys.map((key) => `${String(metrics[key]?.value)} ${metrics[key]?.source ?? ""}`);
}

const first = <T>(list: T[]): T => list[0] ?? assert.fail("empty");

describe("a run from its passes", () => {
  const unequal = runOf(
    [{ time: 1 }, { time: 4 }],
    [
      { time: 99, readings: counts({ flopsDouble256: 6, flopsDoubleScalar: 2, loadBytes: 16 }) },
      { time: 99, readings: counts({ flopsSingle512: 12, storeBytes: 64 }) },
    ],
  );
  const region = first(unequal.regions);

  it("takes rates as ratios of sums, and no time from the counting pass", () => {
    assert.deepEqual(facts(region, "time", "flops", "flopRate"), ["4 measured", "20 counted", "5 counted"]);
    assert.deepEqual(facts(region, "flopsDouble", "flopsSingle"), ["8 counted", "12 counted"]);
    assert.deepEqual(facts(region, "vectorShare", "loadStoreIntensity"), ["0.9 counted", "0.25 counted"]);
  });

  it("calls a thread's rate an estimate only where it combines the passes", () => {
    const thread = first(region.threads);
    assert.deepEqual(facts(thread, "flops", "flopRate"), ["8 counted", "8 estimated"]);
  });

  it("never averages ratios in the table", () => {
    const statistics = (key: string) => {
      const row = regionTable(region).rows.find((each) => each.key === key)?.spread;
      return [row?.sum.value, row?.min?.value, row?.max?.value, row?.average?.value, row?.average?.source];
    };
    assert.deepEqual(statistics("flops"), [20, 8, 12, 10, "counted"]);
    assert.deepEqual(statistics("flopRate"), [5, 3, 8, 20 / 5, "estimated"]);
  });

  it("has no minimum, maximum or average where a thread lacks the value", () => {
    const { regions } = runOf(
      [{ time: 8 }, { time: 0 }],
      [{ readings: counts({ flopsX87: 4 }) }, { readings: counts({}) }],
    );
    const row = regionTable(first(regions)).rows.find(({ key }) => key === "flopRate")?.spread;
    assert.deepEqual([row?.sum.value, row?.min, row?.max, row?.average], [0.5, undefined, undefined, undefined]);
  });

  it("survives JSON and its schema", () => {
    assert.deepEqual(runSchema.parse(JSON.parse(JSON.stringify(unequal))), unequal);
  });

  it("keeps the region exact when only the threads' shares of its calls differ", () => {
    const { regions, findings } = runOf(
      [{ calls: 1 }, { calls: 3 }],
      [2, 2].map((calls) => ({ calls, readings: counts({ flopsX87: 20 }) })),
    );
    const all = [first(regions), ...first(regions).threads];
    assert.deepEqual(
      all.flatMap((each) => facts(each, "flops")),
      ["40 counted", "10 estimated", "30 estimated"],
    );
    assert.deepEqual(findings, []);
  });

  it("adds a thread that only the counting pass saw under serial code's region, scaled by that region's calls", () => {
    const readings = counts({ flopsHalf: 5 });
    const { regions } = runOf(
      [{ calls: 4 }],
      [
        { calls: 1, readings },
        { calls: 0, readings },
      ],
    );
    assert.deepEqual(
      first(regions).threads.flatMap((t) => facts(t, "flops")),
      ["20 estimated", "20 estimated"],
    );
  });

  it("gives no total where one thread's counts are missing", () => {
    const lost = { ...counts({}), flopsDouble128: { value: null, obstacle: { reason: "Lost." } } };
    const { metrics } = first(
      runOf([{}, {}], [{ readings: counts({ flopsDouble128: 2 }) }, { readings: lost }]).regions,
    );
    assert.deepEqual(metrics.flopRate, { value: null, source: "unavailable", reason: "Lost." });
  });

  it("has a rate of 0 but no vector share without FLOPs", () => {
    const none = first(runOf([{}], [{ readings: counts({}) }]).regions);
    assert.deepEqual(facts(none, "flopRate", "vectorShare"), ["0 counted", "null unavailable"]);
  });

  const withPmu = (scaled?: true) =>
    assembleRun(
      setup,
      {
        recording: recording([{ readings: { cycles: { value: 100, scaled }, instructions: { value: 250 } } }]),
        schedule: [scheduledGroupOf(["cycles", "instructions"])],
        cancelled: false,
      },
      { state: "done", recording: recording([{ readings: counts({ instructions: 7 }) }]) },
    );

  it("prefers the PMU's instructions", () => {
    const thread = first(first(withPmu().regions).threads);
    assert.deepEqual(facts(thread, "instructions", "instructionsPerCycle"), ["250 measured", "2.5 measured"]);
  });

  it("calls a multiplexed event, and what follows from it, an estimate", () => {
    assert.deepEqual(facts(first(withPmu(true).regions), "cycles", "instructionsPerCycle"), [
      "100 estimated",
      "2.5 estimated",
    ]);
  });

  it("says once why the chosen events cannot be counted", () => {
    const obstacle = { reason: "No PMU.", remedy: "Use software events." };
    const schedule = [scheduledGroupOf(["cycles", "cache-misses"], obstacle)];
    const run = assembleRun(setup, { recording: recording([{}]), schedule, cancelled: false }, { state: "pending" });
    assert.deepEqual(
      run.findings.map(({ message }) => message),
      ["Not measured: cycles, cache-misses. No PMU. Use software events."],
    );
    assert.deepEqual(first(run.regions).metrics["cache-misses"], { value: null, source: "unavailable", ...obstacle });
  });
});

describe("a region's time", () => {
  const span = (firstStart: number, lastStop: number) => ({ firstStart, lastStop, time: lastStop - firstStart });

  it("is the longest thread of each team, summed over successive teams", () => {
    assert.equal(elapsedTime([span(0, 3), span(1, 5), span(6, 8), span(6, 7)]), 4 + 2);
  });

  it("lies between the longest thread and the whole span, in any order", () => {
    const spans = fc.tuple(fc.nat(50), fc.integer({ min: 1, max: 20 })).map(([at, length]) => span(at, at + length));
    fc.assert(
      fc.property(fc.array(spans, { minLength: 1 }), (all) => {
        const time = elapsedTime(all);
        assert.ok(time >= Math.max(...all.map((each) => each.time)));
        assert.ok(time <= Math.max(...all.map((s) => s.lastStop)) - Math.min(...all.map((s) => s.firstStart)));
        assert.equal(elapsedTime(all.toReversed()), time);
      }),
    );
  });
});
