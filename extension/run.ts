import { commands as editorCommands, type TextEditor, Uri, window, workspace } from "vscode";
import type { Middleware } from "vscode-languageclient/node";
import { commands, type RunArguments } from "../server/lsp/protocol";
import type { RunOutput } from "./output";

export async function offerTrust(): Promise<void> {
  const message = "Ridgeline builds and runs this folder's code, so it needs a trusted workspace.";
  if (await window.showWarningMessage(message, "Manage Workspace Trust")) {
    await editorCommands.executeCommand("workbench.trust.manage");
  }
}

/** Not simply the active editor: the output panel counts as one. */
export const fileEditor = (): TextEditor | undefined =>
  [window.activeTextEditor, ...window.visibleTextEditors].find((editor) => editor?.document.uri.scheme === "file");

/** A lens passes `RunArguments`, a menu a Uri, a view's button its focused row, and the command palette nothing. */
export function targetOf(argument: unknown): RunArguments | undefined {
  if (argument instanceof Uri) return { uri: argument.toString() };
  if (argument instanceof Object && "uri" in argument) return argument as RunArguments;
  const editor = fileEditor();
  return editor && { uri: editor.document.uri.toString() };
}

/** The active document, or else the workspace's first folder. */
export function currentPlace(): string | undefined {
  return targetOf(undefined)?.uri ?? workspace.workspaceFolders?.[0]?.uri.toString();
}

/** What only the editor can do before the server runs a program: check trust, save, and show the output. */
export function runMiddleware(output: RunOutput): Middleware {
  return {
    async executeCommand(command, args: unknown[], next): Promise<unknown> {
      if (command !== commands.run) return next(command, args);
      const folder = workspace.workspaceFolders?.[0];
      const target = targetOf(args[0]) ?? (folder && { uri: folder.uri.toString() });
      if (!workspace.isTrusted) {
        void offerTrust();
      } else if (target === undefined) {
        void window.showErrorMessage("Open a saved source file to run it with counters.");
      } else if (!(await workspace.saveAll(false))) {
        void window.showErrorMessage("Nothing was run, because a changed file could not be saved.");
      } else {
        output.reveal();
        return next(command, [target]);
      }
      return null;
    },
  };
}
