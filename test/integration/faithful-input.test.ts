// A second run gets the input that the first one had, or its counts say that it did not.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { copyFileSync, existsSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Run } from "../../server/model/run";
import { effects, flopsIn, staticHelper, treeOf } from "../support/effects";
import { eventually } from "../support/eventually";
import { assertCounted } from "../support/harmless-suite";
import { regionNamed, runCli, scratchFolder, writeTree, type CliOptions } from "../support/programs";

const measure = (words: string[], options?: CliOptions) => runCli(["--roofs", "off", ...words], options);
const shell = (script: string) => ["sh", "-ec", script, effects()];

/** Bash starts Ridgeline, with more words and redirections behind its command. */
const behind = (words: string) => ({ prefix: ["bash", "-c", `"$@" ${words}`, "bash"] });

function assertDoubted(run: Run, source: "estimated" | "unavailable", cause: RegExp): void {
  assert.equal(regionNamed(run, "work").metrics.flops?.source, source);
  assert.match(run.findings.find(({ code }) => code === "passes-differ")?.message ?? "", cause);
}

/** Makes a change while the first run waits for it. */
async function changedMeanwhile(cwd: string, script: string, change: () => void): Promise<Run> {
  const measured = measure(shell(`${script}; mkdir waiting; while test -e hold; do sleep 0.02; done`), {
    cwd: writeTree(cwd, { hold: "" }),
  });
  await eventually(() => assert.ok(existsSync(path.join(cwd, "waiting"))));
  change();
  rmSync(path.join(cwd, "hold"));
  return (await measured).run;
}

function largeCheckpoint(): string {
  const cwd = writeTree(scratchFolder(), { restart: "20" });
  truncateSync(path.join(cwd, "restart"), 200 << 20);
  return cwd;
}

describe("the input of a second run", () => {
  it("has the first run's process ids, in children too", async () => {
    const { run, stdout } = await measure(shell('"$0" ids; "$0" given $(($$ % 500))'));
    assertCounted(run, flopsIn(stdout));
  });

  it("has what came through a process substitution", async () => {
    assertCounted((await measure([effects(), "read"], behind("<(echo 4321)"))).run, 4321);
  });

  it("has an inherited file from where the first run began, and writes to no inherited descriptor", async () => {
    const cwd = writeTree(scratchFolder(), { sizes: "11\n22\n33" });
    const prefix = ["bash", "-c", 'exec 40<sizes 41>log; read -r _ <&40; "$@"', "bash"];
    const { run } = await measure(["bash", "-c", 'read -r n <&40; "$0" given $n; echo once >&41', effects()], {
      cwd,
      prefix,
    });
    assertCounted(run, 22);
    assert.match(treeOf(cwd).log, /^\d+ once\n$/);
  });

  it("has standard input as it was, where the program replaces that file", async () => {
    const cwd = writeTree(scratchFolder(), { size: "66" });
    const { run } = await measure(shell('read -r n; "$0" given $n; echo 99 > size'), { cwd, ...behind("< size") });
    assertCounted(run, 66);
  });

  it("lacks an inherited pipe that no argument names, and says so", async () => {
    const { run } = await measure(
      ["bash", "-c", 'read -r n <&40; "$0" given ${n:-1}', effects()],
      behind("40< <(echo 50)"),
    );
    assertDoubted(run, "unavailable", /descriptor 40/);
  });

  it("lacks a program that was rebuilt meanwhile, and says so", async () => {
    const cwd = scratchFolder();
    const program = path.join(cwd, "solver");
    copyFileSync(effects(), program);
    const rebuild = () => {
      rmSync(program);
      copyFileSync(effects(), program);
    };
    assertDoubted(await changedMeanwhile(cwd, "./solver given 9", rebuild), "unavailable", /solver was rebuilt/);
  });

  it("lacks a file that was edited meanwhile, and says so", async () => {
    const cwd = writeTree(scratchFolder(), { deck: "10" });
    const run = await changedMeanwhile(cwd, '"$0" read deck', () => writeFileSync(path.join(cwd, "deck"), "20\n"));
    assertDoubted(run, "estimated", /deck, which another process/);
  });

  it("lacks a file that a static program made, and says so", async () => {
    const { run } = await measure(
      shell(`if test -e made; then "$0" given 1; else "$0" given 2; fi; ${staticHelper()} made`),
    );
    assertDoubted(run, "estimated", /made, which another process or a statically linked program/);
  });

  it("has a large file that was replaced by a rename, even with TMPDIR on another file system", async () => {
    const { run } = await measure([effects(), "rename"], { cwd: largeCheckpoint(), env: { TMPDIR: "/dev/shm" } });
    assertCounted(run, 100 * (30 + 40 + 50));
  });

  it("has a large log as it was before the first run appended to it", async () => {
    const cwd = writeTree(scratchFolder(), { log: "7" });
    truncateSync(path.join(cwd, "log"), 100 << 20);
    const { run } = await measure(shell('echo x >> log; "$0" read log; "$0" given $(($(wc -c < log) % 1024))'), {
      cwd,
    });
    assertCounted(run, 7 + 2);
  });

  it("lacks a large file that was overwritten in place, and says so", async function () {
    const cwd = largeCheckpoint();
    // Where the file system has reflinks, a file of any size is kept.
    if (spawnSync("cp", ["--reflink=always", "restart", "twin"], { cwd }).status === 0) this.skip();
    const { run } = await measure(shell('head -c 2 restart; "$0" given 3000; echo 30 > restart'), { cwd });
    assertDoubted(run, "estimated", /restart.*old contents were not kept/);
  });
});
