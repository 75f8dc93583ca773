import assert from "node:assert/strict";
import { cpuHas } from "../../support/cpu-flags";
import { compile, regionNamed, runCli } from "../../support/programs";

const source = "test/programs/counting/races.c";
const flags = ["-fopenmp", "-ldl"];
const program = () => compile(source, { flags });
const library = () => compile(source, { flags: [...flags, "-shared", "-fPIC"] });

/** The region's FLOPs, the source of the lines' FLOPs, and the message of `passes-differ`. */
async function outcome(args: string[]) {
  const { run } = await runCli([...args]);
  return {
    flops: regionNamed(run, "work").metrics.flops,
    ofLines: run.lines?.total.flops?.source,
    message: run.findings.find(({ code }) => code === "passes-differ")?.message,
  };
}

async function assertDoubted(args: string[], cause: RegExp): Promise<void> {
  const { flops, ofLines, message = "" } = await outcome(args);
  assert.match(message, cause);
  assert.deepEqual([flops?.source, ofLines], ["estimated", "estimated"]);
}

async function assertCounted(args: string[], value: number): Promise<void> {
  const flops = { value, unit: "FLOP", source: "counted" };
  assert.deepEqual(await outcome(args), { flops, ofLines: "counted", message: undefined });
}

describe("work that cannot be replayed", () => {
  const races: [title: string, name: string, cause: RegExp][] = [
    ["a sleeping thread stops it", "sleeper", /FLOP\. The likely cause is threads that race/],
    ["it lasts until another thread is done", "worker", /threads that race/],
    ["a counter that threads update without a lock sets its size", "counter", /threads that race/],
    ["a sleeping process stops it", "child", /processes that race/],
  ];
  for (const mode of ["flops", "traffic"]) {
    for (const [title, name, cause] of races) {
      it(`is an estimate if ${title}, with --counting ${mode}`, () =>
        assertDoubted(["--counting", mode, program(), name], cause));
    }
  }

  it("is an estimate if the program takes a random number from the CPU", async function () {
    if (!cpuHas("rdrand")) this.skip();
    await assertDoubted([program(), "rdrand"], /rdrand or rdseed/);
  });

  it("is an estimate if a library watches the time-stamp counter", () =>
    assertDoubted([program(), library(), "workForCycles"], /time stamp that could not be replayed/));
});

describe("work that a confirmation repeats", () => {
  it("is counted, whichever threads do it", () => assertCounted([program(), "dynamic"], 4_995_000));

  it("is counted if a library only looks at the time-stamp counter", () =>
    assertCounted([program(), library(), "workBesideCycles"], 1e6));
});
