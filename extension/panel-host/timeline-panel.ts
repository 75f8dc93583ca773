// The timeline panel's side in the extension host. It opens whenever a run records a timeline, and for a stored one.
import * as vscode from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import {
  type Answer,
  commands,
  type StoredTimeline,
  timelineNotification,
  type TimelineParams,
} from "../../server/lsp/protocol";
import { extendTimeline } from "../../server/model/results/monitoring";
import { showTimelineCommand } from "./panel-kinds";
import { loadPage, panelAssets } from "./panel-page";
import type { PageStates, ToTimeline } from "../panels/messages";
import { ask } from "../requests";
import { runTargetOf } from "../run";

const viewType = "ridgeline.timeline";

/** One that is still being recorded has no date. */
type Shown = Pick<StoredTimeline, "title" | "timeline"> & Partial<StoredTimeline>;

class TimelinePanel {
  private view: vscode.WebviewPanel | undefined;
  /** A webview starts afresh whenever it comes into view, and is then sent all of this. */
  private shown: Shown | undefined;
  /** It goes on growing while a stored one is shown. */
  private live: Shown | undefined;

  constructor(private readonly assets: vscode.Uri) {}

  receive({ title, part }: TimelineParams): void {
    if (part.times.length === 0 || this.live === undefined) {
      this.show((this.live = { title, timeline: part }));
    } else {
      extendTimeline(this.live.timeline, part);
      if (this.shown === this.live) this.post({ kind: "extend", timeline: part });
    }
  }

  show(shown: Shown): void {
    this.shown = shown;
    this.view?.reveal(undefined, true);
    const place = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true };
    const view = this.view ?? this.adopt(vscode.window.createWebviewPanel(viewType, "Timeline", place));
    view.title = `Timeline: ${shown.title}`;
    this.sendAll();
  }

  /** For a tab that outlived a reload. It is closed if its run has gone, or another tab has taken its place. */
  restore(view: vscode.WebviewPanel, stored: StoredTimeline | undefined): void {
    if (this.view === undefined && stored !== undefined) {
      this.adopt(view);
      this.show(stored);
    } else {
      view.dispose();
      this.view?.reveal();
    }
  }

  private adopt(view: vscode.WebviewPanel): vscode.WebviewPanel {
    view.onDidDispose(() => (this.view = undefined));
    view.webview.onDidReceiveMessage(() => this.sendAll());
    void loadPage(view.webview, this.assets, "timeline");
    return (this.view = view);
  }

  private sendAll(): void {
    if (this.shown) this.post({ kind: "replace", ...this.shown });
  }

  private post(message: ToTimeline): void {
    void this.view?.webview.postMessage(message);
  }
}

export function registerTimelinePanel(context: vscode.ExtensionContext, client: LanguageClient): vscode.Disposable {
  const panel = new TimelinePanel(panelAssets(context));
  return vscode.Disposable.from(
    client.onNotification(timelineNotification, (params: TimelineParams) => panel.receive(params)),
    vscode.window.registerWebviewPanelSerializer(viewType, {
      async deserializeWebviewPanel(view, state: Partial<PageStates> | undefined) {
        const params = { file: state?.timeline?.file };
        const answer = await client.sendRequest<Answer<StoredTimeline>>("ridgeline/storedTimeline", params);
        panel.restore(view, "result" in answer ? answer.result : undefined);
      },
    }),
    // A lens and a row of the Runs view name a file, and the command palette names none.
    vscode.commands.registerCommand(showTimelineCommand, async (run?: { file?: string }) => {
      const stored = await ask(client, "ridgeline/storedTimeline", { file: run?.file });
      if (stored) panel.show(stored);
    }),
    vscode.commands.registerCommand("ridgeline.runWithTimeline", (argument: unknown) => {
      const target = runTargetOf(argument);
      const timeline = vscode.workspace.getConfiguration().get("ridgeline.timelineInterval", "50ms");
      return vscode.commands.executeCommand(commands.run, target && { ...target, timeline });
    }),
  );
}
