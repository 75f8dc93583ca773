import { type CodeAction, commands, type Disposable, window, workspace } from "vscode";
import { measureActionKind } from "../server/lsp/protocol";
import { fileEditor } from "./run";

/** The server's code action, as a command for the palette and the editor's menu. */
export function registerMeasureLoop(): Disposable {
  return commands.registerCommand("ridgeline.measureLoop", async () => {
    const editor = fileEditor();
    const query = editor && [editor.document.uri, editor.selection, measureActionKind];
    const [action] = query
      ? await commands.executeCommand<CodeAction[]>("vscode.executeCodeActionProvider", ...query)
      : [];
    if (action?.edit) await workspace.applyEdit(action.edit);
    else
      void window.showInformationMessage(
        "Put the cursor on a loop that has no markers yet, or select some statements.",
      );
  });
}
