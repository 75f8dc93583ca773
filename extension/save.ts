import { type Disposable, Uri, workspace } from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import { saveRequest } from "../server/lsp/protocol";

/** The protocol lets a server edit an open document, but not save it. */
export function registerSave(client: LanguageClient): Disposable {
  return client.onRequest(saveRequest, async ({ uri }: { uri: string }) => {
    const document = await workspace.openTextDocument(Uri.parse(uri));
    return !document.isDirty || document.save();
  });
}
