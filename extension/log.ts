import { commands, type Disposable } from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";

/** The client library makes a log channel of this name, and fills it with the server's log messages. */
export const logChannelName = "Ridgeline Log";

export function registerShowLog(client: LanguageClient): Disposable {
  return commands.registerCommand("ridgeline.showLog", () => client.outputChannel.show());
}
