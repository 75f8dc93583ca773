import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync, readFileSync, readSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Run } from "../../../server/model/run";
import { commandLine } from "../../../server/machine/shell";
import { eventually } from "../../support/eventually";
import {
  cliPath,
  compile,
  readRun,
  regionNamed,
  repository,
  runCli,
  scratchFolder,
  startCli,
  testEnvironment,
  valueOf,
} from "../../support/programs";
import { logged, stored } from "../../support/reruns";

const program = () => compile("test/programs/two_passes.c");
/** The first run leaves its byte in the file, and the counting pass its line in the log. */
const timesRun = (cwd: string) =>
  readFileSync(path.join(cwd, "runs")).length + (logged(cwd).match(/^output of run 2$/gm)?.length ?? 0);
const step = (run: Run) => regionNamed(run, "step");

function whyNoFlops(run: Run): string {
  const { flops } = step(run).metrics;
  assert.ok(flops?.value === null);
  return `${flops.reason} ${flops.remedy ?? ""}`;
}

const untilHanging = (printed: () => string) =>
  eventually(() => assert.match(printed(), /^hanging$/m, "the program never reached its wait"));

/** Runs the CLI on a pseudo-terminal, into which `typed` is typed. */
async function onTerminal(args: string[], typed: string, env: Record<string, string> = {}) {
  const cwd = scratchFolder();
  const command = commandLine([process.execPath, cliPath, "run", "-o", "out.json", ...args]);
  const child = spawn("script", ["-qec", command, "/dev/null"], {
    cwd,
    env: testEnvironment({ TERM: "xterm", NO_COLOR: "", ...env }),
  });
  let screen = "";
  child.stdout.on("data", (text: Buffer) => (screen += text.toString()));
  child.stdin.write(typed);
  assert.deepEqual(await once(child, "close"), [0, null], screen);
  return { cwd, screen, run: readRun(path.join(cwd, "out.json")) };
}

describe("running a program twice", () => {
  it("shows the first output and its times, and logs the second output", async () => {
    const { run, cwd, stdout, stderr } = await runCli([program(), "3"]);
    assert.deepEqual([timesRun(cwd), run.counting], [2, "done"]);
    assert.deepEqual(step(run).metrics.flops, { value: 300, unit: "FLOP", source: "counted" });
    assert.match(stderr, /^step .*[\d.]+ .?s\b[^]*Counting/m);
    assert.deepEqual((stdout + stderr).match(/output of run \d/g), ["output of run 1"]);
    assert.deepEqual(
      stored(cwd, ".log").map((log) => readFileSync(log, "utf8")),
      ["output of run 2\n"],
    );
    assert.deepEqual(stored(cwd, ".json").map(readRun), [run]);
  });

  const declined: [string, string[], Record<string, string>, RegExp][] = [
    ["with --counting off", ["--counting", "off"], {}, /turned off/],
    ["with -g TIME", ["-g", "TIME"], {}, /clock alone/],
    ["as an MPI rank", [], { PMI_RANK: "0" }, /never run again on its own/],
  ];
  for (const [name, options, env, reason] of declined) {
    it(`runs once ${name}, and names the option that counts`, async () => {
      const { run, cwd, stderr } = await runCli([...options, program(), "1"], { env });
      assert.deepEqual([timesRun(cwd), run.counting], [1, "skipped"]);
      assert.match(whyNoFlops(run), reason);
      assert.match(whyNoFlops(run), /--counting flops/);
      assert.doesNotMatch(stderr, /Counting FLOPs/);
    });
  }

  it("scales per call, as an estimate, where the passes make different numbers of calls", async () => {
    const { run, stdout } = await runCli(["--details", program(), "10", "4"]);
    const { flops, flopRate } = step(run).metrics;
    assert.deepEqual([flops?.value, flops?.source, flopRate?.source], [1000, "estimated", "estimated"]);
    assert.ok(run.findings.some(({ code }) => code === "passes-differ"));
    assert.match(stdout, /~1000 FLOP|~1.00 kFLOP/);
  });

  it("loses nothing to a second pass that fails", async () => {
    const { run, status, cwd } = await runCli([program(), "2", "fail"]);
    assert.deepEqual([status, run.counting, step(run).calls], [0, "failed", 2]);
    assert.ok(valueOf(step(run), "time") > 0);
    const [log = assert.fail("The second pass left no log.")] = stored(cwd, ".log");
    assert.match(whyNoFlops(run), /status 3/);
    assert.ok(whyNoFlops(run).includes(log), whyNoFlops(run));
  });

  describe("standard input", () => {
    const assertReplayed = (run: Run, calls: number) => {
      assert.deepEqual(step(run).metrics.flops, { value: 100 * calls, unit: "FLOP", source: "counted" });
      assert.equal(step(run).calls, calls);
    };

    it("is replayed from a pipe, however long", async () => {
      assertReplayed((await runCli([program(), "drain"], { input: { text: "x".repeat(3_000_000) } })).run, 3000);
    });

    it("is replayed from a pipe that is filled only after the program has started", async () => {
      const prefix = ["sh", "-c", '{ until [ -e runs ]; do sleep 0.05; done; echo 4; } | "$@"', "sh"];
      assertReplayed((await runCli([program(), "read"], { prefix })).run, 4);
    });

    it("ends for the program when the pipe is empty", async () => {
      assert.equal((await runCli([program(), "read"], { input: { text: "" } })).status, 4);
    });

    it("can be opened as /dev/stdin after the pipe has ended", async () => {
      const { stdout, run } = await runCli(["sh", "-c", "sleep 0.3; cat /dev/stdin"], { input: { text: "late\n" } });
      assert.deepEqual([stdout.split("\n")[0], run.exit.code], ["late", 0]);
    });

    it("need not be read, or ever end", async () => {
      assertReplayed((await runCli([program(), "2"], { input: "open" })).run, 2);
      assertReplayed((await runCli([program(), "read"], { input: { text: "5\n".repeat(2_000_000) } })).run, 5);
    });

    for (const [skipped, calls] of [
      [0, 7],
      [2, 9],
    ] as const) {
      it(`is replayed from byte ${String(skipped)} of a file`, async () => {
        const file = path.join(scratchFolder(), "input");
        writeFileSync(file, "7\n9\n");
        const input = openSync(file, "r");
        readSync(input, Buffer.alloc(skipped));
        const { run } = await runCli([program(), "read"], { input });
        closeSync(input);
        assertReplayed(run, calls);
      });
    }

    it("prevents the rerun if it is a terminal that the program read", async () => {
      const { run, cwd } = await onTerminal([program(), "read"], "6\n");
      assert.deepEqual([timesRun(cwd), step(run).calls], [1, 6]);
      assert.match(whyNoFlops(run), /read from the terminal.*--counting flops/);
    });

    it("does not if the program left the terminal alone, whatever was typed", async () => {
      const { run, screen } = await onTerminal([program(), "2"], "typed ahead\n");
      assertReplayed(run, 2);
      assert.ok(screen.includes("\x1b[1mstep"));
    });

    it("is typed again when counting is insisted on", async () => {
      const { run, screen } = await onTerminal(["--counting", "flops", program(), "read"], "6\n6\n", { NO_COLOR: "1" });
      assertReplayed(run, 6);
      assert.ok(screen.includes("Type the same input again") && !screen.includes("\x1b"));
    });
  });

  describe("the limit on the second pass", () => {
    it("stops it, and scales the completed calls", async () => {
      const { run, status, stderr } = await runCli(["--counting-limit", "3", program(), "5", "hang"]);
      const { flops, memoryBytes } = step(run).metrics;
      assert.deepEqual(
        [status, run.counting, flops?.value, flops?.source, memoryBytes?.source],
        [0, "stopped", 500, "estimated", "estimated"],
      );
      assert.deepEqual(
        run.findings.map(({ code }) => code),
        ["counting-stopped"],
      );
      assert.match(stderr, /Counting FLOPs and bytes, (about|at most) \d s left/);
    });

    it("leaves a region without a completed call unavailable, with the remedy", async () => {
      const script = 'test -z "$RIDGELINE_PROFILE_DIRECTORY" || exec sleep 50';
      const { run } = await runCli(["--counting-limit", "3", "sh", "-c", script]);
      const flops = run.regions[0]?.metrics.flops;
      assert.ok(flops?.value === null);
      assert.match(`${flops.reason} ${flops.remedy}`, /limit of 3.00 s.*--counting-limit/);
    });

    it("prevents it where no call could end in time", async () => {
      const { run, cwd } = await runCli(["--counting-limit", "0.1", "sh", "-c", "printf x >> runs; sleep 0.2"]);
      assert.deepEqual([timesRun(cwd), run.counting], [1, "skipped"]);
    });
  });

  for (const launcher of [[], ["sh", "-c", '"$@"; true', "sh"]]) {
    it(`runs a static binary once${launcher.length > 0 ? " from a shell" : ""}, even when told to count, and says why`, async () => {
      const flags = ["-static", `-I${path.join(repository, "native/include")}`];
      const linked = compile("test/programs/two_passes.c", { flags, probe: false });
      const { run, cwd } = await runCli(["--counting", "traffic", ...launcher, linked, "1"]);
      const { time, flops } = run.regions[0]?.metrics ?? {};
      assert.deepEqual([timesRun(cwd), time?.source], [1, "measured"]);
      assert.match(flops?.value === null ? flops.reason : "", /statically linked/);
    });
  }

  describe("interruption", () => {
    it("keeps the completed calls on SIGTERM in the timed pass", async () => {
      const cwd = scratchFolder();
      const { child, done } = startCli(["run", "-o", "out.json", program(), "hang"], { cwd });
      let printed = "";
      child.stdout?.on("data", (text: string) => (printed += text));
      await untilHanging(() => printed);
      child.kill("SIGTERM");
      const { status, stdout } = await done;
      const run = readRun(path.join(cwd, "out.json"));
      assert.deepEqual([status, timesRun(cwd), step(run).calls], [143, 1, 1]);
      assert.deepEqual(stored(cwd, ".json").map(readRun), [run]);
      assert.match(stdout, /^step [^]*cancelled/m);
    });

    it("has the times on disk before the rerun, and keeps them and the counted calls on Ctrl-C", async () => {
      const cwd = scratchFolder();
      const { child, done } = startCli(["run", "-o", "out.json", program(), "5", "hang"], { cwd });
      await untilHanging(() => logged(cwd));
      const early = readRun(path.join(cwd, "out.json"));
      const storedEarly = stored(cwd, ".json").map(readRun);
      child.kill("SIGINT");
      assert.equal((await done).status, 130);
      assert.deepEqual([early.counting, storedEarly], ["pending", [early]]);
      const run = readRun(path.join(cwd, "out.json"));
      assert.deepEqual([run.exit.code, step(run).metrics.time], [0, step(early).metrics.time]);
      assert.deepEqual(
        [run.counting, valueOf(step(run), "flops"), step(run).metrics.flops?.source],
        ["stopped", 500, "estimated"],
      );
      assert.match(run.findings.find(({ code }) => code === "counting-stopped")?.message ?? "", /cancelled/);
    });
  });
});
