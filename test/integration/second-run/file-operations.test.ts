// Random sequences of file operations, natively and in the sandbox. SEEDS=1000 tries more of them.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { treeOf } from "../../support/effects";
import { record } from "../../support/local-runs";
import { compile, scratchFolder } from "../../support/programs";

const program = () => compile("test/programs/effects/file_operations.c", { probe: false });
const seeds = Array.from({ length: Number(process.env.SEEDS ?? 25) }, (_, index) => String(index + 1));
const length = "300";

/** With what an earlier sequence left. */
function usedFolder(seed: string): string {
  const cwd = scratchFolder();
  execFileSync(program(), [`${seed}999`, "120"], { cwd });
  return cwd;
}

/** The first line that differs says more than a diff of thousands. */
function assertSameResults(output: string, expected: string, seed: string): void {
  const [lines, wanted] = [output.split("\n"), expected.split("\n")];
  const at = wanted.findIndex((line, index) => line !== lines[index]);
  const around = (all: string[]) => all.slice(Math.max(0, at - 2), at + 1);
  if (at >= 0)
    assert.deepEqual(around(lines), around(wanted), `seed ${seed}, line ${at}: ${lines[at]} / ${wanted[at]}`);
}

describe("random file operations", function () {
  this.timeout(seeds.length * 5000);

  it("have their native results in the sandbox, and change nothing", async () => {
    for (const seed of seeds) {
      const cwd = usedFolder(seed);
      const before = treeOf(cwd);
      const { output, sandbox } = await record([program(), seed, length], { cwd, events: [], sideEffects: "none" });
      assert.deepEqual([sandbox?.blocked, treeOf(cwd)], [undefined, before], `seed ${seed}`);
      assertSameResults(output, execFileSync(program(), [seed, length], { cwd, encoding: "utf8" }), seed);
    }
  });

  it("have the first run's results in a second run, which leaves what the first one left", async () => {
    for (const seed of seeds) {
      const [cwd, twin, directory] = [usedFolder(seed), usedFolder(seed), scratchFolder()];
      const argv = [program(), seed, length, "stay"];
      const native = execFileSync(argv[0], argv.slice(1), { cwd: twin, encoding: "utf8" });
      const first = await record(argv, { cwd, events: [], replay: { mode: "record", directory } });
      assertSameResults(first.output, native, seed);
      const second = await record(argv, {
        cwd,
        events: [],
        replay: { mode: "replay", directory },
        sideEffects: "none",
      });
      assertSameResults(second.output, native, seed);
      assert.deepEqual([second.sandbox?.differences, treeOf(cwd)], [[], treeOf(twin)], `seed ${seed}`);
    }
  });
});
