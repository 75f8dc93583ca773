// What the next run of the active file will be: its target, group, pins and host. A click changes any of them.
import { basename } from "node:path";
import * as vscode from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import { commands, hostNotification, type Answer, type PinSettings } from "../server/lsp/protocol";
import { formatModel } from "../server/metrics/format";
import { hostActivities, type HostState } from "../server/model/host";
import { isMeasurable } from "./client";
import { configureCommand } from "./configure";
import { chooseGroupCommand } from "./group-picker";
import { chooseHostCommand } from "./host-picker";
import { asText } from "./plain-text";
import { ask } from "./requests";
import { currentPlace } from "./run";

const menuCommand = "ridgeline.showMenu";
const chooseTargetCommand = "ridgeline.chooseTarget";

function partsOf({ program, group = [], pins, source }: PinSettings): { target: string; group: string; pins: string } {
  const pinning = pins ?? "not pinned";
  return {
    target: program ?? "this file",
    group: [group].flat().join(", ") || "default group",
    pins: source === undefined ? pinning : `${formatModel(basename(source))}, ${pinning}`,
  };
}

function showHost(item: vscode.StatusBarItem, state: HostState | undefined): void {
  if (state === undefined) {
    item.hide();
    return;
  }
  const { host, activity, detail } = state;
  const icon = { connected: "vm-active", disconnected: "vm-outline" }[activity as string];
  item.text = icon ? `$(${icon}) ${asText(host)}` : `$(sync~spin) ${asText(host)}: ${hostActivities[activity]}`;
  item.tooltip = [`Ridgeline measures on ${host}: ${hostActivities[activity]}`, detail].filter(Boolean).join("\n");
  item.show();
}

async function chooseTarget(client: LanguageClient): Promise<void> {
  const uri = currentPlace();
  const settings = uri === undefined ? undefined : await ask(client, "ridgeline/pinSettings", { uri });
  if (uri === undefined || !settings?.targets?.length) return vscode.commands.executeCommand(configureCommand);
  const items = settings.targets.map((target) => ({ label: asText(target), target }));
  const { target } = (await vscode.window.showQuickPick(items, { title: "The target that runs" })) ?? {};
  if (target !== undefined) await ask(client, "ridgeline/configure", { uri, settings: { target } });
}

export function registerStatusBar(client: LanguageClient, onRefresh: vscode.Event<void>): vscode.Disposable {
  const item = vscode.window.createStatusBarItem("ridgeline.settings", vscode.StatusBarAlignment.Left);
  Object.assign(item, { name: "Ridgeline", command: menuCommand, tooltip: "Ridgeline's target, group and pins" });
  const hostItem = vscode.window.createStatusBarItem("ridgeline.host", vscode.StatusBarAlignment.Left);
  Object.assign(hostItem, { name: "Ridgeline Host", command: chooseHostCommand });
  let host: HostState | undefined;
  let shown: ReturnType<typeof partsOf> | undefined;

  async function update(): Promise<void> {
    const document = vscode.window.activeTextEditor?.document;
    if (document?.uri.scheme === "output") return;
    // A job in the queue is of interest whatever is in view.
    const uri = currentPlace();
    const answer = uri && (await client.sendRequest<Answer<PinSettings>>("ridgeline/pinSettings", { uri }));
    if (document !== vscode.window.activeTextEditor?.document) return;
    const settings = answer && "result" in answer ? answer.result : undefined;
    showHost(hostItem, (host = settings?.host));
    if (!settings || !document || !isMeasurable(document)) {
      item.hide();
      return;
    }
    shown = partsOf(settings);
    item.text = `$(pulse) ${settings.mistake ? "$(warning) ridgeline.json" : asText(Object.values(shown).join(" · "))}`;
    item.show();
  }

  async function showMenu(): Promise<void> {
    const items = [
      { label: "$(play) Run with counters", command: commands.run },
      { label: "$(target) Target", description: shown?.target, command: chooseTargetCommand },
      { label: "$(list-selection) Group", description: shown?.group, command: chooseGroupCommand },
      { label: "$(chip) Pins", description: shown?.pins, command: "ridgeline.showTopology" },
      { label: "$(server) Host", description: host?.host ?? "this machine", command: chooseHostCommand },
      { label: "$(gear) Configure the project", command: configureCommand },
    ];
    const picked = await vscode.window.showQuickPick(
      items.map((each) => ({ ...each, description: asText(each.description ?? "") })),
      { title: "Ridgeline" },
    );
    if (picked) await vscode.commands.executeCommand(picked.command);
  }

  const refresh = () =>
    void update().catch((error: unknown) => {
      client.warn(
        `The status bar cannot show the settings: ${String(error).replace(/\p{Cc}+/gu, " ")}`,
        undefined,
        false,
      );
      item.hide();
    });
  refresh();
  return vscode.Disposable.from(
    item,
    hostItem,
    client.onNotification(hostNotification, (state: HostState) => {
      if (state.host === host?.host) showHost(hostItem, (host = state));
    }),
    onRefresh(refresh),
    vscode.window.onDidChangeActiveTextEditor(refresh),
    vscode.commands.registerCommand(menuCommand, showMenu),
    vscode.commands.registerCommand(chooseTargetCommand, () => chooseTarget(client)),
  );
}
