// The switch for the inlay hints that show the results of each line.
import { commands, ConfigurationTarget, Disposable, window, workspace } from "vscode";
import { InlayHintRequest, type LanguageClient, type Middleware } from "vscode-languageclient/node";

const setting = "ridgeline.lineHints";

const isOn = () => workspace.getConfiguration().get(setting, true);

/** Hides the server's inlay hints, and no other extension's, while the setting is off. */
export const lineHintMiddleware: Middleware = {
  provideInlayHints: (document, range, token, next) => (isOn() ? next(document, range, token) : []),
};

/** Writes where the value in force comes from, or the change would have no effect. */
function toggle(): Thenable<void> {
  const configuration = workspace.getConfiguration();
  const inWorkspace = configuration.inspect(setting)?.workspaceValue !== undefined;
  return configuration.update(setting, !isOn(), ConfigurationTarget[inWorkspace ? "Workspace" : "Global"]);
}

export function registerLineHints(client: LanguageClient): Disposable {
  return Disposable.from(
    commands.registerCommand("ridgeline.toggleLineHints", toggle),
    workspace.onDidChangeConfiguration((event) => {
      if (!event.affectsConfiguration(setting)) return;
      for (const { document } of window.visibleTextEditors) {
        client.getFeature(InlayHintRequest.method).getProvider(document)?.onDidChangeInlayHints.fire();
      }
    }),
  );
}
