import assert from "node:assert/strict";
import { copyFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { record, recordedRegion, type LocalRun } from "../../support/local-runs";
import { openMpiEnvironment } from "../../support/mpi";
import { compile, regionNamed, repository, runCli, scratchFolder } from "../../support/programs";
import { assertExact, replayed } from "../../support/replay";

const until = () => compile("test/programs/clocks/until.c", { flags: ["-fopenmp"] });

const inPrograms = (name: string) => path.join(repository, "test/programs/clocks", name);

/** A library whose `work` loops by the clock, under the given file name. */
function plugin(name: string, flags: string[] = []): string {
  const file = path.join(scratchFolder(), name);
  copyFileSync(compile("test/programs/clocks/plugin.c", { flags: ["-shared", "-fPIC", ...flags] }), file);
  return file;
}

const loader = () => compile("test/programs/clocks/loader.c", { flags: ["-ldl"], probe: false });

describe("work that depends on the clock", () => {
  for (const clock of [
    "clock_gettime",
    "gettimeofday",
    "time",
    "clock",
    "times",
    "ftime",
    "syscall",
    "omp_get_wtime",
  ]) {
    it(`is the same in both passes with ${clock}`, () => assertExact([until(), clock]));
  }

  it("is the same on each thread", () => assertExact([until(), "omp_get_wtime", "threads"]));

  it("is the same in a forked child", () => assertExact([until(), "clock_gettime", "fork"]));

  it("is the same in a child that a signal ends", () => assertExact([until(), "clock_gettime", "killed"]));

  it("is the same in a library that Python loads", () =>
    assertExact(["/usr/bin/python3", "-c", "import ctypes, sys; ctypes.CDLL(sys.argv[1]).work()", plugin("work.so")]));

  it("is the same in a library that takes the place of a runtime's, which kept the real clock", async () => {
    const { stdout, log } = await assertExact([loader(), plugin("mca_waiting.so", ["-O0"]), plugin("work.so")]);
    const [first, second] = [stdout, log].map((output) => /^now (\d+) (\d+)$/m.exec(output)?.slice(1) ?? []);
    assert.notEqual(second?.[0], first?.[0]);
    assert.equal(second?.[1], first?.[1]);
  });

  it("is the same with the clocks of a Node.js script, whose timers still work", () =>
    replayed(["--counting", "flops", process.execPath, inPrograms("until.mjs")]));

  it("is the same when a script runs the program twice", () =>
    assertExact(["sh", "-c", '"$0" clock_gettime; "$0" clock', until()]));

  it("is the same after a calibration with std::chrono, whose time-outs still work", () =>
    assertExact([compile("test/programs/clocks/calibrate.cpp", { flags: ["-pthread"] })]));

  it("is the same on each MPI rank", () => {
    const program = compile("test/programs/clocks/until.c", { compiler: "mpicc", flags: ["-fopenmp", "-DWITH_MPI"] });
    const mpirun = ["mpirun", "--oversubscribe", "-np", "2"];
    return assertExact(["--counting", "flops", ...mpirun, program, "MPI_Wtime"], { env: openMpiEnvironment });
  });

  it("is the same with Fortran's system_clock and cpu_time", () =>
    replayed([compile("test/programs/clocks/until.f90", { compiler: "gfortran", probe: false })]));

  it("is the same with Python's clocks, whose time-outs still work", () =>
    replayed(["/usr/bin/python3", inPrograms("until.py")]));

  const unreplayable: [string, string[], RegExp][] = [
    ["the time-stamp counter", ["rdtsc"], /time-stamp counter/],
    ["more reads than the log holds", ["clock_gettime", "greedy"], /could not be replayed/],
    ["other reads than in the timed pass", ["clock_gettime", "altered"], /could not be replayed/],
  ];
  for (const [name, args, cause] of unreplayable) {
    it(`is an estimate, with a finding, after ${name}`, async () => {
      const { run } = await runCli([until(), ...args]);
      assert.equal(regionNamed(run, "work").metrics.flopRate?.source, "estimated");
      assert.match(run.findings.find(({ code }) => code === "passes-differ")?.message ?? "", cause);
    });
  }

  it("is the same in several timed runs, which leave the record alone and keep their own times", async () => {
    const directory = scratchFolder();
    const start = (mode: "record" | "replay") =>
      record([until(), "clock_gettime", "fork"], { replay: { mode, directory } });
    const first = await start("record");
    const files = readdirSync(directory);
    for (const later of [await start("replay"), await start("replay")]) {
      assert.equal(later.output, first.output);
      const stopOf = (run: LocalRun) => recordedRegion(run, "work").tallies[0]?.lastStop ?? NaN;
      assert.notEqual(stopOf(later), stopOf(first));
    }
    assert.deepEqual(readdirSync(directory), files);
  });

  it("leaves no clock values behind", async () => {
    const TMPDIR = scratchFolder();
    await replayed([until(), "clock"], { env: { TMPDIR } });
    assert.deepEqual(readdirSync(TMPDIR), []);
  });
});
