// Comparing runs from the side bar.
import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { eventually } from "../support/eventually";
import { sharedRig } from "./shared-editor";

const source = `#include <ridgeline.h>
#include <stdlib.h>
int main(int argc, char** argv) {
  RIDGELINE_START("step");
  RIDGELINE_STOP("step");
  return argv[argc - 1][0] == 'x';
}
`;

describe("comparisons", function () {
  this.timeout(600_000);

  it("are of the selected rows, stay after a change of tab, and name what sets a run apart", async () => {
    const editor = await (await sharedRig()).openWindow({ project: "kernels" });
    const settle = (settings: object) => writeFile(join(editor.folder, "ridgeline.json"), JSON.stringify(settings));
    const runs = editor.treeRows("Runs");
    const assertCompared = (before: string, after: string) =>
      eventually(async () => {
        const row = await editor.webview.locator("tr", { hasText: "Program" }).innerText({ timeout: 5000 });
        assert.match(row, new RegExp(`step.c ${before}\\s+step.c ${after}`));
      }, 60);
    try {
      await editor.open("step.c", source);
      await editor.command("Ridgeline: Focus on Runs View");
      for (const [index, word] of ["one", "two", "x"].entries()) {
        await settle({ counting: "off", arguments: [word] });
        await editor.clickRun();
        await eventually(async () => assert.equal(await runs.count(), index + 1), 120);
      }
      assert.match(await editor.lensText("failed"), /^failed · [\d.]+ [nµm]s/);
      assert.match(await runs.first().innerText(), /failed/);

      await editor.command("Ridgeline: Compare Runs");
      await assertCompared("two", "x");

      await runs.nth(0).click();
      await runs.nth(2).click({ modifiers: ["Control"] });
      // The usual way to a command begins with Escape, which clears a selection.
      await editor.page.keyboard.press("F1");
      await editor.choose(">Ridgeline: Compare Runs", "Compare Runs");
      await assertCompared("one", "x");
      await editor.screenshot("comparison with a failed run");

      await settle({ topology: "pack:2 core:4 pu:1" });
      await editor.open("step.c");
      await editor.statusItem("model of pack:2 core:4 pu:1");
      await editor.page.locator(".tab", { hasText: "Comparison" }).click();
      await assertCompared("one", "x");
    } catch (error) {
      await editor.screenshot("failed comparisons");
      throw error;
    } finally {
      await editor.page.close();
    }
  });
});
