// The server's side of the topology panel.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { chmodSync, lstatSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Answer, PanelRequests } from "../../../server/lsp/protocol";
import { LanguageClient } from "../../support/language-client";
import { cli, compile } from "../../support/programs";
import { itOnEveryMachine, twoSockets } from "../../support/samples/topologies";
import { reportOf, twoCpus } from "../../support/samples/where";

describe("the topology requests", () => {
  let client: LanguageClient;
  before(async () => (client = await LanguageClient.start()));
  after(() => client.stop());

  async function ask<Method extends keyof PanelRequests>(method: Method, params: PanelRequests[Method]["params"]) {
    const answer: Answer<PanelRequests[Method]["result"]> = await client.connection.sendRequest(method, params);
    if ("obstacle" in answer) throw new Error(answer.obstacle.reason);
    return answer.result;
  }

  itOnEveryMachine("offer presets of one thread per core, which survive as expressions", async (source) => {
    const { drawing, presets } = await ask("ridgeline/topology", { source, width: 800, withValues: false });
    const [perCore, socket, scatter] = presets.map(({ cpus }) => cpus);
    assert.deepEqual(
      drawing.cores.map((core) => core.filter((cpu) => perCore.includes(cpu)).length),
      drawing.cores.map(() => 1),
    );
    assert.deepEqual(scatter.toSorted(), perCore.toSorted());
    for (const pins of [perCore, socket, scatter]) {
      const { shortest } = await ask("ridgeline/pins", { source, pins });
      assert.deepEqual((await ask("ridgeline/pins", { source, pins: shortest })).cpus, pins);
    }
  });

  it("name a machine that cannot be read", () =>
    assert.rejects(ask("ridgeline/topology", { source: "/no/node.xml", width: 800, withValues: false }), /node\.xml/));

  it("change a linked file in place, keep its mode, and lose none of several changes at once", async () => {
    const uri = client.save("a.c", "");
    const [link, file] = ["ridgeline.json", "shared.json"].map((name) => path.join(client.folder, name));
    writeFileSync(file, "{} // ours\n");
    chmodSync(file, 0o640);
    symlinkSync(file, link);
    const topology = path.join(client.folder, "node.xml");
    const changes = [{ pins: "0" }, { skipMask: "0x1" }, { topology }];
    await Promise.all(changes.map((settings) => ask("ridgeline/configure", { uri, settings })));
    const expected = '{\n  "pins": "0",\n  "skipMask": "0x1",\n  "topology": "./node.xml"\n} // ours\n';
    assert.equal(readFileSync(file, "utf8"), expected);
    assert.deepEqual([lstatSync(link).isSymbolicLink(), statSync(file).mode & 0o777], [true, 0o640]);
    assert.deepEqual(await ask("ridgeline/pinSettings", { uri }), { file: link, pins: "0", source: topology });
    await assert.rejects(ask("ridgeline/configure", { uri, settings: { build: "make" } as never }), /build/);
  });
});

describe("ridgeline pin --as", () => {
  const written = async (...args: string[]) => (await cli(["pin", ...args])).stdout.trim();

  it("writes what libgomp and taskset take to mean the same CPUs", async function () {
    const [first, second] = await twoCpus(this);
    const program = compile("test/programs/where.c", { flags: ["-fopenmp"], probe: false });
    const runWith = async (syntax: string, cpus: number[]) =>
      execSync(`${await written("-c", cpus.join(), "-p", "--as", syntax)} '${program}'`, {
        env: { PATH: process.env.PATH },
        encoding: "utf8",
      }).trim();
    for (const cpus of [
      [first, second],
      [second, first, first],
    ])
      assert.equal(await runWith("omp", cpus), reportOf(cpus));
    assert.equal(await runWith("taskset", [second]), reportOf([second]));
  });

  it("resolves on another machine, and needs CPUs", async () => {
    assert.match(await written("-c", "S1:0-1", "--as", "slurm", "--topology", twoSockets), /mask_cpu:0xc0$/);
    assert.match((await cli(["pin", "--as", "slurm"])).stderr, /needs the CPUs/);
  });
});
