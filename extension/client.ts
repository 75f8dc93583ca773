import type { ExtensionContext } from "vscode";
import { LanguageClient, type Middleware, RevealOutputChannelOn } from "vscode-languageclient/node";
import { groupLanguage, type InitializationOptions } from "../server/lsp/protocol";
import { chooseGroupCommand } from "./group-picker";
import { showRooflineCommand } from "./panel-kinds";

export function createClient(context: ExtensionContext, middleware: Middleware): LanguageClient {
  const server = {
    // The editor's own runtime, so that users need no Node. On the desktop that is Electron.
    command: process.execPath,
    args: [context.asAbsolutePath("dist/ridgeline.js"), "serve", "--stdio"],
    options: { env: { ...process.env, ELECTRON_RUN_AS_NODE: "1" } },
  };
  return new LanguageClient("ridgeline", "Ridgeline Language Server", server, {
    documentSelector: [
      { scheme: "file", language: "c" },
      { scheme: "file", language: "cpp" },
      { scheme: "file", language: groupLanguage },
      // The server edits the settings, and must know of unsaved changes to them.
      { scheme: "file", pattern: "**/ridgeline.json" },
    ],
    initializationOptions: {
      outputNotification: true,
      saveRequest: true,
      chooseGroupCommand,
      showRooflineCommand,
    } satisfies InitializationOptions,
    revealOutputChannelOn: RevealOutputChannelOn.Never,
    middleware,
  });
}
