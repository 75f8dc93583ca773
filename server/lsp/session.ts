import type { ClientCapabilities, Connection } from "vscode-languageserver/node";
import type { Hosts } from "../workspace/node/hosts";
import type { Diagnostics } from "./diagnostics";
import type { InitializationOptions } from "./protocol";
import type { Results } from "./results";
import type { RunQueue } from "./run-queue";
import type { SettingsFile } from "./settings-file";
import type { Sources } from "./sources";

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
