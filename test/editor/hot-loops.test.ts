// From a click on Run in a program without markers to its loops: in lenses, a view, two charts and their assembly.
import assert from "node:assert/strict";
import { eventually } from "../support/eventually";
import { sharedRig } from "./shared-editor";
import type { Workbench } from "./workbench";

/** Both loops run in the caches, and each takes well over 0.1 s on any machine. */
const source = `#include <stdio.h>
enum { n = 2000 };
static double a[n];

__attribute__((noinline)) static double sum(void) {
  double s = 0;
  for (int i = 0; i < n; i++)
    s += a[i];
  return s;
}

__attribute__((noinline)) static void shrink(double by) {
  for (int i = 0; i < n; i++)
    a[i] = (a[i] + 1) / by;
}

int main(void) {
  for (int step = 0; step < 300000; step++) shrink(2 + sum() / n);
  printf("%f\\n", a[0]);
}
`;

describe("Hot loops in VS Code", function () {
  this.timeout(300_000);
  let editor: Workbench;
  const loopRow = (name: string) => editor.treeRows("Hot Loops").filter({ hasText: name }).first();

  before(async () => {
    editor = await (await sharedRig()).openWindow({ project: "media/walkthrough", width: 1500 });
    await editor.open("plain.c", source);
    await editor.lens("Run with counters").waitFor();
    await editor.titleButton("Run with Counters").click();
    await editor.lens("of roof").waitFor({ timeout: 200_000 });
    await editor.lens("Run with counters").waitFor();
    await editor.command("View: Toggle Panel Visibility");
    await editor.command("Ridgeline: Focus on Hot Loops View");
  });
  afterEach(async function () {
    if (this.currentTest?.state === "failed") await editor.screenshot(`failed hot loops ${this.currentTest.title}`);
    await editor.clear();
    await editor.open("plain.c");
  });
  after(() => editor.page.close());

  it("have a lens whose click opens the conclusion, and rows in the views that lead to the source", async () => {
    await eventually(async () => assert.ok((await editor.loopLenses(/FLOP\/s.*of roof/).count()) >= 2));
    assert.match(await loopRow("sum:7").innerText(), /could gain ~/);
    await editor.treeRows("Regions").filter({ hasText: "sum at plain.c:7" }).waitFor();
    await loopRow("shrink:13").click();
    await editor.statusItem("Ln 13, Col 1");
    await editor.screenshot("hot loops");
    await editor.loopLenses("of roof").first().click();
    // The compiler's reason is in the hover at once, and the rest follows.
    await eventually(async () =>
      assert.match(await editor.hover.innerText(), /at plain\.c:\d+ is .*% of roof[^]*samples/),
    );
    await editor.screenshot("hot loop hover");
  });

  it("are dots on one roofline, which lead to the source", async () => {
    await editor.lens("Roofline").click();
    await editor.webview.locator(".region > text", { hasText: "sum:7" }).waitFor();
    await editor.webview.locator(".region > text", { hasText: "shrink:13" }).click();
    await editor.statusItem("Ln 13, Col 1");
    assert.equal(await editor.webview.locator("figure").count(), 1);
    await editor.screenshot("hot loops roofline");
  });

  it("are in a flame graph that searches, zooms, and leads to the source by mouse and by keys", async () => {
    await editor.lens("Flame graph").click();
    const { webview } = editor;
    const box = (name: string) => webview.getByRole("treeitem", { name: new RegExp(`^${name}\\s`) });
    await box("sum").click();
    await eventually(async () => assert.match(await editor.cursorLine(), /^[78]$/));
    await webview.locator("#search").fill("SHRI");
    await webview.locator("#found", { hasText: /~\d+% of the time/ }).waitFor();
    assert.match((await webview.locator(".itself").getAttribute("aria-label")) ?? "", /^shrink\n/);
    await editor.screenshot("flame graph search");
    await webview.locator("#search").fill("");
    await webview.locator(".itself").waitFor({ state: "detached" });

    await box("shrink").dblclick();
    await box("sum").waitFor({ state: "detached" });
    for (const key of ["ArrowUp", "ArrowDown", "Enter"]) await editor.page.keyboard.press(key);
    await eventually(async () => assert.match(await editor.cursorLine(), /^1[34]$/));
    await editor.page.keyboard.press("Escape");
    await box("sum").waitFor();
    await editor.useTheme("Light Modern");
    await editor.screenshot("flame graph light");
    await editor.useTheme("Dark Modern");
  });

  it("have their assembly beside the source, and the cursor on one side marks the lines on the other", async () => {
    await editor.goToLine(14);
    await editor.command("Ridgeline: Show Assembly of This Loop");
    assert.match(await editor.line("div"), /^(~[\d.]+%\s+)?[\d.]+ [kM]\s+[\da-f]+\s+\S*div/);
    await editor.page.locator(".view-line", { hasText: "div" }).first().click();
    await eventually(async () => assert.match((await editor.markedLines("/plain.c")).join("\n"), /^a\[i\] = .*$/));
    await editor.screenshot("assembly");

    await editor.command("View: Focus First Editor Group");
    await editor.goToLine(2);
    await eventually(async () => assert.deepEqual(await editor.markedLines("ridgeline-asm"), []));
    await editor.goToLine(14);
    await eventually(async () => assert.match((await editor.markedLines("ridgeline-asm")).join(), /div/));
  });
});
