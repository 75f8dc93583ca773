// Keeps the index and the stored runs in step with the workspace's folders and files.
import path from "node:path";
import { DidChangeWatchedFilesNotification, WatchKind, type WorkspaceFolder } from "vscode-languageserver/node";
import { tolerate } from "../../log/tolerated-errors";
import { configFileName } from "../../model/config";
import { sourceSuffixes } from "../../source/languages";
import { refreshLenses, refreshPanels } from "./refresh";
import type { Session } from "../session";
import { fileOf } from "./sources";

export function addFolders(session: Session): void {
  const { connection, client, sources, results } = session;
  const foldersOf = (some: Pick<WorkspaceFolder, "uri">[]) =>
    some.filter(({ uri }) => uri.startsWith("file:")).map(({ uri }) => fileOf(uri));
  const add = (folder: string): void => {
    sources.index.addFolder(folder, true);
    void results.watch(folder);
  };
  const remove = (folder: string): void => {
    sources.index.removeFolder(folder);
    void results.forget(folder);
  };
  /** An edit to such a file makes results old in the lenses of others. */
  const isOfShownRun = (file: string): boolean =>
    results.shown().some(({ run }) => run.sources?.some((each) => path.basename(each.file) === path.basename(file)));

  connection.onInitialized(() => {
    foldersOf(client.folders).forEach(add);
    const { workspaceFolders, didChangeWatchedFiles } = client.capabilities.workspace ?? {};
    if (workspaceFolders) {
      connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
        foldersOf(removed).forEach(remove);
        foldersOf(added).forEach(add);
      });
    }
    if (didChangeWatchedFiles?.dynamicRegistration) {
      const patterns = [
        `**/*.{${sourceSuffixes.join()}}`,
        "**/.ridgeline/runs/*.{json,baseline}",
        `**/${configFileName}`,
      ];
      const ofFolders = { globPattern: "**", kind: WatchKind.Create | WatchKind.Delete };
      const watchers = [...patterns.map((globPattern) => ({ globPattern })), ofFolders];
      connection.client
        .register(DidChangeWatchedFilesNotification.type, { watchers })
        .catch(tolerate("Cannot ask the editor to watch files"));
    }
  });
  connection.onDidChangeWatchedFiles(({ changes }) => {
    const files = foldersOf(changes);
    for (const file of files) void sources.index.updateFromDisk(file);
    if (files.some((file) => /[\\/]\.ridgeline[\\/]runs[\\/].*\.(?:json|baseline)$/.test(file))) void results.refresh();
    if (files.some(isOfShownRun)) refreshLenses(session);
    if (files.some((file) => path.basename(file) === configFileName)) refreshPanels(session);
  });
  sources.onPause((file) => {
    if (isOfShownRun(file)) refreshLenses(session);
  });
  sources.onIndexChange(() => refreshLenses(session));
}
