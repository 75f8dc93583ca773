import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, utimesSync } from "node:fs";
import path from "node:path";
import { assembleLines } from "../../../server/analysis/assemble-lines";
import type { Run } from "../../../server/model/run";
import { record } from "../../support/local-runs";
import { hasPerf, withoutPerf } from "../../support/perf-access";
import { compile, type CompileOptions, repository, runCli, scratchFolder, valueOf } from "../../support/programs";
import { lineMarked, linesOf } from "../../support/source-lines";

const n = 2 ** 20;
const loops = "test/programs/lines/loops.c";
const scalar = ["-fno-tree-vectorize", "-fno-unroll-loops"];

async function measure(source: string, options: CompileOptions = {}, ...args: string[]): Promise<Run> {
  return (await runCli([compile(source, { probe: false, ...options }), ...args])).run;
}

function reasonFor(run: Pick<Run, "lines">, key: string): string {
  const metric = run.lines?.total[key];
  return metric?.value === null ? metric.reason : assert.fail(`${key} is ${JSON.stringify(metric)}`);
}

describe("counts per line", () => {
  const builds: Record<string, CompileOptions> = {
    gcc: { flags: scalar },
    "gcc, DWARF 4, at a fixed address": { flags: [...scalar, "-gdwarf-4", "-no-pie"] },
    "gcc, split DWARF": { flags: [...scalar, "-gsplit-dwarf"] },
    clang: { compiler: "clang-19", flags: scalar },
    "clang, DWARF 4": { compiler: "clang-19", flags: [...scalar, "-gdwarf-4"] },
  };
  for (const [name, options] of Object.entries(builds)) {
    it(`are exact, also for inlined code and in a child process: ${name}`, async () => {
      const run = await measure(loops, options);
      const counts = (comment: string, ...keys: string[]) => keys.map((key) => valueOf(lineMarked(run, comment), key));
      assert.equal(lineMarked(run, "triad").file, path.join(repository, loops));
      assert.deepEqual(counts("triad", "executions", "flops", "vectorShare"), [4 * n, 8 * n, 0]);
      assert.deepEqual(counts("triad", "loadBytes", "storeBytes"), [64 * n, 32 * n]);
      assert.deepEqual(counts("square", "executions", "flops"), [2 * n, 2 * n]);
      assert.deepEqual(counts("first caller", "executions", "flops"), [n, n]);
      assert.deepEqual(counts("second caller", "executions", "flops"), [n, 2 * n]);

      const { total, source, functions, omitted } = linesOf(run);
      assert.equal(total.flops?.value, 11 * n);
      const parts = [
        ...source.map((line) => line.own ?? line.metrics),
        ...[...functions, omitted].map((f) => f.metrics),
      ];
      for (const key of ["flops", "instructions", "storeBytes"]) {
        const sum = parts.reduce((sofar, metrics) => sofar + (metrics[key]?.value ?? 0), 0);
        assert.equal(sum, total[key]?.value, key);
      }
    });
  }

  for (const compiler of ["cc", "clang-19"]) {
    it(`give an inlined call its own executions, whatever was hoisted from it or loops in it: ${compiler}`, async () => {
      const run = await measure("test/programs/lines/inlined_calls.c", { compiler, flags: scalar });
      const executions = ["hoisted", "looping"].map((comment) => valueOf(lineMarked(run, comment), "executions"));
      assert.deepEqual(executions, [2e6, 1e5]);
    });
  }

  it("tell a vectorised line's width, and one execution does two iterations", async () => {
    const triad = lineMarked(await measure(loops, { flags: ["-O3"] }), "triad");
    const values = ["flops", "executions", "vectorShare", "vectorWidth"].map((key) => valueOf(triad, key));
    assert.deepEqual(values, [8 * n, 2 * n, 1, 128]);
  });

  it("show the standard library's work once on the line that asks for it", async () => {
    const line = lineMarked(await measure("test/programs/lines/library_calls.cpp", { flags: scalar }), "transform");
    assert.deepEqual([valueOf(line, "flops"), valueOf(line, "storeBytes")], [10 * 2 ** 18, 80 * 2 ** 18]);
  });

  it("include memory traffic where the cache model ran", async () => {
    const argv = [compile(loops, { flags: scalar, probe: false })];
    const caches = { sampled: true, topology: "l3:1(size=1MiB) l2:1(size=256KiB) l1d:1(size=32KiB) core:1 pu:1" };
    const lines = assembleLines(await record(argv), await record(argv, { pass: { kind: "counting", caches } }), []);
    const traffic = lines.source.find(({ metrics }) => metrics.flops?.value === 8 * n)?.metrics.memoryBytes;
    assert.equal(traffic?.source, "simulated");
    assert.ok(Math.abs(traffic.value / (4 * n) - 32) < 1.5, `${traffic.value / (4 * n)} B per iteration`);
  });

  it("go to functions without -g, with one hint", async () => {
    const lines = linesOf(await measure("test/programs/lines/library_calls.cpp", { flags: ["-g0"] }));
    const scale = lines.functions.find(({ name }) => name?.startsWith("kernels::scale(std::vector<double"));
    assert.equal(scale?.metrics.flops?.value, 10 * 2 ** 18);
    assert.match(lines.notes.join("|"), /^Compile library_calls with -g[^|]*$/);
  });

  it("come from a separate debug file, unless that belongs to another build", async () => {
    const cwd = scratchFolder();
    const objcopy = (...args: string[]) => execFileSync("objcopy", args, { cwd });
    const program = compile(loops, { flags: scalar, probe: false });
    objcopy("--only-keep-debug", program, "loops.debug");
    objcopy("--strip-all", "--add-gnu-debuglink=loops.debug", program, "loops");
    assert.equal(valueOf(lineMarked((await runCli(["./loops"], { cwd })).run, "triad"), "flops"), 8 * n);

    objcopy("--only-keep-debug", compile(loops, { flags: ["-O3"], probe: false }), "loops.debug");
    const { source, functions } = linesOf((await runCli(["./loops"], { cwd })).run);
    assert.deepEqual(source, []);
    assert.equal(
      functions.find(({ name, module }) => !name && module?.endsWith("/loops"))?.metrics.flops?.value,
      11 * n,
    );
  });

  it("are unavailable, not low, when a process was killed", async () => {
    const argv = [compile(loops, { flags: scalar, probe: false }), "kill"];
    const { profile } = await record(argv, { pass: { kind: "counting" } });
    assert.match(profile && "reason" in profile ? profile.reason : "", /it was killed/);
  });

  it("are unavailable, not low, when the pass was stopped early", async () => {
    const counted = await record(["sh", "-c", "echo now; while :; do :; done"], {
      pass: { kind: "counting" },
      cancelOn: "now",
    });
    const lines = assembleLines(await record(["true"]), counted, []);
    assert.match(reasonFor({ lines }, "instructions"), /stopped before the program's end/);
  });

  it("have absolute paths after a relative build, and no text from a file that is newer than the program", async () => {
    const cwd = scratchFolder();
    for (const name of ["loops.c", "square.h"]) {
      copyFileSync(path.join(repository, "test/programs/lines", name), path.join(cwd, name));
    }
    execFileSync("cc", ["-O2", "-g", "loops.c"], { cwd });
    const later = new Date(Date.now() + 60_000);
    utimesSync(path.join(cwd, "square.h"), later, later);
    const { run } = await runCli([path.join(cwd, "a.out")]);
    assert.equal(lineMarked(run, "triad").file, path.join(cwd, "loops.c"));
    const texts = linesOf(run).source.flatMap(({ file, text }) => (file.endsWith("square.h") ? [text] : []));
    assert.deepEqual(texts, [undefined]);
    assert.match(linesOf(run).notes.join(), /square\.h is newer than the program/);
  });
});

describe("time per line", () => {
  const program = (...flags: string[]) =>
    compile("test/programs/lines/known_times.c", { flags: ["-pthread", ...flags], probe: false });

  const commands: Record<string, () => string[]> = {
    "behind a shell": () => ["sh", "-c", '"$0"; true', program()],
    "in a static program": () => [program("-static")],
  };
  for (const [name, command] of Object.entries(commands)) {
    it(`covers threads and child processes ${name}`, async function () {
      if (!hasPerf()) this.skip();
      const { run } = await runCli(["--counting", "off", ...command()]);
      for (const [comment, seconds] of Object.entries({ main: 0.1, thread: 0.2, child: 0.3 })) {
        const line = lineMarked(run, comment);
        assert.equal(line.metrics.timeShare?.source, "estimated");
        assert.ok(Math.abs(valueOf(line, "timeShare") - seconds / 0.6) < 0.08, JSON.stringify(line));
        assert.ok(Math.abs(Math.log2(valueOf(line, "cpuTime") / seconds)) < 1, JSON.stringify(line));
        assert.equal(line.metrics.flops, undefined);
      }
    });
  }

  it("is unavailable with a reason in too short a run", async () => {
    assert.match(reasonFor((await runCli(["true"])).run, "timeShare"), /too briefly/);
  });

  it("is unavailable with a reason with -g TIME", async () => {
    assert.match(reasonFor((await runCli(["-g", "TIME", "true"])).run, "timeShare"), /clock alone/);
  });

  it("needs no perf", async () => {
    const { run } = await runCli(["--counting", "off", program()], withoutPerf());
    assert.ok(Math.abs(valueOf(lineMarked(run, "child"), "timeShare") - 0.5) < 0.15);
  });
});
