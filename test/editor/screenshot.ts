// npm run screenshot: takes the README's picture from a real run in real VS Code.
import { join } from "node:path";
import { root } from "../../scripts/project.mjs";
import { Rig } from "./rig";

async function main(): Promise<void> {
  const rig = await Rig.start(1.5);
  try {
    const editor = await rig.openWindow({ width: 1100, height: 560 });
    await editor.open("triad.c");
    await editor.page.keyboard.press("Control+B");
    await editor.lens("Run with counters").click();
    await editor.lens("FLOP/s").waitFor();
    await editor.lens("Run with counters").waitFor();
    await editor.command("View: Toggle Panel Visibility");
    await editor.command("View: Focus Active Editor Group");
    // With no room above the STOP, the hover opens below it and leaves the loop in view.
    for (let line = 0; line < 6; line++) await editor.page.keyboard.press("Control+ArrowDown");
    await editor.hoverOver("LIKWID_MARKER_STOP");
    await editor.page.screenshot({ path: join(root, "media", "triad.png") });
  } finally {
    await rig.stop();
  }
}

void main();
