import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync } from "node:fs";
import path from "node:path";
import { commandLine } from "../../../server/machine/shell";
import {
  cli,
  cliPath,
  regionNamed,
  repository,
  runCli,
  scratchFolder,
  valueOf,
  writeTree,
} from "../../support/programs";

function folderWith(files: Record<string, string>, ...examples: string[]): string {
  const folder = path.join(scratchFolder(), "a project's folder");
  mkdirSync(path.join(folder, "sub"), { recursive: true });
  for (const name of examples) copyFileSync(path.join(repository, "examples", name), path.join(folder, name));
  return writeTree(folder, files);
}

describe("ridgeline run", () => {
  it("builds a source file, shows the command and embeds the setup", async () => {
    const cwd = folderWith({}, "triad.c");
    const { run, stderr, stdout } = await runCli(["-m", "--details", "triad.c", "4096", "3"], {
      cwd,
      env: { OMP_NUM_THREADS: "2" },
    });
    assert.match(run.build ?? "", / -O3 -march=native -g -fopenmp triad\.c /);
    assert.ok(stderr.includes(run.build ?? "?"));
    assert.deepEqual([run.command.slice(1), run.directory, run.pins], [["4096", "3"], cwd, null]);
    assert.ok(Math.abs(Date.parse(run.date) - Date.now()) < 600_000);
    assert.deepEqual(regionNamed(run, "triad").sites, [{ file: path.join(cwd, "triad.c"), line: 10 }]);
    assert.match(stdout, /result correct[^]*triad\.c:10, 6 calls, 2 threads[^]*Sum +Min +Max +Average[^]*Thread +CPU/);
  });

  const examples: [string, string[], Record<string, number>][] = [
    ["himeno.c", ["xs", "3"], { stencil: 34 * 63 * 31 * 31 * 3, copy: 0 }],
    ["matmul.c", ["100", "32"], { naive: 2e6, blocked: 2e6 }],
  ];
  for (const [file, args, expected] of examples) {
    it(`counts what ${file} says that it does`, async () => {
      const { run, status } = await runCli([file, ...args], { cwd: folderWith({}, file) });
      assert.equal(status, 0);
      // Vector code may compute a few lanes more than the source asks for.
      for (const [name, flops] of Object.entries(expected)) {
        const counted = valueOf(regionNamed(run, name), "flops");
        assert.ok(counted >= flops && counted <= 1.1 * flops, `${name}: ${String(counted)}`);
      }
    });
  }

  it("builds C++", async () => {
    const cwd = folderWith({ "a.cpp": '#include <iostream>\nint main() { std::cout << "from C++\\n"; return 5; }' });
    const { status, stdout } = await cli(["run", "-g", "TIME", "a.cpp"], { cwd });
    assert.deepEqual([status, stdout.split("\n")[0]], [5, "from C++"]);
  });

  it("runs a source file where the command was typed", async () => {
    const cwd = folderWith({
      "sub/a.c": '#include <stdio.h>\nint main(int c, char** v) { return !fopen(v[1], "r"); }',
    });
    assert.equal((await cli(["run", "-g", "TIME", "sub/a.c", "sub/a.c"], { cwd })).status, 0);
  });

  it("shows a failed build's output and names its first error", async () => {
    const cwd = folderWith({ "a.c": "int f(void);\nint main(void) {\n  return 1 + f();\n}\n" });
    const { status, stderr } = await cli(["run", "a.c"], { cwd });
    assert.equal(status, 1);
    assert.match(stderr, /The build failed: .*a\.c:3: undefined reference to .f'/);
  });

  it("follows ridgeline.json from a folder below it, and lets options win", async () => {
    const { allowedCpus } = (await runCli(["-g", "TIME", "true"])).run.topology;
    const settings = {
      build: "cc -O2 -DLIKWID_PERFMON -fopenmp triad.c -llikwid -o app",
      program: "app",
      arguments: ["1000", "7"],
      environment: { OMP_NUM_THREADS: "1" },
      pins: String(allowedCpus.at(-1)),
      group: "page-faults",
      counting: "off",
    };
    const root = folderWith({ "ridgeline.json": `// Settings\n${JSON.stringify(settings)}` }, "triad.c");
    const { run } = await runCli(["--counting", "flops"], { cwd: path.join(root, "sub") });
    const triad = regionNamed(run, "triad");
    assert.deepEqual([run.build, run.directory, run.events], [settings.build, root, ["page-faults"]]);
    assert.deepEqual([triad.threads.map(({ cpu }) => cpu), valueOf(triad, "flops")], [allowedCpus.slice(-1), 14000]);
    assert.ok(existsSync(path.join(root, ".ridgeline/runs")));
  });

  it("gives the program its input file and working directory from ridgeline.json", async () => {
    const settings = { program: "sh", arguments: ["-c", "cat; pwd"], input: "in.txt", directory: "sub", group: "TIME" };
    const cwd = folderWith({ "ridgeline.json": JSON.stringify(settings), "in.txt": "from the file" });
    assert.ok((await cli(["run"], { cwd })).stdout.startsWith(`from the file\n${cwd}/sub\n`));
  });

  it("leaves the options after the program to the program", async () => {
    const { stdout } = await cli(["run", "-g", "TIME", "echo", "-o", "x", "--help", "--"]);
    assert.match(stdout, /^-o x --help --\n/);
  });

  it("still reports where the run cannot be stored", async () => {
    const { status, stderr, run } = await runCli(["true"], { cwd: folderWith({ ".ridgeline": "a file" }) });
    assert.deepEqual([status, run.counting], [0, "done"]);
    assert.match(stderr, /not stored/);
  });

  const mistakes: [string[], RegExp, Record<string, string>?][] = [
    [[], /no program to run/],
    [["missing.c"], /Cannot read .*missing\.c: no such file/],
    [["-o", "x.pdf", "touch", "ran"], /\.json/],
    [["-o", "nowhere/x.json", "touch", "ran"], /Cannot write nowhere\/x\.json/],
    [["-g", "no-such-event", "touch", "ran"], /no-such-event/],
    [["-g", "cycles,", "touch", "ran"], /empty entry/],
    [["-C", "99999", "touch", "ran"], /99999/],
    [["--counting", "maybe", "touch", "ran"], /auto, off, flops/],
    [["touch", "ran"], /ridgeline\.json:2:3: "pin" is not a setting/, { "ridgeline.json": '{\n  "pin": "0"\n}' }],
  ];
  for (const [args, message, files = {}] of mistakes) {
    it(`refuses before running anything: ${message.source}`, async () => {
      const { status, stderr, cwd } = await cli(["run", ...args], { cwd: folderWith(files) });
      assert.deepEqual([status, existsSync(path.join(cwd, "ran"))], [1, false]);
      assert.match(stderr, message);
      assert.doesNotMatch(stderr, /internal error/);
    });
  }
});

describe("ridgeline env", () => {
  it("extends search paths and adds no empty entry, which would mean the working directory", () => {
    const script = `eval "$(${commandLine([process.execPath, cliPath])} env)"; echo "$CPATH"; echo "$LIBRARY_PATH"`;
    const env = { PATH: process.env.PATH, CPATH: "/theirs" };
    const prefix = path.join(repository, "dist/native");
    assert.equal(
      execFileSync("sh", ["-c", script], { env, encoding: "utf8" }),
      `${prefix}/include:/theirs\n${prefix}/lib\n`,
    );
  });
});
