// Counting from outside: timelines, running processes, CPUs and sockets.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import type { Run } from "../../../server/model/run";
import { clockworkPmus, faultsProgram, groupMetric, groupValue } from "../../support/counters";
import { machine } from "../../support/local-runs";
import { assertNear } from "../../support/near";
import {
  cli,
  cliPath,
  readRun,
  runCli,
  scratchFolder,
  startCli,
  testEnvironment,
  valueOf,
  writeTree,
} from "../../support/programs";

function seriesOf({ timeline }: Run, label: string, cpu?: number): number[] {
  const series = timeline?.series.find((each) => each.label === label && each.cpu === cpu);
  assert.ok(series, `no series ${label}`);
  return series.values.map((value) => value ?? NaN);
}

/** A rate, summed over the timeline. */
function integral(run: Run, label: string): number {
  const times = run.timeline?.times ?? [];
  return seriesOf(run, label).reduce((sum, rate, i) => sum + rate * (times[i] - (times[i - 1] ?? 0)), 0);
}

async function whileFaulting<Result>(use: (pid: number, stop: () => void) => Promise<Result>, prefix: string[] = []) {
  const [program, ...args] = [...prefix, faultsProgram(), "forever"];
  const child = spawn(program, args);
  await once(child.stdout, "data");
  return use(child.pid ?? 0, () => child.kill()).finally(() => child.kill());
}

describe("a timeline", () => {
  it("shows a program's phases as they come, and adds up to its total", async () => {
    const { run, stdout, stderr } = await runCli(["-t", "20ms", "-g", "OS", faultsProgram(), "phases"]);
    const rates = seriesOf(run, "Page faults");
    assert.ok(rates[3] > 1000, String(rates));
    assert.equal(rates.at(-4), 0);
    assertNear(integral(run, "Page faults"), groupValue(run.regions[0], "OS", "page-faults"), 0.001);
    assert.equal(stderr.match(/^ +\d\.\d{3} s /gm)?.length, rates.length);
    assert.match(stdout, /Page faults +0 \/s .* [▁-█]*█[▁-█]*▁▁▁/);
  });

  it("keeps what it has when it is interrupted", async () => {
    const file = path.join(scratchFolder(), "result.json");
    const { child, done } = startCli([
      "run",
      "-t",
      "10ms",
      "-g",
      "page-faults",
      "-o",
      file,
      faultsProgram(),
      "forever",
    ]);
    child.stderr?.on("data", (text: string) => /\d s /.test(text) && child.kill("SIGINT"));
    assert.equal((await done).status, 130);
    assert.ok(integral(readRun(file), "page-faults per second") > 100);
  });

  it("refuses an interval that is no time, or too short", async () => {
    assert.match((await cli(["run", "-t", "50", "true"])).stderr, /"50" is no length of time\.\s+Give/);
    assert.match((await cli(["run", "-t", "10us", "true"])).stderr, /1ms or more/);
  });
});

describe("a running process", () => {
  it("is counted for a time", () =>
    whileFaulting(async (pid) => {
      const { run } = await runCli(["--pid", String(pid), "-S", "200ms"]);
      assert.equal(run.regions[0].name, `process ${pid}`);
      assert.ok(valueOf(run.regions[0], "time") >= 0.2);
      assert.ok(groupValue(run.regions[0], "OS", "page-faults") > 100);
    }));

  it("is counted until it ends", () =>
    whileFaulting(async (pid, stop) => {
      const { child, done } = startCli(["run", "--pid", String(pid), "-t", "20ms"]);
      child.stderr?.on("data", (text: string) => /\d s /.test(text) && stop());
      const { status, stdout } = await done;
      assert.equal(status, 0);
      assert.match(stdout, /^process \d+: .*Page faults/m);
    }));

  it("that does not exist is an error", async () => {
    assert.match((await cli(["run", "--pid", "999999999", "-S", "1s"])).stderr, /There is no process 999999999/);
  });
});

// The rigs run these as root in a guest, and test the refusals.
describe("where whole CPUs may be counted", () => {
  let cpus: number[];
  let env: Record<string, string>;

  before(async function () {
    if ((await machine.access()).wholeCpus) this.skip();
    const { allowedCpus, sockets } = await machine.topology();
    if (sockets.length > 1 || allowedCpus.length < 2) this.skip();
    cpus = allowedCpus.slice(0, 2);
    env = { RIDGELINE_SYSFS: scratchFolder() };
    writeTree(path.join(env.RIDGELINE_SYSFS, "bus/event_source/devices"), clockworkPmus([cpus[0]]));
  });

  it("-c counts what others run there while a command lasts, which runs once and unpinned", () =>
    whileFaulting(async () => {
      const command = ["sh", "-c", "nproc; sleep 0.3; exit 5"];
      const { run, status, stdout } = await runCli(["-c", String(cpus[1]), "-t", "50ms", ...command]);
      assert.equal(status, 5);
      assert.deepEqual(stdout.match(/^\d+$/gm), [String((await machine.topology()).allowedCpus.length)]);
      assert.deepEqual(
        run.regions[0].threads.map(({ cpu }) => cpu),
        [cpus[1]],
      );
      assert.ok(groupValue(run.regions[0], "OS", "page-faults") > 2000);
    }, ["taskset", "-c", String(cpus[1])]));

  it("-S gives each CPU a series, and they add up", async () => {
    const { run } = await runCli(["-C", cpus.join(), "-S", "100ms", "-t", "50ms", "-g", "OS"]);
    const [all, first, second] = [undefined, ...cpus].map((cpu) => seriesOf(run, "Context switches", cpu)[0]);
    assertNear(first + second, all, 1e-4);
  });

  it("a socket's counter is one value for four threads, labelled as the socket's", async () => {
    const { run, stdout } = await runCli(["-g", "MEM", faultsProgram()], { env: { ...env, OMP_NUM_THREADS: "4" } });
    const [region] = run.regions;
    assertNear(groupValue(region, "MEM", "Memory bandwidth"), 3e9, 0.1);
    assert.deepEqual([region.threads.length, region.sockets?.length, run.counting], [4, 1, "skipped"]);
    assert.deepEqual(
      region.threads.map(({ groups }) => groups?.MEM),
      [{}, {}, {}, {}],
    );
    assert.deepEqual(region.metrics.memoryBytes, groupMetric(region, "MEM", "Memory volume"));
    assert.match(stdout, /Memory bandwidth \S+ GB\/s \(socket\)[^]*measured, socket-wide/);
  });

  it("a socket is read from the first thread's START to the last one's STOP", async () => {
    const { run } = await runCli(["-g", "ENERGY", faultsProgram(), "staggered"], { env });
    const joules = groupValue(run.regions[0], "ENERGY", "Package energy");
    assert.ok(joules > 100 * (valueOf(run.regions[0], "time") + 0.03), String(joules));
    assertNear(groupValue(run.regions[0], "ENERGY", "Package power"), 100, 0.05);
  });

  it("a job that has only a part of its socket is told so", () => {
    const args = ["-c", String(cpus[0]), process.execPath, cliPath, "run", "-g", "MEM", "true"];
    const output = execFileSync("taskset", args, { cwd: scratchFolder(), env: testEnvironment(env), encoding: "utf8" });
    assert.match(output, /This job has 1 of the \d+ CPUs of socket 0.*\[shared-socket\]/);
  });
});
