// A second run gets the input that the first one had, or its counts say that it did not.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { chmodSync, copyFileSync, existsSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Run } from "../../../server/model/run";
import { effects, flopsIn, staticHelper, treeOf } from "../../support/effects";
import { eventually } from "../../support/eventually";
import { assertCounted } from "../../support/harmless-suite";
import { regionNamed, runCli, scratchFolder, writeTree } from "../../support/programs";

const shell = (script: string) => ["sh", "-ec", script, effects()];

/** Bash starts Ridgeline, with more words and redirections behind its command. */
const behind = (words: string) => ({ prefix: ["bash", "-c", `"$@" ${words}`, "bash"] });

function assertDoubted(run: Run, source: "estimated" | "unavailable", cause: RegExp): void {
  assert.equal(regionNamed(run, "work").metrics.flops?.source, source);
  assert.match(run.findings.find(({ code }) => code === "passes-differ")?.message ?? "", cause);
}

/** Makes a change while the first run waits for it. */
async function changedMeanwhile(cwd: string, script: string, change: () => void): Promise<Run> {
  const measured = runCli(shell(`${script}; mkdir waiting; while test -e hold; do sleep 0.02; done`), {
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
    const { run, stdout } = await runCli(shell('"$0" ids; "$0" given $(($$ % 500))'));
    assertCounted(run, flopsIn(stdout));
  });

  it("has the clock and the timers that go by its process id", async () => {
    assertCounted((await runCli([effects(), "clock"])).run, 800);
  });

  it("goes on where a process is killed in the middle of a fork", async () => {
    assertCounted((await runCli([effects(), "kill"])).run, 900);
  });

  it("has a pipe where the first run had one", async () => {
    const script = 'for pipe in /dev/stdin "$1"; do test -p $pipe; "$0" given $(cat $pipe $pipe | wc -c); done';
    const { run } = await runCli(shell(script), behind("<(seq 100000) < <(echo 123)"));
    assertCounted(run, 4 + 588895);
  });

  it("has the names of a folder in their old order", async () => {
    const jobs = Object.fromEntries(Array.from({ length: 30 }, (_, job) => [`queue/${job}`, String(100 + job)]));
    const script = 'for job in $(ls -U queue | head -3); do "$0" read queue/$job; rm queue/$job; done';
    const { run, stdout } = await runCli(shell(script), { cwd: writeTree(scratchFolder(), jobs) });
    assertCounted(run, flopsIn(stdout));
  });

  it("has the own names of scripts and programs that it makes or changes", async () => {
    const cwd = writeTree(scratchFolder(), {
      "job/run": '#!/bin/sh -e\n"$1" given ${#0}; "$1" read "${0%/*}/size"',
      "job/size": "40",
    });
    const script = [
      'chmod +x job/run; job/run "$0"',
      'cp /bin/sh own-sh; sed "1s,.*,#! ./own-sh," job/run > job/again; chmod +x job/again; job/again "$0"; rm own-sh',
      `chmod u+x job/sh; job/sh -c 'exe=$(readlink /proc/$$/exe); "$0" read "\${exe%/*}/size"' "$0"`,
    ];
    writeFileSync(path.join(cwd, "job/sh"), readFileSync("/bin/sh"), { mode: 0o644 });
    const { run } = await runCli(shell(script.join("; ")), { cwd });
    assertCounted(run, "job/run".length + "job/again".length + 3 * 40);
  });

  it("has a folder's mode as it was, and as the program sets it", async () => {
    const cwd = writeTree(scratchFolder(), { "frozen/size": "5" });
    chmodSync(path.join(cwd, "frozen"), 0o555);
    const look = '"$0" given $(stat -c %a frozen)';
    const { run } = await runCli(shell(`${look}; chmod 700 frozen; ${look}; "$0" read frozen/size`), { cwd });
    assertCounted(run, 555 + 700 + 5);
  });

  it("keeps a file whose name only adds a suffix to that of another", async () => {
    const { run } = await runCli(shell('echo 31 > a.source; echo 1 > a; echo 2 > a; "$0" read a.source'));
    assertCounted(run, 31);
  });

  it("is there for a program that empties TMPDIR", async () => {
    const TMPDIR = writeTree(scratchFolder(), { old: "" });
    const { run } = await runCli(shell('"$0" given $(ls $TMPDIR | wc -l); rm -rf $TMPDIR/*; "$0" given 60'), {
      env: { TMPDIR },
    });
    assertCounted(run, 61);
  });

  it("is no reason for the first run to fail under a limit on the size of files", async () => {
    const { stdout, status } = await runCli([effects(), "given", "3"], {
      prefix: ["bash", "-c", 'ulimit -f 250; "$@"', "bash"],
    });
    assert.deepEqual([flopsIn(stdout), status], [3, 0]);
  });

  it("has what came through a process substitution", async () => {
    assertCounted((await runCli([effects(), "read"], behind("<(echo 4321)"))).run, 4321);
  });

  it("has an inherited file from where the first run began, and writes to no inherited descriptor", async () => {
    const cwd = writeTree(scratchFolder(), { sizes: "11\n22\n33" });
    const prefix = ["bash", "-c", 'exec 40<sizes 41>log; read -r _ <&40; "$@"', "bash"];
    const { run } = await runCli(["bash", "-c", 'read -r n <&40; "$0" given $n; echo once >&41', effects()], {
      cwd,
      prefix,
    });
    assertCounted(run, 22);
    assert.match(treeOf(cwd).log, /^\d+ once\n$/);
  });

  it("has standard input as it was, where the program replaces that file", async () => {
    const cwd = writeTree(scratchFolder(), { size: "66" });
    const { run } = await runCli(shell('read -r n; "$0" given $n; echo 99 > size'), { cwd, ...behind("< size") });
    assertCounted(run, 66);
  });

  it("lacks an inherited pipe that no argument names, and says so", async () => {
    const { run } = await runCli(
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
    const { run } = await runCli(
      shell(`if test -e made; then "$0" given 1; else "$0" given 2; fi; ${staticHelper()} made`),
    );
    assertDoubted(run, "estimated", /made, which another process or a statically linked program/);
  });

  for (const [use, script] of Object.entries({
    "reads after appending to it": 'HELPER log; "$0" read log',
    "asks the size of": '"$0" given $(stat -c %s log); HELPER log',
    "finds in a listing": 'sleep 0.3; "$0" given $(ls | wc -l); HELPER new',
  })) {
    it(`lacks a file of a static program's that it ${use}, and says so`, async () => {
      const cwd = writeTree(scratchFolder(), { log: "12" });
      const { run } = await runCli(shell(script.replace("HELPER", staticHelper())), { cwd });
      assertDoubted(run, "estimated", /(log|new), which another process or a statically linked program/);
    });
  }

  it("has a large file that was replaced by a rename, even with TMPDIR on another file system", async () => {
    const { run } = await runCli([effects(), "rename"], { cwd: largeCheckpoint(), env: { TMPDIR: "/dev/shm" } });
    assertCounted(run, 100 * (30 + 40 + 50));
  });

  it("has a large log as it was before the first run appended to it", async () => {
    const cwd = writeTree(scratchFolder(), { log: "7" });
    truncateSync(path.join(cwd, "log"), 100 << 20);
    const { run } = await runCli(shell('echo x >> log; "$0" read log; "$0" given $(($(wc -c < log) % 1024))'), {
      cwd,
    });
    assertCounted(run, 7 + 2);
  });

  it("lacks a large file that was overwritten in place, and says so", async function () {
    const cwd = largeCheckpoint();
    // Where the file system has reflinks, a file of any size is kept.
    if (spawnSync("cp", ["--reflink=always", "restart", "twin"], { cwd }).status === 0) this.skip();
    const { run } = await runCli(shell('head -c 2 restart; "$0" given 3000; echo 30 > restart'), { cwd });
    assertDoubted(run, "estimated", /restart.*old contents were not kept/);
  });
});
