import assert from "node:assert/strict";
import { type LocalRun, machine, record, totalOf } from "../../support/local-runs";
import { compile } from "../../support/programs";

const mebibyte = 2 ** 20;
const twoSockets = "pack:2 l3:1(size=8MiB) l2:3(size=256KiB) l1d:1(size=32KiB) core:1 pu:2";

function model(topology: string, pins?: string): Promise<LocalRun> {
  const program = compile("test/programs/counting/shared_vector.c", { flags: ["-fopenmp"] });
  return record([program], { pass: { kind: "counting", caches: { sampled: false, topology } }, ...(pins && { pins }) });
}

describe("the modelled caches", () => {
  before(function () {
    if (process.arch !== "x64") this.skip();
  });

  it("have a thread for each core of another machine, none of them pinned", async () => {
    const run = await model(twoSockets);
    const { allowedCpus } = await machine.topology();
    assert.equal(run.output, `6 threads on ${String(allowedCpus.length)} CPUs\n`);
    assert.ok(run.processes[0]?.threads.every(({ pinned }) => !pinned));
    const { levels, threads, foreign, sampled } = run.cacheModel ?? assert.fail("no model");
    assert.deepEqual([threads, foreign, sampled], [6, true, false]);
    assert.deepEqual(levels[2], { level: 3, bytes: 8 * mebibyte, ways: 16, victim: false, count: 2, sharedBy: 3 });
  });

  it("are shared as the pins say", async () => {
    // The main thread left the vector in its own socket's L3. Only another socket has to fetch it.
    const mebibytesRead = async (pins: string) =>
      Math.round(totalOf(await model(twoSockets, pins), "read", /^memoryReadBytes$/) / mebibyte);
    assert.equal(await mebibytesRead("0,2,4"), 0);
    assert.equal(await mebibytesRead("0,6,8"), 1);
  });

  it("are missing with a reason where the topology has none, and the FLOPs are counted", async () => {
    const run = await model("pack:1 core:3 pu:1");
    assert.match(run.unmodelled?.reason ?? "", /gives CPU 0 no L1 data cache/);
    assert.equal(run.cacheModel, undefined);
    assert.match(run.output, /^3 threads/);
    assert.ok(totalOf(run, "read", /^flopsDoubleScalar$/) >= 3 * mebibyte);
  });
});
