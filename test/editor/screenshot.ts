// npm run screenshot: takes the manual's pictures from real runs in real VS Code. Arguments choose some of them, as in
// `npm run screenshot -- tutorial`.
import assert from "node:assert/strict";
import { copyFile, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { root } from "../../scripts/project.mjs";
import { cli } from "../support/programs";
import { TutorialTerminal } from "../support/tutorial";
import { Rig } from "./rig";
import { TopologyView } from "./topology-view";
import type { Workbench } from "./workbench";

/** From the command line: on a small machine, drawing the editor's progress would take a CPU from the program. */
async function measureQuietly(editor: Workbench, file: string): Promise<void> {
  await editor.page.waitForTimeout(10_000);
  await cli(["run", file], { cwd: editor.folder });
  await editor.lens("of roof").or(editor.loopLenses("of roof")).first().waitFor();
}

/** The README's first picture. */
async function loops(rig: Rig): Promise<void> {
  const editor = await rig.openWindow({ width: 1340, height: 720 });
  await editor.open("cg.c");
  await editor.goToLine(30);
  await measureQuietly(editor, "cg.c");
  await editor.command("Ridgeline: Focus on Hot Loops View");
  for (const view of ["Regions", "Runs"]) await editor.page.locator(".pane-header", { hasText: view }).click();
  // Each click opens the next loop's reasons.
  const closed = editor.treeRows("Hot Loops").locator(".monaco-tl-twistie.collapsed");
  for (let row = 0; row < 3; row++) await closed.first().click();
  await editor.command("View: Focus Active Editor Group");
  await editor.page.mouse.move(0, 0);
  await editor.page.waitForTimeout(2000);
  await editor.page.screenshot({ path: join(root, "media", "loops.png") });
  await editor.page.close();
}

async function triad(rig: Rig): Promise<void> {
  const editor = await rig.openWindow({ width: 1100, height: 760 });
  await editor.open("triad.c");
  await editor.page.keyboard.press("Control+B");
  await measureQuietly(editor, "triad.c");
  await editor.command("View: Focus Active Editor Group");
  // With no room above the STOP, the hover opens below it and leaves the loop in view.
  for (let line = 0; line < 6; line++) await editor.page.keyboard.press("Control+ArrowDown");
  await editor.hoverOver("LIKWID_MARKER_STOP");
  await editor.page.waitForTimeout(1000);
  await editor.page.screenshot({ path: join(root, "media", "triad.png") });
  await editor.page.close();
}

async function roofline(rig: Rig): Promise<void> {
  const editor = await rig.openWindow({ width: 1300, height: 680 });
  await editor.open("himeno.c");
  await editor.page.keyboard.press("Control+B");
  await editor.goToLine(67);
  await measureQuietly(editor, "himeno.c");
  await editor.command("Ridgeline: Show Roofline");
  await editor.webview.locator(".region:not(.sampled) > path[data-tooltip]").hover();
  await editor.page.waitForTimeout(2000);
  await editor.page.screenshot({ path: join(root, "media", "roofline.png") });
  await editor.page.close();
}

async function topology(rig: Rig): Promise<void> {
  const editor = await rig.openWindow({ width: 1100, height: 680 });
  await editor.open("triad.c");
  await editor.page.keyboard.press("Control+B");
  const view = await TopologyView.open(editor);
  await editor.command("View: Toggle Maximize Editor Group");
  await view.showMachine("pack:2 [numa(memory=96GiB)] l3:2(size=16MiB) l2:8(size=1MiB) l1d:1(size=32KiB) core:1 pu:2");
  await view.type("C0:0-7@C1:0-3@C2:0-7@C3:0-3");
  await view.press("Model in runs");
  await view.press(/Run$/);
  await view.colourBy("Memory volume");
  await editor.command("View: Toggle Panel Visibility");
  await view.frame.getByText("Simulated.").waitFor();
  await editor.page.screenshot({ path: join(root, "media", "topology.png") });
}

/** The charts, the screenshots and the printed reports all come from the same runs, so their figures agree. */
async function tutorial(rig: Rig): Promise<void> {
  const editor = await rig.openWindow({ project: "examples/tutorial", width: 1400, height: 560 });
  const terminal = new TutorialTerminal(editor.folder);
  const image = (name: string) => join(root, "docs", "images", `tutorial-${name}`);
  const follow = async (...steps: number[]) => {
    // On a small machine, an editor that is still drawing would take a CPU from the program.
    await editor.page.waitForTimeout(10_000);
    for (const step of steps) console.log(`Step ${step} of docs/tutorial.md prints:\n${await terminal.follow(step)}`);
  };
  await editor.page.keyboard.press("Control+B");

  await follow(2, 3, 4, 5);
  await copyFile(join(editor.folder, "roofline.svg"), image("roofline-before.svg"));
  const report = await readFile(join(editor.folder, "report.html"), "utf8");
  const curve = /<svg [^>]*aria-label="Traffic by cache size[^]*?<\/svg>/.exec(report);
  assert.ok(curve, "The HTML report has no curve of traffic by cache size.");
  await writeFile(image("layers.svg"), `${curve[0]}\n`);
  await editor.open("stencil.c");
  await editor.goToLine(24);
  await editor.lens("of roof").waitFor();
  // With no room above the STOP, the hover opens below it and leaves the loop in view.
  for (let line = 0; line < 10; line++) await editor.page.keyboard.press("Control+ArrowDown");
  await editor.hoverOver("LIKWID_MARKER_STOP");
  await editor.page.waitForTimeout(1000);
  await editor.page.screenshot({ path: image("hover.png") });
  await editor.page.mouse.move(0, 0);
  await editor.command("View: Close All Editors");

  await follow(6, 7);
  await terminal.run("ridgeline report -o roofline.svg");
  await copyFile(join(editor.folder, "roofline.svg"), image("roofline-after.svg"));
  await editor.open("stencil.c");
  await editor.goToLine(24);
  await editor.lens("faster").waitFor();
  await editor.command("Ridgeline: Focus on Runs View");
  await editor.page.waitForTimeout(2000);
  await editor.page.screenshot({ path: image("faster.png") });
  await editor.page.close();
}

async function main(): Promise<void> {
  const names = process.argv.slice(2);
  const all = [loops, triad, roofline, tutorial, topology];
  const chosen = all.filter(({ name }) => names.length === 0 || names.includes(name));
  assert.ok(chosen.length >= names.length, `Choose from ${all.map(({ name }) => name).join(", ")}.`);
  const rig = await Rig.start(1.5);
  try {
    for (const take of chosen) await take(rig);
  } finally {
    await rig.stop();
  }
}

void main();
