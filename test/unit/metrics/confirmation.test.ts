import assert from "node:assert/strict";
import { assembleRun } from "../../../server/analysis/assemble-run";
import { needsConfirmation } from "../../../server/metrics/counting/confirmation";
import type { Role } from "../../../server/model/results/placement";
import type { Cost } from "../../../server/model/profile";
import type { InputDifference, RecordedProcess, Recording } from "../../../server/model/recording";
import { counts, recording, setup } from "../../support/samples/recordings";

type Counts = Parameters<typeof counts>[0];

/** A counting pass of one thread, whose region ends at 100 s and is all on one line. */
function pass(values: Counts, totals: Cost = values): Recording {
  const line = { file: "/project/a.c", line: 15, built: 0, executions: 1, own: values, inclusive: values };
  const profile = { lines: [line], functions: [], totals, samplePeriod: 0, lostSamples: 0, kernelTime: 0 };
  return { ...recording([{ readings: counts(values) }]), profile };
}

/** The sources of the region's and the lines' instructions, then the codes of the findings. */
function outcome(counted: Recording, confirmation?: Recording): unknown[] {
  const timed = { recording: recording([{}]), schedule: [], cancelled: false };
  const { regions, lines, findings } = assembleRun(setup, timed, { state: "done", recording: counted, confirmation });
  const sources = [regions[0]?.metrics.instructions?.source, lines?.total.instructions?.source];
  return [...sources, ...findings.map(({ code }) => code)];
}

const exact = ["counted", "counted"];
const doubted = ["estimated", "estimated", "passes-differ"];

/** A process that lived from `begin` to `end`, with a further thread for each role. */
function processOf(program: string, begin: number, end: number, cpuTime: number, roles: Role[] = []): RecordedProcess {
  const [blank] = recording([]).processes;
  const threads = ["worker" as const, ...roles].map((role, index) => {
    return { index, cpu: 0, pinned: false, slot: index, role, usage: { begin, end, cpuTime } };
  });
  return { ...blank, program, regions: [], threads };
}

describe("a confirmation", () => {
  const solver = processOf("solver", 1, 9, 8);
  const rank = (index: number) => ({ ...processOf("solver", 1, 9, 8, ["helper"]), rank: { index, size: 2 } });
  const cases: [string, RecordedProcess[], boolean][] = [
    ["one thread", [solver], false],
    ["two threads", [processOf("solver", 1, 9, 8, ["worker"])], true],
    ["a helper thread and an idle pool", [processOf("solver", 1, 9, 8, ["helper", "pool"])], false],
    ["a shell that waits", [processOf("sh", 0, 10, 0.01), solver], false],
    ["programs that follow each other", [solver, processOf("plot", 9, 12, 3)], false],
    ["two busy programs at once", [solver, processOf("plot", 5, 12, 3)], true],
    ["an idle fork of a busy program", [solver, processOf("solver", 2, 3, 0)], true],
    ["MPI ranks of one thread", [processOf("mpirun", 0, 10, 1, ["worker"]), rank(0), rank(1)], false],
  ];
  for (const [title, processes, expected] of cases) {
    it(`is ${expected ? "" : "not "}needed for ${title}`, () => {
      const both = { ...recording([]), processes };
      assert.equal(needsConfirmation(both, both), expected);
    });
  }

  it("is needed for entropy that was not replayed, and for threads that only the engine saw", () => {
    const sandbox = { differences: [], openedRandomDevice: true };
    const passes = [
      pass({}),
      { ...pass({}), sandbox },
      pass({}, { libraryEntropyReads: 1 }),
      pass({}, { threadsStarted: 1 }),
    ];
    assert.deepEqual(
      passes.map((counted) => needsConfirmation(recording([{}]), counted)),
      [false, true, true, true],
    );
  });

  it("judges a region by its FLOPs, however much its threads spin", () => {
    const work = { instructions: 1e9, flopsDouble256: 1e8, loads: 1e8 };
    assert.deepEqual(outcome(pass(work), pass({ ...work, flopsDouble256: 1e8 + 500, loads: 9e8 })), exact);
    assert.deepEqual(outcome(pass(work), pass({ ...work, flopsDoubleScalar: 5e4, instructions: 2e9 })), exact);
    assert.deepEqual(outcome(pass(work), pass({ ...work, flopsDouble256: 1.001e8 })), doubted);
  });

  it("judges a region with next to no FLOPs by its loads and stores", () => {
    const work = { instructions: 1e9, flopsDoubleScalar: 3, loads: 1e8 };
    assert.deepEqual(outcome(pass(work), pass({ ...work, loads: 1.1e8 })), exact);
    assert.deepEqual(outcome(pass(work), pass({ ...work, loads: 2e8 })), doubted);
  });

  it("doubts only the lines if the work differs outside the regions", () => {
    const work = { instructions: 1e9, flopsDouble256: 1e8 };
    assert.deepEqual(outcome(pass(work), pass(work, { ...work, flopsDouble256: 2e8 })), ["counted", "estimated"]);
  });

  it("shows that clock values which were not replayed left the work as it was", () => {
    const counted = pass({ instructions: 1e9, flopsDouble256: 1e8 });
    counted.processes[0].threads[0].replayLostAt = 50;
    assert.deepEqual([outcome(counted), outcome(counted, counted)], [doubted, exact]);
  });
});

describe("input that the counting pass did not get again", () => {
  const withDifference = (changes: Omit<InputDifference, "reason">): Recording => ({
    ...pass({ instructions: 1e9 }),
    sandbox: { differences: [{ reason: "The file changed.", ...changes }], openedRandomDevice: false },
  });

  it("makes the counts estimates if it may have changed the work", () => {
    assert.deepEqual(outcome(withDifference({ at: 50, isCertain: false })), doubted);
  });

  it("makes them unavailable if it surely did", () => {
    const expected = ["unavailable", "unavailable", "passes-differ"];
    assert.deepEqual(outcome(withDifference({ at: 50, isCertain: true })), expected);
  });

  it("spares a region that had ended", () => {
    assert.deepEqual(outcome(withDifference({ at: 101, isCertain: false })), ["counted", "estimated"]);
  });
});
