// The language server: its capabilities, and the list of its features.
import {
  CodeActionKind,
  createConnection,
  type InitializeResult,
  Message,
  StreamMessageReader,
  TextDocumentSyncKind,
} from "vscode-languageserver/node";
import { addLogSink, log } from "../log/log";
import { version } from "../machine/remote/wire";
import { Hosts } from "../workspace/node/hosts";
import { addBenchRequests } from "./features/bench";
import { addCodeActions } from "./features/code-actions";
import { addConfigureRequests } from "./features/configure";
import { addDiagnostics, Diagnostics } from "./features/diagnostics";
import { addDoctor } from "./features/doctor";
import { addStoredTimeline } from "./features/stored-timeline";
import { addFlameGraphRequests } from "./features/flame-graph";
import { addFolders } from "./state/folders";
import { addGroups } from "./features/groups";
import { addHistoryRequests } from "./features/history";
import { addHotLoopRequests } from "./features/hot-loops";
import { addHover } from "./features/hover";
import { addLenses } from "./features/lenses";
import { Activity, guardedStdio, superviseLifetime } from "./lifetime";
import { addLineHints } from "./features/line-hints";
import { commands, hostNotification, measureActionKind, type InitializationOptions } from "./protocol";
import { refreshResults } from "./state/refresh";
import { addRegionNames } from "./features/region-names";
import { Results } from "./state/results";
import { addRooflineRequests } from "./features/roofline";
import { addRunCommands } from "./features/run-command";
import { RunQueue } from "./state/run-queue";
import { addScaleRequest } from "./features/scale";
import { RequestLog } from "./request-log";
import type { Session } from "./session";
import { SettingsFile } from "./state/settings-file";
import { Sources } from "./state/sources";
import { addTopologyRequests } from "./features/topology";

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
  addHotLoopRequests,
  addFlameGraphRequests,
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
  const requestLog = new RequestLog(output);
  const connection = createConnection(new StreamMessageReader(input), requestLog, {
    messageStrategy: {
      handleMessage(message, next) {
        activity.note(message);
        if (Message.isRequest(message)) requestLog.received(message);
        return next(message);
      },
    },
  });
  const client: Session["client"] = { capabilities: {}, options: {}, folders: [] };
  const sources = new Sources(connection);
  const session: Session = {
    connection,
    client,
    sources,
    settings: new SettingsFile({ connection, client, sources }),
    results: new Results(() => refreshResults(session), log.warning),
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
    if (client.options.log !== false)
      addLogSink((level, text) => connection.console[level === "warning" ? "warn" : level](text));
    return offer;
  });
  for (const addFeature of features) addFeature(session);
  superviseLifetime(session, activity, idleSeconds);
  connection.listen();
}
