import assert from "node:assert/strict";
import { assembleRun, type CountingPass } from "../../../server/analysis/assemble-run";
import type { Recording, Tally } from "../../../server/model/recording";
import { counts, recording, setup } from "../../support/samples/recordings";

/** A program without markers that has an annotation for each tally, on its one thread. */
function annotated(tallies: Partial<Tally>[]): Recording {
  const base = recording([{}]);
  const [process] = base.processes;
  const [region] = process.regions;
  const regions = tallies.map((tally, index) => ({
    ...region,
    name: `\x1fannotation:kernel ${index}`,
    tallies: [{ ...region.tallies[0], ...tally }],
  }));
  return { ...base, processes: [{ ...process, markerCost: 1e-8, regions }] };
}

const runOf = (timed: Recording, counting: CountingPass) =>
  assembleRun(setup, { recording: timed, schedule: [], cancelled: false }, counting);

describe("a run with annotations", () => {
  it("keeps the counts of their completed calls, but not the whole program's, when counting is stopped", () => {
    const { regions } = runOf(annotated([{ calls: 10 }]), {
      state: "stopped",
      recording: annotated([{ calls: 2, readings: counts({ flopsDoubleScalar: 6 }) }]),
      obstacle: { reason: "It reached its limit." },
    });
    assert.deepEqual(
      regions.map(({ id, metrics: { flops } }) => [id, flops?.value, flops?.source]),
      [
        ["program", null, "unavailable"],
        ["annotation:kernel 0", 30, "estimated"],
      ],
    );
  });

  it("keeps the longest if there are too many", () => {
    const tallies = Array.from({ length: 1002 }, (_, index) => ({ time: 1e-6 * (index + 1) }));
    const { regions, findings } = runOf(annotated(tallies), { state: "pending" });
    assert.deepEqual([regions.length, regions[1].name], [1001, "kernel 2"]);
    assert.ok(findings.some(({ code }) => code === "annotations-too-many"));
  });
});
