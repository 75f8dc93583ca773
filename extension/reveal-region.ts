// Goes to a region's START, loop or call. The line is asked for at each click, since any edit may have moved it.
import { commands, type Disposable, Range, type TextDocumentShowOptions, Uri, type ViewColumn, window } from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import type { Site } from "../server/model/run";
import { ask } from "./requests";

export const revealRegionCommand = "ridgeline.revealRegion";

export async function revealSite({ file, line }: Site, options: TextDocumentShowOptions): Promise<void> {
  await window.showTextDocument(Uri.file(file), { ...options, selection: new Range(line - 1, 0, line - 1, 0) });
}

export function registerRevealRegion(client: LanguageClient): Disposable {
  return commands.registerCommand(revealRegionCommand, async (id: string, viewColumn?: ViewColumn) => {
    const site = await ask(client, "ridgeline/regionSite", { id });
    if (site) await revealSite(site, { viewColumn });
  });
}
