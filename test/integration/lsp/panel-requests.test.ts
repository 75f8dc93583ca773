// The server's side of the timeline, the group picker, the Regions view and the CPUs' colours.
import assert from "node:assert/strict";
import { readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { BenchView, Colouring, Requests, StoredTimeline } from "../../../server/lsp/protocol";
import { LanguageClient } from "../../support/language-client";
import { markedProgram } from "../../support/samples/marked-source";
import { repository, scratchFolder } from "../../support/programs";
import { oneCpuXml } from "../../support/samples/topologies";

const program = markedProgram(
  'LIKWID_MARKER_START("nap"); int usleep(unsigned); usleep(100000); LIKWID_MARKER_STOP("nap");',
);

describe("the panels' requests", () => {
  const home = scratchFolder();
  let client: LanguageClient;
  let uri: string;
  beforeEach(async () => {
    client = await LanguageClient.start(scratchFolder(), { HOME: home });
    client.save("ridgeline.json", '{ "counting": "off", "roofs": "off" }');
    uri = await client.open("nap.c", program);
  });
  afterEach(() => client.stop());

  it("give a timeline again after later runs that have none", async () => {
    await assert.rejects(client.ask("ridgeline/storedTimeline"), /No run has a timeline/);
    const recorded = await client.execute("ridgeline.run", { uri, timeline: "10ms" });
    await client.run(uri);
    const { title, timeline } = await client.ask<StoredTimeline>("ridgeline/storedTimeline");
    assert.ok(timeline.times.length > 0);
    assert.deepEqual([title, timeline], ["nap.c", recorded?.timeline]);
  });

  it("find a region's line at once after an edit", async () => {
    await client.run(uri);
    await client.type(uri, `\n\n${program}`);
    const site = await client.ask("ridgeline/regionSite", { id: "marker:nap" });
    assert.deepEqual(site, { file: path.join(client.folder, "nap.c"), line: 5 });
    assert.equal(await client.ask("ridgeline/regionSite", { id: "marker:gone" }), null);
  });

  it("colour this machine with its own runs alone", async () => {
    const run = (await client.run(uri)) ?? assert.fail();
    assert.equal((await client.ask<Colouring>("ridgeline/cpuColouring", { uri })).region, "nap");
    const foreign = { ...run, date: new Date().toISOString(), topology: { ...run.topology, hostName: "another-host" } };
    client.save("foreign.json", JSON.stringify(foreign));
    await client.ask("ridgeline/showRun", { file: path.join(client.folder, "foreign.json") });
    assert.equal(await client.ask("ridgeline/cpuColouring", { uri }), null);
  });

  it("expand ~ in the path of a machine, and refuse one that does not load", async () => {
    const file = path.join(home, "node.xml");
    writeFileSync(file, oneCpuXml);
    assert.equal(await client.ask("ridgeline/machineSource", { uri, text: "~/node.xml" }), file);
    client.save("broken.xml", "<topology");
    await assert.rejects(client.ask("ridgeline/machineSource", { uri, text: "broken.xml" }), /broken\.xml/);
  });

  it("offer the groups of other CPUs too, each with the reason that it is missing", async () => {
    const { groups } = await client.ask<Requests["ridgeline/groups"]["result"]>("ridgeline/groups", { uri });
    const missing = groups.filter(({ servedBy }) => servedBy === "nothing");
    assert.ok(missing.every(({ obstacle }) => obstacle?.reason));
    const shipped = readdirSync(path.join(repository, "groups"), { recursive: true, encoding: "utf8" })
      .filter((file) => file.endsWith(".txt"))
      .map((file) => path.basename(file, ".txt"));
    assert.deepEqual(new Set(groups.map(({ name }) => name)), new Set(shipped));
  });

  it("show the FLOP rate of peakflops, and the bandwidth of a kernel that streams", async () => {
    const bench = (kernel: string, sweep?: string) =>
      client.ask<BenchView>("ridgeline/bench", { uri, kernel, workgroups: ["N:16kB:1"], sweep, width: 600 });
    assert.match((await bench("peakflops", "size")).chart?.svg ?? "", /FLOP rate in GFLOP\/s/);
    assert.match((await bench("sum", "size")).chart?.svg ?? "", /Bandwidth in GB\/s/);
    assert.equal((await bench("peakflops")).tables[1].columns.at(-1)?.heading, "FLOP rate");
  });
});
