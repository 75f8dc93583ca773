// The guided set-up of a project.
import { commands as editorCommands, type Disposable, Uri, window, workspace } from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import type { ProposedTarget } from "../server/model/config";
import { asText, withoutLinks } from "./plain-text";
import { ask } from "./requests";
import { offerTrust, targetOf } from "./run";

export const configureCommand = "ridgeline.configure";

async function chooseFolder(): Promise<string | undefined> {
  const [only, other] = workspace.workspaceFolders ?? [];
  if (only === undefined) void window.showErrorMessage("Open a project's folder to configure it.");
  return (other ? await window.showWorkspaceFolderPick() : only)?.uri.toString();
}

async function chooseTargets(system: string, targets: ProposedTarget[]): Promise<ProposedTarget[]> {
  const items = targets.map((target) => ({
    label: asText(target.name),
    description: asText(target.program),
    picked: targets.length <= 8,
    target,
  }));
  const options = {
    title: `The ${system} project's programs to measure`,
    canPickMany: true,
    ignoreFocusOut: true,
  } as const;
  const chosen = items.length > 1 ? await window.showQuickPick(items, options) : items;
  return chosen?.map(({ target }) => target) ?? [];
}

/** Quotes keep words together. */
async function withArguments(target: ProposedTarget): Promise<ProposedTarget | undefined> {
  const prompt = "A size that runs for a second or so is best. Leave it empty for none.";
  const line = await window.showInputBox({ title: `Arguments of ${target.name}`, prompt, ignoreFocusOut: true });
  const words = line?.match(/(?:"[^"]*"|'[^']*'|\S)+/g)?.map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"));
  return line === undefined ? undefined : { ...target, ...(words && { arguments: words }) };
}

export function registerConfigure(client: LanguageClient): Disposable {
  return editorCommands.registerCommand(configureCommand, async () => {
    if (!workspace.isTrusted) return offerTrust();
    const uri = targetOf(undefined)?.uri ?? (await chooseFolder());
    const proposal = uri === undefined ? undefined : await ask(client, "ridgeline/proposeTargets", { uri });
    const [first, ...others] = proposal ? await chooseTargets(proposal.system, proposal.targets) : [];
    const main = first && (await withArguments(first));
    const file =
      proposal &&
      main &&
      (await ask(client, "ridgeline/adoptTargets", { folder: proposal.folder, targets: [main, ...others] }));
    if (file === undefined) return;
    const message = `${workspace.asRelativePath(file)} is written. Next, right-click a loop and choose Measure This Loop.`;
    void window
      .showInformationMessage(withoutLinks(message), "Open It")
      .then((open) => open && window.showTextDocument(Uri.file(file)));
  });
}
