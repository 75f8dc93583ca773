// The quick pick from which the user chooses the host that builds and measures.
import { commands as editorCommands, type Disposable, type QuickPickItem, window } from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import { commands, type PinSettings } from "../server/lsp/protocol";
import { hostActivities } from "../server/model/host";
import { asText, withoutLinks } from "./plain-text";
import { ask } from "./requests";
import { currentPlace } from "./run";

export const chooseHostCommand = "ridgeline.chooseHost";

interface Item extends QuickPickItem {
  /** Null is this machine. The item without one disconnects. */
  host?: string | null;
}

function itemsOf({ host: chosen, hosts = [] }: PinSettings): Item[] {
  const mark = (isChosen: boolean): string => (isChosen ? "$(check) " : "$(blank) ");
  const items: Item[] = [
    { label: `${mark(chosen === undefined)}This machine`, host: null },
    ...hosts.map((host) => ({
      label: mark(host === chosen?.host) + asText(host),
      description: host === chosen?.host ? hostActivities[chosen.activity] : undefined,
      host,
    })),
  ];
  if (chosen === undefined || chosen.activity === "disconnected") return items;
  return [...items, { label: "$(debug-disconnect) Disconnect", description: "ends its runs, and releases its job" }];
}

/** Saves the choice in ridgeline.json. */
export function registerHostPicker(client: LanguageClient): Disposable {
  return editorCommands.registerCommand(chooseHostCommand, async () => {
    const uri = currentPlace();
    const settings = uri === undefined ? undefined : await ask(client, "ridgeline/pinSettings", { uri });
    if (uri === undefined || !settings?.hosts?.length) {
      const example = '"hosts": { "cluster": { "ssh": "login", "slurm": { "partition": "test" } } }';
      return void window.showInformationMessage(
        withoutLinks(settings?.mistake ?? `Name your hosts in ridgeline.json first: ${example}`),
      );
    }
    const picked = await window.showQuickPick(itemsOf(settings), { title: "The machine that builds and runs" });
    if (picked?.host !== undefined) await ask(client, "ridgeline/configure", { uri, settings: { host: picked.host } });
    else if (picked) await editorCommands.executeCommand(commands.disconnect);
  });
}
