import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import path from "node:path";
import type { Run } from "../../../server/model/run";
import { machine, record } from "../../support/local-runs";
import { openMpiEnvironment } from "../../support/mpi";
import { codesIn, placedProgram, printed } from "../../support/samples/placed";
import { cli, runCli, scratchFolder, type CliOptions } from "../../support/programs";
import { twoCpus } from "../../support/samples/where";

// The list runs backwards, so that no thread is right by default.
let [first, second, list, both] = ["", "", "", ""];

async function needTwoCpus(this: Mocha.Context): Promise<void> {
  const [low, high] = await twoCpus(this);
  [first, second, list, both] = [String(high), String(low), `${high},${low}`, `${low},${high}`];
}

async function pin(args: string[], options?: CliOptions) {
  const result = await cli(["pin", "-c", list, ...args], options);
  return { ...result, cpus: printed(result.stdout), codes: codesIn(result.stderr) };
}

const audited = (run: Run) => run.findings.filter(({ code }) => code !== "no-markers");
const timed = (args: string[], options?: CliOptions) => runCli(["--counting", "off", "-g", "TIME", ...args], options);

describe("pinning", () => {
  before(needTwoCpus);

  for (const clearing of [["-u", "LD_PRELOAD"], ["-u", "RIDGELINE_RUN"], ["-i"]]) {
    it(`says that a program behind env ${clearing.join(" ")} is not pinned`, async () => {
      const { cpus, codes, stderr } = await pin(["env", ...clearing, "OMP_NUM_THREADS=2", placedProgram(), "team"]);
      assert.deepEqual([cpus, codes], [{ omp0: both, omp1: both }, ["not-pinned"]]);
      assert.doesNotMatch(stderr, /Thread 0: CPU/);
    });
  }

  for (const compiler of ["cc", "clang-19"]) {
    it(`gives the OpenMP threads of ${compiler} a CPU each, whatever the environment says, and says so`, async () => {
      const env = {
        OMP_PLACES: `{${first}}`,
        OMP_PROC_BIND: "true",
        GOMP_CPU_AFFINITY: first,
        KMP_AFFINITY: "compact",
      };
      const { cpus, codes, stderr } = await pin([placedProgram({ compiler }), "team"], { env });
      assert.deepEqual(cpus, { omp0: first, omp1: second });
      assert.deepEqual(codes, ["binding-overridden"]);
      assert.match(stderr, /OMP_PLACES, OMP_PROC_BIND, GOMP_CPU_AFFINITY and KMP_AFFINITY/);
      assert.match(stderr, new RegExp(`Thread 0: CPU ${first}\n.*Thread 1: CPU ${second}\n`));
    });
  }

  it("is silent with -q, and hands on the program's input, options and status", async () => {
    const result = await cli(["pin", "-q", "-c", first, "sh", "-c", "cat; exit 7"], { input: { text: "text" } });
    assert.deepEqual([result.status, result.stdout, result.stderr], [7, "text", ""]);
  });

  it("gives the CPU of a thread that has ended to the next", async () => {
    const { stdout, codes } = await pin([placedProgram(), "pair", "pair"]);
    assert.deepEqual(stdout.match(/thread1 .*/g), [`thread1 ${second}`, `thread1 ${second}`]);
    assert.deepEqual(codes, []);
  });

  it("gives a forked worker the next CPU", async () => {
    const { cpus, codes } = await pin([placedProgram(), "fork"]);
    assert.deepEqual([cpus, codes], [{ process0: first, process1: second }, []]);
  });

  it("leaves a skipped thread the whole list", async () => {
    const { cpus } = await pin(["-s", "1", placedProgram(), "delegate"]);
    assert.deepEqual(cpus, { thread1: both, thread2: second });
  });

  it("gives a hybrid Open MPI program, started without mpirun, a CPU for each worker", async () => {
    const program = placedProgram({ compiler: "mpicc", flags: ["-DWITH_MPI"] });
    const { cpus, codes, stderr } = await pin([program, "team"], { env: openMpiEnvironment });
    assert.deepEqual([cpus, codes], [{ omp0: first, omp1: second }, []]);
    // Two helpers would also bring a list of two round to the right place.
    assert.match(stderr, /not pinned, helper of libopen-pal/);
    assert.match(stderr, /not pinned, helper of libpmix/);
  });

  it("runs a deferred target region of LLVM's OpenMP", async () => {
    const { cpus } = await pin([placedProgram({ compiler: "clang-19" }), "target", "team"]);
    assert.deepEqual(cpus, { omp0: first, omp1: second });
  });

  it("recognises the hidden helpers of LLVM's OpenMP", async () => {
    const env = { LIBOMP_NUM_HIDDEN_HELPER_THREADS: "3", OMP_NUM_THREADS: "2" };
    const { processes } = await record([placedProgram({ compiler: "clang-19" }), "target", "team"], { env });
    assert.match(processes[0].threads.map(({ role }) => role).join(), /^worker(,helper){3,},worker$/);
  });

  it("lets OpenBLAS's pool and an OpenMP team each have the list", async () => {
    const program = placedProgram({ flags: ["-Wl,--no-as-needed", "-lopenblas"] });
    const { cpus, codes, stderr } = await pin([program, "team"]);
    assert.deepEqual([cpus, codes], [{ omp0: first, omp1: second }, []]);
    assert.match(stderr, new RegExp(`Thread 1: CPU ${second}, in the pool of libopenblas`));
  });

  it("lets NumPy, which is loaded late, see the whole list", async () => {
    const { stderr } = await pin(["/usr/bin/python3", "-c", "import numpy"]);
    assert.match(stderr, new RegExp(`CPU ${second}, in the pool of libopenblas`));
  });

  const threaded = "import os, subprocess, sys, threading\nthreading.Thread(target=lambda: %s).start()";
  const starters = {
    "a script": ["sh", "-c", '/bin/true; "$@"; true', "sh"],
    "a thread of Python": ["/usr/bin/python3", "-c", threaded.replace("%s", "subprocess.run(sys.argv[1:])")],
    "system()": ["/usr/bin/python3", "-c", threaded.replace("%s", "os.system(' '.join(sys.argv[1:]))")],
  };
  for (const [name, starter] of Object.entries(starters)) {
    it(`gives the whole list to a program that ${name} starts`, async () => {
      const { cpus } = await pin([...starter, placedProgram(), "start", "team"]);
      assert.deepEqual(cpus, { start0: both, omp0: first, omp1: second });
    });
  }

  it("keeps to the mask in the counting pass", async () => {
    const options = { pins: list, placement: { skipMask: "0x1" }, pass: { kind: "counting" as const } };
    const { output } = await record([placedProgram(), "sleeper", "team"], options);
    assert.deepEqual(printed(output), { omp0: first, omp1: second });
  });

  it("names what is wrong with its options", async () => {
    const mistakes: [string[], RegExp][] = [
      [["-s", "0xg", "true"], /hexadecimal/],
      [["-i", "-m", "true"], /--interleave.*cannot be used with.*--membind/],
      [["--topology", "pu:2", "true"], /another machine/],
      [["./absent"], /was not found/],
    ];
    for (const [args, message] of mistakes) {
      const { status, stderr } = await pin(args);
      assert.equal(status, 1);
      assert.match(stderr, message);
    }
  });
});

describe("the placement audit", () => {
  before(needTwoCpus);

  it("offers the skip mask for a sleeping thread, and finds nothing once that is set", async () => {
    const cwd = scratchFolder();
    const args = ["-C", list, placedProgram(), "sleeper", "team"];
    const [finding, ...others] = audited((await timed(args, { cwd })).run);
    assert.deepEqual([finding.code, finding.fix?.settings, others], ["cpu-shared", { skipMask: "0x1" }, []]);
    assert.match(finding.message, new RegExp(`CPU ${first} had threads 0 and 2.*Thread 1 took a CPU.*-s 0x1`));

    writeFileSync(path.join(cwd, "ridgeline.json"), JSON.stringify(finding.fix?.settings));
    const { run, stdout } = await timed(args, { cwd });
    assert.deepEqual([audited(run), printed(stdout)], [[], { omp0: first, omp1: second }]);
    const threads = run.placement?.threads ?? [];
    assert.deepEqual(
      threads.map(({ role, pinned, metrics }) => [role, pinned, (metrics.cpuTime?.value ?? NaN) >= 0.15]),
      [
        ["worker", true, true],
        ["skipped", false, false],
        ["worker", true, true],
      ],
    );
  });

  it("still judges a program that was killed", async () => {
    const { status, codes } = await pin([placedProgram(), "sleeper", "team", "team", "crash"]);
    assert.deepEqual([status, codes], [137, ["cpu-shared"]]);
  });

  it("offers a longer list where it wrapped round", async () => {
    const [finding] = audited((await timed(["-C", first, placedProgram(), "pair"])).run);
    assert.match(finding.message, /wrapped round.*2 threads but only 1 CPU/);
    assert.equal((await machine.resolvePins(finding.fix?.settings.pins ?? "")).length, 2);
  });

  it("finds nothing where the main thread only waits on its worker's CPU", async () => {
    const { cpus, codes } = await pin([placedProgram(), "delegate"]);
    assert.deepEqual([cpus, codes], [{ thread1: second, thread2: first }, []]);
  });

  it("finds a listed CPU that was left idle", async () => {
    const findings = audited((await timed(["-C", list, placedProgram(), "solo"])).run);
    assert.deepEqual(
      findings.map(({ code, fix }) => [code, fix?.settings]),
      [["cpu-idle", { pins: first }]],
    );
  });

  it("finds a thread that keeps changing its CPU", async () => {
    const [finding] = audited((await timed([placedProgram(), "solo", "hop"])).run);
    assert.equal(finding.code, "threads-migrated");
    assert.equal((await machine.resolvePins(finding.fix?.settings.pins ?? "")).length, 1);
  });
});
