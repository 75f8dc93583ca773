// The reasons of real compilers for scalar loops, for each way in which a program may have been built.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, readdirSync } from "node:fs";
import path from "node:path";
import type { Run } from "../../../server/model/run";
import {
  cliPath,
  compile,
  regionNamed,
  repository,
  runCli,
  scratchFolder,
  writeTree,
  type CliOptions,
} from "../../support/programs";
import { siteOf } from "../../support/source-lines";

const source = "test/programs/scalar/scalar_loops.c";

async function measured(args: string[], options: CliOptions = {}) {
  return runCli(["--counting", "flops", ...args], { ...options, sampled: true });
}

/** `expected` has a pattern for each comment that marks a loop. */
function assertReasons(run: Run, file: string, expected: Record<string, RegExp>): void {
  for (const [comment, pattern] of Object.entries(expected)) {
    const { line } = siteOf(file, `${file.endsWith(".c") ? "//" : "!"} ${comment}`);
    const { remark } = run.regions.find(({ kind, sites }) => kind === "loop" && sites[0].line === line) ?? {};
    assert.match(remark?.text ?? "none", pattern, `${comment}: ${remark?.text ?? "none"}`);
    assert.equal(remark?.site.line, line);
  }
}

function folderWith(file: string): string {
  const cwd = scratchFolder();
  copyFileSync(path.join(repository, file), path.join(cwd, path.basename(file)));
  return cwd;
}

/** Its header is found only through -I, and its loop compiles only with -D. */
const project = {
  "include/smooth.h": `static inline void smooth(double* values, int count) {
  for (int i = 1; i < count; i++) values[i] = (values[i - 1] + values[i]) * WEIGHT + 1;
}`,
  "src/kernel.c": `#include "smooth.h"
#include <ridgeline.h>
__attribute__((noinline)) void kernel(double* values, int count) {
  RIDGELINE_START("kernel");
  for (int round = 0; round < 500; round++) smooth(values, count);
  RIDGELINE_STOP("kernel");
}`,
  "src/main.c": `#include <time.h>
void kernel(double* values, int count);
int main(int count, char** arguments) {
  static double values[4000];
  while (clock() < CLOCKS_PER_SEC / 3) kernel(values, 3000 + count);
  return !arguments[0];
}`,
  Makefile: `CFLAGS = -O3 -flto -Wall -Werror -MMD -Iinclude -DWEIGHT=0.25
app: src/main.o src/kernel.o
\t$(CC) $(CFLAGS) $^ -o $@`,
};
const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => !name.startsWith(".ridgeline"))
    .sort();

describe("the compiler's reason for a scalar loop", function () {
  this.timeout(120_000);
  const common = {
    sum: /order of a floating-point sum/,
    recurrence: /an element that an earlier one wrote/,
    uncountable: /number of iterations is not known/,
  };

  it("comes from gcc for a program that the user built, by the options in its debug information", async () => {
    const { run, stdout } = await measured([compile(source, { compiler: "gcc", probe: false })]);
    assertReasons(run, source, {
      ...common,
      overlap: /^gcc \d+ .* its arrays may overlap \("would need a runtime alias check"\)/,
      call: /it calls halved/,
      branch: /it branches or can end early|number of iterations/,
    });
    assert.match(stdout, /^scalar: \S*scalar_loops\.c:\d+: gcc \d+ /m);
  });

  it("comes from clang for a single file", async () => {
    const { run } = await measured(["scalar_loops.c"], { cwd: folderWith(source), env: { CC: "clang-19" } });
    assertReasons(run, source, {
      ...common,
      overlap: /^clang 19 vectorised this loop .* its arrays overlap/,
      call: /it calls a function \("call instruction cannot be vectorized"\)/,
    });
  });

  it("comes from gfortran, which leaves no module behind", async () => {
    const fortran = "test/programs/scalar/recurrence.f90";
    const { run, cwd } = await measured(["recurrence.f90"], { cwd: folderWith(fortran) });
    assertReasons(run, fortran, { recurrence: /^gfortran \d+ .*"possible dependence between data-refs"/ });
    assert.deepEqual(filesIn(cwd), ["recurrence.f90"]);
  });

  it("is found for a header of a project with -flto on a host, and goes to the marker too", async () => {
    const hosts = { far: { launcher: ["env"], ridgeline: cliPath } };
    const settings = JSON.stringify({ build: "make", program: "./app", isolated: true, hosts, host: "far" });
    const cwd = writeTree(scratchFolder(), { ...project, "ridgeline.json": settings });
    const before = filesIn(cwd);
    const { remark } = regionNamed((await measured([], { cwd })).run, "kernel");
    assert.match(remark?.text ?? "", common.recurrence);
    assert.deepEqual(remark?.site, { file: path.join(cwd, "include/smooth.h"), line: 2 });
    assert.deepEqual(filesIn(cwd), before);
  });

  it("takes macros from compile_commands.json, but neither its compiler nor an option that writes", async () => {
    const cwd = writeTree(scratchFolder(), project);
    const options = `-O2 -g -Iinclude -I${path.join(repository, "native/include")} -DWEIGHT=0.25`;
    execFileSync("sh", ["-c", `gcc ${options} src/*.c -o app $("$0" "$1" flags)`, process.execPath, cliPath], { cwd });
    const command = `./absent ${options} -MD -MF made.d -save-temps -fplugin=./absent.so -c src/kernel.c -o made.o`;
    writeTree(cwd, { "compile_commands.json": JSON.stringify([{ directory: cwd, file: "src/kernel.c", command }]) });
    const before = filesIn(cwd);
    const { run } = await measured(["./app"], { cwd });
    assert.match(regionNamed(run, "smooth at smooth.h:2").remark?.text ?? "", common.recurrence);
    assert.deepEqual(filesIn(cwd), before);
  });
});
