// The code lenses above regions, as VS Code shows them.
import { CodeLens, commands as editorCommands, type Disposable, type Range, Selection, type Uri, window } from "vscode";
import type { Middleware } from "vscode-languageclient/node";
import { commands } from "../server/lsp/protocol";
import { chooseGroupCommand } from "./group-picker";
import { showFlameGraphCommand, showRooflineCommand } from "./panel-host/panel-kinds";
import { asText } from "./plain-text";

const showDetails = "ridgeline.showDetails";
const icons: Partial<Record<string, string>> = {
  [commands.run]: "$(play)",
  [commands.cancel]: "$(loading~spin)",
  [chooseGroupCommand]: "$(list-selection)",
  [showRooflineCommand]: "$(graph-line)",
  [showFlameGraphCommand]: "$(flame)",
};

function decorate({ range, command }: CodeLens, uri: Uri): CodeLens {
  if (command === undefined) return new CodeLens(range);
  const icon = icons[command.command];
  // VS Code trims an ordinary space after an icon.
  const title = `${icon === undefined ? "" : `${icon}\u2060 `}${asText(command.title)}`;
  return command.command === ""
    ? new CodeLens(range, { title, command: showDetails, arguments: [uri, range], tooltip: "Show the details" })
    : new CodeLens(range, { ...command, title });
}

/** Gives the server's lenses icons, and makes those that only show results open the hover. */
export const lensMiddleware: Middleware = {
  provideCodeLenses: async (document, token, next) =>
    (await next(document, token))?.map((lens) => decorate(lens, document.uri)),
};

export function registerShowDetails(): Disposable {
  return editorCommands.registerCommand(showDetails, async (uri: Uri, { start }: Range) => {
    await window.showTextDocument(uri, { selection: new Selection(start, start) });
    await editorCommands.executeCommand("editor.action.showHover");
  });
}
