// A webview's side in the extension host: it passes the page's requests on to the server and the editor.
import * as vscode from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import { type Answer, commands } from "../server/lsp/protocol";
import { isMeasurable } from "./client";
import { pickMachine } from "./machine-picker";
import { loadPage, panelAssets } from "./panel-page";
import type { FromPanel, ToPanel } from "./panels/messages";
import { ask } from "./requests";
import { currentPlace, offerTrust, targetOf } from "./run";

export interface PanelKind {
  /** That of the page's folder in panels/. */
  name: string;
  title: string;
  command: string;
  /** Anything besides the server's word and another document that calls for a refresh. */
  watch?(refresh: () => void): vscode.Disposable;
}

class Panel {
  readonly view: vscode.WebviewPanel;
  private requests = new vscode.CancellationTokenSource();
  private isOpen = true;

  /** `uri` is the document or folder whose settings the panel goes by. */
  constructor(
    kind: PanelKind,
    assets: vscode.Uri,
    private readonly client: LanguageClient,
    private uri: string | undefined,
  ) {
    const column = vscode.window.activeTextEditor ? vscode.ViewColumn.Beside : vscode.ViewColumn.Active;
    const options = { enableScripts: true, localResourceRoots: [assets], retainContextWhenHidden: true };
    this.view = vscode.window.createWebviewPanel(`ridgeline.${kind.name}`, kind.title, column, options);
    const subscriptions = vscode.Disposable.from(
      ...(kind.watch ? [kind.watch(() => this.follow())] : []),
      vscode.window.onDidChangeActiveTextEditor((editor) => {
        if (editor && isMeasurable(editor.document)) this.follow(editor.document.uri.toString());
      }),
      this.view.webview.onDidReceiveMessage((message: FromPanel) => void this.reply(message)),
    );
    this.view.onDidDispose(() => {
      this.isOpen = false;
      this.requests.cancel();
      subscriptions.dispose();
    });
  }

  follow(uri?: string): void {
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
      case "ridgeline/nodeSettings":
      case "ridgeline/cpuColouring":
      case "ridgeline/roofline":
      case "ridgeline/rooflineFile":
      case "ridgeline/measureRoofs":
      case "ridgeline/kernels":
      case "ridgeline/bench":
        return this.client.sendRequest(message.method, { ...message.params, uri: this.uri }, this.requests.token);
      case "ridgeline/pinSettings":
      case "ridgeline/configure":
        return this.client.sendRequest(message.method, { ...message.params, uri: this.target() });
      case "pickMachine":
        return { result: await pickMachine() };
      case "copy":
        await vscode.env.clipboard.writeText(message.params.text);
        break;
      case "run":
        await vscode.commands.executeCommand(commands.run, { uri: this.target() });
        break;
      case "cancel":
        this.requests.cancel();
        this.requests = new vscode.CancellationTokenSource();
        break;
      case "reveal":
        await this.reveal(message.params.file, message.params.line);
        break;
      case "saveSvg":
        await saveSvg(message.params.name, message.params.svg);
    }
    return { result: null };
  }

  /** Beside the panel, and not in its place. */
  private async reveal(file: string, line: number): Promise<void> {
    const viewColumn = this.view.viewColumn === vscode.ViewColumn.One ? vscode.ViewColumn.Two : vscode.ViewColumn.One;
    const selection = new vscode.Range(line - 1, 0, line - 1, 0);
    await vscode.window.showTextDocument(vscode.Uri.file(file), { viewColumn, selection });
  }

  private target(): string {
    if (this.uri === undefined) throw new Error("Open a folder or a source file to save a choice and to run.");
    return this.uri;
  }

  private post(message: ToPanel): void {
    // An answer can come after the panel was closed.
    if (this.isOpen) void this.view.webview.postMessage(message);
  }
}

async function saveSvg(name: string, svg: string): Promise<void> {
  const folder = vscode.workspace.workspaceFolders?.[0]?.uri;
  const defaultUri = folder && vscode.Uri.joinPath(folder, `${name}.svg`);
  const file = await vscode.window.showSaveDialog({ defaultUri, filters: { SVG: ["svg"] } });
  if (file) await vscode.workspace.fs.writeFile(file, Buffer.from(svg));
}

/** Each kind has one panel at most, which its command opens or brings into view. */
export function registerPanels(
  context: vscode.ExtensionContext,
  client: LanguageClient,
  kinds: PanelKind[],
  onRefresh: vscode.Event<void>,
): vscode.Disposable {
  const open = new Map<PanelKind, Panel>();
  const show = async (kind: PanelKind, argument: unknown): Promise<void> => {
    if (!vscode.workspace.isTrusted) return offerTrust();
    // A lens names its run, which need not be the latest.
    if (argument instanceof Object && "runFile" in argument && typeof argument.runFile === "string")
      await ask(client, "ridgeline/showRun", { file: argument.runFile });
    const uri = targetOf(undefined)?.uri;
    const known = open.get(kind);
    if (known) {
      known.follow(uri);
      known.view.reveal();
      return;
    }
    const assets = panelAssets(context);
    const panel = new Panel(kind, assets, client, currentPlace());
    open.set(kind, panel);
    panel.view.onDidDispose(() => open.delete(kind));
    await loadPage(panel.view.webview, assets, kind.name);
  };
  return vscode.Disposable.from(
    onRefresh(() => open.forEach((panel) => panel.follow())),
    ...kinds.map((kind) => vscode.commands.registerCommand(kind.command, (argument) => void show(kind, argument))),
  );
}
