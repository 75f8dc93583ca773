import path from "node:path";
import { type QuickPickItem, window, workspace } from "vscode";

interface Item extends QuickPickItem {
  /** Resolves to null if the user backs out. */
  pick: () => Promise<{ source?: string } | null>;
}

async function browse(): Promise<{ source: string } | null> {
  const [file] = (await window.showOpenDialog({ title: "An hwloc XML file", filters: { XML: ["xml"] } })) ?? [];
  return file ? { source: file.fsPath } : null;
}

async function describe(current: string | undefined): Promise<{ source: string } | null> {
  const text = await window.showInputBox({
    title: "A synthetic description, or the path of an hwloc XML file",
    prompt: "Levels from the outside in, each with its count in the level before.",
    value: current ?? "pack:2 [numa] l3:1 l2:8 l1d:1 core:1 pu:2",
  });
  const source = text?.trim();
  if (!source) return null;
  const folder = workspace.workspaceFolders?.[0]?.uri.fsPath ?? "";
  return { source: /\.xml$/i.test(source) ? path.resolve(folder, source) : source };
}

/** Asks which machine to show. The answer has no `source` for this one. */
export async function pickMachine(current: string | undefined): Promise<{ source?: string } | null> {
  const items: Item[] = [
    { label: "$(vm) This machine", pick: () => Promise.resolve({}) },
    { label: "$(file-code) An hwloc XML file…", description: "lstopo --no-io --disallowed node.xml", pick: browse },
    { label: "$(edit) A synthetic description…", description: "pack:2 core:8 pu:2", pick: () => describe(current) },
  ];
  return (await window.showQuickPick(items, { title: "Show a machine" }))?.pick() ?? null;
}
