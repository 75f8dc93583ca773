// What the launcher samples from outside a program: sleeping threads, programs without the probe, and events.
import assert from "node:assert/strict";
import { total } from "../../../server/metrics/arithmetic";
import type { Run } from "../../../server/model/run";
import { ending, pathsOf } from "../../support/call-paths";
import { record } from "../../support/local-runs";
import { assertNear } from "../../support/near";
import { hasPerf, withoutPerf } from "../../support/perf-access";
import { compile, regionNamed, repository, runCli, valueOf } from "../../support/programs";

const sample = (...argv: string[]) => record(argv, { pass: { kind: "timed", events: [], sampleLines: true } });
const sleeper = "test/programs/sampling/sleeper.c";
const withoutProbe = (source: string, ...flags: string[]) =>
  compile(source, { flags: ["-pthread", `-I${repository}/native/include`, ...flags], probe: false });

/** The hottest region of a function. */
function regionIn(run: Run, name: string) {
  const region = run.regions.find((each) => each.name.split(" ")[0] === name);
  assert.ok(region, `nothing of ${name} among ${run.regions.map((each) => each.name).join(", ")}`);
  return region;
}

describe("a sleeping thread", () => {
  it("has its time at its call path, in the marked region that it or its creator has open", async () => {
    const paths = pathsOf(await sample(compile(sleeper, { flags: ["-pthread"] })));
    const asleepIn = (calls: RegExp) => {
      const found = paths.filter((path) => path.blocked > 0 && calls.test(path.calls));
      const seconds = total(found.map(({ blocked }) => blocked));
      // A thread that holds a lock may have to wait for a CPU, so there is no upper limit.
      assert.ok(seconds > 0.1, `${seconds} s in ${calls}: ${JSON.stringify(paths)}`);
      return [...new Set(found.map(({ thread, region }) => `${thread} ${region}`))];
    };
    assert.deepEqual(asleepIn(/^_start .* main napping /), ["0 undefined"]);
    assert.deepEqual(asleepIn(/ main polling /), ["0 input"]);
    assert.deepEqual(asleepIn(/ locking /), ["1 input"]);
    assert.equal(total(ending(paths, "main working").map(({ blocked }) => blocked)), 0);
  });

  it("makes a program's time waiting, and none of its code hot", async () => {
    const { run } = await runCli(["--counting", "off", "sleep", "1"], { sampled: true });
    assert.deepEqual(
      run.regions.map(({ name }) => name),
      ["whole program"],
    );
    assert.ok(valueOf(regionNamed(run, "whole program"), "waitTime") > 0.5);
  });
});

describe("a program without the probe", () => {
  const commands: Record<string, () => string[]> = {
    "that is static, behind a script": () => ["sh", "-c", '"$0"; true', withoutProbe(sleeper, "-static")],
    "whose environment was cleared": () => ["env", "-i", withoutProbe(sleeper)],
  };
  for (const [name, command] of Object.entries(commands)) {
    it(`has whole call paths, running and asleep: one ${name}`, async function () {
      if (!hasPerf() && process.arch !== "x64") this.skip();
      const paths = pathsOf(await sample(...command()));
      const seconds = total(ending(paths, "_start .* main working").map(({ user, kernel }) => user + kernel));
      assert.ok(Math.abs(Math.log2(seconds / 0.15)) < 1.5, `${seconds} s`);
      assert.ok(paths.some(({ calls, blocked }) => blocked > 0 && /^_start .* main napping /.test(calls)));
    });
  }

  describe("where perf_event_open is refused", () => {
    const transfers = () => withoutProbe("test/programs/sampling/transfers.c", "-static");
    before(function () {
      if (process.arch !== "x64") this.skip();
    });

    it("has its hot loops in threads and child processes", async () => {
      const program = withoutProbe("test/programs/lines/known_times.c", "-static");
      const { run } = await runCli(["--counting", "off", program], { ...withoutPerf(), sampled: true });
      assert.ok(Math.abs(Math.log2(valueOf(regionIn(run, "inThread"), "cpuTime") / 0.2)) < 1.5);
      assert.equal(regionIn(run, "main").metrics.time?.source, "estimated");
    });

    it("has no system call cut short, and keeps its exit status", async () => {
      const { run, stdout, stderr } = await runCli(["--counting", "off", transfers()], {
        ...withoutPerf(),
        sampled: true,
      });
      assert.match(stdout + stderr, /disturbed calls 0, receiver 0/);
      assert.equal(run.exit.code, 7);
      assert.ok(run.regions.some(({ samples = 0 }) => samples > 0));
    });

    it("has a reason and a remedy in place of times if ptrace is refused too", async () => {
      const withoutPtrace = compile("test/programs/probe/without_perf.c", {
        flags: ["-DREFUSED=SYS_ptrace"],
        probe: false,
      });
      const prefix = [...withoutPerf().prefix, withoutPtrace];
      const { run } = await runCli(["--counting", "off", withoutProbe(sleeper, "-static")], { prefix });
      assert.match(
        JSON.stringify(run.lines?.total.timeShare),
        /without the probe.*perf_event_open.*Link the program dynamically/,
      );
    });
  });
});

describe("a counted event", () => {
  it("is sampled too, and goes to the loop in which it happened", async function () {
    if (!hasPerf()) this.skip();
    const program = withoutProbe("test/programs/sampling/faults.c");
    const { run } = await runCli(["--counting", "off", "-g", "page-faults", program], { sampled: true });
    const touching = regionIn(run, "touching");
    assert.equal(touching.metrics["page-faults"]?.source, "estimated");
    assertNear(valueOf(touching, "page-faults"), 40_000, 0.1);
    assert.equal(regionIn(run, "computing").metrics["page-faults"], undefined);
  });
});
