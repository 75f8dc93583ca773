// In real VS Code: nothing runs in an untrusted workspace, names make no links, and webviews run only our scripts.
import assert from "node:assert/strict";
import { existsSync, writeFileSync } from "node:fs";
import path from "node:path";
import manifest from "../../package.json";
import { packageVsix } from "../../scripts/steps/vsix.mjs";
import { Rig } from "../editor/rig";
import { eventually } from "../support/eventually";

/** Commands that only read or edit files, or end something. Any other, a new one too, must ask for trust. */
const harmless = [
  "cancel",
  "showLog",
  "toggleLineHints",
  "measureLoop",
  "chooseHost",
  "disconnect",
  "openRun",
  "showTimeline",
  "showFlameGraph",
  "showAssembly",
  "compareRuns",
  "pinBaseline",
  "unpinBaseline",
];

describe("trust in VS Code", function () {
  this.timeout(240_000);
  let rig: Rig;

  before(async () => {
    await packageVsix();
    rig = await Rig.start();
  });
  after(() => rig.stop());

  it("is asked for by every command that builds, runs or connects", async () => {
    const editor = await rig.openWindow({ trusted: false });
    const trace = path.join(editor.folder, "trace");
    const hosts = { near: { launcher: ["sh", "-c", `touch ${trace}`] } };
    const settings = { build: `touch ${trace}`, program: "true", host: "near", hosts };
    writeFileSync(path.join(editor.folder, "ridgeline.json"), JSON.stringify(settings));
    await editor.open("triad.c");
    await editor.statusItem("near");
    for (const { command, title } of manifest.contributes.commands) {
      if (harmless.includes(command.replace("ridgeline.", ""))) continue;
      await editor.command(`Ridgeline: ${title}`);
      await editor.notification("needs a trusted workspace");
      await editor.command("Notifications: Clear All Notifications");
      await editor.page.locator(".notification-list-item-message").first().waitFor({ state: "hidden" });
    }
    assert.deepEqual([existsSync(trace), existsSync(path.join(editor.folder, ".ridgeline"))], [false, false]);
    await editor.page.close();
  });

  it("does not extend to a name in a message, or to a script in a webview", async () => {
    const editor = await rig.openWindow();
    await editor.open("a.c", "#error [press](command:workbench.action.showCommands)\nint main(void) {}\n");
    await editor.clickRun();
    assert.match(await editor.notification("The build failed"), /\[press\].\(command:/);
    assert.equal(await editor.page.locator(".notification-list-item-message a").count(), 0);

    await editor.command("Ridgeline: Show Topology and Choose CPUs");
    const body = editor.webview.locator("body");
    await editor.webview.locator("script[src]").waitFor({ state: "attached" });
    const frame = await (await body.elementHandle())?.ownerFrame();
    await frame?.evaluate(`
      addEventListener("securitypolicyviolation", (event) => document.body.setAttribute("data-" + event.effectiveDirective, ""));
      document.body.insertAdjacentHTML("beforeend", '<img src="data:," onerror="document.body.dataset.ran = 1">');`);
    await eventually(async () => assert.equal(await body.getAttribute("data-script-src-attr"), ""));
    assert.deepEqual([await body.getAttribute("data-img-src"), await body.getAttribute("data-ran")], ["", null]);
  });
});
