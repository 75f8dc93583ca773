import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { RooflineView } from "../../server/lsp/protocol";
import { roofsSchema } from "../../server/model/roofs";
import { LanguageClient } from "../support/language-client";
import { machine } from "../support/local-runs";
import { assertNear } from "../support/near";
import { cli, compile, repository, runCli, scratchFolder, valueOf } from "../support/programs";

describe("roofs", function () {
  this.timeout(120_000).slow(15_000);
  const env = { XDG_CACHE_HOME: scratchFolder() };
  const measuring = /Measuring this node's roofs for 1 thread/;
  let cpus: string[];
  let triad: string[];
  let first: Awaited<ReturnType<typeof runCli>>;

  const roofs = async (args: string[], given = env) => {
    const { stdout, stderr } = await cli(["roofs", "--json", ...args], { env: given });
    return { stderr, ...roofsSchema.parse(JSON.parse(stdout)) };
  };

  before(async () => {
    cpus = (await machine.topology()).allowedCpus.map(String);
    triad = [compile("examples/triad.c"), "4000000", "20"];
    first = await runCli(["-C", cpus[0], ...triad], { env });
  });

  it("are measured on first need, and judge a region by the kernel of its mix", () => {
    assert.match(first.stderr, measuring);
    const {
      regions: [region],
      roofs: [used] = [],
    } = first.run;
    assert.deepEqual(used.cpus.map(String), [cpus[0]]);
    assert.deepEqual(
      used.compute.map(({ name }) => name),
      ["DP", "SP"].flatMap((p) => [`${p} scalar`, `${p} vector`, `${p} FMA`]),
    );
    const limit = region.verdict?.limits.find(({ bound }) => bound === "l2") ?? assert.fail();
    assert.match(limit.kernel, /^stream_/);
    assertNear(limit.share.value * limit.value, valueOf(region, "l2Bandwidth"), 1e-9);
    assert.match(first.stdout, /^triad: .* · \w+-bound, ~?\d+% of roof$[^]*Roof +Kernel/m);
  });

  it("are kept, and serve every team of the same shape", async () => {
    const { stderr, date } = await roofs(["-C", cpus[1]]);
    assert.deepEqual([stderr, date], ["", first.run.roofs?.[0].date]);
  });

  it("travel with a run, into a page that needs no other file", async () => {
    const elsewhere = { cwd: first.cwd, env: { XDG_CACHE_HOME: scratchFolder() } };
    assert.match((await cli(["report", "-o", "page.html"], elsewhere)).stdout, /of roof/);
    const page = readFileSync(path.join(first.cwd, "page.html"), "utf8");
    assert.match(page, /of roof[^]*<svg[^]*>DP FMA [^]*FLOP rate[^]*Topology[^]*<svg/);
    assert.doesNotMatch(page, /<script|<link|src=|href="[^#]|url\(/);
    await cli(["report", "-o", "chart.svg"], elsewhere);
    assert.match(readFileSync(path.join(first.cwd, "chart.svg"), "utf8"), /^<svg[^]*>triad</);
  });

  it("give no verdict where they are off, of another machine, or missing in a batch job", async () => {
    const topology = "pack:1 l2:1(size=1MiB) l1d:1(size=32KiB) core:1 pu:1";
    const inJob = await runCli(["--counting", "traffic", ...triad], {
      env: { XDG_CACHE_HOME: scratchFolder(), SLURM_JOB_ID: "1" },
    });
    assert.match(inJob.stderr, /no roofs for 1 thread yet.*ridgeline roofs -C \d/);
    const others = [
      await runCli(["--roofs", "off", ...triad], { env }),
      await runCli(["--topology", topology, ...triad], { env }),
    ];
    for (const { run, stdout } of [inJob, ...others]) {
      assert.ok(valueOf(run.regions[0], "memoryBytes") >= 0);
      assert.deepEqual([run.roofs, run.regions[0].verdict, stdout.includes("-bound")], [undefined, undefined, false]);
    }
  });

  it("replace a damaged file, and say that the machine was busy", async () => {
    const folder = path.join(env.XDG_CACHE_HOME, "ridgeline/roofs");
    const [file] = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".json"));
    writeFileSync(path.join(folder, file), "{");
    const rival = spawn("taskset", ["-c", cpus[0], "sh", "-c", "while :; do :; done"]);
    const { stderr, busy } = await roofs(["-C", cpus[0]]).finally(() => rival.kill());
    assert.match(stderr, measuring);
    assert.match(busy ?? "", /The machine was busy/);
    assert.match((await runCli(["-C", cpus[0], ...triad], { env })).stdout, /busy[^]*may\s+be\s+low/);
  });

  it("refuse more threads than the job has CPUs", async () => {
    assert.match((await cli(["roofs", "--threads", "99999"])).stderr, /This job has \d+ CPUs/);
  });

  it("reach the language server's lens, hover and panel, and can be measured again there", async () => {
    const client = await LanguageClient.start();
    try {
      const uri = await client.open("triad.c", readFileSync(path.join(repository, "examples/triad.c"), "utf8"));
      client.save("ridgeline.json", '{ "arguments": ["4000000", "20"] }');
      await client.run(uri);
      await client.run(uri);
      assert.match(await client.lenses(uri), /-bound, ~?\d+% of roof · /);
      assert.match((await client.hover(uri, 10, 8)) ?? "", /^(?![^]*data:image)[^]*\| Roof \|/);
      const view = () => client.ask<RooflineView>("ridgeline/roofline", { uri, width: 600, height: 400 });
      const before = await view();
      assert.deepEqual(before.regions[0].site, { file: path.join(client.folder, "triad.c"), line: 10 });
      assert.equal(before.charts[0].svg.match(/<title>triad, /g)?.length, 1);
      await client.ask("ridgeline/measureRoofs", { uri });
      assert.notEqual((await view()).charts[0].svg, before.charts[0].svg);
    } finally {
      await client.stop();
    }
  });
});
