// What the next run of the active file will be: its target, group and pins. A click changes any of them.
import * as vscode from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import { commands, type Answer, type PinSettings } from "../server/lsp/protocol";
import { isMeasurable } from "./client";
import { configureCommand } from "./configure";
import { chooseGroupCommand } from "./group-picker";
import { asText } from "./lenses";
import { ask } from "./requests";
import { currentPlace } from "./run";

const menuCommand = "ridgeline.showMenu";
const chooseTargetCommand = "ridgeline.chooseTarget";

function partsOf({ program, group = [], pins }: PinSettings): { target: string; group: string; pins: string } {
  return {
    target: program ?? "this file",
    group: [group].flat().join(", ") || "default group",
    pins: pins ?? "not pinned",
  };
}

async function chooseTarget(client: LanguageClient): Promise<void> {
  const uri = currentPlace();
  const settings = uri === undefined ? undefined : await ask(client, "ridgeline/pinSettings", { uri });
  if (uri === undefined || !settings?.targets?.length) return vscode.commands.executeCommand(configureCommand);
  const target = await vscode.window.showQuickPick(settings.targets, { title: "The target that runs" });
  if (target !== undefined) await ask(client, "ridgeline/configure", { uri, settings: { target } });
}

export function registerStatusBar(client: LanguageClient, onRefresh: vscode.Event<void>): vscode.Disposable {
  const item = vscode.window.createStatusBarItem("ridgeline.settings", vscode.StatusBarAlignment.Left);
  Object.assign(item, { name: "Ridgeline", command: menuCommand, tooltip: "Ridgeline's target, group and pins" });
  let shown: ReturnType<typeof partsOf> | undefined;

  async function update(): Promise<void> {
    const document = vscode.window.activeTextEditor?.document;
    if (document?.uri.scheme === "output") return;
    if (!document || !isMeasurable(document)) {
      item.hide();
      return;
    }
    const answer = await client.sendRequest<Answer<PinSettings>>("ridgeline/pinSettings", {
      uri: document.uri.toString(),
    });
    if (!("result" in answer) || document !== vscode.window.activeTextEditor?.document) return;
    shown = partsOf(answer.result);
    item.text = `$(pulse) ${answer.result.mistake ? "$(warning) ridgeline.json" : asText(Object.values(shown).join(" · "))}`;
    item.show();
  }

  async function showMenu(): Promise<void> {
    const items = [
      { label: "$(play) Run with counters", command: commands.run },
      { label: "$(target) Target", description: shown?.target, command: chooseTargetCommand },
      { label: "$(list-selection) Group", description: shown?.group, command: chooseGroupCommand },
      { label: "$(chip) Pins", description: shown?.pins, command: "ridgeline.showTopology" },
      { label: "$(gear) Configure the project", command: configureCommand },
    ];
    const picked = await vscode.window.showQuickPick(items, { title: "Ridgeline" });
    if (picked) await vscode.commands.executeCommand(picked.command);
  }

  const refresh = () => void update().catch(() => item.hide());
  refresh();
  return vscode.Disposable.from(
    item,
    onRefresh(refresh),
    vscode.window.onDidChangeActiveTextEditor(refresh),
    vscode.commands.registerCommand(menuCommand, showMenu),
    vscode.commands.registerCommand(chooseTargetCommand, () => chooseTarget(client)),
  );
}
