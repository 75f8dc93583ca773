import assert from "node:assert/strict";
import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { eventually } from "../support/eventually";
import { endlessProgram, markedProgram } from "../support/samples/marked-source";
import { isRunning } from "../support/processes";
import { sharedRig, sharedWindow } from "./shared-editor";

describe("Run with counters in VS Code", function () {
  this.timeout(150_000);

  it("shows the triad's time, GFLOP/s and traffic in the lens, and its threads in the hover", async () => {
    const editor = await sharedWindow();
    await editor.open("triad.c");
    await editor.clickRun();
    const lens = await editor.lensText("FLOP/s");
    const [, time, milli, rate] = /([\d.]+) (m?)s · ([\d.]+) GFLOP\/s/.exec(lens) ?? assert.fail(lens);
    const flops = Number(time) * (milli ? 1e-3 : 1) * Number(rate) * 1e9;
    assert.ok(Math.abs(flops / (2 * 10_000_000 * 40) - 1) < 0.02, `${lens} makes ${flops} FLOPs`);
    // On a busy machine, advice about the threads may take the traffic's place.
    assert.match(lens, /FLOP\/s · ~[\d.]+ GB\/s|of roof · \w/);
    await eventually(async () => assert.match(await editor.output(), /result correct/));

    assert.match(
      await editor.hoverOver("LIKWID_MARKER_START"),
      /Thread\s+CPU\s+Calls\s+Time.*Bandwidth[^]*800 MFLOP[^]*cache model[^]*Intensity ~[\d.]+ FLOP\/B/,
    );
    await editor.screenshot("triad");
  });

  it("saves before it builds, and puts a compiler error in Problems", async () => {
    const editor = await sharedWindow();
    await editor.open("broken.c", markedProgram("", 'LIKWID_MARKER_START("a");'));
    await editor.goToLine(3);
    await editor.page.keyboard.insertText("return nothing;");
    await editor.command("Ridgeline: Run with Counters");
    assert.match(await editor.notification("The build failed"), /broken\.c:3/);
    assert.match(await editor.problem("nothing"), /Ln 3, Col 8/);
    await editor.screenshot("compiler error");
    await editor.command("Ridgeline: Show Log");
    await eventually(async () =>
      assert.match(await editor.output(), /\[info\] Build failed after[^]*\[error\] The run of/),
    );
  });

  it("shows progress, and ends the program on cancel", async () => {
    const editor = await sharedWindow();
    await editor.open("endless.c", endlessProgram);
    await editor.clickRun();
    const pid = await eventually(async () => Number((/pid (\d+)/.exec(await editor.output()) ?? assert.fail())[1]));
    assert.match(await editor.statusItem("Ridgeline: endless.c"), /Running/);
    await editor.screenshot("running");
    // An earlier click would be the second half of a double click.
    await editor.page.waitForTimeout(500);
    await editor.lens("cancel").click();
    await editor.lens("Run with counters").waitFor();
    assert.ok(!isRunning(pid));
  });

  it("keeps a region's name text, and opens the hover on a click at the result", async () => {
    const editor = await sharedWindow();
    const name = "$(bug) <b>x</b> [y](z)";
    const lines = [`char* name = "${name}";`, "LIKWID_MARKER_START(name);", "LIKWID_MARKER_STOP(name);"];
    await editor.open("names.c", markedProgram(...lines));
    await editor.clickRun();
    await editor.lens(name).waitFor();
    await editor.lens("Run with counters").waitFor();
    await editor.lens(name).click();
    assert.ok((await editor.hover.innerText()).includes(name));
  });

  it("checks ridgeline.json against its schema, and allows comments", async () => {
    const editor = await sharedWindow();
    await editor.open("ridgeline.json", '// a comment\n{ "counting": "sometimes" }');
    try {
      assert.match(await editor.problem("Valid values"), /"auto"/);
      assert.equal(await editor.statusItem("JSON with Comments"), "JSON with Comments");
    } finally {
      rmSync(join(editor.folder, "ridgeline.json"));
    }
  });

  it("builds and runs nothing in an untrusted workspace", async () => {
    const editor = await (await sharedRig()).openWindow({ trusted: false });
    try {
      await editor.open("triad.c");
      await editor.clickRun();
      assert.match(await editor.notification("Ridgeline"), /needs a trusted workspace/);
      await editor.command("Notifications: Clear All Notifications");
      await editor.command("Ridgeline: Show Topology and Choose CPUs");
      assert.match(await editor.notification("Ridgeline"), /needs a trusted workspace/);
      assert.equal(await editor.page.locator("iframe.webview").count(), 0);
      assert.ok(!existsSync(join(editor.folder, ".ridgeline")));
    } finally {
      await editor.page.close();
    }
  });
});
