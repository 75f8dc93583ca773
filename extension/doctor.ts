import { commands, Disposable, EventEmitter, ProgressLocation, Uri, window, workspace } from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import { ask } from "./requests";
import { targetOf } from "./run";

const page = Uri.from({ scheme: "ridgeline-doctor", path: "/Doctor.md" });

/** Shows the server's diagnosis in the editor's own Markdown preview. */
export function registerDoctor(client: LanguageClient): Disposable {
  const changed = new EventEmitter<Uri>();
  let markdown = "";
  return Disposable.from(
    changed,
    workspace.registerTextDocumentContentProvider(page.scheme, {
      onDidChange: changed.event,
      provideTextDocumentContent: () => markdown,
    }),
    commands.registerCommand("ridgeline.doctor", async () => {
      const uri = targetOf(undefined)?.uri ?? workspace.workspaceFolders?.[0]?.uri.toString();
      const progress = { location: ProgressLocation.Notification, title: "Ridgeline is trying out this machine" };
      const result = await window.withProgress(progress, () => ask(client, "ridgeline/doctor", { uri }));
      if (result === undefined) return;
      markdown = result;
      changed.fire(page);
      await commands.executeCommand("markdown.showPreview", page);
    }),
  );
}
