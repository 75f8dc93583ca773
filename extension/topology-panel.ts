// The topology panel's side in the extension host: it passes the webview's requests on to the server and the editor.
import * as vscode from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import { type Answer, commands, refreshTopologyNotification } from "../server/lsp/protocol";
import { configFileName } from "../server/model/config";
import { pickMachine } from "./machine-picker";
import { loadPage, panelAssets } from "./panel-page";
import type { FromPanel, ToPanel } from "./panels/messages";
import { offerTrust, targetOf } from "./run";

class TopologyPanel {
  readonly view: vscode.WebviewPanel;

  /** `uri` is the document or folder whose settings the panel shows. */
  constructor(
    assets: vscode.Uri,
    private readonly client: LanguageClient,
    private uri: string | undefined,
  ) {
    const column = vscode.window.activeTextEditor ? vscode.ViewColumn.Beside : vscode.ViewColumn.Active;
    const options = { enableScripts: true, localResourceRoots: [assets], retainContextWhenHidden: true };
    this.view = vscode.window.createWebviewPanel("ridgeline.topology", "Topology", column, options);
    const watcher = vscode.workspace.createFileSystemWatcher(`**/${configFileName}`);
    const refresh = () => this.post({ kind: "refresh" });
    const subscriptions = vscode.Disposable.from(
      watcher,
      ...[watcher.onDidChange, watcher.onDidCreate, watcher.onDidDelete].map((event) => event(refresh)),
      client.onNotification(refreshTopologyNotification, refresh),
      vscode.workspace.onDidChangeTextDocument(({ document }) => {
        if (document.uri.path.endsWith(`/${configFileName}`)) refresh();
      }),
      vscode.window.onDidChangeActiveTextEditor((editor) => {
        const { uri, languageId = "" } = editor?.document ?? {};
        if (uri?.scheme === "file" && ["c", "cpp"].includes(languageId)) this.follow(uri.toString());
      }),
      this.view.webview.onDidReceiveMessage((message: FromPanel) => void this.reply(message)),
    );
    this.view.onDidDispose(() => void subscriptions.dispose());
  }

  follow(uri: string | undefined): void {
    this.uri = uri ?? this.uri;
    this.post({ kind: "refresh" });
  }

  private async reply(message: FromPanel): Promise<void> {
    const answer = await this.answer(message).catch((error: unknown) => ({
      obstacle: { reason: error instanceof Error ? error.message : String(error) },
    }));
    this.post({ kind: "answer", id: message.id, answer });
  }

  private async answer(message: FromPanel): Promise<Answer<unknown>> {
    switch (message.method) {
      case "ridgeline/topology":
      case "ridgeline/pins":
      case "ridgeline/cpuColouring":
        return this.client.sendRequest(message.method, message.params);
      case "ridgeline/pinSettings":
      case "ridgeline/configure":
        return this.client.sendRequest(message.method, { ...message.params, uri: this.target() });
      case "pickMachine":
        return { result: await pickMachine() };
      case "copy":
        await vscode.env.clipboard.writeText(message.params.text);
        return { result: null };
      case "run":
        await vscode.commands.executeCommand(commands.run, { uri: this.target() });
        return { result: null };
    }
  }

  private target(): string {
    if (this.uri === undefined) throw new Error("Open a folder or a C or C++ file to save a choice and to run.");
    return this.uri;
  }

  private post(message: ToPanel): void {
    // An answer can come after the panel was closed.
    if (open === this) void this.view.webview.postMessage(message);
  }
}

let open: TopologyPanel | undefined;

export function registerTopologyPanel(context: vscode.ExtensionContext, client: LanguageClient): vscode.Disposable {
  return vscode.commands.registerCommand("ridgeline.showTopology", async () => {
    if (!vscode.workspace.isTrusted) return void offerTrust();
    const uri = targetOf(undefined)?.uri;
    if (open) {
      open.follow(uri);
      open.view.reveal();
      return;
    }
    const assets = panelAssets(context);
    open = new TopologyPanel(assets, client, uri ?? vscode.workspace.workspaceFolders?.[0]?.uri.toString());
    open.view.onDidDispose(() => (open = undefined));
    await loadPage(open.view.webview, assets, "topology");
  });
}
