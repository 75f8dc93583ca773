// Ridgeline, the project and the temporary folder, each in a path with a space.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { openMpiEnvironment } from "../support/mpi";
import { readRun, regionNamed, repository, scratchFolder, testEnvironment, valueOf } from "../support/programs";

describe("in paths with spaces", function () {
  this.timeout(300_000);
  let [installation, temporary] = ["", ""];
  before(() => {
    installation = path.join(scratchFolder(), "My Tools");
    cpSync(path.join(repository, "dist"), installation, {
      recursive: true,
      filter: (from) => !from.endsWith("headless"),
    });
    mkdirSync((temporary = path.join(scratchFolder(), "My Temp")));
  });

  function project(files: Record<string, string> = {}) {
    const cwd = path.join(scratchFolder(), "My Code");
    cpSync(path.join(repository, "test/programs/localised.c"), path.join(cwd, "a sum.c"));
    for (const [name, text] of Object.entries(files)) writeFileSync(path.join(cwd, name), text);
    const env = testEnvironment({ ...openMpiEnvironment, TMPDIR: temporary, LC_ALL: "C" });
    const ridgeline = (...args: string[]) =>
      execFileSync(process.execPath, [path.join(installation, "ridgeline.js"), ...args], { cwd, env, stdio: "pipe" });
    const flops = (command: string, ...args: string[]) => {
      ridgeline(command, "--roofs", "off", "-o", "a run.json", ...args);
      return valueOf(regionNamed(readRun(path.join(cwd, "a run.json")), "sum"), "flops");
    };
    return { ridgeline, flops };
  }

  it("a single file is built and counted", () => assert.equal(project().flops("run", "a sum.c"), 1e6));
  it("so is an MPI job", () =>
    assert.equal(project().flops("mpirun", "-np", "2", "--counting", "flops", "a sum.c"), 2e6));

  for (const flags of ["$(RIDGELINE_FLAGS)", "-DLIKWID_PERFMON $(LIKWID_INC) $(LIKWID_LIB) -llikwid"]) {
    it(`a Makefile builds with ${flags}`, () => {
      const files = {
        Makefile: `a:\n\tcc -O2 -g "a sum.c" -o a ${flags}\n`,
        "ridgeline.json": '{ "build": "make", "program": "a" }',
      };
      assert.equal(project(files).flops("run"), 1e6);
    });
  }

  it("a configured Makefile builds in its copy", () => {
    const { ridgeline, flops } = project({ Makefile: 'a:\n\tcc -O2 "a sum.c" -o a\n' });
    ridgeline("configure");
    assert.equal(flops("run"), 1e6);
  });

  it("a kernel of one's own is assembled and timed", () => {
    const { ridgeline } = project({ "a load.txt": "streams a\nloop\nload x, a\n" });
    const { metrics } = JSON.parse(
      ridgeline("bench", "-t", "a load.txt", "-w", "N:20kB:1", "-s", "0.05", "--json").toString(),
    );
    assert.ok(metrics.bandwidth.value > 0);
  });
});
