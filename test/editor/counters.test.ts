import assert from "node:assert/strict";
import { mkdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { eventually } from "../support/eventually";
import { sharedWindow } from "./shared-editor";

describe("Groups, timelines and the doctor in VS Code", function () {
  this.timeout(150_000);

  afterEach(async () => rmSync(join((await sharedWindow()).folder, "ridgeline.json"), { force: true }));

  it("a quick pick switches the group, and the lens takes its headline from it", async () => {
    const editor = await sharedWindow();
    await editor.open("grouped.c", readFileSync(join(editor.folder, "triad.c"), "utf8"));
    await editor.clickRun();
    await editor.lens("FLOP/s").waitFor();
    await editor.lens("Group").click();
    await editor.page.locator(".quick-input-widget .monaco-list-row", { hasText: "Default" }).waitFor();
    await editor.screenshot("group picker");
    await editor.choose("FLOPS_DP", "FLOPS_DP");
    assert.match(
      await editor.lensText("DP FLOP rate"),
      /s · (?:.* · )?DP FLOP rate [\d.]+ GFLOP\/s · DP vectorised 100%/,
    );
    assert.match(readFileSync(join(editor.folder, "ridgeline.json"), "utf8"), /"group": "FLOPS_DP"/);
    await editor.lens("FLOPS_DP").waitFor();
    assert.match(await editor.hoverOver("LIKWID_MARKER_START"), /FLOPS_DP[^]*Double precision\s+800 MFLOP/);
    await editor.screenshot("group hover");
  });

  it("a timeline is drawn while the program runs", async () => {
    const editor = await sharedWindow();
    const phases = `#include <time.h>
#include <unistd.h>
int main(void) {
  for (int phase = 1; access("enough", F_OK) != 0; phase++) {
    while (clock() < phase * CLOCKS_PER_SEC / 4) continue;
    usleep(200000);
  }
}
`;
    await editor.open("phases.c", phases);
    await editor.lens("Run with counters").waitFor();
    await editor.command("Ridgeline: Run with Timeline");
    const samples = async () => Number.parseInt(await editor.webview.locator("#summary").innerText());
    await eventually(async () => assert.ok((await samples()) > 40));
    await editor.lens("Running… (cancel)").waitFor();
    assert.match(
      await editor.webview.locator("figure", { hasText: "Busy CPUs" }).innerText(),
      /measured\s+[\d.]+ at \d+\.\d+ s/,
    );
    await editor.screenshot("timeline");
    mkdirSync(join(editor.folder, "enough"));
    await editor.lens("Run with counters").waitFor();
  });

  it("a group file is coloured, and its mistakes show as they are typed", async () => {
    const editor = await sharedWindow();
    mkdirSync(join(editor.folder, "ridgeline-groups"), { recursive: true });
    await editor.open(
      "ridgeline-groups/MINE.txt",
      "SHORT Mine\n\nEVENTSET\nPMC0 page-faults\n\nMETRICS\nFaults [1/s] 1.0*PMC0/time\n",
    );
    await editor.goToLine(8);
    await editor.page.keyboard.insertText("Share [%] 100*PMC7/PMC0");
    assert.match(await editor.problem("PMC7"), /Ln 8, Col 15/);
    const tokens = editor.page.locator(".editor-instance .view-line", { hasText: "Faults [" }).locator("span span");
    await eventually(async () =>
      assert.ok(new Set(await tokens.evaluateAll((all) => all.map((token) => token.className))).size >= 4),
    );
    await editor.screenshot("group file");
    await editor.saveAll();
  });

  it("the doctor says what this machine can measure", async () => {
    const editor = await sharedWindow();
    await editor.command("Ridgeline: Doctor");
    assert.match(await editor.webview.locator("li", { hasText: "Counting engine" }).first().innerText(), /^✓/);
    assert.match(await editor.webview.locator("body").innerText(), /Groups[^]*FLOPS_DP[^]*Self-check/);
    await editor.screenshot("doctor");
  });
});
