// Hot loops over the protocol. Which loops are hot depends on the machine, so most of these tests open a stored run.
import assert from "node:assert/strict";
import path from "node:path";
import type { CodeLens } from "vscode-languageserver/node";
import type { AssemblyView, FlameGraphView, HotLoopsView, RegionView } from "../../../server/lsp/protocol";
import { markerIdentity } from "../../../server/model/region-id";
import type { Run } from "../../../server/model/run";
import { eventually } from "../../support/eventually";
import { LanguageClient } from "../../support/language-client";
import { scratchFolder } from "../../support/programs";
import { hotRegion, hotRun, hotSource } from "../../support/samples/hot-run";

const links = ["chooseGroup", "showRoofline", "showFlameGraph", "showAssembly"];

describe("hot loops in the editor", () => {
  let client: LanguageClient;
  let [uri, file] = ["", ""];
  const lenses = async () => (await client.lenses(uri, { sampled: true })).split("\n");
  const linesOfShares = async () => (await lenses()).filter((row) => /~\d+% · /.test(row)).map((row) => parseInt(row));

  async function show(run: Run, name = "run.json"): Promise<void> {
    client.save(name, JSON.stringify(run));
    await client.ask("ridgeline/showRun", { file: path.join(client.folder, name) });
  }

  before(async () => {
    const options = Object.fromEntries(links.map((name) => [`${name}Command`, name]));
    client = await LanguageClient.start(scratchFolder(), {}, options);
    uri = await client.open("a.c", hotSource);
    file = path.join(client.folder, "a.c");
    assert.equal(await client.ask("ridgeline/hotLoops"), null);
  });
  beforeEach(async () => {
    await client.type(uri, hotSource);
    await show(hotRun(file));
  });
  after(() => client.stop());

  it("have lenses above their directives and at their calls, and leave the run's links to main", async () => {
    assert.deepEqual(await lenses(), [
      "12: Run with counters",
      "12: whole program: ~1.00 s · ~1.20 GFLOP/s · ~12.0 GB/s · memory-bound, ~60% of roof",
      "12: Roofline",
      "12: Flame graph",
      "12: Group",
      "2: ~60% · ~600 ms · ~1.80 GFLOP/s · ~18.0 GB/s · memory-bound, ~90% of roof",
      "8: ~30% · ~300 ms · ~0.400 GFLOP/s · at ~20% of roof · not vectorised",
      "8: Assembly",
      "14: dgemm: ~10% · ~1.00 GFLOP/s · memory-bound, ~50% of roof · ~40% in the kernel",
    ]);
  });

  it("have hovers at their directives and heads, and not in their bodies", async () => {
    for (const line of [2, 3]) assert.match((await client.hover(uri, line, 4)) ?? "", /^\*\*sweep at a\.c\\:3\*\* is/);
    assert.match((await client.hover(uri, 14, 4)) ?? "", /^\*\*dgemm\*\* is/);
    assert.equal(await client.hover(uri, 4, 4), undefined);
  });

  it("follow an edit, also of the loop's own head, and go with a loop that is removed", async () => {
    await client.type(
      uri,
      `int unused;\n${hotSource.replace("int i = 0; i < n; i++)\n    s", "int i = n; i--;)\n    s")}`,
    );
    assert.deepEqual(await linesOfShares(), [3, 9, 15]);
    assert.ok((await lenses()).includes("9: edited since"));
    assert.deepEqual(await client.ask("ridgeline/regionSite", { id: "loop:sum" }), { file, line: 9 });
    await client.type(uri, hotSource.replace(/ {2}for .*\n {4}s \+= .*\n/, ""));
    assert.deepEqual(await linesOfShares(), [2, 12]);
  });

  it("have the compiler's reason at their line, until that changes", async () => {
    const remarks = () =>
      (client.diagnostics.get(uri) ?? []).map(({ range: { start, end }, severity, message }) =>
        [start.line + 1, start.character, end.character, severity, message].join(" "),
      );
    await client.type(uri, `\n${hotSource}`);
    await eventually(() => assert.deepEqual(remarks(), ["9 2 5 3 gcc 14 may not reorder a <floating-point> sum."]));
    await client.type(uri, hotSource.replaceAll("i < n", "i != n"));
    await eventually(() => assert.deepEqual(remarks(), []));
  });

  it("have no lens beside that of a marker which they fill, and stand under it among the regions", async () => {
    const marked = hotSource.replace("double s = 0;", 'double s = 0; RIDGELINE_START("all");');
    await client.type(uri, marked.replace("return s;", 'RIDGELINE_STOP("all"); return s;'));
    const [, , sum] = hotRun(file).regions;
    const titlesWithMarkerOf = async (seconds: number) => {
      const marker = hotRegion("", seconds, 0.2, {
        ...markerIdentity("all"),
        parent: null,
        sites: [{ file, line: 7 }],
      });
      await show({ ...hotRun(file), regions: [marker, { ...sum, parent: marker.id }] });
      return (await lenses())
        .filter((row) => /^[78]:/.test(row) && !row.includes("edited"))
        .map((row) => row.split(" · ")[0]);
    };
    assert.deepEqual(await titlesWithMarkerOf(0.31), [
      "7: Run with counters",
      "7: ~310 ms",
      "7: Roofline",
      "7: Assembly",
    ]);
    assert.match((await client.hover(uri, 8, 4)) ?? "", /\*\*sum at a\.c\\:8\*\* is[^]*inside all/);
    const regions = await client.ask<RegionView[]>("ridgeline/regions");
    assert.deepEqual(
      regions.map(({ kind, parent, site }) => [kind, parent, site?.line]),
      [
        ["marker", undefined, 7],
        ["loop", "marker:all", 8],
      ],
    );
    assert.deepEqual((await titlesWithMarkerOf(0.5)).slice(2), ["7: Roofline", "8: ~30%", "8: Assembly"]);
  });

  it("are listed by the time that they could gain, or the list says what to do", async () => {
    const { loops } = await client.ask<HotLoopsView>("ridgeline/hotLoops");
    assert.deepEqual(
      loops.map(({ name, summary, hasAssembly }) => [name, summary, hasAssembly]),
      [
        ["sum:8", "could gain ~225 ms", true],
        ["sweep:3", "could gain ~30.0 ms", false],
        ["dgemm", "could gain ~25.0 ms", false],
      ],
    );
    assert.deepEqual(
      loops[0].findings.map(({ sort }) => sort),
      ["time", "verdict", "advice", "remark"],
    );
    await show({ ...hotRun(file), regions: hotRun(file).regions.slice(0, 1), callTree: undefined });
    assert.match((await client.ask<HotLoopsView>("ridgeline/hotLoops")).note ?? "", /Give the program more work/);
    const flames = await client.ask<FlameGraphView>("ridgeline/flameGraph", { width: 500 });
    assert.match(flames.note ?? "", /Give the program more work/);
  });

  it("have their assembly, from the lens or the cursor, with each instruction's present line", async () => {
    await client.type(uri, `\n${hotSource}`);
    const all: CodeLens[] = await client.connection.sendRequest("textDocument/codeLens", { textDocument: { uri } });
    const [argument] = all.find(({ command }) => command?.command === "showAssembly")?.command?.arguments ?? [];
    const assembly = await client.ask<AssemblyView>("ridgeline/assembly", argument);
    assert.deepEqual(
      assembly.lines.slice(3).map(({ text, site }) => [text, site?.line]),
      [
        [";  Time    Runs    At  Instruction", undefined],
        ["", undefined],
        ["; ~100%: scalar loop, in sum", undefined],
        ["         40.0 M  11a0  vaddsd xmm0, xmm0, [rdi]", 10],
        [" ~90.0%  40.0 M  11a4  add rdi, 8", 9],
        [" ~10.0%          11a8  jnz 0x11a0", undefined],
      ],
    );
    assert.deepEqual(await client.ask("ridgeline/assembly", { uri, line: 10 }), assembly);
    await assert.rejects(
      client.ask("ridgeline/assembly", { uri, line: 11 }),
      /no assembly of a hot loop at the cursor/,
    );
  });

  it("lead from a box of the flame graph to its line, or to the call of a library's function", async () => {
    await client.type(uri, `\n${hotSource}`);
    const { boxes, date } = await client.ask<FlameGraphView>("ridgeline/flameGraph", { width: 500 });
    const siteOf = (name: string) =>
      client.ask("ridgeline/flameSite", { date, id: boxes.find((box) => box.name === name)?.id });
    assert.deepEqual(await siteOf("sweep"), { file, line: 5 });
    for (const name of ["dgemm", "in the kernel"]) assert.deepEqual(await siteOf(name), { file, line: 15 });
    assert.equal(await siteOf("a.c"), null);
  });

  it("show their change since the last run", async () => {
    const before = { ...hotRun(file, 0.9), date: "2025-12-31T00:00:00.000Z", directory: client.folder };
    client.save(".ridgeline/runs/2025-12-31T00-00-00.000Z.json", JSON.stringify(before));
    await client.ask("ridgeline/runs");
    await show({ ...hotRun(file), directory: client.folder });
    assert.match((await lenses()).join("\n"), /^8: ~30% · 3\.0x faster than last run · /m);
  });

  it("are found by a real run of a program without markers", async () => {
    client.save("ridgeline.json", '{ "counting": "off", "roofs": "off" }');
    const spinning = `#include <time.h>
static volatile double x;
int main(void) {
  while (clock() < CLOCKS_PER_SEC / 2)
    for (int i = 0; i < 1000000; i++) x += 1;
}
`;
    const real = await client.open("real.c", spinning);
    await client.run(real);
    assert.match(await client.lenses(real, { sampled: true }), /^3: whole program: [^]*^[45]: ~\d+% · ~\d+ ms/m);
    assert.match((await client.ask<HotLoopsView>("ridgeline/hotLoops")).loops[0].name, /^main:[45]$/);
    const { boxes } = await client.ask<FlameGraphView>("ridgeline/flameGraph", { width: 500 });
    assert.equal(boxes[1].name, "main");
  });
});
