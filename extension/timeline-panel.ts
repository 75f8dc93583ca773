// The timeline panel's side in the extension host. It opens whenever a run records a timeline.
import * as vscode from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import { commands, timelineNotification, type TimelineParams } from "../server/lsp/protocol";
import { extendTimeline, type Timeline } from "../server/model/monitoring";
import { loadPage, panelAssets } from "./panel-page";
import type { ToTimeline } from "./panels/messages";
import { targetOf } from "./run";

class TimelinePanel implements vscode.Disposable {
  private view: vscode.WebviewPanel | undefined;
  /** A webview starts afresh whenever it comes into view, and is then sent all of this. */
  private whole: Timeline | undefined;

  constructor(private readonly assets: vscode.Uri) {}

  receive({ title, part }: TimelineParams): void {
    if (part.times.length === 0 || this.whole === undefined) {
      this.whole = part;
      this.show(`Timeline: ${title}`);
      this.post({ kind: "replace", timeline: part });
    } else {
      extendTimeline(this.whole, part);
      this.post({ kind: "extend", timeline: part });
    }
  }

  dispose(): void {
    this.view?.dispose();
  }

  private show(title: string): void {
    if (this.view) {
      this.view.title = title;
      this.view.reveal(undefined, true);
      return;
    }
    const place = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true };
    const options = { enableScripts: true, localResourceRoots: [this.assets] };
    const view = (this.view = vscode.window.createWebviewPanel("ridgeline.timeline", title, place, options));
    view.onDidDispose(() => (this.view = undefined));
    view.webview.onDidReceiveMessage(() => this.whole && this.post({ kind: "replace", timeline: this.whole }));
    void loadPage(view.webview, this.assets, "timeline");
  }

  private post(message: ToTimeline): void {
    void this.view?.webview.postMessage(message);
  }
}

export function registerTimelinePanel(context: vscode.ExtensionContext, client: LanguageClient): vscode.Disposable {
  const panel = new TimelinePanel(panelAssets(context));
  return vscode.Disposable.from(
    panel,
    client.onNotification(timelineNotification, (params: TimelineParams) => panel.receive(params)),
    vscode.commands.registerCommand("ridgeline.runWithTimeline", (argument: unknown) => {
      const target = targetOf(argument);
      const timeline = vscode.workspace.getConfiguration().get("ridgeline.timelineInterval", "50ms");
      return vscode.commands.executeCommand(commands.run, target && { ...target, timeline });
    }),
  );
}
