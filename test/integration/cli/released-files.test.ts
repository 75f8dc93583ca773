import assert from "node:assert/strict";
import { cpSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import type { RegionView } from "../../../server/lsp/protocol";
import { topologySchema } from "../../../server/model/node/topology";
import { shapeOf } from "../../../server/workspace/roofs/roof-cache";
import { LanguageClient } from "../../support/language-client";
import { cli, readRun, regionNamed, runCli, scratchFolder, valueOf, writeTree } from "../../support/programs";
import { assertKept, readJson, released, releasedFiles } from "../../support/released";

/** The project as its user left it. Its runs name the folder that it is in now. */
function oldProject(): string {
  const folder = scratchFolder();
  cpSync(released("project"), folder, { recursive: true });
  rmSync(path.join(folder, "runs"), { recursive: true });
  const runs = releasedFiles("project/runs").map((file): [string, Buffer] => [
    `.ridgeline/runs/${path.basename(file)}`,
    Buffer.from(readFileSync(file, "utf8").replaceAll("/tmp/project", folder)),
  ]);
  return writeTree(folder, Object.fromEntries(runs));
}

async function outputOf(args: string[], options: Parameters<typeof cli>[1]): Promise<string> {
  const { status, stdout, stderr } = await cli(args, options);
  assert.equal(status, 0, stderr);
  return stdout;
}

describe("what the first release left in a project", () => {
  it("is listed and reported, and written out again whole", async () => {
    const cwd = oldProject();
    assert.match(await outputOf(["runs"], { cwd }), /c26cf2 +stencil[^]*0b22c4 \(baseline\) +stencil/);
    const report = await outputOf(["report", "--details", "baseline", "-o", "again.json"], { cwd });
    assert.match(report, /^step: 129 ms · 139 MLUP\/s · 0\.555 GFLOP\/s · ~1\.66 GB\/s .* at ~9% of roof$/m);
    const [baseline = ""] = releasedFiles("project/runs").filter((file) => file.endsWith("0b22c4.json"));
    assertKept(
      readJson(path.join(cwd, ".ridgeline/runs", path.basename(baseline))),
      readJson(path.join(cwd, "again.json")),
    );
    assert.match(await outputOf(["report", "--lines", "baseline"], { cwd }), /71\.8 MFLOP .* 19 +for \(int i = j \+ 1/);
  });

  it("builds by its ridgeline.json, measures its group, and compares the new run with the old baseline", async () => {
    const cwd = oldProject();
    const { run } = await runCli(["-g", "MINE", "--counting", "off", "--roofs", "off"], { cwd });
    assert.ok(Object.hasOwn(regionNamed(run, "sweep").groups?.MINE ?? {}, "Cycles per FLOP"));
    writeTree(cwd, { "new.json": JSON.stringify(run) });
    const comparison = await outputOf(["compare", "baseline", "new.json"], { cwd });
    assert.match(comparison, /^step: [^]*Time +129 ms[^]*^sweep: [^]*Time +84\.4 ms[^]*^Total, whole program/m);
    assert.doesNotMatch(comparison, /Only (?:before|after)/);
  });

  it("has its lenses, its hover and its regions in the editor", async () => {
    const folder = oldProject();
    const client = await LanguageClient.start(folder);
    try {
      const file = path.join(folder, "stencil.c");
      const uri = await client.show(pathToFileURL(file).href, readFileSync(file, "utf8"));
      const regions = await client.ask<RegionView[]>("ridgeline/regions");
      assert.match(await client.lenses(uri), /^13: \d+ ms · .*baseline[^]*^16: \d+ ms · .*baseline/m);
      assert.match((await client.hover(uri, 16, 10)) ?? "", /\*\*sweep\*\*[^]*\n16 calls[^]*\*\*MINE\*\*/);
      assert.deepEqual(
        regions.map(({ name, site }) => [name, site?.line]),
        [
          ["step", 13],
          ["sweep", 16],
        ],
      );
    } finally {
      await client.stop();
    }
  });

  it("runs its kernel", async () => {
    const args = ["bench", "-t", "mine", "-w", "N:16kB:1", "-i", "10", "-r", "1"];
    assert.match(await outputOf(args, { cwd: oldProject() }), /^mine[^]*GB\/s/m);
  });
});

describe("what the first release left elsewhere", () => {
  it("the files of a job's ranks are merged", async () => {
    const cwd = scratchFolder();
    const ranks = ["results/rank_0.json", "results/rank_1.json"].map(released);
    await outputOf(["report", ...ranks, "-o", "job.json"], { cwd });
    const sum = regionNamed(readRun(path.join(cwd, "job.json")), "sum");
    const times = ranks.map((file) => (readJson(file) as { regions: [typeof sum] }).regions[0]);
    assert.deepEqual(
      sum.ranks?.map((rank) => valueOf(rank, "time")),
      times.map((region) => valueOf(region, "time")),
    );
  });

  it("cached roofs are used, and not measured again", async () => {
    const topology = topologySchema.parse(JSON.parse(await outputOf(["topology", "--json"], {})));
    const cpus = topology.allowedCpus.slice(0, 2);
    // They were measured on a busy machine, and such roofs are meant to expire.
    const old = { ...(readJson(releasedFiles("roofs/node1")[0] ?? "") as object), busy: undefined };
    const name = `ridgeline/roofs/${topology.hostName.replace(/[^\w-]/g, "_")}/${shapeOf(topology, cpus)}.json`;
    const env = { XDG_CACHE_HOME: writeTree(scratchFolder(), { [name]: JSON.stringify(old) }) };
    const shown: unknown = JSON.parse(await outputOf(["roofs", "-C", cpus.join(), "--json"], { env }));
    assertKept({ ...old, format: undefined }, { ...(shown as object), format: undefined });
  });
});
