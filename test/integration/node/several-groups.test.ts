// Groups in `ridgeline run`: without a PMU, and how several take turns.
import assert from "node:assert/strict";
import type { Run } from "../../../server/model/run";
import { faultsProgram, groupMetric, groupOn, groupValue, projectWithGroups } from "../../support/counters";
import { assertNear } from "../../support/near";
import { withoutPerf } from "../../support/perf-access";
import { cli, compile, regionNamed, runCli } from "../../support/programs";
import { batchJob } from "../../support/reruns";

const three = ["-g", "FAULTS", "-g", "MINOR", "-g", "BUSY"];
const methods = ({ groups = [] }: Run) => groups.map(({ name, method }) => `${name} ${method}`);
const triad = () => compile("examples/triad.c", { flags: ["-O3", "-fopenmp"] });

function runFaults(args: string[], mode: string, options: Parameters<typeof runCli>[1] = {}) {
  const env = { OMP_NUM_THREADS: "2", ...options.env };
  return runCli([...args, faultsProgram(), mode], { cwd: projectWithGroups(), ...options, env });
}

describe("a group", () => {
  it("of the user's is evaluated for the region and each thread, in base units, with no second run", async () => {
    const { run, stdout } = await runFaults(["-g", "FAULTS"], "once");
    const touch = regionNamed(run, "touch");
    assertNear(groupValue(touch, "FAULTS", "Touched"), 20_000 * 4096, 0.01);
    for (const thread of touch.threads) assertNear(groupValue(thread, "FAULTS", "page-faults:PMC0"), 10_000, 0.01);
    assert.equal(run.counting, "skipped");
    assert.match(stdout, /^touch: \S+ ms · Touched 8\d\.\d MB/m);
  });

  it("leaves out only what rests on an event that this CPU lacks", async () => {
    const text = groupOn("page-faults\nPMC1 NO_SUCH_EVENT", "Faults PMC0", "Share PMC1/PMC0");
    const { run } = await runFaults(["-g", "ODD"], "once", { cwd: projectWithGroups({ ODD: text }) });
    assertNear(groupValue(run.regions[0], "ODD", "Faults"), 20_000, 0.01);
    assert.equal(groupMetric(run.regions[0], "ODD", "Share").source, "unavailable");
    assert.match(run.findings.find(({ code }) => code === "event-unavailable")?.message ?? "", /NO_SUCH_EVENT/);
  });

  it("that is broken or unknown is refused before the program starts", async () => {
    const cwd = projectWithGroups({ BROKEN: groupOn("page-faults", "Rate PMC1/time") });
    for (const [name, message] of [
      ["BROKEN", /BROKEN\.txt:7.*PMC1/],
      ["FLOPS_PD", /no group or event named "FLOPS_PD"/],
    ] as const) {
      const { status, stdout, stderr } = await cli(["run", "-g", name, faultsProgram()], { cwd });
      assert.deepEqual([status, stdout], [1, ""]);
      assert.match(stderr, message);
    }
  });

  it("is served by the counting engine where perf is denied, with one message on why", async () => {
    const args = ["-g", "FLOPS_DP", "-g", "BRANCH", triad(), "100000", "10"];
    const { run, status, stdout } = await runCli(args, withoutPerf());
    assert.equal(status, 0);
    assert.deepEqual(groupMetric(run.regions[0], "FLOPS_DP", "Double precision"), {
      value: 2e6,
      unit: "FLOP",
      source: "counted",
    });
    assert.equal(groupValue(run.regions[0], "FLOPS_DP", "DP vectorised"), 1);
    assert.equal(stdout.match(/denies performance counters.*\. (Allow|Ask)/g)?.length, 1, stdout);
  });

  it("marks a region of under 10 ms as noisy", async () => {
    const brief = await runCli(["-g", "TIME", triad(), "100", "1"]);
    assert.equal(brief.run.regions[0].noisy, true);
    assert.match(brief.stdout, /^triad .* noisy$[^]*under 10 ms/m);
    const long = await runFaults(["-g", "TIME"], "staggered");
    assert.equal(long.run.regions[0].noisy, undefined);
  });
});

describe("three groups", () => {
  it("each get a run where the program does not switch, and its output is shown once", async () => {
    const { run, stdout } = await runFaults(three, "input", { input: { text: "3" } });
    assert.deepEqual(methods(run), ["FAULTS first-run", "MINOR rerun", "BUSY rerun"]);
    const touch = regionNamed(run, "touch");
    assertNear(groupValue(touch, "MINOR", "Minor"), 30_000, 0.01);
    assertNear(groupValue(touch.threads[1], "MINOR", "Minor"), 15_000, 0.01);
    assert.equal(groupMetric(touch, "BUSY", "Busy").source, "measured");
    assert.equal(stdout.match(/^started$/gm)?.length, 1);
  });

  it("say that they were not measured where a second run goes differently", async () => {
    const script = `test -e ran && exit 3; touch ran; exec "$0"`;
    const words = [...three, "--side-effects", "all", "sh", "-c", script, faultsProgram()];
    const { run, status } = await runCli(words, { cwd: projectWithGroups() });
    assert.deepEqual([status, ...methods(run)], [0, "FAULTS first-run", "MINOR not-measured", "BUSY not-measured"]);
    assert.equal(groupMetric(run.regions[0], "MINOR", "Minor").source, "unavailable");
    assert.match(
      run.findings.find(({ code }) => code === "group-not-measured")?.message ?? "",
      /status 3.*--multiplex/,
    );
  });

  const sharing: [string, string[], Record<string, string>][] = [
    ["with --multiplex", ["--multiplex"], {}],
    ["with -T", ["-T", "500ms"], {}],
    ["in a batch job", [], batchJob()],
  ];
  for (const [when, flags, env] of sharing) {
    it(`share one run ${when}`, async () => {
      const { run, stderr } = await runFaults([...flags, ...three], "once", { env });
      assert.deepEqual(methods(run), ["FAULTS multiplexed", "MINOR multiplexed", "BUSY multiplexed"]);
      assertNear(groupValue(run.regions[0], "MINOR", "Minor"), 20_000, 0.01);
      assert.doesNotMatch(stderr, /Running again/);
    });
  }

  it("take turns at LIKWID_MARKER_SWITCH, and are scaled to the whole region", async () => {
    const { run, stderr } = await runFaults(three, "switch");
    assert.deepEqual(methods(run), ["FAULTS switched", "MINOR switched", "BUSY switched"]);
    assert.doesNotMatch(stderr, /Running again/);
    const touch = regionNamed(run, "touch");
    assert.equal(groupMetric(touch, "MINOR", "Minor").source, "estimated");
    // A turn on its own has a third of them, and all turns scaled would have three times as many.
    assertNear(groupValue(touch, "MINOR", "Minor"), 200_000, 0.5);
    assertNear(groupValue(touch, "FAULTS", "Touched"), 200_000 * 4096, 0.5);
  });
});

describe("likwid-perfctr's command lines", () => {
  const working: [string, RegExp][] = [
    ["-a", /FLOPS_DP .*Double-precision/],
    ["-e", /task-clock/],
    ["-E faults", /^(?![^]*task-clock)[^]*minor-faults/],
    ["-H -g FLOPS_DP", /Double precision/],
    ["-C N:0 -g FLOPS_DP -m -f TRIAD 1000 10", /^triad: .*DP FLOP rate/m],
    ["-c N:0 -m -g OS TRIAD 1000 10", /^triad: .*Busy CPUs/m],
    ["-C N:0 -O --stats -V 1 -g page-faults:PMC0 TRIAD 1000 10", /^triad,,page-faults:PMC0,region,/m],
  ];
  for (const [line, expected] of working) {
    it(line, async () => {
      const { status, stdout, stderr } = await cli([
        "run",
        ...line.split(" ").map((word) => (word === "TRIAD" ? triad() : word)),
      ]);
      assert.equal(status, 0, stderr);
      assert.match(stdout, expected);
    });
  }

  for (const [line, replacement] of [
    ["-d 50ms", /Use -t 50ms/],
    ["-t intel", /-s 0x1/],
    ["-M 1", /perf_event/],
    ["-M", /perf_event/],
  ] as const) {
    it(`${line} is obsolete, and says what to use`, async () => {
      const { status, stderr } = await cli(["run", ...line.split(" "), "-g", "OS", "true"]);
      assert.equal(status, 1);
      assert.match(stderr, /obsolete/);
      assert.match(stderr, replacement);
    });
  }
});
