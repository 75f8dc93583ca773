// Each of these measures all roofs twice.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { RooflineView } from "../../server/lsp/protocol";
import { roofsSchema } from "../../server/model/node/roofs";
import { LanguageClient } from "../support/language-client";
import { machine } from "../support/local-runs";
import { cli, compile, repository, runCli, scratchFolder } from "../support/programs";

describe("roofs that are measured again", function () {
  this.timeout(300_000).slow(60_000);

  it("replace a damaged file, and say that the machine was busy", async () => {
    const env = { XDG_CACHE_HOME: scratchFolder() };
    const [cpu] = (await machine.topology()).allowedCpus.map(String);
    const roofs = () => cli(["roofs", "--json", "-C", cpu], { env });
    await roofs();
    const folder = path.join(env.XDG_CACHE_HOME, "ridgeline/roofs");
    const [file] = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".json"));
    writeFileSync(path.join(folder, file), "{");

    const rival = spawn("taskset", ["-c", cpu, "sh", "-c", "while :; do :; done"]);
    const { stdout, stderr } = await roofs().finally(() => rival.kill());
    assert.match(stderr, /Measuring this node's roofs for 1 thread/);
    assert.match(roofsSchema.parse(JSON.parse(stdout)).busy ?? "", /The machine was busy/);
    const later = await runCli(["-C", cpu, compile("examples/triad.c"), "4000000", "20"], { env, roofs: true });
    assert.match(later.stdout, /busy[^]*may\s+be\s+low/);
  });

  it("change the chart, when the language server is asked for them", async () => {
    const client = await LanguageClient.start();
    try {
      const uri = await client.open("triad.c", readFileSync(path.join(repository, "examples/triad.c"), "utf8"));
      client.save("ridgeline.json", '{ "arguments": ["4000000", "20"] }');
      await client.run(uri);
      const chart = async () =>
        (await client.ask<RooflineView>("ridgeline/roofline", { uri, width: 600, height: 400 })).charts[0].svg;
      const before = await chart();
      await client.ask("ridgeline/measureRoofs", { uri });
      assert.notEqual(await chart(), before);
    } finally {
      await client.stop();
    }
  });
});
