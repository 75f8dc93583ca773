import { commands, type Disposable, type TextEditor, window, workspace } from "vscode";
import { type CodeAction, CodeActionRequest, type LanguageClient } from "vscode-languageclient/node";
import { measureActionKind } from "../server/lsp/protocol";
import { isMeasurable } from "./client";
import { fileEditor } from "./run";

/** VS Code's own command for code actions leaves out one that is disabled, and with it the reason. */
async function actionAt(client: LanguageClient, { document, selection }: TextEditor): Promise<CodeAction | undefined> {
  const convert = client.code2ProtocolConverter;
  const actions = await client.sendRequest(CodeActionRequest.type, {
    textDocument: convert.asTextDocumentIdentifier(document),
    range: convert.asRange(selection),
    context: { diagnostics: [], only: [measureActionKind] },
  });
  return actions?.[0] as CodeAction | undefined;
}

/** The server's code action, as a command for the palette and the editor's menu. */
export function registerMeasureLoop(client: LanguageClient): Disposable {
  return commands.registerCommand("ridgeline.measureLoop", async () => {
    const editor = fileEditor();
    const action = editor && isMeasurable(editor.document) ? await actionAt(client, editor) : undefined;
    if (action?.edit) await workspace.applyEdit(await client.protocol2CodeConverter.asWorkspaceEdit(action.edit));
    else
      void window.showInformationMessage(
        action?.disabled?.reason ?? "Put the cursor on a loop that has no markers yet, or select some statements.",
      );
  });
}
