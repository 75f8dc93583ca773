// The panels through edits, changes of tab, double clicks and reloads. They have a window of their own to reload.
import assert from "node:assert/strict";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, relative } from "node:path";
import { parse } from "jsonc-parser";
import { eventually } from "../support/eventually";
import { markedProgram } from "../support/samples/marked-source";
import { repository } from "../support/programs";
import { oneCpuXml } from "../support/samples/topologies";
import { sharedRig } from "./shared-editor";
import { TopologyView } from "./topology-view";
import type { Workbench } from "./workbench";

const napping = markedProgram(
  'LIKWID_MARKER_START("nap"); int usleep(unsigned); usleep(2000000); LIKWID_MARKER_STOP("nap");',
);

describe("Panels in VS Code", function () {
  this.timeout(300_000);

  let editor: Workbench;
  const inFolder = (name: string) => join(editor.folder, name);
  const configure = (settings: object) => writeFileSync(inFolder("ridgeline.json"), JSON.stringify(settings));
  const runsOf = (source: string) =>
    readdirSync(inFolder(".ridgeline/runs"))
      .filter((name) => name.endsWith(".json"))
      .map((name) => JSON.parse(readFileSync(inFolder(`.ridgeline/runs/${name}`), "utf8")))
      .filter((run) => run.source === inFolder(source));

  /** It goes by the stored runs, since a busy editor may never draw the lens of a short run. */
  async function runsEnd(source: string, count: number): Promise<void> {
    const ended = () => runsOf(source).filter(({ counting }) => counting !== "pending");
    await eventually(() => assert.equal(ended().length, count), 200);
    await editor.lens("Run with counters").waitFor();
  }

  async function runTwice(source: string): Promise<void> {
    for (const count of [1, 2]) {
      await editor.clickRun();
      await runsEnd(source, count);
    }
  }

  before(async () => (editor = await (await sharedRig()).openWindow({ width: 1500 })));
  after(() => editor.page.close());
  beforeEach(() => configure({ counting: "off", roofs: "cached" }));
  afterEach(async function () {
    if (this.currentTest?.state === "failed") await editor.screenshot(`failed panel ${this.currentTest.title}`);
    await editor.saveAll();
    await editor.clear();
  });

  it("take a double click on the Run lens for one run", async () => {
    await editor.open("twice.c", napping);
    await editor.lens("Run with counters").dblclick({ delay: 60 });
    await runsEnd("twice.c", 1);
    assert.deepEqual(
      runsOf("twice.c").map(({ exit }) => exit.code),
      [0],
    );
    assert.doesNotMatch(await editor.output(), /Cancelled/);
  });

  it("run the source file that a panel covers, also after a reload", async () => {
    await editor.open("covered.c", markedProgram('LIKWID_MARKER_START("a"); LIKWID_MARKER_STOP("a");'));
    await editor.lens("Run with counters").waitFor();
    const view = await TopologyView.open(editor);
    await editor.command("View: Join All Editor Groups");
    await editor.tab("Topology").click();
    await editor.lens("Run with counters").waitFor({ state: "hidden" });
    await editor.command("Ridgeline: Run with Counters");
    await eventually(() => assert.equal(runsOf("covered.c").length, 1));

    await editor.reload();
    await view.part("CPU \\d+").waitFor();
    await view.frame.getByRole("button", { name: /Run$/ }).dblclick();
    await eventually(() => assert.equal(runsOf("covered.c").length, 2));
  });

  it("keep a page through a reload", async () => {
    await editor.open("compared.c", napping);
    await runTwice("compared.c");
    await editor.command("Ridgeline: Compare Runs");
    const heading = editor.webview.locator("h1", { hasText: "compared.c" });
    await heading.waitFor();
    // Without settings or a source in view, only the page itself can start the extension.
    rmSync(inFolder("ridgeline.json"));
    rmSync(inFolder("jacobi.f90"));
    await editor.reload();
    await heading.waitFor();
  });

  it("say why a group has no timeline, and show a stored timeline again", async () => {
    mkdirSync(inFolder("ridgeline-groups"));
    writeFileSync(
      inFolder("ridgeline-groups/COUNTED.txt"),
      "SHORT Counted\n\nEVENTSET\n\nMETRICS\nDP FLOP rate [FLOP/s] flopsDouble/time\n",
    );
    configure({ counting: "off", group: "COUNTED" });
    await editor.open("timed.c", napping);
    await editor.lens("Run with counters").waitFor();
    await editor.command("Ridgeline: Run with Timeline");
    const expectCharts = async () => {
      await editor.webview.getByText(/no chart of DP FLOP rate \(COUNTED\).*counting engine/).waitFor();
      await editor.webview.locator("figure", { hasText: /Busy CPUs.* at \d/ }).waitFor();
    };
    await expectCharts();
    await editor.lens("Timeline").waitFor();
    await editor.lens("Run with counters").waitFor();

    await editor.clear();
    await editor.open("timed.c");
    await editor.lens("Timeline").click();
    await expectCharts();
    await editor.screenshot("stored timeline");
    await editor.reload();
    await expectCharts();
  });

  it("say in the group picker why a group cannot be measured, and do not save it", async () => {
    mkdirSync(inFolder("ridgeline-groups"), { recursive: true });
    writeFileSync(inFolder("ridgeline-groups/ABSENT.txt"), "SHORT Absent\n\nEVENTSET\nPMC0 NO_SUCH_EVENT\n");
    await editor.open("triad.c");
    await editor.lens("Run with counters").waitFor();
    await editor.command("Ridgeline: Choose Metric Group");
    await editor.page.locator(".quick-input-title", { hasText: "metric group" }).waitFor();
    await editor.page.keyboard.press("ArrowUp");
    await editor.screenshot("groups that are missing");
    assert.match(await editor.offered("ABSENT"), /NO_SUCH_EVENT/);
    await editor.choose("ABSENT", "ABSENT");
    assert.match(await editor.notification("ABSENT cannot be measured here"), /NO_SUCH_EVENT/);
    assert.equal(parse(readFileSync(inFolder("ridgeline.json"), "utf8")).group, undefined);
  });

  it("follow an edit from the roofline and from Regions, name what has no dot, and export what is ticked", async () => {
    rmSync(inFolder("ridgeline.json"));
    const program = readFileSync(join(repository, "test/programs/scale_and_fill.c"), "utf8");
    const start = program.split("\n").findIndex((line) => line.includes('START("scale")')) + 1;
    await editor.open("edited.c", program);
    await runTwice("edited.c");
    await editor.command("Ridgeline: Focus on Regions View");
    await editor.command("Ridgeline: Show Roofline");
    const { webview } = editor;
    await webview.getByText(/Not shown: fill\. .*no floating-point operation/).waitFor();
    await editor.screenshot("roofline with a note");

    const addLine = async () => {
      await editor.command("View: Focus First Editor Group");
      await editor.goToLine(1);
      await editor.page.keyboard.insertText("// One more line.\n");
    };
    await addLine();
    await webview.getByRole("link", { name: "scale" }).click();
    await editor.statusItem(`Ln ${start + 1}, Col 1`);
    await addLine();
    await editor.treeRows("Regions").filter({ hasText: "scale" }).first().click();
    await editor.statusItem(`Ln ${start + 2}, Col 1`);
    await editor.saveAll();

    const extraDots = webview.locator(".trail [data-tooltip], .others [data-tooltip]");
    await webview.locator(".trail [data-tooltip]").first().waitFor({ state: "attached" });
    for (const box of ["#levels", "#trail"]) await webview.locator(box).click();
    await extraDots.first().waitFor({ state: "detached" });
    await webview.locator("#export").click();
    await editor.acceptFileName("roofline.svg");
    await eventually(() => {
      const exported = readFileSync(inFolder("roofline.svg"), "utf8");
      assert.equal(exported.match(/<title>scale/g)?.length, 1);
      assert.match(exported, /Not shown: fill/);
    });

    await editor.reload();
    await webview.locator(".region").first().waitFor();
    assert.equal(await extraDots.count(), 0);
  });

  it("refuse a machine file that does not load, and find one from the home folder", async () => {
    configure({ pins: "N:0" });
    writeFileSync(inFolder("broken.xml"), "<topology");
    writeFileSync(inFolder("node.xml"), oneCpuXml);
    const view = await TopologyView.open(editor);
    await view.askForMachine("broken.xml");
    await editor.notification("broken.xml");
    assert.equal(await view.frame.locator("#machine-name").innerText(), "This machine");
    assert.equal(await view.field.inputValue(), "N:0");
    assert.ok(await view.frame.locator("#adopt").isHidden());

    await editor.command("Notifications: Clear All Notifications");
    await view.showMachine(`~/${relative(homedir(), inFolder("node.xml"))}`);
    await view.part("CPU 7").waitFor();
  });

  it("keep the benchmark form and its results through a change of tab and a reload", async () => {
    await editor.command("Ridgeline: Run Microbenchmarks");
    const { webview } = editor;
    const form = () => Promise.all(["#sweep", "#kernel", "#workgroups"].map((id) => webview.locator(id).inputValue()));
    await webview.locator("#kernel").selectOption("peakflops");
    await webview.locator("#sweep").selectOption("size");
    await webview.locator("#workgroups").fill("N:32kB:1");
    await webview.locator("#run").dblclick({ delay: 60 });
    await webview.locator("figure", { hasText: "FLOP rate in GFLOP/s" }).waitFor();

    await webview.locator("#sweep").selectOption("");
    await webview.locator("#kernel").selectOption("latency");
    mkdirSync(inFolder("ridgeline-kernels"));
    writeFileSync(inFolder("ridgeline-kernels/mine.txt"), readFileSync(join(repository, "kernels/copy.txt")));
    await editor.open("triad.c");
    await editor.tab("Benchmarks").click();
    // The new kernel shows that the form has been refreshed.
    await webview.locator("#kernel option", { hasText: "mine" }).waitFor({ state: "attached" });
    assert.deepEqual(await form(), ["", "latency", "N:32kB:1"]);

    await editor.reload();
    await eventually(async () => assert.deepEqual(await form(), ["", "latency", "N:32kB:1"]));
    assert.equal(await webview.locator("section").count(), 1);
    await editor.screenshot("benchmarks after a reload");
  });
});
