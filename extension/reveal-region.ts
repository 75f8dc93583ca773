// Goes to a region's START. The line is asked for at each click, since any edit may have moved it.
import { commands, type Disposable, Range, Uri, type ViewColumn, window } from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import { ask } from "./requests";

export const revealRegionCommand = "ridgeline.revealRegion";

export function registerRevealRegion(client: LanguageClient): Disposable {
  return commands.registerCommand(revealRegionCommand, async (id: string, viewColumn?: ViewColumn) => {
    const site = await ask(client, "ridgeline/regionSite", { id });
    if (!site) return;
    const selection = new Range(site.line - 1, 0, site.line - 1, 0);
    await window.showTextDocument(Uri.file(site.file), { viewColumn, selection });
  });
}
