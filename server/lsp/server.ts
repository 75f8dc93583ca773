import {
  CodeActionKind,
  createConnection,
  type InitializeResult,
  TextDocumentSyncKind,
} from "vscode-languageserver/node";
import { version } from "../machine/remote/wire";
import { Hosts } from "../workspace/node/hosts";
import { addBenchRequests } from "./bench";
import { addCodeActions } from "./code-actions";
import { addConfigureRequests } from "./configure";
import { addDiagnostics, Diagnostics } from "./diagnostics";
import { addDoctor } from "./doctor";
import { addStoredTimeline } from "./features/stored-timeline";
import { addFolders } from "./folders";
import { addGroups } from "./groups";
import { addHistoryRequests } from "./history";
import { addHover } from "./hover";
import { addLenses } from "./lenses";
import { Activity, guardedStdio, superviseLifetime } from "./lifetime";
import { addLineHints } from "./line-hints";
import { commands, hostNotification, measureActionKind, type InitializationOptions } from "./protocol";
import { refreshResults } from "./refresh";
import { addRegionNames } from "./region-names";
import { Results } from "./results";
import { addRooflineRequests } from "./roofline";
import { addRunCommands } from "./run-command";
import { RunQueue } from "./run-queue";
import { addScaleRequest } from "./scale";
import type { Session } from "./session";
import { SettingsFile } from "./settings-file";
import { Sources } from "./sources";
import { addTopologyRequests } from "./topology";

const features = [
  addLenses,
  addHover,
  addLineHints,
  addRunCommands,
  addFolders,
  addDiagnostics,
  addCodeActions,
  addRegionNames,
  addHistoryRequests,
  addConfigureRequests,
  addTopologyRequests,
  addGroups,
  addDoctor,
  addRooflineRequests,
  addBenchRequests,
  addScaleRequest,
  addStoredTimeline,
];

const offer: InitializeResult = {
  serverInfo: { name: "ridgeline", version },
  capabilities: {
    textDocumentSync: TextDocumentSyncKind.Incremental,
    codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix, measureActionKind] },
    completionProvider: { triggerCharacters: ['"', "'"] },
    definitionProvider: true,
    documentSymbolProvider: { label: "Regions" },
    referencesProvider: true,
    renameProvider: { prepareProvider: true },
    workspaceSymbolProvider: true,
    workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
    codeLensProvider: {},
    hoverProvider: true,
    inlayHintProvider: true,
    executeCommandProvider: { commands: Object.values(commands), workDoneProgress: true },
  },
};

/** Serves one client on standard input and output. With `idleSeconds`, it ends after so long without work. */
export function serve(idleSeconds?: number): void {
  // It made the editor's Electron act as Node. A build or program that starts Electron must not inherit it.
  delete process.env.ELECTRON_RUN_AS_NODE;

  const { input, output } = guardedStdio();
  const activity = new Activity();
  const connection = createConnection(input, output, { messageStrategy: activity });
  const client: Session["client"] = { capabilities: {}, options: {}, folders: [] };
  const sources = new Sources(connection);
  const session: Session = {
    connection,
    client,
    sources,
    settings: new SettingsFile({ connection, client, sources }),
    results: new Results(
      () => refreshResults(session),
      (message) => connection.console.warn(message),
    ),
    diagnostics: new Diagnostics(() => session),
    runs: new RunQueue(),
    hosts: new Hosts({
      hasTerminal: false,
      onChange: (state) => void connection.sendNotification(hostNotification, state),
    }),
  };
  connection.onInitialize(({ capabilities, initializationOptions, workspaceFolders, ...older }) => {
    const { rootUri } = older as { rootUri?: string | null };
    client.folders = workspaceFolders ?? (rootUri ? [{ uri: rootUri }] : []);
    client.capabilities = capabilities;
    client.options = (initializationOptions ?? {}) as InitializationOptions;
    return offer;
  });
  for (const addFeature of features) addFeature(session);
  superviseLifetime(session, activity, idleSeconds);
  connection.listen();
}
