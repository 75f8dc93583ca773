// What a new user sees on a small screen, beginning in a folder without any source.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Locator } from "playwright-core";
import { repository } from "../support/programs";
import { sharedRig } from "./shared-editor";
import type { Workbench } from "./workbench";

/** Whether some text of an element lies wholly within another's box. */
async function isInSight(element: Locator, pattern: RegExp, frame: Locator): Promise<boolean> {
  const { right, bottom } = await element.evaluate((root, source) => {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      const match = new RegExp(source).exec(node.textContent ?? "");
      if (match === null) continue;
      const range = document.createRange();
      range.setStart(node, match.index);
      range.setEnd(node, match.index + match[0].length);
      return range.getBoundingClientRect().toJSON() as DOMRect;
    }
    throw new Error(`No text matches ${source}.`);
  }, pattern.source);
  const box = (await frame.boundingBox()) ?? assert.fail();
  return right <= box.x + box.width && bottom <= box.y + box.height;
}

describe("VS Code at 1280x720, in a folder without sources", function () {
  this.timeout(300_000);
  let editor: Workbench;

  before(async () => {
    editor = await (await sharedRig()).openWindow({ project: "media/walkthrough", width: 1280, height: 720 });
  });
  afterEach(async function () {
    if (this.currentTest?.state === "failed") await editor.screenshot(`failed small ${this.currentTest.title}`);
  });
  after(() => editor.page.close());

  async function run(): Promise<void> {
    await editor.clickRun();
    await editor.lens("cancel").waitFor();
    await editor.lens("Run with counters").waitFor({ timeout: 200_000 });
  }

  it("has a lens in the first Fortran file, and says why a pure procedure cannot be measured", async () => {
    await editor.open("first.f90", "program first\ncontains\n  pure subroutine f\n    do\n    end do\n  end\nend\n");
    await editor.lens("Run with counters").waitFor();
    await editor.goToLine(4);
    await editor.command("Ridgeline: Measure This Loop");
    assert.match(await editor.notification("pure procedure"), /Measure the statement or the loop that calls it/);
    await editor.screenshot("pure procedure");
    await editor.clear();
  });

  it("marks a whole nest, and then a crash on its line and results as old after an edit to a header", async () => {
    await editor.open("size.h", "#define N 10\n");
    const nest = "for (int i = 0; i < N; i++) {\n    y[i] = 0;\n    for (int k = 0; k < N; k++) y[i] += k;\n  }";
    await editor.open("rows.c", `#include "size.h"\ndouble* volatile y;\nint main(void) {\n  ${nest}\n}\n`);
    await editor.goToLine(6);
    await editor.command("Ridgeline: Measure This Loop");
    await editor.lens("Run with counters").waitFor();
    await editor.line('LIKWID_MARKER_START("loop")');
    await editor.clickRun();
    await editor.notification("SIGSEGV");
    assert.match(await editor.problem("SIGSEGV"), /Ln 13,/);
    await editor.screenshot("crash");

    await editor.open("size.h");
    await editor.page.keyboard.insertText("#define M 1\n");
    await editor.open("rows.c");
    await editor.lens("size.h edited since").waitFor();
    await editor.saveAll();
    await editor.clear();
  });

  it("has the change in sight in the lens, and the verdict in the hover", async () => {
    await editor.open("triad.c", readFileSync(join(repository, "examples/triad.c"), "utf8"));
    await run();
    await run();
    const frame = editor.page.locator(".editor-instance .monaco-editor").first();
    assert.ok(await isInSight(editor.lens("last run"), /last\srun/, frame));
    await editor.screenshot("small lens");
    await editor.hoverOver("LIKWID_MARKER_START");
    assert.ok(await isInSight(editor.hover, /% of roof/, editor.hover));
    await editor.screenshot("small hover");
  });
});
