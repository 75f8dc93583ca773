import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { eventually } from "../support/eventually";
import { sharedWindow } from "./shared-editor";

describe("Line hints in VS Code", function () {
  this.timeout(150_000);

  it("show on the triad's line, explain themselves, follow an edit and can be switched off", async () => {
    const editor = await sharedWindow();
    const statement = "a[i] = b[i] + s * c[i];";
    const hinted = /c\[i\];\s*~\d+%( time)? · 800 MFLOP · \d+-bit[^…]*$/;
    const expectLine = (pattern: RegExp) => eventually(async () => assert.match(await editor.line(statement), pattern));

    await editor.open("hinted.c", readFileSync(join(editor.folder, "triad.c"), "utf8"));
    await editor.clickRun();
    await editor.lens("FLOP/s").waitFor();
    await expectLine(hinted);
    await editor.screenshot("line hints");
    assert.match(await editor.hoverOver(/800\sMFLOP/), /Executions[^]*FLOPs\s+800 MFLOP\s+counted[^]*samples/);
    await editor.screenshot("line hint tooltip");

    await editor.command("Ridgeline: Toggle Line Hints");
    await expectLine(/c\[i\];$/);
    await editor.goToLine(2);
    await editor.page.keyboard.insertText("\n\n");
    await editor.command("File: Save");
    await editor.command("Ridgeline: Toggle Line Hints");
    await expectLine(hinted);
  });
});
