// The topology panel's webview.
import "@vscode-elements/elements/dist/vscode-button/index.js";
import "@vscode-elements/elements/dist/vscode-option/index.js";
import { byId, onClick, onResize } from "../dom";
import { listen } from "../host";
import { Panel } from "./panel";

const panel = new Panel();
listen(() => void panel.refresh());
onClick("machine", () => panel.pickMachine());
onClick("adopt", () => panel.adoptMachine());
onClick("run", () => panel.run());
onClick("clear", () => panel.choose([]));

onResize(() => void panel.draw(), byId("ruler"));

void panel.refresh();
