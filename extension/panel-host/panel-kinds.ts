// The list of panels, with the command that opens each.
import { type Disposable, workspace } from "vscode";
import { configFileName } from "../../server/model/config";
import type { PanelKind } from "./panel";

export const showRooflineCommand = "ridgeline.showRoofline";
export const showFlameGraphCommand = "ridgeline.showFlameGraph";
export const showTimelineCommand = "ridgeline.showTimeline";

function watchSettings(refresh: () => void): Disposable {
  return workspace.onDidChangeTextDocument(({ document }) => {
    if (document.uri.path.endsWith(`/${configFileName}`)) refresh();
  });
}

export const panelKinds: PanelKind[] = [
  { name: "topology", title: "Topology", command: "ridgeline.showTopology", watch: watchSettings },
  { name: "roofline", title: "Roofline", command: showRooflineCommand },
  { name: "flame", title: "Flame Graph", command: showFlameGraphCommand },
  { name: "benchmark", title: "Benchmarks", command: "ridgeline.showBenchmarks" },
];
