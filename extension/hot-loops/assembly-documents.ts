// A loop's assembly as a read-only document beside its source.
import * as vscode from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import type { Answer, AssemblyView } from "../../server/lsp/protocol";
import { explain } from "../../server/model/problem";
import { ask } from "../requests";
import { revealSite } from "../reveal-region";
import { fileEditor } from "../run";
import { AssemblyMarks } from "./assembly-marks";

export const showAssemblyCommand = "ridgeline.showAssembly";
const scheme = "ridgeline-assembly";

/** The typing must pause this long before the instructions are matched with the source's lines again. */
const pauseMilliseconds = 300;

/** The query is the region's id, so the document shows the newest code of that region, also after a reload. */
const uriOf = ({ id, name }: AssemblyView) =>
  vscode.Uri.from({ scheme, path: `/${name.replace(/[/\\]/g, " ")}.ridgeline-asm`, query: id });

/** A lens and a row of a view name their region. The palette and the context menu mean the loop at the cursor. */
function subjectOf(argument: unknown): { id: string } | { uri: string; line: number } | undefined {
  if (argument instanceof Object && "id" in argument && typeof argument.id === "string") return { id: argument.id };
  const editor = fileEditor();
  return editor && { uri: editor.document.uri.toString(), line: editor.selection.active.line + 1 };
}

async function showBesideSource(assembly: AssemblyView): Promise<void> {
  const { site, lines } = assembly;
  if (site) {
    const shown = vscode.window.visibleTextEditors.find(({ document }) => document.uri.fsPath === site.file);
    await revealSite(site, { viewColumn: shown?.viewColumn ?? vscode.ViewColumn.One });
  }
  const hottest = lines.reduce((best, { share = 0 }, index) => (share > (lines[best]?.share ?? 0) ? index : best), 0);
  const selection = new vscode.Range(hottest, 0, hottest, 0);
  await vscode.window.showTextDocument(uriOf(assembly), { viewColumn: vscode.ViewColumn.Beside, selection });
}

export function registerAssembly(client: LanguageClient, onRefresh: vscode.Event<void>): vscode.Disposable {
  const changed = new vscode.EventEmitter<vscode.Uri>();
  const marks = new AssemblyMarks();
  let pause: NodeJS.Timeout | undefined;

  async function textOf(uri: vscode.Uri): Promise<string> {
    // A tab that was restored asks before the server has started.
    await client.start();
    const answer = await client.sendRequest<Answer<AssemblyView>>("ridgeline/assembly", { id: uri.query });
    const lines = "result" in answer ? answer.result.lines : [{ text: `; ${explain(answer.obstacle)}` }];
    marks.set(uri, lines);
    return lines.map(({ text }) => text).join("\n");
  }

  function reload(): void {
    for (const { uri } of vscode.workspace.textDocuments) if (uri.scheme === scheme) changed.fire(uri);
  }

  return vscode.Disposable.from(
    changed,
    marks,
    vscode.workspace.registerTextDocumentContentProvider(scheme, {
      onDidChange: changed.event,
      provideTextDocumentContent: textOf,
    }),
    onRefresh(reload),
    vscode.workspace.onDidChangeTextDocument(({ document }) => {
      if (!marks.hasLinesOf(document)) return;
      clearTimeout(pause);
      pause = setTimeout(reload, pauseMilliseconds);
    }),
    vscode.commands.registerCommand(showAssemblyCommand, async (argument: unknown) => {
      const subject = subjectOf(argument);
      if (subject === undefined) {
        void vscode.window.showErrorMessage("Put the cursor into a hot loop to see its assembly.");
        return;
      }
      const assembly = await ask(client, "ridgeline/assembly", subject);
      if (assembly) await showBesideSource(assembly);
    }),
  );
}
