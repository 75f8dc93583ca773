import { commands, type Disposable, ProgressLocation, window } from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import type { Pages } from "./pages";
import { ask } from "./requests";
import { currentPlace } from "./run";

export function registerDoctor(client: LanguageClient, pages: Pages): Disposable {
  return commands.registerCommand("ridgeline.doctor", async () => {
    const progress = { location: ProgressLocation.Notification, title: "Ridgeline is trying out this machine" };
    await pages.show(
      "Doctor",
      await window.withProgress(progress, () => ask(client, "ridgeline/doctor", { uri: currentPlace() })),
    );
  });
}
