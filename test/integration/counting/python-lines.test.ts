import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import path from "node:path";
import type { Region, Run } from "../../../server/model/run";
import { regionNamed, runCli, scratchFolder, valueOf } from "../../support/programs";

// A run is stored where it ran, which is not to be the checkout.
const folder = scratchFolder();
cpSync("test/programs/python", folder, { recursive: true });
const python = "/usr/bin/python3";

async function runScript(words: string[], options = ["--counting", "flops"]): Promise<Run> {
  const env = { OPENBLAS_NUM_THREADS: "2" };
  const { run, status, stderr } = await runCli([...options, python, "-B", ...words], {
    cwd: folder,
    env,
    sampled: true,
  });
  assert.equal(status, 0, stderr);
  assert.equal(run.counting, "done");
  assert.ok(!run.findings.some(({ code }) => code === "passes-differ"));
  return run;
}

/** The script's line that ends with this comment. */
function siteOf(script: string, comment: string): { file: string; line: number } {
  const file = path.join(folder, script);
  const lines = readFileSync(file, "utf8").split("\n");
  return { file, line: lines.findIndex((text) => text.endsWith(`# ${comment}`)) + 1 };
}

function lineRegion(run: Run, script: string, comment: string): Region {
  const { file, line } = siteOf(script, comment);
  const region = run.regions.find(
    ({ kind, sites }) => kind === "line" && sites[0]?.file === file && sites[0].line === line,
  );
  assert.ok(region, `Line ${line} is none of: ${run.regions.map(({ name }) => name).join(", ")}`);
  return region;
}

function reasonFor({ metrics: { flops } }: Region): string {
  return flops?.value === null ? flops.reason : "It has counts.";
}

describe("the lines of a Python script", () => {
  const roots = 100 * 500_000;

  it("have the FLOPs of markers round them, with the library's pool, and leave the markers' as they were", async () => {
    const plain = await runScript(["arrays.py"], ["--counting", "traffic"]);
    const marked = await runScript(["-m", "arrays", "marked"]);
    assert.equal(valueOf(regionNamed(marked, "triad"), "flops"), 30 * 2e6);
    for (const name of ["triad", "product", "library"]) {
      const flops = valueOf(regionNamed(marked, name), "flops");
      for (const run of [plain, marked]) {
        assert.deepEqual(lineRegion(run, "arrays.py", name).metrics.flops, {
          value: flops,
          unit: "FLOP",
          source: "counted",
        });
      }
      const { file, line } = siteOf("arrays.py", name);
      const listed = plain.lines?.source.find((each) => each.file === file && each.line === line);
      assert.equal(listed?.metrics.flops?.value, flops);
    }
    const triad = lineRegion(plain, "arrays.py", "triad");
    assert.equal(triad.name, `step at arrays.py:${siteOf("arrays.py", "triad").line}`);
    assert.equal(triad.parent, regionNamed(plain, "whole program").id);
    assert.equal(triad.metrics.memoryBytes?.source, "simulated");
    assert.ok(plain.lines?.source.every(({ file }) => file.endsWith("arrays.py")));
  });

  it("are counted in threads, and in forked and spawned processes", async () => {
    const run = await runScript(["workers.py"]);
    for (const name of ["thread", "fork", "spawn"])
      assert.equal(valueOf(lineRegion(run, "workers.py", name), "flops"), roots, name);
  });

  const interruptions = { loop: /so much pure Python/, marked: /add to a marked region's counts/ };
  for (const [kind, reason] of Object.entries(interruptions)) {
    it(`are no longer followed once pure Python takes over (${kind})`, async () => {
      const run = await runScript(["interpreted.py", kind]);
      assert.equal(valueOf(lineRegion(run, "interpreted.py", "before"), "flops"), roots);
      assert.match(reasonFor(lineRegion(run, "interpreted.py", "pure")), /interpreter does this line's work/);
      assert.match(reasonFor(lineRegion(run, "interpreted.py", "after")), reason);
    });
  }

  it("give way to the script's own trace function", async () => {
    const run = await runScript(["interpreted.py", "tracer"]);
    assert.match(reasonFor(lineRegion(run, "interpreted.py", "after")), /trace function of its own/);
  });
});
