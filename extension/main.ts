import type { ExtensionContext } from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import { createClient } from "./client";
import { registerDoctor } from "./doctor";
import { registerGroupPicker } from "./group-picker";
import { lensMiddleware, registerShowDetails } from "./lenses";
import { lineHintMiddleware, registerLineHints } from "./line-hints";
import { RunOutput } from "./output";
import { registerPanels } from "./panel";
import { panelKinds } from "./panel-kinds";
import { runMiddleware } from "./run";
import { registerSave } from "./save";
import { registerTimelinePanel } from "./timeline-panel";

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
    registerPanels(context, client, panelKinds),
    registerGroupPicker(client),
    registerTimelinePanel(context, client),
    registerDoctor(client),
  );
  await client.start();
}

export async function deactivate(): Promise<void> {
  await client?.stop();
}
