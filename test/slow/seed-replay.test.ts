import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { compile, regionNamed, repository, runCli, scratchFolder, writeTree } from "../support/programs";
import { assertExact, replayed } from "../support/replay";

const python = "/usr/bin/python3";
/** Simulating the caches of an interpreter takes seconds, and has no bearing on its seeds. */
const flopsOnly = ["--counting", "flops"];
const inPrograms = (name: string) => path.join(repository, "test/programs/seeds", name);
const flags = ["-std=c++20", "-pthread", "-D_FORTIFY_SOURCE=2"];
const seeded = () => compile("test/programs/seeds/seeded.cpp", { flags });
const library = () => compile("test/programs/seeds/seeded.cpp", { flags: [...flags, "-shared", "-fPIC"] });

describe("work that depends on a seed", () => {
  const functions = ["random_device", "getrandom", "getentropy", "syscall", "arc4random"];
  const reads = ["read", "read_chk", "readv", "dup", "ifstream"];
  const streamReads = ["fread", "fread_chk", "fread_unlocked", "getc", "getc_unlocked"];
  for (const source of [...functions, ...reads, ...streamReads]) {
    it(`is counted exactly with ${source}`, () => assertExact([seeded(), source]));
  }

  const ways = {
    threads: "on threads that start in another order",
    once: "when another thread takes the shared seed",
    fork: "in forked children",
    killed: "in children that a signal ends",
  };
  for (const [how, description] of Object.entries(ways)) {
    for (const source of ["random_device", "getrandom", "read"]) {
      it(`is counted exactly ${description}, with ${source}`, () => assertExact([seeded(), source, how]));
    }
  }

  it("leaves the data alone when a device's descriptor is used again for a pipe", () =>
    assertExact([seeded(), "reuse"]));

  it("is counted exactly with random_device in a library that Python loads", () =>
    assertExact([
      ...flopsOnly,
      python,
      "-c",
      "import ctypes, sys; ctypes.CDLL(sys.argv[1]).workByDevice()",
      library(),
    ]));

  for (const source of ["default_rng", "random", "urandom", "open", "hash"]) {
    it(`is counted exactly with Python's ${source}`, () =>
      assertExact([...flopsOnly, python, inPrograms("seeded.py"), source, library()]));
  }

  it("is counted exactly with Fortran's random_number and stream input", () => {
    const cwd = writeTree(scratchFolder(), { "seeded.f90": readFileSync(inPrograms("seeded.f90")) });
    return assertExact(["seeded.f90"], { cwd });
  });

  it("is counted exactly when a script takes the seeds", () => {
    const seeds = [
      "od -An -N4 -tu4 /dev/urandom",
      "head -c4 /dev/urandom | od -An -tu4",
      "od -An -N4 -tu4 </dev/urandom",
    ];
    return assertExact(["sh", "-c", seeds.map((seed) => `"$0" $(${seed})`).join("; "), seeded()]);
  });

  it("is counted exactly when an argument differs between the passes", () =>
    assertExact(["sh", "-c", '"$0" getrandom "$LD_PRELOAD"', seeded()]));

  it("differs from one first run to the next", async () => {
    const draw = [...flopsOnly, "od", "-An", "-N16", "-tx8", "/dev/urandom"];
    const drawn = async () => /^ [\da-f]{16} [\da-f]{16}$/m.exec((await runCli(draw)).stdout)?.[0];
    assert.notEqual(await drawn(), await drawn());
  });

  const unreplayable = { greedy: "more entropy than the log holds", altered: "more seeds than in the first run" };
  for (const [how, description] of Object.entries(unreplayable)) {
    it(`is an estimate, with a finding, after ${description}`, async () => {
      const { run } = await runCli([seeded(), "getrandom", how]);
      assert.equal(regionNamed(run, "work").metrics.flopRate?.source, "estimated");
      assert.match(run.findings.find(({ code }) => code === "passes-differ")?.message ?? "", /could not be replayed/);
    });
  }
});

describe("fixed work beside entropy that does not change it", () => {
  async function assertCounted(args: string[]): Promise<void> {
    const { run } = await replayed([...flopsOnly, ...args]);
    assert.equal(regionNamed(run, "whole program").metrics.flopRate?.source, "counted");
  }

  it("stays counted in Python, with NumPy, pools, threads and temporary files", () =>
    assertCounted([python, inPrograms("deterministic.py")]));

  it("stays counted with Rust's hash maps", async function () {
    if (spawnSync("rustc", ["--version"]).status !== 0) this.skip();
    const program = path.join(scratchFolder(), "hash_maps");
    execFileSync("rustc", [inPrograms("hash_maps.rs"), "-o", program]);
    await assertCounted([program]);
  });
});
