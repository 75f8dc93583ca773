// Markers that the compiler or the program's own headers have changed.
import assert from "node:assert/strict";
import type { Run } from "../../../server/model/run";
import { inPrefix } from "../../../server/machine/prefix";
import { record, recordedRegion } from "../../support/local-runs";
import { markedProgram } from "../../support/samples/marked-source";
import { compile, regionNamed, runCli, scratchFolder, writeTree } from "../../support/programs";
import { siteOf } from "../../support/source-lines";

const messagesOf = ({ findings }: Run, code: string): string[] =>
  findings.filter((finding) => finding.code === code).map(({ message }) => message);

describe("a marker function that is the last call of a parallel block", () => {
  const source = "test/programs/probe/tail_calls.c";
  const builds = { gcc: ["cc"], "gcc, DWARF 4": ["cc", "-gdwarf-4"], clang: ["clang-19"] };
  for (const [name, [compiler, ...flags]] of Object.entries(builds)) {
    it(`has its line: ${name}`, async () => {
      const run = await record([compile(source, { compiler, flags: ["-fopenmp", ...flags] })]);
      for (const region of ["first", "second", "wrapped", "looped"])
        assert.deepEqual(recordedRegion(run, region).startSites, [siteOf(source, `// starts ${region}`)]);
      assert.deepEqual(recordedRegion(run, "first").stopSites, [siteOf(source, "// stops first")]);
    });
  }

  it("has its line in Fortran", async () => {
    const fortran = "test/programs/probe/tail_calls.f90";
    const run = await record([compile(fortran, { compiler: "gfortran", flags: ["-fopenmp"] })]);
    assert.deepEqual(recordedRegion(run, "first").startSites, [siteOf(fortran, "! starts first")]);
  });

  it("brings the advice to use -g only where that is missing", async () => {
    const hints = async (flag: string) => {
      const { run } = await runCli(["--counting", "off", compile(source, { flags: ["-fopenmp", flag] })]);
      return messagesOf(run, "no-sites").join("\n");
    };
    assert.match(await hints("-g"), /^[^\n]* 1 region began[^\n]* made a jump[^\n]*$/);
    assert.match(await hints("-g0"), /^[^\n]* 5 regions began[^\n]* Build with -g[^\n]*$/);
  });
});

describe("a program that repeats the markers' definitions", () => {
  const source = "test/programs/probe/own_definitions.c";
  const strict = ["-Wall", "-Wextra", "-pedantic", "-Werror"];
  for (const compiler of ["cc", "clang-19"]) {
    it(`gets no warning, and its macros know their lines without -g: ${compiler}`, async () => {
      const { startSites, stopSites } = recordedRegion(
        await record([compile(source, { compiler, flags: [...strict, "-g0"] })]),
        "macro",
      );
      assert.deepEqual([startSites, stopSites], [[siteOf(source, "// starts")], [siteOf(source, "// stops")]]);
      const disabled = compile(source, { compiler, flags: [...strict, `-I${inPrefix("include")}`], probe: false });
      assert.deepEqual((await record([disabled])).processes[0].regions, []);
    });
  }
});

describe("a marker function", () => {
  it("takes a C++ argument with a comma in it", async () => {
    const name = 'std::pair<int, const char*>{1, "a"}.second';
    const main = `int main() { likwid_markerStartRegion(${name}); likwid_markerStopRegion(${name}); }`;
    const cwd = writeTree(scratchFolder(), { "a.cpp": `#include <likwid.h>\n#include <utility>\n${main}` });
    assert.equal(regionNamed((await runCli(["--counting", "off", "a.cpp"], { cwd })).run, "a").calls, 1);
  });
});

describe("a region", () => {
  it("says why it has no work when the compiler has removed its loop", async () => {
    const { run } = await runCli([
      "--counting",
      "flops",
      compile("test/programs/counting/misleading_regions.c"),
      "removed",
    ]);
    assert.match(
      messagesOf(run, "no-work").join("\n"),
      /^Region "removed" ran only \d+ instructions[^\n]*compiler removed it[^\n]*$/,
    );
  });

  it("stays apart from one whose name differs only in bytes that are not UTF-8", async () => {
    const pairs = ["gr\\366\\337e", "gr\\374\\337e"].map(
      (name) => `LIKWID_MARKER_START("${name}"); LIKWID_MARKER_STOP("${name}");`,
    );
    const cwd = writeTree(scratchFolder(), { "a.c": markedProgram(...pairs) });
    const { run } = await runCli(["--counting", "off", "a.c"], { cwd });
    assert.deepEqual(
      ["gr\\xf6\\xdfe", "gr\\xfc\\xdfe"].map((name) => regionNamed(run, name).calls),
      [1, 1],
    );
  });
});
