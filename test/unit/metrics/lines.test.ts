import assert from "node:assert/strict";
import { assembleLines } from "../../../server/analysis/assemble-lines";
import { hintLabel } from "../../../server/lsp/markdown/line-hint-text";
import type { Cost, Profile } from "../../../server/model/profile";
import type { Recording } from "../../../server/model/recording";

/** A pass in which line N of a.c has the Nth cost. */
function pass(costs: Cost[], changes: Partial<Profile> = {}): Recording {
  const lines = costs.map((own, i) => ({ file: "/a.c", line: i + 1, built: 0, executions: 0, own, inclusive: own }));
  const profile = { lines, functions: [], totals: {}, samplePeriod: 0.002, lostSamples: 0, kernelTime: 0, ...changes };
  return { exit: { code: 0, signal: null }, total: { time: 1, readings: {} }, processes: [], profile };
}

describe("a run's lines", () => {
  it("are bounded, and account for what is left out", () => {
    const costs = Array.from({ length: 5000 }, (_, i) => ({ instructions: i < 400 ? 100 : 1 }));
    const { source, omitted } = assembleLines(pass([]), pass(costs), []);
    assert.deepEqual([source.length, omitted.lines, omitted.metrics.instructions?.value], [300, 4700, 14_600]);
  });

  it("give no counts, rather than 0, to a line that was only sampled, and tell of lost samples", () => {
    const timed = pass([{ samples: 30 }, { samples: 70 }], { lostSamples: 3 });
    const { source, total } = assembleLines(timed, pass([{ instructions: 5 }]), []);
    assert.deepEqual(Object.keys(source.find(({ line }) => line === 2)?.metrics ?? {}), ["timeShare", "cpuTime"]);
    assert.match(JSON.stringify(total.timeShare), /100 samples.*At least 3 more records/);
  });

  it("have estimated counts where the passes differ", () => {
    const differ = { code: "passes-differ", severity: "warning", message: "" } as const;
    const { source } = assembleLines(pass([]), pass([{ instructions: 5 }]), [differ]);
    assert.equal(source[0]?.metrics.instructions?.source, "estimated");
  });

  it("make hints that VS Code does not cut", () => {
    const { source, total } = assembleLines(
      pass([{ samples: 62 }, { samples: 30 }, { samples: 8 }]),
      pass([
        { instructions: 1, flopsDouble256: 680e6, flopsDoubleScalar: 120e6, memoryReadBytes: 12.8e9 },
        { instructions: 1, flopsSingleScalar: 2e8 },
        { instructions: 1, memoryWriteBytes: 1e9 },
      ]),
      [],
    );
    assert.deepEqual(
      source.map((line) => hintLabel(line, total)),
      ["~62% · 800 MFLOP · 85% 256-bit · ~12.8 GB", "~30% time · 200 MFLOP · scalar", "~8% time · ~1.00 GB memory"],
    );
  });
});
