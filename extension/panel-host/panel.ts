// A webview's side in the extension host: it passes the page's requests on to the server and the editor.
import * as vscode from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import { type Answer, commands } from "../../server/lsp/protocol";
import { isMeasurable } from "../client";
import { pickMachine } from "../machine-picker";
import { loadPage, panelAssets } from "./panel-page";
import type { FromPanel, ToPanel } from "../panels/messages";
import { ask } from "../requests";
import { revealRegionCommand, revealSite } from "../reveal-region";
import { currentPlace, offerTrust, targetOf } from "../run";

export interface PanelKind {
  /** That of the page's folder in panels/. */
  name: string;
  title: string;
  command: string;
  /** Anything besides the server's word and another document that calls for a refresh. */
  watch?(refresh: () => void): vscode.Disposable;
}

class Panel {
  private requests = new vscode.CancellationTokenSource();
  private isOpen = true;

  /** `uri` is the document or folder whose settings the panel goes by. */
  constructor(
    kind: PanelKind,
    readonly view: vscode.WebviewPanel,
    private readonly client: LanguageClient,
    private uri: string | undefined,
  ) {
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
      case "ridgeline/flameGraph":
      case "ridgeline/kernels":
      case "ridgeline/bench":
        return this.client.sendRequest(message.method, { ...message.params, uri: this.uri }, this.requests.token);
      case "ridgeline/pinSettings":
      case "ridgeline/configure":
        return this.client.sendRequest(message.method, { ...message.params, uri: this.target() });
      case "pickMachine":
        return { result: await pickMachine(this.client, this.uri) };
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
        await vscode.commands.executeCommand(revealRegionCommand, message.params.id, this.otherColumn());
        break;
      case "revealCall": {
        const site = await ask(this.client, "ridgeline/flameSite", message.params);
        // The keys go on to move through the graph.
        if (site) await revealSite(site, { viewColumn: this.otherColumn(), preserveFocus: true });
        return { result: Boolean(site) };
      }
      case "saveSvg":
        await saveSvg(message.params.name, message.params.svg);
    }
    return { result: null };
  }

  /** A source opens beside the panel, and not in its place. */
  private otherColumn(): vscode.ViewColumn {
    return this.view.viewColumn === vscode.ViewColumn.One ? vscode.ViewColumn.Two : vscode.ViewColumn.One;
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

const viewTypeOf = ({ name }: PanelKind): string => `ridgeline.${name}`;

/** Each kind has one panel at most, which its command opens or brings into view. */
export function registerPanels(
  context: vscode.ExtensionContext,
  client: LanguageClient,
  kinds: PanelKind[],
  onRefresh: vscode.Event<void>,
): vscode.Disposable {
  const open = new Map<PanelKind, Panel>();
  const adopt = (kind: PanelKind, view: vscode.WebviewPanel): Promise<void> => {
    open.set(kind, new Panel(kind, view, client, currentPlace()));
    view.onDidDispose(() => open.delete(kind));
    return loadPage(view.webview, panelAssets(context), kind.name);
  };
  // After a reload a tab is restored only when it comes into view, and by then another may have taken its place.
  const restore = async (kind: PanelKind, view: vscode.WebviewPanel): Promise<void> => {
    if (vscode.workspace.isTrusted && !open.has(kind)) return adopt(kind, view);
    view.dispose();
    open.get(kind)?.view.reveal();
  };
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
    const column = vscode.window.activeTextEditor ? vscode.ViewColumn.Beside : vscode.ViewColumn.Active;
    const options = { retainContextWhenHidden: true };
    await adopt(kind, vscode.window.createWebviewPanel(viewTypeOf(kind), kind.title, column, options));
  };
  return vscode.Disposable.from(
    onRefresh(() => open.forEach((panel) => panel.follow())),
    ...kinds.map((kind) => vscode.commands.registerCommand(kind.command, (argument) => void show(kind, argument))),
    ...kinds.map((kind) =>
      vscode.window.registerWebviewPanelSerializer(viewTypeOf(kind), {
        deserializeWebviewPanel: (view) => restore(kind, view),
      }),
    ),
  );
}
