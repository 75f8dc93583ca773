// The topology panel's webview.
import "@vscode-elements/elements/dist/vscode-button/index.js";
import "@vscode-elements/elements/dist/vscode-option/index.js";
import { byId } from "../dom";
import { listen } from "../host";
import { Panel } from "./panel";

const resizeMilliseconds = 100;

const panel = new Panel();
listen(() => void panel.refresh());
byId("machine").addEventListener("click", () => void panel.pickMachine());
byId("adopt").addEventListener("click", () => panel.adoptMachine());
byId("run").addEventListener("click", () => void panel.run());
byId("clear").addEventListener("click", () => panel.choose([]));

let resizing: number | undefined;
new ResizeObserver(() => {
  clearTimeout(resizing);
  resizing = setTimeout(() => void panel.draw(), resizeMilliseconds);
}).observe(byId("ruler"));

void panel.refresh();
