import assert from "node:assert/strict";
import { total } from "../../../server/metrics/arithmetic";
import type { CodeTable, MachineLoop } from "../../../server/model/profile";
import { record } from "../../support/local-runs";
import { assertNear } from "../../support/near";
import { compile, regionNamed, runCli, valueOf } from "../../support/programs";
import { siteOf } from "../../support/source-lines";

const shapes = "test/programs/loops/shapes.c";

async function countedCode(argv: string[]): Promise<CodeTable> {
  const { profile } = await record(argv, { pass: { kind: "counting" } });
  return profile && "code" in profile ? profile.code : assert.fail("The pass has no profile.");
}

/** The machine loops of the source loop with this comment. A compiler may give them the line of its statement. */
function loopsAt({ loops }: CodeTable, comment: string): MachineLoop[] {
  const { file, line } = siteOf(shapes, `// ${comment}`);
  const isOuter = comment === "stencil";
  return loops.filter(
    ({ frames, role }) =>
      frames[0]?.file === file && [line, line + 1].includes(frames[0].line) && (role === "outer") === isOuter,
  );
}

const entriesOf = (loops: MachineLoop[]) => total(loops.map(({ entries = 0 }) => entries));
const tripsOf = (loops: MachineLoop[]) =>
  total(loops.map(({ iterations = 0, tailIterations = 0 }) => iterations + tailIterations)) / entriesOf(loops);

describe("machine loops", () => {
  for (const [compiler, ...flags] of [
    ["cc", "-O0"],
    ["cc", "-O2", "-fno-pie", "-no-pie"],
    ["cc", "-O3"],
    ["clang-19", "-O2"],
  ]) {
    it(`have the source's entries and trip counts: ${compiler} ${flags.join(" ")}`, async () => {
      const program = compile(shapes, { compiler, flags });
      for (const n of [1003, 7]) {
        const code = await countedCode([program, String(n)]);
        for (const [comment, entries] of Object.entries({ triad: 100, row: 300, "every other": 100, switch: 100 })) {
          const loops = loopsAt(code, comment);
          assert.deepEqual([entriesOf(loops), tripsOf(loops)], [entries, n], comment);
        }
        assert.equal(entriesOf(loopsAt(code, "stencil")), 100);
        for (const { parent } of loopsAt(code, "row"))
          assert.ok(loopsAt(code, "stencil").includes(code.loops[parent ?? -1]));

        // Every case of the switch lies in its loop, and the one call there ran for every sixth element.
        const calls = code.places.filter(({ loop }) => loopsAt(code, "switch").includes(code.loops[loop ?? -1]));
        assert.equal(total(calls.map((place) => place.calls ?? 0)), 100 * Math.floor(n / 6));
      }
    });
  }

  it("of an inlined algorithm are at the header's line, and then the user's", async () => {
    const source = "test/programs/loops/inlined.cpp";
    const { loops } = await countedCode([compile(source)]);
    const { line } = siteOf(source, "// transform");
    const [loop] = loops.filter(({ frames }) => frames.at(-1)?.line === line);
    assert.match(loop.frames[0].function, /^transform/);
    assert.deepEqual([loop.frames.length, tripsOf([loop])], [2, 100_001]);
  });

  it("are found in a stripped program, whose functions have addresses and whose stubs have names", async () => {
    const program = compile(shapes, { flags: ["-s"] });
    const { functions, loops } = await countedCode([program, "1003"]);
    const own = functions.filter(({ module }) => module === program);
    assert.equal(own.find(({ name }) => name === "strtoul@plt")?.entries, 100 * 167);
    const kernels = own.filter(({ name, address, entries }) => name === "" && address > 0 && entries === 100);
    assert.equal(kernels.length, 4);
    for (const kernel of kernels) assert.ok(loops.some((loop) => functions[loop.function] === kernel));
  });

  it("give a hot nest its shape, its assembly, and the traffic that a marker round it gets", async () => {
    const source = "test/programs/loops/short_rows.c";
    const topology = "pack:1 l3:1(size=2MiB) l2:1(size=256KiB) l1d:1(size=32KiB) core:1 pu:1";
    const { run } = await runCli(["--topology", topology, compile(source, { flags: ["-O3"] })], { sampled: true });
    const marked = regionNamed(run, "sweep");
    const nest = regionNamed(run, `sweep at short_rows.c:${siteOf(source, "// nest").line}`);
    const shape = ["entries", "tripCount", "vectorWidth", "remainderShare"].map((key) => valueOf(nest, key));
    assert.deepEqual(shape, [marked.calls, 11, 128, 1 / 11]);
    assert.deepEqual([nest.metrics.entries?.source, nest.metrics.tripCount?.source], ["counted", "estimated"]);
    for (const key of ["l2Bytes", "l3Bytes", "memoryBytes"])
      assertNear(valueOf(nest, key), valueOf(marked, key), 0.05, key);

    const body = nest.assembly?.find(({ role }) => role === "vector body") ?? assert.fail("There is no vector body.");
    const division = body.instructions.find(({ text }) => text.startsWith("divpd xmm"));
    assert.deepEqual([division?.line, division?.executions], [siteOf(source, "// statement").line, 500 * 40_000 * 5]);
    const shares = nest.assembly?.flatMap(({ instructions }) => instructions.map(({ share }) => share)) ?? [];
    assert.ok(total(shares) > 0 && total(shares) < 1.01);
  });
});
