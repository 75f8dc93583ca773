// What the lenses and `ridgeline compare` say of real runs that do not simply compare.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { RunView } from "../../../server/lsp/protocol";
import { LanguageClient } from "../../support/language-client";
import { cli, compile, readRun, scratchFolder, writeTree } from "../../support/programs";

const naps = (calls: number, milliseconds: number, ending = "") => `#include <ridgeline.h>
#include <stdlib.h>
#include <unistd.h>
int main(void) {
  for (int call = 0; call < ${calls}; call++) {
    RIDGELINE_START("nap");
    usleep(${milliseconds}000);
    RIDGELINE_STOP("nap");
  }
  ${ending}
}
`;

const timesOnly = '{ "counting": "off", "roofs": "off" }';

describe("comparisons in the editor", function () {
  this.timeout(180_000);
  let client: LanguageClient;
  beforeEach(async () => {
    client = await LanguageClient.start();
    client.save("ridgeline.json", timesOnly);
  });
  afterEach(() => client.stop());

  async function lensesAfter(text: string, name = "a.c"): Promise<string> {
    const uri = await client.open(name, text);
    await client.run(uri);
    return client.lenses(uri);
  }
  const runs = () => client.ask<RunView[]>("ridgeline/runs");

  it("mark a crash, give it no verdict, and pass over it afterwards", async () => {
    await lensesAfter(naps(4, 400));
    const crashed = await lensesAfter(naps(2, 400, "abort();"));
    assert.match(crashed, /^6: crashed · /m);
    assert.doesNotMatch(crashed, /faster|slower|as fast/);
    assert.match(await client.ask("ridgeline/compare"), /## nap\\: not comparable with before \\\(this run crashed/);
    assert.match(await lensesAfter(naps(1, 400)), /per call.*1 call, not 4\)/);
    assert.deepEqual(
      (await runs()).map(({ marks }) => marks),
      [[], ["crashed"], []],
    );
  });

  it("mark a Python script that died", async () => {
    const script = 'import ridgeline\nwith ridgeline.region("sum"):\n    sum(range(1000))\nraise ValueError\n';
    assert.match(await lensesAfter(script, "a.py"), /^2: failed · /m);
  });

  it("name another machine's model, and keep its runs apart from this machine's", async () => {
    await lensesAfter(naps(1, 20));
    client.save("ridgeline.json", '{ "roofs": "off", "topology": "pack:1 l2:2 l1d:1 core:1 pu:1" }');
    const modelled = await lensesAfter(naps(1, 20));
    assert.match(modelled, /^6: model of pack:1 l2:2 l1d:1 core:1 pu:1 · /m);
    assert.doesNotMatch(modelled, /last run/);
  });

  it("keep showing the earlier run that was chosen", async () => {
    await lensesAfter(naps(1, 20));
    await lensesAfter(naps(1, 20));
    const [, first] = await runs();
    await client.ask("ridgeline/showRun", { file: first.file });
    assert.deepEqual(
      (await runs()).map(({ isShown }) => isShown),
      [false, true],
    );
  });

  it("set an opened result file against its program's baseline, also if another checkout made it", async () => {
    await lensesAfter(naps(1, 900));
    await lensesAfter(naps(1, 20));
    const [later, first] = await runs();
    await client.ask("ridgeline/baseline", { file: first.file, isBaseline: true });
    const [copy, foreign] = ["copy.json", "ci.json"].map((name) => path.join(scratchFolder(), name));
    copyFileSync(later.file, copy);
    writeFileSync(foreign, readFileSync(copy, "utf8").replaceAll(client.folder, "/ci/checkout"));
    for (const file of [copy, foreign]) {
      await client.ask("ridgeline/showRun", { file });
      assert.deepEqual(
        (await runs()).filter(({ isShown }) => isShown).map((run) => run.file),
        [file],
      );
      assert.match(await client.lenses(await client.open("a.c", naps(1, 20))), /x faster than baseline/);
      assert.match(await client.ask("ridgeline/compare"), /## nap\\: .*x faster than before/);
    }
  });
});

describe("ridgeline compare", function () {
  this.timeout(180_000);

  it("fails the gate for a run that aborted, and takes no such run as the last one", async () => {
    const cwd = writeTree(scratchFolder(), { "ridgeline.json": timesOnly });
    const run = (name: string, source: string) =>
      cli(["run", "-o", name, "a.c"], { cwd: writeTree(cwd, { "a.c": source }) });
    await run("good.json", naps(10, 5));
    await run("bad.json", naps(2, 5, "abort();"));
    const gate = await cli(["compare", "good.json", "bad.json", "--fail-above", "5%"], { cwd });
    assert.equal(gate.status, 1);
    assert.match(gate.stdout, /Status +finished.* crashed[^]*SIGABRT[^]*regression: the later run crashed/);
    const reversed = await cli(["compare", "bad.json", "good.json", "--fail-above", "5%"], { cwd });
    assert.deepEqual([reversed.status, /The earlier run crashed/.test(reversed.stderr)], [2, true]);
    await run("again.json", naps(10, 5));
    assert.match((await cli(["compare"], { cwd })).stdout, /Status +finished.* finished/);
    assert.match((await cli(["runs"], { cwd })).stdout, /finished.*\n.*crashed.*\n.*finished/);
  });

  it("compares other arguments by their rates, with a total and the lines", async () => {
    const cwd = scratchFolder();
    for (const size of ["20000", "2000"])
      await cli(["run", "--roofs", "off", "--counting", "flops", compile("examples/triad.c"), size, "10"], { cwd });
    const { stdout } = await cli(["compare", "--lines"], { cwd });
    assert.match(stdout, /^triad: .*other arguments; 10% of the FLOPs\)$/m);
    assert.match(stdout, /^Total, whole program: .*other arguments/m);
    assert.match(stdout, /^ +triad\.c:\d+ .* 400 kFLOP → 40\.0 kFLOP .*a\[i\]/m);
    assert.equal(JSON.parse((await cli(["compare", "--json"], { cwd })).stdout).regions[0].change.unit, "FLOP");
  });

  it("repeats that a thread had its CPU only a part of the time", async () => {
    const cwd = scratchFolder();
    const [cpu] = JSON.parse((await cli(["topology", "--json"])).stdout).allowedCpus;
    const rivals = [1, 2].map(() =>
      spawn("taskset", ["-c", String(cpu), "timeout", "170", "sh", "-c", "while :; do :; done"]),
    );
    try {
      const spin = "import time\nwhile time.process_time() < 0.2: pass";
      await cli(["run", "-C", String(cpu), "--counting", "off", "-o", "busy.json", "python3", "-c", spin], { cwd });
    } finally {
      for (const rival of rivals) rival.kill();
    }
    const lost = readRun(path.join(cwd, "busy.json")).findings.find(({ code }) => code === "cpu-lost");
    assert.ok((lost?.cpuShare ?? 1) < 0.6);
    const { status, stdout, stderr } = await cli(["compare", "busy.json", "busy.json", "--fail-above", "5%"], { cwd });
    assert.match(stdout, /warning: After: Thread [\d.]+ had its CPU only \d+%[^]*not comparable with before/);
    assert.deepEqual([status, /cannot be judged/.test(stderr)], [2, true]);
  });
});
