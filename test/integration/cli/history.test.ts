import assert from "node:assert/strict";
import { existsSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { median } from "../../../server/metrics/arithmetic";
import type { RunView } from "../../../server/lsp/protocol";
import { eventually } from "../../support/eventually";
import { LanguageClient } from "../../support/language-client";
import { cli, compile, regionNamed, runCli, scratchFolder, valueOf, writeTree } from "../../support/programs";

const sleeper = (milliseconds: number) => `#include <ridgeline.h>
#include <unistd.h>
int main(void) {
  RIDGELINE_START("nap");
  usleep(${milliseconds}000);
  RIDGELINE_STOP("nap");
}
`;

describe("history", function () {
  this.timeout(120_000).slow(10_000);
  const triad = (...args: string[]) => ["--roofs", "off", compile("examples/triad.c"), ...args];

  it("a lens follows its loop, compares with the last run or the baseline, and is back after a restart", async () => {
    let client = await LanguageClient.start();
    const { folder } = client;
    try {
      client.save("ridgeline.json", '{ "counting": "off" }');
      await client.run(await client.open("a.c", sleeper(900)));
      const uri = await client.open("a.c", sleeper(300));
      await client.run(uri);
      assert.match(await client.lenses(uri), /^4: [\d.]+ ms · [23]\.\dx faster than last run$/m);

      const [, first] = await client.ask<RunView[]>("ridgeline/runs");
      await client.ask("ridgeline/baseline", { file: first.file, isBaseline: true });
      await client.run(uri);
      assert.match(await client.ask("ridgeline/compare"), /## nap\\: [23]\.\dx faster than before[^]*\| Time \|/);
      await client.stop();

      client = await LanguageClient.start(folder);
      await client.open("a.c", `// A new line.\n${sleeper(300)}`);
      await eventually(async () =>
        assert.match(await client.lenses(uri), /^5: edited since\n5: [\d.]+ ms · [23]\.\dx faster than baseline$/m),
      );
      await client.ask("ridgeline/showRun", { file: first.file });
      assert.match(
        await client.lenses(uri),
        /^5: (9\d\d ms|1\.\d\d s) · [23]\.\dx slower than|^5: (9\d\d ms|1\.\d\d s)$/m,
      );
    } finally {
      await client.stop();
    }
  });

  it("a folder's runs leave the list with the folder, and come back with it", async () => {
    const client = await LanguageClient.start(scratchFolder());
    const folders = [{ uri: pathToFileURL(client.folder).href, name: "only" }];
    const runsAfter = async (change: object) => {
      const event = { added: [], removed: [], ...change };
      await client.connection.sendNotification("workspace/didChangeWorkspaceFolders", { event });
      return (await client.ask<RunView[]>("ridgeline/runs")).length;
    };
    try {
      client.save("ridgeline.json", '{ "counting": "off" }');
      await client.run(client.save("a.c", sleeper(20)));
      assert.deepEqual([await runsAfter({ removed: folders }), await runsAfter({ added: folders })], [0, 1]);
    } finally {
      await client.stop();
    }
  });

  it("a file does not get the results of another project's namesake that has gone", async () => {
    const client = await LanguageClient.start();
    try {
      client.save("a/ridgeline.json", '{ "counting": "off" }');
      await client.run(await client.open("a/main.c", sleeper(20)));
      rmSync(path.join(client.folder, "a/main.c"));
      const other = await client.open("b/main.c", sleeper(20));
      assert.equal(await client.lenses(other), "3: Run with counters\n4: Run with counters");
    } finally {
      await client.stop();
    }
  });

  it("repeats show the program's output once, and report the median", async () => {
    const { run, stdout } = await runCli(["--details", "--repeat", "3", ...triad("100000", "10")]);
    const [region] = run.regions;
    assert.equal(stdout.match(/result correct/g)?.length, 1);
    assert.match(stdout, /3 repeats of/);
    assert.deepEqual([valueOf(region, "time"), valueOf(region, "flops")], [median(region.repeats ?? []), 2e6]);
  });

  it("compare fails on counted growth alone, and never passes with nothing to judge", async () => {
    const cwd = scratchFolder();
    const runs = { a: ["1000", "10"], b: ["1000", "10"], more: ["1100", "10"] };
    for (const [name, args] of Object.entries(runs))
      await cli(["run", "--roofs", "off", "-o", `${name}.json`, ...triad(...args)], { cwd });
    await cli(["run", "-o", "uncounted.json", "--counting", "off", ...triad("1000", "10")], { cwd });
    const compare = (after: string, limit = "5%") =>
      cli(["compare", "a.json", after, "--fail-above", limit, "--metrics", "counted"], { cwd });
    const worse = await compare("more.json");
    assert.match(worse.stdout, /regression: triad: FLOPs \+10\.0%/);
    const others = [
      await compare("b.json"),
      await compare("more.json", "15%"),
      await compare("uncounted.json"),
      await compare("none.json"),
    ];
    assert.deepEqual(
      [worse, ...others].map(({ status }) => status),
      [1, 0, 0, 2, 2],
    );
    assert.match((await cli(["compare"], { cwd })).stdout, /Program +triad 1100 10 +triad 1000 10/);
  });

  it("prunes only what is beyond both limits, and never a baseline", async () => {
    const cwd = writeTree(scratchFolder(), { "ridgeline.json": '{ "keepRuns": 2, "counting": "off" }' });
    const folder = path.join(cwd, ".ridgeline/runs");
    const names = () =>
      readdirSync(folder)
        .filter((name) => name.endsWith(".json"))
        .sort();
    for (let count = 0; count < 5; count++) await cli(["run", "true"], { cwd });
    const old = names()
      .slice(0, 2)
      .map((name) => name.replace(/^\d{4}/, "2001"));
    old.forEach((name) =>
      renameSync(
        path.join(folder, names().find((each) => each.endsWith(name.slice(4))) ?? ""),
        path.join(folder, name),
      ),
    );
    writeFileSync(path.join(folder, "0 of my own.json"), "{");
    assert.match(
      (await cli(["runs", "--baseline", old[0].slice(-11, -5)], { cwd })).stdout,
      /\(baseline\) +true[^]*cannot be read/,
    );
    await cli(["run", "true"], { cwd });
    assert.deepEqual([names().length, old.map((name) => existsSync(path.join(folder, name)))], [6, [true, false]]);
  });
});

describe("work in the user's own unit", () => {
  it("comes from the program, over its threads", async () => {
    const source = `#include <ridgeline.h>
int main(void) {
#pragma omp parallel num_threads(2)
  for (int call = 0; call < 3; call++) {
    RIDGELINE_START("a");
    for (volatile double x = 0; x < 1000; x += 1) {}
    RIDGELINE_WORK("a", 250, "LUP");
    RIDGELINE_STOP("a");
  }
}`;
    const { run, stdout } = await runCli(["a.c"], {
      cwd: writeTree(scratchFolder(), { "a.c": source }),
    });
    assert.deepEqual(run.regions[0].metrics.flopsPerWork, { value: 4, unit: "FLOP/LUP", source: "counted" });
    assert.match(stdout, /^a .* [\d.]+ [kMG]?LUP\/s /m);
  });

  it("comes from a formula, whose mistakes show before the run", async () => {
    const settings = (amount: string) =>
      JSON.stringify({
        program: compile("examples/triad.c"),
        arguments: ["1000", "7"],
        roofs: "off",
        work: { triad: { amount, unit: "It" } },
      });
    const good = await runCli([], { cwd: writeTree(scratchFolder(), { "ridgeline.json": settings("calls * arg1") }) });
    assert.deepEqual(
      ["work", "flopsPerWork"].map((key) => valueOf(regionNamed(good.run, "triad"), key)),
      [7000, 2],
    );
    const bad = await cli(["run"], { cwd: writeTree(scratchFolder(), { "ridgeline.json": settings("n * n") }) });
    assert.deepEqual([bad.stdout, /work of "triad".*n is unknown/.test(bad.stderr)], ["", true]);
  });
});
