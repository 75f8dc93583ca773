import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { record } from "../../support/local-runs";
import { compile, runCli } from "../../support/programs";

const additions = 8e6;
const program = (...flags: string[]) => compile("test/programs/counting/restartable.c", { flags, probe: false });

describe("restartable sequences", () => {
  before(function () {
    // The kernel or a container's filter may refuse rseq.
    if (spawnSync(program(), ["branchless"]).status === 2) this.skip();
  });

  const variants: [title: string, variant: string, flags?: string[]][] = [
    ["with branches and a loop", "plain"],
    ["in a program at a fixed address", "plain", ["-no-pie"]],
    ["without a branch", "branchless"],
    ["that activates itself after its start", "inside"],
    ["whose descriptor is found through a pointer", "pointer"],
    ["in an area that the program registers itself", "own"],
  ];
  for (const [title, variant, flags = []] of variants) {
    it(`lose no update in a critical section ${title}`, async () => {
      for (const caches of [undefined, { sampled: true }]) {
        const { output, profile } = await record([program(...flags), variant], { pass: { kind: "counting", caches } });
        assert.equal(output, `${String(additions)}\n`);
        assert.equal(profile && "totals" in profile && profile.totals.flopsDoubleScalar, additions);
      }
    });
  }

  it("are counted exactly", async () => {
    const flops = (await runCli([program(), "plain"])).run.regions[0]?.metrics.flops;
    assert.deepEqual(flops, { value: additions, unit: "FLOP", source: "counted" });
  });

  it("run natively, and have no counts, if they cannot be translated", async () => {
    const argv = [program(), "untranslatable"];
    assert.equal((await record(argv, { pass: { kind: "counting" } })).output, `${String(additions)}\n`);
    const flops = (await runCli(argv)).run.regions[0]?.metrics.flops;
    assert.match(flops?.value === null ? flops.reason : "", /restartable sequence/);
  });
});
