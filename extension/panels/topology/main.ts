// The topology panel's webview.
import "@vscode-elements/elements/dist/vscode-button/index.js";
import "@vscode-elements/elements/dist/vscode-option/index.js";
import { byId, onResize } from "../dom";
import { listen } from "../host";
import { Panel } from "./panel";

const panel = new Panel();
listen(() => void panel.refresh());
byId("machine").addEventListener("click", () => void panel.pickMachine());
byId("adopt").addEventListener("click", () => panel.adoptMachine());
byId("run").addEventListener("click", () => void panel.run());
byId("clear").addEventListener("click", () => panel.choose([]));

onResize(() => void panel.draw(), byId("ruler"));

void panel.refresh();
