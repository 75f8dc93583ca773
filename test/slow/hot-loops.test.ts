import assert from "node:assert/strict";
import { total } from "../../server/metrics/arithmetic";
import { isSampled } from "../../server/model/region-id";
import { buildHotProgram, loopOfMarker, type HotProgram } from "../support/hot-projects";
import { assertNear } from "../support/near";
import { withoutPerf } from "../support/perf-access";
import { runCli, valueOf } from "../support/programs";
import { machineWith } from "../support/samples/layers";

/** `npm run bench -- hot-loops` has every combination, and the times. */
const programs: (HotProgram & { steps: number; refusesPerf?: true })[] = [
  { source: "test/projects/hot/c", compiler: "gcc", flags: ["-O2"], steps: 50, refusesPerf: true },
  { source: "test/projects/hot/cpp", compiler: "clang++-19", flags: ["-O3", "-flto"], steps: 50 },
  { source: "test/projects/hot/fortran", compiler: "gfortran", flags: ["-O3", "-flto"], steps: 50 },
];

// Each array is many times this cache, so the traffic does not depend on how the threads take turns.
const options = ["--counting", "traffic", "--topology", machineWith(2, 2 ** 21), "--"];

describe("hot loops without markers", () => {
  for (const program of programs) {
    const { source, compiler, flags, steps, refusesPerf } = program;
    it(`have the counts of the markers round them: ${source}, ${compiler} ${flags.join(" ")}`, async () => {
      const measure = async (markers: boolean) => {
        const argv = [buildHotProgram(program, { markers }), String(steps)];
        const env = { OMP_NUM_THREADS: "2", OMP_WAIT_POLICY: "passive" };
        return (await runCli([...options, ...argv], { sampled: true, env, ...(refusesPerf && withoutPerf()) })).run;
      };
      const [marked, plain] = [await measure(true), await measure(false)];
      const markers = marked.regions.filter(({ kind }) => kind === "marker");
      assert.ok(markers.length >= 3);
      for (const marker of markers) {
        const loop = loopOfMarker(marker, plain) ?? assert.fail(`There is no loop at ${marker.name}.`);
        assertNear(valueOf(loop, "flops"), valueOf(marker, "flops"), 0.01, `the FLOPs of ${marker.name}`);
        const [bytes, expected] = [loop, marker].map((region) => valueOf(region, "memoryBytes"));
        if (expected > 1e8) assertNear(bytes, expected, 0.05, `the traffic of ${marker.name}`);
        assert.equal(loopOfMarker(marker, marked)?.parent, marker.id);
      }
      const covered = total(plain.regions.filter(isSampled).map((region) => valueOf(region, "ownShare")));
      assert.ok(covered >= 0.95 && covered <= 1 + 1e-9, `The regions hold ${covered} of the time.`);
    });
  }
});
