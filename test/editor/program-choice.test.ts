// A project with several programs.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { eventually } from "../support/eventually";
import { sharedRig } from "./shared-editor";

describe("Run in a project of several programs", function () {
  this.timeout(300_000);

  it("runs the one whose main was clicked, and asks about a file that two others share", async () => {
    const editor = await (await sharedRig()).openWindow({ project: "test/projects/programs" });
    const settings = { isolated: true, build: "make", program: "./first", roofs: "off", counting: "off" };
    writeFileSync(join(editor.folder, "ridgeline.json"), JSON.stringify(settings));
    try {
      await editor.open("second.c");
      await editor.clickRun();
      await eventually(async () => assert.match(await editor.output(), /steps: /), 60);

      await editor.open("steps.c");
      await editor.clickRun();
      assert.match(await editor.notification("Which is to run?"), /steps\.c is a part of several programs/);
      await editor.screenshot("which program");
      await editor.pressInNotification("third");
      await editor.command("Ridgeline: Focus on Runs View");
      for (const name of ["second", "third"]) await editor.treeRows("Runs").filter({ hasText: name }).waitFor();
      assert.equal(await editor.treeRows("Runs").count(), 2);
    } catch (error) {
      await editor.screenshot("failed program choice");
      throw error;
    } finally {
      await editor.page.close();
    }
  });
});
