import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { faultsByThread, record, recordedRegion, type LocalOptions } from "../../support/local-runs";
import { hasPerf, withoutPerf } from "../../support/perf-access";
import { compile, regionNamed, runCli, valueOf } from "../../support/programs";
import { twoCpus } from "../../support/samples/where";

const program = () => compile("test/programs/probe/regions.c", { flags: ["-fopenmp", "-pthread"] });
const scenario = (names: string, options?: LocalOptions) => record([program(), ...names.split(" ")], options);

describe("the probe", () => {
  describe("in a region that serial code opened", () => {
    it("covers threads that begin and end inside it, once each, and leaves idle ones out", async () => {
      const run = await scenario("born-inside");
      assert.deepEqual(faultsByThread(recordedRegion(run, "outer")), ["0:1:0", "2:0:2", "3:1:3", "4:1:0", "5:0:2"]);
    });

    it("covers a pool that was there before, but not from inside a parallel region", async () => {
      const run = await scenario("pool");
      assert.deepEqual(faultsByThread(recordedRegion(run, "serial")), ["0:1:1", "1:0:1"]);
      assert.deepEqual(faultsByThread(recordedRegion(run, "master")), ["0:1:1"]);
    });
  });

  it("counts recursion's calls, but its work once", async () => {
    assert.deepEqual(faultsByThread(recordedRegion(await scenario("recursion"), "recursive")), ["0:3:3"]);
  });

  it("resets, reports and writes totals, and keeps errno", async () => {
    const run = await scenario("readout");
    assert.equal(run.output, "2 2 1 2 1\n");
    assert.deepEqual(run.processes[0]?.regions.map(faultsByThread), [["0:2:2"]]);
    assert.match(readFileSync(path.join(run.cwd, "totals.txt"), "utf8"), /^0\t2\t[\d.]+\t\d+\t20\d\d\treset$/m);
  });

  for (const [ending, signal] of Object.entries({ crash: "SIGSEGV", kill: "SIGKILL" })) {
    it(`keeps its results and the markers' cost after a ${ending}`, async () => {
      const run = await scenario(`no-core ${ending}`);
      assert.deepEqual(run.exit, { code: null, signal });
      assert.deepEqual(faultsByThread(recordedRegion(run, "done")), ["0:1:1"]);
      assert.equal(recordedRegion(run, "open").tallies[0]?.leftOpen, true);
      assert.equal(run.processes[0]?.closed, false);
      assert.ok((run.processes[0].markerCost ?? 0) > 0);
      assert.ok((run.total.readings["page-faults"]?.value ?? 0) >= 1000);
    });
  }

  it("keeps a forked child apart from its parent", async () => {
    const { processes } = await scenario("fork");
    const regions = processes.map((each) => each.regions.map((region) => [region.name, ...faultsByThread(region)]));
    assert.deepEqual(regions, [[["parent", "0:1:1"]], [["child", "0:1:2"]]]);
    assert.equal(processes[1]?.lifetimes.length, 1);
  });

  it("keeps what came before an exec", async () => {
    const { processes } = await scenario("recursion exec");
    const summary = processes.map(({ regions, lifetimes }) => [regions[0]?.name, lifetimes.length]);
    assert.deepEqual(summary.flat(), ["recursive", 1, "work", 1]);
  });

  it("never reads a descriptor that the program has reused, and recovers", async function () {
    const run = await scenario("reuse");
    assert.equal(run.output, "1\n");
    assert.deepEqual(faultsByThread(recordedRegion(run, "after")), ["0:1:1"]);
    const across = recordedRegion(run, "across").tallies[0]?.readings["page-faults"];
    // Where perf is denied, the probe has no descriptor to lose.
    if (!hasPerf()) this.skip();
    assert.ok(across?.value === null, JSON.stringify(across));
    assert.match(across.obstacle.reason, /closed/);
  });

  it("takes 10,000 regions and 1,024 threads", async () => {
    const run = await scenario("regions threads");
    const regions = run.processes[0]?.regions ?? [];
    assert.equal(regions.filter(({ tallies }) => tallies.length === 1 && tallies[0]?.calls === 2).length, 10_000);
    const counted = recordedRegion(run, "shared").tallies.filter(({ readings }) => readings["page-faults"]?.value);
    assert.equal(counted.length, 1024);
  });

  it("reports a file that cannot grow, and lets the program finish", async () => {
    const run = await scenario("work small-files regions");
    assert.equal(run.exit.code, 0);
    assert.deepEqual(faultsByThread(recordedRegion(run, "work")), ["0:1:1"]);
    assert.match(run.processes[0]?.faults[0]?.reason ?? "", /could not extend its file.*too large/);
  });

  it("pins threads in order of creation, and gives an exec the whole list", async function () {
    const [first, second] = await twoCpus(this);
    const pins = `${second},${first}`;
    const { output } = await scenario("pins", { pins });
    // The first thread has ended when the second is created, and leaves it its CPU.
    assert.equal(output, `${process.env.OMP_NUM_THREADS ?? "2"}\n${second} of 1\n${first} of 1\n${first} of 1\n`);
    assert.equal((await scenario("exec-nproc", { pins })).output, "2\n");
  });

  it("counts context switches, and time on the CPU in seconds", async () => {
    const [tally] = recordedRegion(await scenario("sleeps", { events: ["cs", "task-clock"] }), "sleeps").tallies;
    assert.ok(tally && (tally.readings.cs?.value ?? 0) >= 20);
    const onCpu = tally.readings["task-clock"]?.value ?? 0;
    assert.ok(onCpu > 0 && onCpu < tally.time);
  });

  it("keeps faults and CPU time right in regions too brief for a read each", async () => {
    const run = await scenario("brief");
    assert.deepEqual(faultsByThread(recordedRegion(run, "one fault")), ["0:2000:2"]);
    const quiet = recordedRegion(run, "no fault");
    assert.deepEqual(faultsByThread(quiet), ["0:2000:0"]);
    const onCpu = quiet.tallies[0]?.readings["task-clock"]?.value ?? 0;
    // 4 million dependent stores take a CPU more than 0.5 ms.
    assert.ok(onCpu > 5e-4 && onCpu < (run.processes[0]?.lifetimes[0]?.readings["task-clock"]?.value ?? 0));
  });

  it("reads the counting engine for the threads under a serial region", async function () {
    if (process.arch !== "x64") this.skip();
    const { tallies } = recordedRegion(await scenario("flops flops", { pass: { kind: "counting" } }), "flops");
    assert.deepEqual(
      tallies.map(({ readings }) => readings.flopsDoubleScalar),
      [{ value: 2000 }, { value: 2000 }],
    );
  });

  it("falls back on the kernel's accounting where perf is denied", async () => {
    const options = ["-g", "task-clock,page-faults,cs,migrations,cycles", "--counting", "off"];
    const { run, status } = await runCli([...options, program(), "pool", "sleeps"], withoutPerf());
    assert.equal(status, 0);
    const serial = regionNamed(run, "serial");
    assert.equal(Math.round(valueOf(serial, "page-faults") / 100), 20);
    assert.ok(valueOf(serial, "task-clock") > 0);
    assert.ok(valueOf(regionNamed(run, "sleeps"), "cs") >= 20);
    assert.throws(() => valueOf(serial, "cycles"), /denies performance counters/);
  });
});
