// Real VS Code here, and the program on a cluster whose account sees the project at another path.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { packageVsix } from "../../scripts/steps/vsix.mjs";
import { Rig } from "../editor/rig";
import { TopologyView } from "../editor/topology-view";
import type { Workbench } from "../editor/workbench";
import { eventually } from "../support/eventually";
import { Cluster } from "./support/cluster";

describe("hosts in VS Code", function () {
  this.timeout(240_000);
  let cluster: Cluster;
  let rig: Rig;
  let editor: Workbench;

  before(async () => {
    await packageVsix();
    [cluster, rig] = await Promise.all([Cluster.start(), Rig.start()]);
    editor = await rig.openWindow({ parent: cluster.home });
    const there = { sshOptions: ["-F", cluster.sshConfig], folder: `~/${path.relative(cluster.home, editor.folder)}` };
    const hosts = {
      fast: { ssh: "node1", ...there },
      full: { ssh: "login", slurm: { partition: "closed" }, ...there },
    };
    writeFileSync(path.join(editor.folder, "ridgeline.json"), JSON.stringify({ hosts }));
    cluster.handOver();
    await editor.open("triad.c");
    await editor.lens("Run with counters").waitFor();
  });
  afterEach(async function () {
    if (this.currentTest?.state === "failed") await editor.screenshot(`failed ${this.currentTest.title}`);
  });
  after(() => Promise.all([rig.stop(), cluster.stop()]));

  async function chooseHost(name: string): Promise<void> {
    await editor.command("Ridgeline: Choose Host");
    await editor.page.locator(".quick-input-title", { hasText: "builds and runs" }).waitFor();
    await editor.choose(name, name);
    await editor.statusItem(name);
  }

  it("shows that a job waits in the queue, and cancels it from the lens", async () => {
    await chooseHost("full");
    await editor.clickRun();
    assert.equal(await editor.statusItem(/^\s*full: waiting/), "full: waiting in queue");
    await editor.lens("Waiting in queue").waitFor();
    await editor.screenshot("host queue");
    await editor.lens("Waiting in queue").click();
    assert.match(await editor.notification("was cancelled"), /wait for job \d+ on full/);
    await eventually(async () => assert.equal((await cluster.run("squeue --noheader")).stdout, ""));
  });

  it("runs over ssh at a click, and shows the lenses and the host's topology", async () => {
    await chooseHost("fast");
    await editor.clickRun();
    assert.match(await editor.lensText("of roof"), /ms · [\d.]+ GFLOP\/s/);
    assert.match(await editor.hoverOver("LIKWID_MARKER_START"), /800 MFLOP[^]*node1/);
    const view = await TopologyView.open(editor);
    await view.frame.locator("#machine", { hasText: "fast" }).waitFor();
    await view.frame.getByText("node1").first().waitFor();
    await editor.screenshot("host topology");

    await editor.command("Ridgeline: Disconnect from Host");
    await eventually(async () => assert.deepEqual(await cluster.processes(), []));
  });
});
