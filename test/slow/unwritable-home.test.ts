import assert from "node:assert/strict";
import path from "node:path";
import { cli, compile, runCli, scratchFolder, writeTree } from "../support/programs";

describe("a home that cannot be written to", function () {
  this.timeout(300_000);
  /** Not even root can make a folder below a file. */
  function homeless(): Record<string, string> {
    const home = path.join(writeTree(scratchFolder(), { file: "" }), "file");
    return { XDG_CACHE_HOME: home, XDG_STATE_HOME: home };
  }

  it("leaves the doctor's report, with a note", async () => {
    const { status, stdout } = await cli(["doctor"], { env: homeless() });
    assert.match(stdout, /yes +Markers[^]*Cannot keep the self-check's verdict[^]*XDG_STATE_HOME/);
    assert.equal(status, 0);
  });

  it("has a run measure each team's roofs once", async () => {
    // On one CPU, the verdict and both teams of the ECM model need the same roofs.
    const cpu = String(JSON.parse((await cli(["topology", "--json"])).stdout).allowedCpus[0]);
    const options = { env: homeless(), prefix: ["taskset", "-c", cpu] };
    const { run, stderr } = await runCli([compile("examples/triad.c"), "1000000", "40"], { ...options, roofs: true });
    assert.equal(stderr.match(/Measuring this node's roofs/g)?.length, 1, stderr);
    assert.match(stderr, /Cannot keep the roofs/);
    assert.ok(run.regions[0].verdict);
  });
});
