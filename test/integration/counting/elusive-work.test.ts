import assert from "node:assert/strict";
import { compile, repository, runCli } from "../../support/programs";

const program = () => compile("test/programs/counting/elusive_work.c");
const staticProgram = () =>
  compile("test/programs/counting/elusive_work.c", {
    flags: ["-static", `-I${repository}/native/include`],
    probe: false,
  });

/** The only region's FLOPs, why they are not exact, and the warnings' codes. */
async function outcome(args: string[]) {
  const { run } = await runCli(args);
  const flops = run.regions[0]?.metrics.flops ?? assert.fail("no region");
  const warnings = run.findings.filter(({ severity }) => severity === "warning").map(({ code }) => code);
  return {
    facts: [flops.value, flops.source, ...warnings],
    why: (flops.value === null ? flops.reason : flops.note) ?? "",
  };
}

describe("work that the counting pass could miss", () => {
  const cases: [string, string, unknown[], RegExp][] = [
    [
      "is unavailable if a region's child does it",
      "child",
      [null, "unavailable", "child-processes"],
      /other processes/,
    ],
    [
      "is an estimate if a region's child does a part",
      "share",
      [1000, "estimated", "child-processes"],
      /other processes/,
    ],
    ["is unavailable if the second run skips it", "skip", [null, "unavailable", "passes-differ"], /less work/],
    ["is exact if only the first run had to wait", "sleep", [1000, "counted"], /^$/],
    ["is exact in a process that SIGTERM ends", "terminate", [1500, "counted"], /^$/],
    ["is unavailable after SIGKILL", "kill", [null, "unavailable", "counting-failed"], /SIGKILL/],
  ];
  for (const [title, name, expected, cause] of cases) {
    it(title, async () => {
      const { facts, why } = await outcome([program(), name]);
      assert.deepEqual(facts, expected);
      assert.match(why, cause);
    });
  }

  it("is exact beside a pipeline that SIGPIPE ends", async () => {
    const { facts } = await outcome(["sh", "-c", 'yes | head -1; "$0" terminate', program()]);
    assert.deepEqual(facts, [1500, "counted"]);
  });

  it("is an estimate if a timer ends it", async () => {
    const { facts, why } = await outcome([program(), "alarm"]);
    assert.deepEqual(facts.slice(1), ["estimated", "passes-differ"]);
    assert.match(why, /timer's signal/);
  });

  it("is not extrapolated from calls that are far shorter than the rest", async () => {
    const { facts, why } = await outcome(["--counting-limit", "2", program(), "grow"]);
    assert.deepEqual(facts, [null, "unavailable", "passes-differ"]);
    assert.match(why, /cannot stand for the rest/);
  });

  it("is reported if a script starts a static program beside a marked one", async () => {
    const codes = async (other: string) =>
      (await runCli(["sh", "-c", '"$0" sleep; "$1" terminate', program(), other])).run.findings.map(({ code }) => code);
    assert.ok((await codes(staticProgram())).includes("program-not-measured"));
    assert.ok(!(await codes(program())).includes("program-not-measured"));
  });

  for (const start of ["system", "popen"]) {
    it(`is counted behind ${start}, unless the program is static`, async () => {
      assert.deepEqual((await outcome([program(), start, `${program()} terminate`])).facts, [1500, "counted"]);
      assert.match((await outcome([program(), start, `${staticProgram()} terminate`])).why, /statically linked/);
    });
  }
});

describe("advice", () => {
  it("tells of an OMP_NUM_THREADS that overrules the modelled machine", async () => {
    const topology = "pack:1 l2:4(size=1048576) l1d:1(size=32768) core:1 pu:1";
    const notes = async (OMP_NUM_THREADS: string) =>
      (await runCli(["--topology", topology, "true"], { env: { OMP_NUM_THREADS } })).stderr;
    assert.match(await notes("2"), /OMP_NUM_THREADS is 2.*4 threads/);
    assert.doesNotMatch(await notes("4"), /OMP_NUM_THREADS/);
  });

  it("quotes the engine when it has run out of memory", async () => {
    const script =
      "test $RIDGELINE_PROFILE_DIRECTORY || exit 0; echo 'ridgeline: the counting engine is out of memory' >&2; exit 9";
    assert.match((await outcome(["sh", "-c", script])).why, /status 9.*engine is out of memory/);
  });
});
