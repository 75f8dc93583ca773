// The command that shows what the machine can measure, as `ridgeline doctor` does.
import { commands, type Disposable } from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import type { Pages } from "./pages";
import { ask } from "./requests";
import { currentPlace } from "./run";

export function registerDoctor(client: LanguageClient, pages: Pages): Disposable {
  return commands.registerCommand("ridgeline.doctor", async () => {
    await pages.show("Doctor", await ask(client, "ridgeline/doctor", { uri: currentPlace() }));
  });
}
