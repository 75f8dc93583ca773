import type { ExtensionContext } from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import { createClient } from "./client";
import { lensMiddleware, registerShowDetails } from "./lenses";
import { lineHintMiddleware, registerLineHints } from "./line-hints";
import { RunOutput } from "./output";
import { runMiddleware } from "./run";
import { registerSave } from "./save";
import { registerTopologyPanel } from "./topology-panel";

let client: LanguageClient | undefined;

export async function activate(context: ExtensionContext): Promise<void> {
  const output = new RunOutput();
  client = createClient(context, { ...lensMiddleware, ...lineHintMiddleware, ...runMiddleware(output) });
  context.subscriptions.push(
    output,
    output.follow(client),
    registerShowDetails(),
    registerLineHints(client),
    registerSave(client),
    registerTopologyPanel(context, client),
  );
  await client.start();
}

export async function deactivate(): Promise<void> {
  await client?.stop();
}
