// Run runs what was clicked, or asks; and a lens without results says why.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { programName } from "../../../server/model/run";
import { LanguageClient } from "../../support/language-client";
import { cli, scratchFolder, writeTree } from "../../support/programs";

const quickly = { roofs: "off", counting: "off", group: "TIME" };
const main = (body = "0") => `int shared(void), own(void);\nint main(void) { return ${body}; }`;
const sources = {
  "first.c": main("shared()"),
  "second.c": main("shared() + own()"),
  "third.c": main("own()"),
  "shared.c": "int shared(void) { return 0; }",
  "own.c": "int own(void) { return 0; }",
  "scratch.c": main(),
  "plot.py": "print('plotted')",
};
const cmakeLists = `cmake_minimum_required(VERSION 3.16)\nproject(all C)\nadd_library(own own.c)
  add_executable(first first.c shared.c)\nadd_executable(second second.c shared.c)\nadd_executable(third third.c)
  target_link_libraries(second own)\ntarget_link_libraries(third own)`;
const builds = {
  CMake: { "CMakeLists.txt": cmakeLists },
  Make: { Makefile: "all: first second third\nfirst: shared.o\nsecond: shared.o own.o\nthird: own.o" },
};

describe("Run on a file of a project", function () {
  this.timeout(300_000).slow(20_000);
  let client: LanguageClient;
  let [questions, answer]: [string[], string | undefined] = [[], undefined];
  afterEach(() => client.stop());

  async function open(files: Record<string, string>, settings = {}): Promise<void> {
    const all = { ...files, "ridgeline.json": JSON.stringify({ ...quickly, ...settings }) };
    client = await LanguageClient.start(writeTree(scratchFolder(), all));
    [questions, answer] = [[], undefined];
    client.connection.onRequest("window/showMessageRequest", ({ actions }: { actions: { title: string }[] }) => {
      questions.push(actions.map(({ title }) => title).join(", "));
      return actions.find(({ title }) => title === answer) ?? null;
    });
  }

  const uriOf = (name: string) => pathToFileURL(path.join(client.folder, name)).href;

  async function configure(...names: string[]): Promise<void> {
    const { folder, targets } = await client.ask<{ folder: string; targets: { name: string }[] }>(
      "ridgeline/proposeTargets",
      { uri: uriOf("") },
    );
    const chosen = targets.filter(({ name }) => names.length === 0 || names.includes(name));
    await client.ask("ridgeline/adoptTargets", { folder, targets: chosen });
  }

  async function ranFor(name: string): Promise<string | undefined> {
    const run = await client.run(uriOf(name));
    assert.deepEqual(client.messages, [], client.log);
    return run ? programName(run) : undefined;
  }

  for (const [system, files] of Object.entries(builds)) {
    it(`runs the program that has the file, a script or a scratch file alone, or asks: ${system}`, async () => {
      await open({ ...sources, ...files });
      await configure();
      for (const [file, program] of [
        ["second.c", "second"],
        ["first.c", "first"],
        ["shared.c", "first"],
        ["scratch.c", "scratch.c"],
        ["plot.py", "plot.py"],
      ])
        assert.equal(await ranFor(file), program);
      assert.equal(await ranFor("own.c"), undefined);
      answer = "third";
      assert.deepEqual([await ranFor("own.c"), await ranFor("own.c")], ["third", "third"]);
      assert.deepEqual(questions, ["second, third", "second, third"]);
    });

    it(`runs a program that the settings do not name, without the arguments of another: ${system}`, async () => {
      await open({ ...sources, ...files });
      await configure("first");
      const settings = JSON.parse(readFileSync(path.join(client.folder, "ridgeline.json"), "utf8"));
      client.save("ridgeline.json", JSON.stringify({ ...settings, arguments: ["512"] }));
      for (const file of ["second.c", "scratch.c"]) {
        const { command = [] } = (await client.run(uriOf(file))) ?? assert.fail(client.log);
        assert.deepEqual(
          command.map((word) => path.basename(word)),
          [path.parse(file).name],
        );
      }
    });
  }

  it("does so with the settings that version 0.1 wrote for CMake", async () => {
    const setUp =
      'cmake -S . -B .ridgeline/cmake -DCMAKE_BUILD_TYPE=Release -DCMAKE_PROJECT_INCLUDE="$RIDGELINE_CMAKE"';
    const targetOf = (name: string) => ({
      program: `.ridgeline/cmake/${name}`,
      build: `${setUp} && cmake --build .ridgeline/cmake --parallel 4 --target ${name}`,
    });
    await open(
      { ...sources, ...builds.CMake, ".ridgeline/cmake/.cmake/api/v1/query/codemodel-v2": "" },
      { target: "first", targets: { first: targetOf("first"), second: targetOf("second") } },
    );
    assert.deepEqual([await ranFor("second.c"), await ranFor("first.c")], ["second", "first"]);
  });

  it("knows the sources of a build that was written by hand, even without -g", async () => {
    await open(sources, { build: "cc first.c shared.c -o app", program: "./app" });
    assert.deepEqual([await ranFor("first.c"), await ranFor("scratch.c")], ["app", "scratch.c"]);
  });

  it("asks where a script hides the program, and the command line says how to choose", async () => {
    await open({ ...sources, "job.sh": "true" }, { program: "sh", arguments: ["job.sh"] });
    answer = "scratch.c on its own";
    assert.equal(await ranFor("scratch.c"), "scratch.c");
    assert.deepEqual(questions, ["sh, scratch.c on its own"]);
    const { status, stderr } = await cli(["run", "scratch.c"], { cwd: client.folder });
    assert.equal(status, 1);
    assert.match(stderr, /scratch\.c could run on its own, or as a part of sh/);
  });

  it("runs a Python project for its modules, and another script alone", async () => {
    const files = {
      "app.py": "from solver import steps",
      "solver/steps.py": "from . import grid",
      "solver/grid.py": "",
    };
    await open({ ...sources, ...files }, { program: "app.py" });
    assert.deepEqual([await ranFor("solver/grid.py"), await ranFor("plot.py")], ["app.py", "plot.py"]);
  });

  describe("leaves a lens without results", () => {
    const region = (name: string) => `LIKWID_MARKER_START("${name}");\nLIKWID_MARKER_STOP("${name}");`;
    const program = `#include <likwid-marker.h>\nint main(int count, char** words) {\n${region("ran")}
      if (count > 1) {\n${region("skipped")}\n}\n#ifdef ABSENT\n${region("absent")}\n#endif\n}`;
    const other = `#include <likwid-marker.h>\nvoid other(void) {\n${region("other")}\n}`;

    async function outcomes(name: string, text: string): Promise<string[]> {
      const lenses = await client.lenses(await client.show(uriOf(name), `${text}\n`));
      return [...lenses.matchAll(/(?:not reached|not compiled|no result)|\d [mµn]?s/g)].map(([words]) =>
        /^\d/.test(words) ? "ran" : words,
      );
    }

    it("as not reached only if its marker was compiled in", async () => {
      await open({ "a.c": program, "linked.c": other, "spare.c": other, Makefile: "a: linked.o" });
      await configure();
      await ranFor("a.c");
      assert.deepEqual(await outcomes("a.c", program), ["ran", "not reached", "not compiled"]);
      assert.deepEqual(await outcomes("linked.c", other), ["not reached"]);
      assert.deepEqual(await outcomes("spare.c", other), ["no result"]);
      const added = program.replace("#ifdef", `${region("new")}\n#ifdef`);
      assert.deepEqual(await outcomes("a.c", added), ["ran", "not reached", "no result", "no result"]);
    });

    it("as not compiled if the build has the markers off", async () => {
      await open({ "a.c": program }, { build: "cc -g a.c -o a", program: "./a" });
      await ranFor("a.c");
      // The program is then measured as a whole, on its `main`.
      assert.deepEqual(await outcomes("a.c", program), ["ran", "not compiled", "not compiled", "not compiled"]);
    });
  });
});
