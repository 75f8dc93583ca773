// A new user's path, from a project that has never heard of Ridgeline to a speed-up.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { eventually } from "../support/eventually";
import { sharedRig, sharedWindow } from "./shared-editor";

describe("First steps in VS Code", function () {
  this.timeout(300_000);

  it("lead from an unmarked CMake project to a speed-up, which is still there after a reload", async () => {
    const editor = await (await sharedRig()).openWindow({ project: "test/projects/unmarked", width: 1500 });
    try {
      await editor.open("src/brighten.c");
      await editor.command("Ridgeline: Run with Counters");
      assert.match(await editor.notification("The build failed"), /Ridgeline: Configure/);

      await editor.command("Ridgeline: Configure");
      await editor.answer("Arguments of brighten", "2048");
      await editor.notification("Measure This Loop");
      assert.match(await editor.statusItem("brighten"), /brighten · default group · not pinned/);

      await editor.goToLine(5);
      await editor.command("Output: Focus on Output View");
      await editor.command("Ridgeline: Measure This Loop");
      await editor.clickRun();
      await editor.lens("of roof").waitFor({ timeout: 120_000 });
      await editor.screenshot("first run");

      // The loops trade places.
      const lines = readFileSync(join(editor.folder, "src/brighten.c"), "utf8").split("\n");
      await editor.goToLine(lines.findIndex((line) => line.includes("1.1F")) + 1);
      await editor.page.keyboard.press("Home");
      await editor.page.keyboard.press("Shift+End");
      await editor.page.keyboard.insertText(
        "for (size_t y = 0; y < n; y++) image[x * n + y] = 1.1F * image[x * n + y] + 0.1F;",
      );
      await editor.lens("edited since").waitFor();
      await editor.clickRun();
      assert.match(await editor.lensText(/than last run.*of roof/), /\dx faster than last run/);

      await editor.command("Ridgeline: Focus on Runs View");
      const runs = editor.treeRows("Runs");
      await eventually(async () => assert.equal(await runs.count(), 2));
      await runs.last().hover();
      await runs.last().getByLabel("Pin as Baseline").click();
      await editor.lens("faster than baseline").waitFor();
      await editor
        .treeRows("Regions")
        .filter({ hasText: /brighten.*faster than baseline/ })
        .first()
        .waitFor();
      await editor.screenshot("speed-up");

      await editor.page.reload();
      await editor.lens("faster than baseline").waitFor();
      await editor.command("Ridgeline: Compare Runs");
      assert.match(await editor.webview.locator("h2").first().innerText(), /^brighten: .*\dx faster than before/);
      await editor.screenshot("comparison");

      await editor.command("Tasks: Run Task");
      await editor.choose("ridgeline", "ridgeline");
      await editor.choose("brighten", "run brighten");
      await eventually(async () => assert.equal(await runs.count(), 3), 60);

      // The view's button is handed the row that has the focus.
      await editor.treeRows("Regions").first().click();
      await editor.page.locator(".pane-header", { hasText: "Regions" }).getByLabel("Run with Counters").click();
      await eventually(async () => assert.equal(await runs.count(), 4), 60);
    } catch (error) {
      await editor.screenshot("failed first steps");
      throw error;
    } finally {
      await editor.page.close();
    }
  });

  it("have a walkthrough", async () => {
    const editor = await sharedWindow();
    await editor.command("Welcome: Open Walkthrough");
    await editor.choose("Ridgeline", "Get Started with Ridgeline");
    await editor.page.locator(".getting-started-step", { hasText: "Mark a loop" }).click();
    await editor.webview.getByText("your own macros").waitFor({ state: "attached" });
    await editor.screenshot("walkthrough");
  });

  it("work in Fortran, for which VS Code has no language, with a quick fix on the way", async () => {
    const editor = await sharedWindow();
    await editor.open(
      "typo.f90",
      readFileSync(join(editor.folder, "jacobi.f90"), "utf8").replace('StopRegion("jacobi', 'StopRegion("jakobi'),
    );
    assert.match(await editor.problem("jakobi"), /Ln 32/);
    await editor.goToLine(32);
    await editor.quickFix("Change the STOP");
    await editor.clickRun();
    assert.match(await editor.lensText("FLOP/s"), /[MG]LUP\/s/);
    await editor.screenshot("fortran");
  });
});
