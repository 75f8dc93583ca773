import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { cli, scratchFolder, writeTree } from "../../support/programs";

describe("an export of a run without call paths", () => {
  it("is refused before the program runs, where no samples will be taken", async () => {
    const { status, stderr, cwd } = await cli(["run", "-g", "TIME", "-o", "run.pprof", "touch", "ran"]);
    assert.notEqual(status, 0);
    assert.match(stderr, /run\.pprof needs sampled call paths, and -g TIME takes no samples/);
    assert.ok(!existsSync(path.join(cwd, "ran")));
  });

  it("keeps the old file, and says where the results are", async () => {
    const cwd = writeTree(scratchFolder(), { "run.trace": "earlier", "ridgeline.json": '{ "group": "TIME" }' });
    const { status, stderr } = await cli(["run", "--counting", "off", "--roofs", "off", "-o", "run.trace", "true"], {
      cwd,
    });
    assert.equal(status, 1);
    assert.match(stderr, /Cannot write run\.trace: the run has no call paths[^]*The results are in/);
    assert.equal(readFileSync(path.join(cwd, "run.trace"), "utf8"), "earlier\n");
  });
});
