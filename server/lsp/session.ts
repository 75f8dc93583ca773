import type { ClientCapabilities, Connection } from "vscode-languageserver/node";
import type { Hosts } from "../workspace/node/hosts";
import type { Diagnostics } from "./features/diagnostics";
import type { InitializationOptions } from "./protocol";
import type { Results } from "./state/results";
import type { RunQueue } from "./state/run-queue";
import type { SettingsFile } from "./state/settings-file";
import type { Sources } from "./state/sources";

/** What the features share. */
export interface Session {
  connection: Connection;
  client: { capabilities: ClientCapabilities; options: InitializationOptions; folders: { uri: string }[] };
  sources: Sources;
  results: Results;
  diagnostics: Diagnostics;
  runs: RunQueue;
  hosts: Hosts;
  settings: SettingsFile;
}
