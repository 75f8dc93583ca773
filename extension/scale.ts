// The command that measures a program over cores or a parameter, as `ridgeline scale` does.
import { commands, type Disposable, window, workspace } from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import type { Pages } from "./pages";
import { ask } from "./requests";
import { offerTrust, targetOf } from "./run";

export const scaleCommand = "ridgeline.scale";

const choices = [
  { label: "Cores", description: "from one to all", over: "cores" },
  { label: "A parameter", description: "{NAME} in the arguments of ridgeline.json, or a variable", over: "parameter" },
  { label: "A macro", description: "-DNAME, with a build for each value", over: "define" },
] as const;

export function registerScale(client: LanguageClient, pages: Pages): Disposable {
  let last = "N=100..800:100";
  return commands.registerCommand(scaleCommand, async (argument: unknown) => {
    if (!workspace.isTrusted) return offerTrust();
    const uri = targetOf(argument)?.uri;
    if (uri === undefined) return void window.showErrorMessage("Open a saved source file to see how it scales.");
    const placeHolder = "The program runs for each value, each time with its usual effects";
    const kind = (await window.showQuickPick(choices, { title: "Scale over", placeHolder }))?.over;
    if (kind === undefined) return;
    let text: string | undefined;
    if (kind !== "cores") {
      const prompt = "A list such as N=1,2,4, or a range such as N=100..800:100 or N=10..10000:x10";
      text = await window.showInputBox({ title: "The name and its values", prompt, value: last });
      if (text === undefined) return;
      last = text;
    }
    if (await workspace.saveAll(false))
      await pages.show("Scaling", await ask(client, "ridgeline/scale", { uri, kind, text }));
  });
}
