import assert from "node:assert/strict";
import { assembleRun } from "../../../server/analysis/assemble-run";
import { compareLines } from "../../../server/analysis/compare/lines";
import { changeSince, compareRuns, regressions, undecidedTime } from "../../../server/analysis/compare/comparison";
import { comparisonSections, factsOf, linesTable, runWarnings } from "../../../server/present/tables/comparison-tables";
import { toCsv } from "../../../server/cli/output/csv";
import { toHtml } from "../../../server/cli/output/html";
import { renderRun } from "../../../server/cli/output/run-report";
import { styleOf } from "../../../server/cli/output/terminal";
import { median } from "../../../server/metrics/arithmetic";
import { withWork } from "../../../server/metrics/work";
import type { KnownMetric } from "../../../server/model/metric";
import type { Verdict } from "../../../server/model/node/roofs";
import type { Exit, Region, Run } from "../../../server/model/run";
import { describeChange } from "../../../server/present/text/change-text";
import { counts, recording, setup } from "../../support/samples/recordings";

/** `flops`, `bytes` and `calls` are each thread's. `wait` is the share of the run in which the first had no CPU. */
const usual = {
  flops: 100,
  bytes: 0,
  calls: 1,
  threads: 1,
  work: 0,
  size: "1",
  wait: 0,
  counted: true,
  cancelled: false,
};

function run(times: number[], given: Partial<typeof usual & { exit: Exit }> = {}): Run {
  const { flops, bytes, calls, threads, work, size, wait, counted, cancelled, exit } = { ...usual, ...given };
  const time = median(times);
  const timed = recording(Array(threads).fill({ time, calls }));
  Object.assign(timed, { total: { time: time + 1, readings: {} } }, exit && { exit });
  timed.processes[0].threads[0].usage = { begin: 0, end: time, cpuTime: time * (1 - wait), waitTime: time * wait };
  const readings = counts({ flopsDoubleScalar: flops, loadBytes: bytes, instructions: flops + bytes });
  const base = assembleRun(
    { ...setup, command: ["./a.out", size] },
    { recording: timed, schedule: [], cancelled },
    counted
      ? { state: "done", recording: recording(Array(threads).fill({ time, calls, readings })) }
      : { state: "pending" },
  );
  const region = { ...base.regions[0], repeats: times.length > 1 ? times : undefined };
  return { ...base, regions: [work ? withWork(region, { amount: work, unit: "LUP" }) : region] };
}

const aborted = { exit: { code: null, signal: "SIGABRT" } };
const withRegion = (base: Run, more: Partial<Region>): Run => ({ ...base, regions: [{ ...base.regions[0], ...more }] });
const known = (value: number, unit: string, source: KnownMetric["source"] = "counted") => ({ value, unit, source });

/** A lens and a comparison say the same. */
function check(before: Run, after: Run, expected: string) {
  it(`reads ${expected}`, () => {
    const change = changeSince(before, after, after.regions[0]);
    assert.equal(change && describeChange(change, "before"), expected);
    assert.equal(comparisonSections(compareRuns(before, after))[0].summary, expected);
  });
}

describe("a change", () => {
  check(run([1.8]), run([1]), "1.8x faster than before");
  check(run([1]), run([1.12]), "12% slower than before");
  check(run([1]), run([1.02]), "as fast as before");
  check(run([1, 1.2, 0.85]), run([1.12, 1.3, 0.9]), "within noise of before");
  check(run([1, 1.002, 0.998]), run([1.02, 1.021, 1.019]), "2% slower than before");

  describe("of the same work", () => {
    check(run([6]), run([1], { flops: 10 }), "6.0x faster than before (10% of the FLOPs)");
    check(run([2], { calls: 10 }), run([1], { calls: 10, threads: 2, flops: 50 }), "2.0x faster than before");
    check(
      run([3], { calls: 10, counted: false }),
      run([1], { calls: 10, threads: 4, counted: false }),
      "3.0x faster than before",
    );
    check(run([2]), run([1], { calls: 100 }), "2.0x faster than before (100 calls, not 1)");
  });

  describe("of other work", () => {
    check(run([6], { calls: 10 }), run([1], { flops: 10 }), "1.7x slower per call than before (1 call, not 10)");
    check(
      run([10], { calls: 10, counted: false }),
      run([1], { counted: false }),
      "as fast per call as before (1 call, not 10)",
    );
    check(
      run([1], { work: 10 }),
      run([2], { work: 60, size: "2" }),
      "3.0x faster per LUP than before (other arguments; 6.0x the work)",
    );
    check(
      run([36]),
      run([1], { flops: 3, size: "2" }),
      "8% faster per FLOP than before (other arguments; 3% of the FLOPs)",
    );
    check(
      run([1], { flops: 2, bytes: 1e6 }),
      run([4], { flops: 2, bytes: 4e6, size: "2" }),
      "as fast per byte as before (other arguments; 4.0x the bytes)",
    );
    check(run([36]), run([1], { size: "2", counted: false }), "not comparable with before (other arguments)");
  });

  describe("where a thread lost its CPU", () => {
    check(run([1]), run([3.8], { wait: 0.75 }), "not comparable with before (this run lost its CPU)");
    check(run([3.8], { wait: 0.75 }), run([1]), "not comparable with before (that run lost its CPU)");
    check(run([10], { wait: 0.5 }), run([1]), "at least 5.0x faster than before (that run lost its CPU)");
    check(run([1]), run([1.1], { wait: 0.1 }), "10% slower than before");

    it("repeats the run's warning", () => {
      assert.match(
        runWarnings(run([1]), run([2], { wait: 0.75 })).join(),
        /^After: Thread 0 had its CPU only 25% .* waited 1\.50 s/,
      );
    });
  });

  check(run([0.1], aborted), run([1]), "not comparable with before (that run crashed)");
});

describe("a run that did not finish", () => {
  const endings = { crashed: aborted, failed: { exit: { code: 1, signal: null } }, cancelled: { cancelled: true } };
  for (const [failure, ending] of Object.entries(endings)) {
    it(`is marked as ${failure} in every report, and has no ratios`, () => {
      const [good, bad] = [run([9.8]), run([1], ending)];
      const comparison = compareRuns(good, bad);
      assert.equal(changeSince(good, bad, bad.regions[0]), undefined);
      assert.deepEqual([comparison.failures.after, comparison.total.change?.kind], [failure, "none"]);
      assert.doesNotMatch(JSON.stringify(comparison), /"ratio"/);
      assert.deepEqual(factsOf(bad).at(-1), ["Status", failure]);
      assert.match(renderRun(bad, "/", styleOf({})), new RegExp(`^loop: ${failure} · 1.00 s`, "m"));
      assert.match([...toHtml(bad)].join(""), new RegExp(`<td>${failure} · 1.00 s`));
      assert.match([...toCsv(bad)][1], new RegExp(`^,,${failure},run,`));
    });
  }
});

describe("a run with another machine's caches", () => {
  function simulated(bytes: number, memory: number, cpuName?: string): Run {
    const base = run([1]);
    const levels = [{ level: 3, bytes, ways: 16, victim: false, count: 1, sharedBy: 1 }];
    return {
      ...withRegion(base, { metrics: { ...base.regions[0].metrics, memoryBytes: known(memory, "B", "simulated") } }),
      cacheModel: { machine: cpuName ?? "CPU", foreign: !!cpuName, sampled: true, threads: 1, levels, assumptions: [] },
      modelled: cpuName ? { topology: { ...setup.topology, cpuName }, pins: null } : undefined,
    };
  }
  const [own, other] = [simulated(1e6, 3e9), simulated(1e8, 2e9, "EPYC")];

  it("is listed as that machine's", () =>
    assert.deepEqual(factsOf(other)[3], ["Machine", "model of EPYC, timed on node"]));
  check(other, own, "as fast as before (that run modelled EPYC)");

  it("is no gain and no regression in traffic", () => {
    const [{ table }] = comparisonSections(compareRuns(own, other));
    assert.equal(table.rows.find(([label]) => label === "Memory volume")?.[3], "n/a, other caches");
    assert.deepEqual(regressions(compareRuns(other, own), ["memoryBytes"], 0.05), []);
    assert.equal(regressions(compareRuns(simulated(1e6, 2e9), own), ["memoryBytes"], 0.05).length, 1);
  });
});

describe("a comparison", () => {
  it("ends with the whole program's time, which counts no nested region twice", () => {
    const nested = (base: Run) => ({
      ...base,
      regions: [base.regions[0], { ...base.regions[0], id: "marker:inner", name: "inner" }],
    });
    const { name, summary, table } = comparisonSections(compareRuns(nested(run([3])), nested(run([1]))))[2];
    assert.deepEqual(
      [name, summary, table.rows[0]],
      ["Total, whole program", "2.0x faster than before", ["Time", "4.00 s", "2.00 s", "-50.0%", "measured"]],
    );
  });

  it("has no faster total where a region did less", () => {
    const { total } = compareRuns(run([10], { calls: 10, counted: false }), run([1], { counted: false }));
    assert.deepEqual(total.change, { kind: "none", differences: ["other work"] });
  });

  const judged = (bound: Verdict["bound"], share: number, title: string, base = run([1])) =>
    withRegion(base, {
      verdict: { bound, roof: "", kernel: "", value: 1, share: known(share, "1"), roofs: 0, limits: [] },
      advice: [{ code: title, title, evidence: "", remedy: "Block it.", gain: known(2, "1") }],
    });

  it("tells how the verdict and the advice changed", () => {
    const comparison = compareRuns(judged("compute", 0.2, "Not vectorised"), judged("memory", 0.9, "Strided"));
    assert.deepEqual(comparisonSections(comparison)[0].notes, [
      "Verdict: was at 20% of roof; is now memory-bound, 90% of roof.",
      "Advice that no longer applies: Not vectorised.",
      "New advice: Strided. Block it.",
    ]);
  });

  it("does not take advice for heeded where the later run was not counted", () => {
    const comparison = compareRuns(judged("compute", 0.2, "Not vectorised"), run([1], { counted: false }));
    assert.deepEqual(comparisonSections(comparison)[0].notes, []);
  });

  it("follows lines that moved, also to another checkout", () => {
    const withLines = (file: string, rows: [line: number, text: string, seconds: number][]): Run => {
      const source = rows.map(([line, text, time]) => ({ file, line, text, metrics: { cpuTime: known(time, "s") } }));
      const omitted = { lines: 0, functions: 0, metrics: {} };
      return { ...run([1]), lines: { total: { cpuTime: known(10, "s") }, source, functions: [], omitted, notes: [] } };
    };
    const before = withLines("/main/a.c", [
      [5, "x += y;", 6],
      [6, "z /= 3;", 4],
      [7, "i++;", 0.001],
    ]);
    const after = withLines("/branch/a.c", [
      [6, "  x += y;", 1],
      [7, "z *= third;", 2],
    ]);
    assert.deepEqual(linesTable(compareLines(before, after) ?? [], compareRuns(before, after)).rows, [
      ["a.c:6", "6.00 s → 1.00 s", "x += y;"],
      ["was a.c:6", "4.00 s → -", "z /= 3;"],
      ["a.c:7", "- → 2.00 s", "z *= third;"],
    ]);
  });
});

describe("a regression", () => {
  const keysOf = (before: Run, after: Run) =>
    regressions(compareRuns(before, after), ["time", "flops"], 0.05).map(({ key }) => key);
  it("is growth beyond the limit", () => assert.deepEqual(keysOf(run([1]), run([1.04], { flops: 106 })), ["flops"]));
  it("is growth from nothing too", () => assert.deepEqual(keysOf(run([1], { flops: 0 }), run([1])), ["flops"]));
  it("is no time that repeats call noise", () => assert.deepEqual(keysOf(run([1, 1.3, 0.8]), run([1.2])), []));
  it("is for each unit of work", () =>
    assert.deepEqual(keysOf(run([1], { work: 1 }), run([2.2], { work: 2, flops: 200 })), ["time"]));
  it("is not hidden by fewer calls", () =>
    assert.deepEqual(keysOf(run([10], { calls: 10 }), run([2], { flops: 10 })), ["time"]));

  it("is left open where a lost CPU could explain it, or hide it", () => {
    const isOpen = (before: Run, after: Run) => undecidedTime(compareRuns(before, after), 0.05) !== undefined;
    const [quiet, busy] = [run([1]), run([3.8], { wait: 0.75 })];
    assert.deepEqual(keysOf(quiet, busy), []);
    assert.deepEqual([isOpen(quiet, busy), isOpen(busy, run([2])), isOpen(run([4]), busy)], [true, true, false]);
  });
});
