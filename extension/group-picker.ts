// The quick pick from which the user chooses the metric group of the next run.
import {
  commands as editorCommands,
  type Disposable,
  type QuickPickItem,
  QuickPickItemKind,
  window,
  workspace,
} from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import { commands } from "../server/lsp/protocol";
import type { OfferedGroup } from "../server/model/results/group";
import { explain } from "../server/model/problem";
import { asText, withoutLinks } from "./plain-text";
import { ask } from "./requests";
import { offerTrust, targetOf } from "./run";

export const chooseGroupCommand = "ridgeline.chooseGroup";

interface Item extends QuickPickItem {
  /** Null is no group. */
  group?: string | null;
  /** Why a run with it would measure nothing. */
  refusal?: string;
}

const services: Record<OfferedGroup["servedBy"], string> = {
  counters: "measured by counters",
  both: "measured in part, counted for the rest",
  counting: "counted or simulated",
  nothing: "not on this machine",
};

function itemsOf(groups: OfferedGroup[], chosen: string[]): Item[] {
  const mark = (isChosen: boolean): string => (isChosen ? "$(check) " : "$(blank) ");
  const sections = Object.entries(services).flatMap(([service, label]): Item[] => [
    { label, kind: QuickPickItemKind.Separator },
    ...groups
      .filter(({ servedBy }) => servedBy === service)
      .map(({ name, summary, servedBy, obstacle }) => {
        const refusal = servedBy === "nothing" && obstacle ? explain(obstacle) : undefined;
        return {
          label: mark(chosen.includes(name)) + asText(name),
          description: asText(summary),
          detail: refusal && asText(refusal.replace(/\s+/g, " ")),
          group: name,
          refusal,
        };
      }),
  ]);
  return [
    { label: `${mark(chosen.length === 0)}Default`, description: "Time, FLOP rate and traffic", group: null },
    ...sections,
  ];
}

/** Saves the choice in ridgeline.json, and runs with it. */
export function registerGroupPicker(client: LanguageClient): Disposable {
  return editorCommands.registerCommand(chooseGroupCommand, async (argument: unknown) => {
    if (!workspace.isTrusted) return offerTrust();
    const target = targetOf(argument);
    if (target === undefined) return void window.showErrorMessage("Open a saved source file to choose its group.");
    const offer = await ask(client, "ridgeline/groups", target);
    const options = { title: "Run with a metric group", matchOnDescription: true };
    const picked = offer && (await window.showQuickPick(itemsOf(offer.groups, offer.chosen), options));
    if (picked?.group === undefined) return;
    // The list has room for only one line of the reason.
    if (picked.refusal !== undefined)
      return void window.showErrorMessage(
        withoutLinks(`${picked.group ?? ""} cannot be measured here. ${picked.refusal}`),
      );
    const saved = await ask(client, "ridgeline/configure", { uri: target.uri, settings: { group: picked.group } });
    if (saved !== undefined) await editorCommands.executeCommand(commands.run, target);
  });
}
