import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { assertNear } from "../../support/near";
import { cli, compile, regionNamed, repository, runCli, scratchFolder, valueOf } from "../../support/programs";

const triad = (probe = true) =>
  compile("examples/triad.c", {
    flags: ["-O3", "-fopenmp", ...(probe ? [] : [`-I${repository}/native/include`])],
    probe,
  });
const machine = "pack:1 l3:1(size=4194304) l2:6(size=262144) l1d:1(size=32768) core:1 pu:1";
const elements = 1_200_000;
const args = [String(elements), "2"];

describe("traffic from the command line", () => {
  it("is simulated by default, with rates, and names the caches", async () => {
    const { run, stdout } = await runCli(["--details", triad(), ...args]);
    const region = regionNamed(run, "triad");
    assert.deepEqual([region.metrics.memoryBytes?.source, run.cacheModel?.foreign], ["simulated", false]);
    assertNear(valueOf(region, "l2Bandwidth") * valueOf(region, "time"), 32 * 2 * elements, 0.02);
    assert.match(stdout, /cache model stood for this machine[^]*L1/);
  });

  it("is unavailable, not 0, with --counting flops", async () => {
    const { run } = await runCli(["--counting", "flops", triad(), ...args]);
    assert.throws(() => valueOf(regionNamed(run, "triad"), "memoryBytes"), /not modelled/);
    assert.equal(run.cacheModel, null);
  });

  it("comes from another machine's threads, which -C places, and then has no rates", async () => {
    const { run } = await runCli(["--topology", machine, "-C", "5,1,2,3,4", triad(), ...args]);
    const region = regionNamed(run, "triad");
    assert.deepEqual(
      region.threads.map(({ cpu }) => cpu),
      [5, 1, 2, 3, 4],
    );
    assert.deepEqual(region.metrics.flops, { value: 2 * 2 * elements, unit: "FLOP", source: "counted" });
    assertNear(valueOf(region, "memoryBytes"), 32 * 2 * elements, 0.02);
    assert.throws(() => valueOf(region, "memoryBandwidth"), /another machine/);
    assert.deepEqual([run.pins, run.modelled?.topology.cores.length, run.findings], [null, 6, []]);
  });

  it("takes the machine and the unsampled mode from ridgeline.json, for a program without markers too", async () => {
    const cwd = scratchFolder();
    writeFileSync(path.join(cwd, "ridgeline.json"), JSON.stringify({ topology: machine, unsampled: true, pins: "0" }));
    const { run } = await runCli([triad(false), ...args], { cwd });
    assert.equal(run.cacheModel?.sampled, false);
    // Filling three arrays, two sweeps, and the check of one array.
    assertNear(valueOf(regionNamed(run, "whole program"), "memoryBytes"), (48 + 2 * 32 + 8) * elements, 0.02);
  });

  it("refuses a bad machine or limit before anything runs", async () => {
    for (const [options, message] of [
      [["--topology", "missing.xml"], /missing\.xml/],
      [["--topology", machine, "-C", "6"], /no CPU 6\b/],
      [["--counting-limit", "soon"], /number of seconds/],
    ] as const) {
      const { status, stdout, stderr } = await cli(["run", ...options, "echo", "ran"]);
      assert.deepEqual([status, stdout], [1, ""]);
      assert.match(stderr, message);
    }
  });
});
