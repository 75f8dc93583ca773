// A plain LSP client of the built `ridgeline serve --stdio`, which keeps all that the server tells it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import * as lsp from "vscode-languageserver/node";
import type { Run } from "../../server/model/run";
import { cliPath, scratchFolder, testEnvironment } from "./programs";

export class LanguageClient {
  readonly folder = scratchFolder();
  readonly server = spawn(process.execPath, [cliPath, "serve", "--stdio"], {
    env: testEnvironment({ ELECTRON_RUN_AS_NODE: "1" }),
    stdio: ["pipe", "pipe", "inherit"],
  });
  readonly ended = once(this.server, "exit");
  readonly connection = lsp.createMessageConnection(
    new lsp.StreamMessageReader(this.server.stdout),
    new lsp.StreamMessageWriter(this.server.stdin),
  );
  readonly diagnostics = new Map<string, lsp.Diagnostic[]>();
  readonly messages: string[] = [];
  readonly progress: { token: string; value: { kind: string; message?: string } }[] = [];
  log = "";
  private version = 0;

  static async start(): Promise<LanguageClient> {
    const client = new LanguageClient();
    const { connection } = client;
    connection.onRequest(() => null);
    connection.onUnhandledProgress((params) => client.progress.push(params as (typeof client.progress)[number]));
    connection.onNotification("window/logMessage", ({ message }) => void (client.log += `${message}\n`));
    connection.onNotification("window/showMessage", ({ message }) => void client.messages.push(message));
    connection.onNotification("textDocument/publishDiagnostics", ({ uri, diagnostics }) => {
      client.diagnostics.set(uri, diagnostics);
    });
    connection.listen();
    const capabilities = { window: { workDoneProgress: true }, workspace: { codeLens: { refreshSupport: true } } };
    await connection.sendRequest("initialize", { processId: null, rootUri: null, capabilities });
    await connection.sendNotification("initialized", {});
    return client;
  }

  /** Saves a file in the client's folder, and returns its URI. */
  save(name: string, text: string): string {
    writeFileSync(path.join(this.folder, name), text);
    return pathToFileURL(path.join(this.folder, name)).href;
  }

  async open(name: string, text: string): Promise<string> {
    const textDocument = { uri: this.save(name, text), languageId: "c", version: ++this.version, text };
    await this.connection.sendNotification("textDocument/didOpen", { textDocument });
    return textDocument.uri;
  }

  type(uri: string, text: string): Promise<void> {
    const textDocument = { uri, version: ++this.version };
    return this.connection.sendNotification("textDocument/didChange", { textDocument, contentChanges: [{ text }] });
  }

  execute(command: string, ...args: unknown[]): Promise<Run | null> {
    return this.connection.sendRequest("workspace/executeCommand", { command, arguments: args });
  }

  run(uri: string): Promise<Run | null> {
    return this.execute("ridgeline.run", { uri });
  }

  /** A row for each lens: its 1-based line and its title. */
  async lenses(uri: string): Promise<string> {
    const lenses: lsp.CodeLens[] = await this.connection.sendRequest("textDocument/codeLens", {
      textDocument: { uri },
    });
    return lenses.map(({ range, command }) => `${range.start.line + 1}: ${command?.title}`).join("\n");
  }

  async hover(uri: string, line: number, character: number): Promise<string | undefined> {
    const params = { textDocument: { uri }, position: { line: line - 1, character } };
    const hover: lsp.Hover | null = await this.connection.sendRequest("textDocument/hover", params);
    return (hover?.contents as lsp.MarkupContent | undefined)?.value;
  }

  /** A row for each diagnostic: its 1-based line, its code if it has one, and its message. */
  problems(uri: string): string {
    const rows = this.diagnostics.get(uri) ?? [];
    return rows.map(({ range, code, message }) => `${range.start.line + 1}: ${code ?? "-"} ${message}`).join("\n");
  }

  async stop(): Promise<void> {
    this.connection.dispose();
    this.server.stdin.end();
    await this.ended;
  }
}
