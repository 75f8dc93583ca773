// The limits of docs/reference/limits.md, through the command line.
import assert from "node:assert/strict";
import { truncateSync, writeFileSync } from "node:fs";
import path from "node:path";
import { checkSize } from "../../server/machine/recording-limits";
import { cli, compile, runCli, scratchFolder } from "../support/programs";

describe("limits", () => {
  const many = () => compile("test/programs/regions_by_threads.c", { flags: ["-fopenmp"] });
  const timed = ["-g", "TIME"];

  it("admit 1,024 threads", async () => {
    const { run } = await runCli([...timed, many(), "2", "1024"]);
    assert.deepEqual(
      run.regions.map(({ calls }) => calls),
      [1024, 1024],
    );
  });

  const refusals = [
    ["25001", "1", /25,001 regions, and the limit is 25,000\.\n +Use fewer names/],
    ["4000", "64", /256,000 pairs of a region and a thread, and the limit is 250,000/],
  ] as const;
  for (const [regions, threads, message] of refusals) {
    it(`refuse ${regions} regions on ${threads} threads`, async () => {
      const { status, stderr } = await cli(["run", ...timed, many(), regions, threads]);
      assert.equal(status, 1);
      assert.match(stderr, message);
    });
  }

  it("refuse a region with too many threads", () => {
    const processes = Array.from({ length: 33 }, () => ({ name: "a", threads: 1000 }));
    assert.throws(() => checkSize(processes), /33,000 threads in one region, and the limit is 32,768/);
  });

  it("admit a name of 16,384 bytes, and leave out only the region of a longer one", async () => {
    const names = [16_384, 16_385].map((length) => "x".repeat(length));
    const { run, stdout } = await runCli([...timed, compile("test/programs/unruly.c"), "name", ...names]);
    assert.deepEqual(
      run.regions.map(({ name }) => name),
      ["before", names[0], "after"],
    );
    assert.match(stdout, /name is longer than 16384 bytes/);
  });

  it("refuse a run file that is too large or endless, without reading it", async () => {
    const file = path.join(scratchFolder(), "large.json");
    writeFileSync(file, "");
    truncateSync(file, 5e9);
    assert.match((await cli(["report", file])).stderr, /has 5000 MB, and the limit for a run is 500 MB/);
    assert.match((await cli(["report", "/dev/zero"])).stderr, /is a device/);
  });
});
