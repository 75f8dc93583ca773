// Configure and Run on every kind of build, in turns with the user's own.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { cli, cliPath, regionNamed, runCli, scratchFolder, writeTree } from "../support/programs";

/** As Measure This Loop leaves a file. Its START is in line 9, and its region is named after the macro NAME. */
const kernel = `#include "name.h"
#ifdef LIKWID_PERFMON
#include <likwid-marker.h>
#else
#define LIKWID_MARKER_START(name)
#define LIKWID_MARKER_STOP(name)
#endif
int kernel(void) {
  LIKWID_MARKER_START(NAME);
  for (volatile int i = 0; i < 1000; i++) {}
  LIKWID_MARKER_STOP(NAME);
  return 0;
}`;
const sources = {
  "src/main.c": "int kernel(void);\nint main(void) { return kernel(); }",
  "src/kernel.c": kernel,
  "src/name.h": '#define NAME "first"',
  "ridgeline.json": '{ "roofs": "off", "counting": "off", "group": "TIME" }',
};

const makefile = (compiler: string, head = "") =>
  `${head}\napp: src/main.o src/kernel.o\n\t${compiler} -o $@ $^\n%.o: %.c\n\t${compiler} -O2 -c $< -o $@`;

interface Kind {
  files: Record<string, string>;
  /** The user's own build, and the program that it makes. */
  own?: string;
  program?: string;
}

const kinds: Record<string, Kind> = {
  "a textbook Makefile": { files: { Makefile: makefile("$(CC)") } },
  "gcc in the recipes": { files: { Makefile: makefile("gcc") } },
  "a compiler's full path": { files: { Makefile: makefile("/usr/bin/gcc -s") } },
  "CC = $(PREFIX)gcc": { files: { Makefile: makefile("$(CC)", "CC = $(PREFIX)gcc") } },
  "@echo before the compiler": { files: { Makefile: makefile("@echo CC $<; $(CC)") } },
  "clang with -Werror": { files: { Makefile: makefile("$(CC) -Wall -Werror", "CC = clang-19") } },
  mpicc: { files: { Makefile: makefile("mpicc") } },
  ccache: { files: { Makefile: makefile("ccache gcc") } },
  "sources listed by find": {
    files: { Makefile: "app: $(patsubst %.c,%.o,$(shell find . -name '*.c'))\n\t$(CC) $^ -o $@\n\tstrip $@" },
  },
  "$(MAKE) -C src": {
    files: { Makefile: "all:\n\t$(MAKE) -C src", "src/Makefile": "app: main.o kernel.o\n\t$(CC) $^ -o $@" },
    program: "src/app",
  },
  "a library whose rule has no prerequisites": {
    files: {
      Makefile: "app: src/main.o src/libk.a\n\t$(CC) $^ -o $@\nsrc/libk.a:\n\t$(MAKE) -C src",
      "src/Makefile": "libk.a: kernel.o\n\t$(AR) rc $@ $^",
    },
  },
  "a library behind a stamp file": {
    files: {
      Makefile: "app: src/main.o done\n\t$(CC) $< -Lsrc -lk -o $@\ndone: src/Makefile\n\t$(MAKE) -C src\n\ttouch $@",
      "src/Makefile": "libk.a: kernel.o\n\t$(AR) rc $@ $^",
    },
  },
  "a shared library that LD_LIBRARY_PATH finds": {
    files: {
      Makefile:
        "app: src/main.o libk.so\n\t$(CC) $< -L. -lk -o $@\nlibk.so: src/kernel.c\n\t$(CC) -fPIC -shared $< -o $@",
    },
  },
  "CMake, which writes into the sources' folder": {
    files: {
      "CMakeLists.txt": `cmake_minimum_required(VERSION 3.16)\nproject(app C)
        set(CMAKE_RUNTIME_OUTPUT_DIRECTORY \${CMAKE_SOURCE_DIR}/bin)\nadd_executable(app src/main.c src/kernel.c)`,
    },
    own: "cmake -B build && cmake --build build",
    program: "bin/app",
  },
  Meson: {
    files: { "meson.build": "project('app', 'c')\nexecutable('app', 'src/main.c', 'src/kernel.c')" },
    own: "test -d build || meson setup build; ninja -C build",
    program: "build/app",
  },
  Autotools: {
    files: {
      "configure.ac": `AC_INIT([app], [1])\nAM_INIT_AUTOMAKE([foreign])\nAC_PROG_CC
        AC_CONFIG_FILES([Makefile src/Makefile])\nAC_OUTPUT`,
      "Makefile.am": "SUBDIRS = src",
      "src/Makefile.am": "bin_PROGRAMS = app\napp_SOURCES = main.c kernel.c",
    },
    own: "test -f Makefile || { autoreconf -i && ./configure; }; make",
    program: "src/app",
  },
};

/** The dates of all files but Ridgeline's own. */
function filesOf(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => !/^\.?ridgeline/.test(name))
    .map((name) => `${name} ${statSync(path.join(folder, name)).mtimeMs}`);
}

function project(files: Record<string, string>, below = "") {
  const top = writeTree(scratchFolder(), { ...sources, ...files });
  const options = { cwd: path.join(top, below), env: { CCACHE_DIR: scratchFolder() } };
  const untouched = async <Result>(work: () => Promise<Result>): Promise<Result> => {
    const before = filesOf(top);
    const result = await work();
    assert.deepEqual(filesOf(top), before);
    return result;
  };
  return {
    top,
    options,
    shell: (text: string) =>
      execFileSync("sh", ["-c", text], { ...options, env: { ...process.env, ...options.env }, stdio: "pipe" }),
    async configure(...args: string[]) {
      const { status, stderr } = await untouched(() => cli(["configure", ...args], options));
      assert.equal(status, 0, stderr);
    },
    async measure(region = "first") {
      const { run } = await untouched(() => runCli([], options));
      assert.deepEqual(regionNamed(run, region).sites, [{ file: path.join(top, "src/kernel.c"), line: 9 }]);
      return run;
    },
  };
}

describe("a project's build", function () {
  this.timeout(300_000).slow(20_000);

  for (const [name, { files, own = "make", program = "app" }] of Object.entries(kinds)) {
    const buildOwn = ({ top, shell }: ReturnType<typeof project>) => {
      shell(`${own} && LD_LIBRARY_PATH=. ./${program}`);
      assert.ok(!readFileSync(path.join(top, program)).includes("ridgeline_start_at"));
    };

    it(`takes turns with the user's own: ${name}`, async () => {
      const made = project(files);
      buildOwn(made);
      await made.configure();
      await made.measure();
      writeTree(made.top, { "src/kernel.c": kernel.replaceAll("NAME", 'NAME " edited"') });
      await made.measure("first edited");
      buildOwn(made);
      writeTree(made.top, { "src/kernel.c": kernel });
      buildOwn(made);
      await made.measure();
    });

    if (!["ccache", "Autotools"].includes(name)) continue;
    it(`may come before the user's first: ${name}`, async () => {
      const made = project(files);
      await made.configure();
      await made.measure();
      buildOwn(made);
      await made.measure();
    });
  }

  it("compiles only what has changed, and notices what the Makefile does not: a header, a flag, a command", async () => {
    const made = project({ Makefile: makefile("$(CC) $(FLAGS)") });
    const compiled = async () => (await cli(["run"], made.options)).stderr.match(/(?<=-c src\/)\w+/g) ?? [];
    await made.configure();
    assert.deepEqual(await compiled(), []);
    appendFileSync(path.join(made.top, "src/main.c"), "\n");
    assert.deepEqual(await compiled(), ["main"]);

    writeTree(made.top, { "src/name.h": '#ifndef NAME\n#define NAME "second"\n#endif' });
    await made.measure("second");
    appendFileSync(path.join(made.top, "Makefile"), `FLAGS = -DNAME='"third"'\n`);
    await made.measure("third");
    await made.configure("--build", `make FLAGS=-DNAME='\\"fourth\\"'`);
    await made.measure("fourth");
  });

  it("uses a library, an object and a tool that came ready-made", async () => {
    const made = project({
      Makefile: "app: src/main.o src/kernel.o one.o\n\t./tool\n\t$(CC) $^ -Lvendor -ltwo -Wl,-u,two -o $@",
      "vendor/README": "",
    });
    made.shell(`echo 'int one;' | cc -xc -c - -o one.o && echo 'int two;' | cc -xc -c - -o vendor/x.o
      ar rc vendor/libtwo.a vendor/x.o && cp /bin/true tool`);
    await made.configure();
    await made.measure();
  });

  it("reaches sources above its folder, and leaves objects outside its checkout as the user's", async () => {
    const Makefile = "app: ../../src/main.o ../../src/kernel.o\n\t$(CC) $^ -o $@";
    const inside = project(
      { ".git/HEAD": "", "examples/a/Makefile": Makefile, "examples/a/ridgeline.json": sources["ridgeline.json"] },
      "examples/a",
    );
    assert.equal((await cli(["configure"], inside.options)).status, 0);
    assert.equal((await runCli([], inside.options)).run.regions[0].name, "first");
    assert.ok(!existsSync(path.join(inside.top, "src/kernel.o")));

    const outside = project({ "examples/a/Makefile": Makefile }, "examples/a");
    assert.equal((await cli(["configure"], outside.options)).status, 0);
    assert.ok(!readFileSync(path.join(outside.top, "src/kernel.o")).includes("ridgeline_start_at"));
    outside.shell("make && ./app");
  });

  it("stays in its copy when the Makefile names the project's full path", async () => {
    const made = project({ "src/Makefile": "app: main.o kernel.o\n\t$(CC) $^ -o $@" });
    writeTree(made.top, { Makefile: `all:\n\t$(MAKE) -C ${made.top}/src` });
    await made.configure();
    await made.measure();
  });

  it("is the outer Makefile's, from a folder that this builds", async () => {
    const made = project(
      {
        Makefile: `export CFLAGS = -DNAME='"outer"'\nall:\n\t$(MAKE) -C src`,
        "src/Makefile": "app: main.o kernel.o\n\t$(CC) $^ -o $@",
        "src/name.h": "",
      },
      "src",
    );
    await made.configure();
    await made.measure("outer");
  });

  it("keeps the options with which the user ran configure", async () => {
    const made = project({ ...kinds.Autotools.files, "src/name.h": "" });
    made.shell(String.raw`autoreconf -i && ./configure 'CPPFLAGS=-DNAME=\"chosen\"'`);
    await made.configure();
    await made.measure("chosen");
  });

  it("is configured and run on a host, whose paths are mapped back", async () => {
    const far = { launcher: ["env"], ridgeline: cliPath, folder: path.join(scratchFolder(), "there"), copy: true };
    const settings = { ...JSON.parse(sources["ridgeline.json"]), hosts: { far }, host: "far" };
    const made = project({ ...kinds["$(MAKE) -C src"].files, "ridgeline.json": JSON.stringify(settings) });
    await made.configure();
    const { compiled } = await made.measure();
    assert.ok(compiled?.files.some(({ file }) => file === path.join(made.top, "src/kernel.c")));
    assert.equal((await runCli(["src/main.c"], made.options)).run.regions[0].name, "first");
    assert.ok(!existsSync(path.join(far.folder, "src/kernel.o")));
    writeTree(made.top, { "src/kernel.c": "nonsense" });
    assert.ok((await cli(["run"], made.options)).stderr.includes(`The build failed: ${made.top}/src/kernel.c:1:`));
  });

  it("has its copy in the project where there is no cache folder", async () => {
    const made = project({ Makefile: makefile("$(CC)") });
    Object.assign(made.options.env, { XDG_CACHE_HOME: "/dev/null/cache" });
    await made.configure();
    await made.measure();
    assert.equal(readFileSync(path.join(made.top, ".ridgeline/.gitignore"), "utf8"), "*\n");
  });

  it("puts a compiler's error on the user's file", async () => {
    const made = project(kinds["$(MAKE) -C src"].files);
    await made.configure();
    writeTree(made.top, { "src/kernel.c": "nonsense" });
    assert.ok((await cli(["run"], made.options)).stderr.includes(`The build failed: ${made.top}/src/kernel.c:1:`));
  });

  for (const recipe of ["$(CC)", "@echo CC; $(CC)"]) {
    it(`is refused if its compiler is not installed: ${recipe}`, async () => {
      const made = project({ Makefile: makefile(recipe, "CC = no-such-cc") });
      const { status, stderr } = await cli(["configure"], made.options);
      assert.equal(status, 1);
      assert.match(stderr, /needs no-such-cc, which is not installed/);
      assert.doesNotMatch(readFileSync(path.join(made.top, "ridgeline.json"), "utf8"), /build/);
      await made.configure("--build", "make CC=gcc");
      await made.measure();
    });
  }

  it("never runs the user's program in place of one that it did not make", async () => {
    const made = project({ Makefile: makefile("$(CC)") });
    await made.configure();
    made.shell("make && sed -i s/^app/other/ Makefile");
    assert.match((await cli(["run"], made.options)).stderr, /The build did not make app\.\s+Set "program".* other\./);
  });

  it("works from the settings of version 0.1, and no longer breaks the user's make", async () => {
    const made = project({ Makefile: makefile("$(CC)") });
    const settings = {
      ...JSON.parse(sources["ridgeline.json"]),
      build: 'make CC="cc -g $RIDGELINE_FLAGS"',
      program: "./app",
    };
    writeFileSync(path.join(made.top, "ridgeline.json"), JSON.stringify(settings));
    // Its stored runs know the program by this path.
    assert.deepEqual((await made.measure()).command, [path.join(made.top, "app")]);
    made.shell("make && ./app");
    rmSync(path.join(made.top, "app"));
    await made.measure();
  });
});
