import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import type { Scaling } from "../../../server/model/results/scaling";
import { cli, scratchFolder, writeTree } from "../../support/programs";

const source = `#include <likwid-marker.h>
#include <omp.h>
#include <stdio.h>
#include <stdlib.h>
#ifndef N
#define N 7
#endif
int main(int count, char** words) {
  const long n = count > 1 ? atol(words[1]) : N;
  if (n == 13) return puts("unlucky");
  LIKWID_MARKER_START("each");
#pragma omp parallel
  { static _Thread_local volatile double x; for (long i = 0; i < n; i++) x += 1; }
  LIKWID_MARKER_STOP("each");
  printf("%ld\\n", n);
}
`;

const project = (files: Record<string, string> = {}): string => writeTree(scratchFolder(), { "a.c": source, ...files });

/** The FLOPs at each point. */
async function flopsOver(cwd: string, ...args: string[]): Promise<string> {
  const { stdout, stderr } = await cli(["scale", "--json", "--counting", "flops", ...args], { cwd });
  const { regions, notes } = JSON.parse(stdout || assert.fail(stderr)) as Scaling;
  const points = regions[0].points.map(
    ({ value, time, rate }) => `${value}:${Math.round(Number(time.value) * Number(rate.value))}`,
  );
  return [...points, ...notes].join(" ");
}

describe("ridgeline scale", function () {
  this.timeout(120_000);

  it("runs a thread on each of more and more cores, whatever the settings say, and stores nothing", async () => {
    const cwd = project({ "ridgeline.json": '{ "environment": { "OMP_NUM_THREADS": "5" } }' });
    assert.match(await flopsOver(cwd, "--cores", "1..2", "a.c", "1000"), /^1:1000 2:2000/);
    assert.ok(!existsSync(path.join(cwd, ".ridgeline/runs")));
  });

  it("varies an argument, and keeps the points before a failure", async () => {
    const result = await flopsOver(project(), "-C", "N:0", "-p", "n=11..15", "a.c", "{n}");
    assert.match(result, /^11:11 12:12 With n = 13, the program exited with status 8\. unlucky/);
  });

  it("keeps the points before a build that fails", async () => {
    const cwd = project({ "a.c": `#if N > 2\n#error too large\n#endif\n${source}` });
    const result = await flopsOver(cwd, "-C", "N:0", "-D", "N=1..4", "a.c");
    assert.match(result, /^1:1 2:2 With N = 3, it could not go on\. The build failed.*too large/);
  });

  it("stores no run of an MPI job either", async () => {
    const cwd = project({ "ridgeline.json": '{ "mpi": { "ranks": 2, "launcher": "mpich" } }' });
    assert.match(await flopsOver(cwd, "-p", "n=10", "a.c", "{n}"), /^10:20/);
    assert.deepEqual(readdirSync(path.join(cwd, ".ridgeline/runs")), []);
  });

  const builds = {
    Make: { Makefile: "a: a.c\n\t$(CC) -fopenmp a.c -o a\n" },
    CMake: {
      "CMakeLists.txt":
        "cmake_minimum_required(VERSION 3.20)\nproject(a C)\nset(CMAKE_C_FLAGS -fopenmp)\nadd_executable(a a.c)\n",
    },
  };
  for (const [system, files] of Object.entries(builds)) {
    it(`rebuilds a ${system} project for each value of a macro, and later without it`, async () => {
      const cwd = project(files);
      await cli(["configure"], { cwd });
      assert.match(await flopsOver(cwd, "-C", "N:0", "-D", "N=100,300"), /^100:100 300:300/);
      assert.match((await cli(["run", "--counting", "off"], { cwd })).stdout, /^7\n/);
    });
  }

  it("builds once more without the macro where the build runs in the project itself", async () => {
    const settings = { build: 'make CFLAGS="$RIDGELINE_FLAGS"', program: "a" };
    const Makefile = "a: a.c\n\t$(CC) -fopenmp a.c -o a $(CFLAGS)\n";
    const cwd = project({ Makefile, "ridgeline.json": JSON.stringify(settings) });
    assert.match(await flopsOver(cwd, "-C", "N:0", "-D", "N=100,300"), /^100:100 300:300/);
    assert.equal(execFileSync(path.join(cwd, "a")).toString(), "7\n");
  });

  const mistakes: [string[], Record<string, string>, RegExp][] = [
    [["--cores", "9999", "a.c"], {}, /cannot run on 9999 cores/],
    [
      ["--cores", "1"],
      { "ridgeline.json": '{ "build": "echo no licence; false", "program": "a.out" }' },
      /build failed.*\n +no licence/,
    ],
    [["-D", "N=1,2", "true"], {}, /Nothing is built here/],
    [["-D", "N=1,2"], { "ridgeline.json": '{ "build": "cc a.c", "program": "a.out" }' }, /build has no place for -DN/],
    [["-D", "N=1,2", "a.c"], { "a.c": `#define N 3\n${source}` }, /a\.c:1 defines N anew.\n.*#ifndef N/],
  ];
  for (const [args, files, message] of mistakes) {
    it(`refuses ${args.join(" ")} with ${Object.keys(files).join() || "no file"}`, async () => {
      const { status, stderr } = await cli(["scale", "--counting", "off", ...args], { cwd: project(files) });
      assert.equal(status, 1);
      assert.match(stderr, message);
    });
  }
});
