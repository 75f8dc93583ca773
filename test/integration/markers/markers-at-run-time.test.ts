import assert from "node:assert/strict";
import path from "node:path";
import type { Run } from "../../../server/model/run";
import { cli, compile, regionNamed, repository, runCli, valueOf } from "../../support/programs";
import { siteOf } from "../../support/source-lines";

const source = "test/programs/marker_cases.c";
const program = () => compile(source, { flags: ["-fopenmp", "-pthread"] });
const runCase = (...args: string[]) => runCli([program(), ...args]);

/** A host with one CPU adds a finding to every threaded case. */
const codes = (run: Run) => run.findings.map(({ code }) => code).filter((code) => code !== "oversubscribed");
const finding = (run: Run, code: string) =>
  run.findings.find((each) => each.code === code) ?? assert.fail(`no ${code}`);
const summary = (run: Run) => Object.fromEntries(run.regions.map((r) => [r.name, [r.calls, r.metrics.flops?.value]]));
const perThread = (run: Run, name: string) => regionNamed(run, name).threads.map((t) => [t.calls, valueOf(t, "flops")]);

describe("markers at run time", () => {
  it("names a program that does not exist", async () => {
    const { status, stderr, stdout } = await cli(["run", "./no-such-program"]);
    assert.notEqual(status, 0);
    assert.match(stderr, /error: .*no-such-program/);
    assert.equal(stdout, "");
  });

  it("measures a program built without markers as a whole, and says that its source has some", async () => {
    const plain = compile(source, {
      flags: ["-fopenmp", "-pthread", "-I", path.join(repository, "dist/native/include")],
      probe: false,
    });
    const { run, stdout } = await runCli([plain, "init-first"]);
    assert.deepEqual(codes(run), ["no-markers", "markers-off"]);
    assert.deepEqual(summary(run), { "whole program": [1, 2000] });
    assert.match(stdout, /has markers, but they were compiled to nothing.*ridgeline flags/);
    assert.doesNotMatch(stdout, /no-markers/);
  });

  it("gives results without CLOSE", async () => {
    const { run, status } = await runCase("no-close");
    assert.deepEqual([status, codes(run), summary(run)], [0, ["missing-close"], { done: [1, 1000] }]);
  });

  it("misses no CLOSE where there was no INIT", async () => {
    const script = "import ridgeline\nwith ridgeline.region('alone'): pass";
    const { run } = await runCli(["--counting", "off", "python3", "-c", script]);
    assert.deepEqual([run.regions[0].name, codes(run).includes("missing-close")], ["alone", false]);
  });

  it("gives results after a crash", async () => {
    const { run, status, stdout } = await runCase("crash");
    assert.deepEqual([status, run.exit], [139, { code: null, signal: "SIGSEGV" }]);
    assert.deepEqual([codes(run), summary(run)], [["crashed"], { done: [1, 1000] }]);
    assert.match(stdout, /ended by SIGSEGV/);
  });

  it("gives times after a kill, and does not start the program again", async () => {
    const { run, status } = await runCase("killed");
    assert.deepEqual([status, run.counting], [137, "skipped"]);
    assert.ok(valueOf(regionNamed(run, "done"), "time") > 0);
  });

  it("points at both lines of a START and STOP whose names differ", async () => {
    const { run } = await runCase("mismatch");
    assert.deepEqual(codes(run), ["unclosed-region", "unmatched-stop"]);
    assert.deepEqual(finding(run, "unclosed-region").sites, [siteOf(source, 'START("loop")')]);
    assert.deepEqual(finding(run, "unmatched-stop").sites, [siteOf(source, 'STOP("kernel")')]);
    assert.deepEqual(summary(run), { before: [1, 100], loop: [0, null], after: [1, 200] });
  });

  it("passes on the status of a return from inside a region, and flags the region", async () => {
    const { run, status } = await runCase("early-return");
    assert.deepEqual([status, run.exit.code], [43, 43]);
    assert.equal(finding(run, "unclosed-region").region, "abandoned");
    assert.equal(regionNamed(run, "abandoned").metrics.time?.source, "unavailable");
  });

  it("measures overlapping, nested and recursive regions inclusively, and nothing twice", async () => {
    const { run } = await runCase("overlap");
    const flops = Object.fromEntries(run.regions.map((region) => [region.name, valueOf(region, "flops")]));
    assert.deepEqual(flops, { a: 21, b: 320, outer: 145, inner: 140, around: 4000, recursive: 4000 });
    const time = (name: string) => valueOf(regionNamed(run, name), "time");
    assert.ok(time("recursive") >= 0.04 && time("recursive") <= time("around"));
    assert.deepEqual(codes(run), []);
  });

  it("keeps every name exactly, and as text", async () => {
    const names = ["a b", "a:b", "a,b", "a-1", "größe", "<b>", "=1+1", "__proto__", 'say "hi"\\', "\x1b[31mred\nline"];
    const { run, stdout } = await runCase("names", ...names);
    assert.deepEqual(
      run.regions.map((region) => [region.name, valueOf(region, "flops")]),
      names.map((name, index) => [name, index + 2]),
    );
    for (const name of names.slice(0, -1)) assert.ok(stdout.includes(`\n${name}  `), name);
    assert.ok(stdout.includes("\\u001b[31mred\\u000aline  ") && !stdout.includes("\x1b"));
  });

  it("compares names by content", async () => {
    const { run } = await runCase("built-names");
    assert.deepEqual(summary(run), { "step 0": [3, 30], "step 1": [3, 30], reused: [1, 10] });
  });

  it("keeps state per thread with 5 threads on 2 CPUs, and notes the oversubscription", async () => {
    const { allowedCpus } = (await runCli(["-g", "TIME", "true"])).run.topology;
    const { run } = await runCli(["-C", allowedCpus.slice(0, 2).join(), program(), "concurrent"]);
    assert.deepEqual(summary(run), { worker: [5, 15000] });
    assert.deepEqual(
      perThread(run, "worker"),
      [1000, 2000, 3000, 4000, 5000].map((flops) => [1, flops]),
    );
    assert.match(finding(run, "cpu-shared").message, /oversubscribed: 5 threads but only [12] CPU/);
    const region = regionNamed(run, "worker");
    assert.equal(valueOf(region, "time"), Math.max(...region.threads.map((thread) => valueOf(thread, "time"))));
  });

  it("adds up the times of threads that ran one after another", async () => {
    const region = regionNamed((await runCase("successive")).run, "worker");
    const sum = region.threads.reduce((total, thread) => total + valueOf(thread, "time"), 0);
    assert.ok(sum >= 0.1 && Math.abs(valueOf(region, "time") - sum) < 1e-9);
  });

  for (const name of ["init-first", "no-init", "parallel-before-init"]) {
    it(`measures a team alike: ${name}`, async () => {
      const { run } = await runCase(name);
      assert.deepEqual([summary(run), codes(run)], [{ team: [2, 2000] }, []]);
      assert.deepEqual(perThread(run, "team").flat(), [1, 1000, 1, 1000]);
    });
  }

  it("measures START and STOP in separate parallel blocks per thread, with no warning", async () => {
    const { run } = await runCase("split");
    assert.deepEqual([perThread(run, "split").flat(), codes(run)], [[1, 1000, 1, 1000], []]);
  });

  it("covers the threads that work under a region of serial code", async () => {
    const { run } = await runCase("serial");
    assert.deepEqual([summary(run), perThread(run, "serial").flat()], [{ serial: [1, 2000] }, [1, 1000, 0, 1000]]);
  });

  it("reports the measured cost of an empty region entered a million times", async () => {
    const { run } = await runCli(["--counting", "off", program(), "empty"]);
    assert.deepEqual(codes(run), ["marker-overhead"]);
    const { region, message } = finding(run, "marker-overhead");
    assert.equal(region, "empty");
    assert.match(message, /pair was measured at [\d.]+ [nµ]s: its 1,000,000 calls spent/);
  });

  it("joins a forked child's regions, and leaves out the shell that started them", async () => {
    const { run } = await runCli(["sh", "-c", '"$0" fork; /bin/true', program()]);
    assert.deepEqual(summary(run), { both: [2, 120] });
    const processes = regionNamed(run, "both").threads.map((thread) => thread.process);
    assert.deepEqual(processes, [0, 1]);
  });

  it("reads software events per region", async () => {
    const { run } = await runCli(["-g", "task-clock,page-faults", "--counting", "off", program(), "touch"]);
    const [touch, sleep] = [regionNamed(run, "touch"), regionNamed(run, "sleep")];
    assert.ok(valueOf(touch, "page-faults") >= 200 && valueOf(sleep, "page-faults") < 20);
    assert.ok(valueOf(touch, "task-clock") > 1e-3 && valueOf(touch, "task-clock") < 1.2 * valueOf(touch, "time"));
    assert.ok(valueOf(sleep, "task-clock") < 0.5 * valueOf(sleep, "time"));
  });
});
