import { readFile } from "node:fs/promises";
import path from "node:path";
import { type Connection, TextDocuments } from "vscode-languageserver/node";
import { TextDocument } from "vscode-languageserver-textdocument";
import { URI } from "vscode-uri";
import type { Outline } from "../source/outline";
import { loadOutliner, type Outliner } from "../source/outliner";

/** A file at one moment. */
export interface Source {
  uri: string;
  file: string;
  text: string;
  outline: Outline;
}

/** The files that the client has open, and their outlines. */
export class Sources {
  private readonly documents = new TextDocuments(TextDocument);
  private readonly latest = new WeakMap<TextDocument, Source>();
  private outliner: Promise<Outliner> | undefined;

  constructor(connection: Connection) {
    this.documents.listen(connection);
  }

  /** Also when a document is opened. */
  onChange(listener: (document: TextDocument) => void): void {
    this.documents.onDidChangeContent(({ document }) => listener(document));
  }

  onClose(listener: (document: TextDocument) => void): void {
    this.documents.onDidClose(({ document }) => listener(document));
  }

  openUris(): string[] {
    return this.documents.keys().filter((uri) => uri.startsWith("file:"));
  }

  document(uri: string): TextDocument | undefined {
    return this.documents.get(uri);
  }

  /** As the user sees it: the client's text if it is open, or else the saved one. */
  async current(uri: string): Promise<Source | undefined> {
    const document = this.documents.get(uri);
    if (document === undefined) return this.saved(uri);
    const known = this.latest.get(document);
    if (known?.text === document.getText()) return known;
    const source = await this.read(uri, document.getText());
    this.latest.set(document, source);
    return source;
  }

  async saved(uri: string): Promise<Source | undefined> {
    const text = await savedText(URI.parse(uri).fsPath);
    return text === undefined ? undefined : this.read(uri, text);
  }

  private async read(uri: string, text: string): Promise<Source> {
    const file = URI.parse(uri).fsPath;
    this.outliner ??= loadOutliner((name) => path.join(import.meta.dirname, "grammars", `${name}.wasm`));
    return { uri, file, text, outline: (await this.outliner)(text, file.endsWith(".c") ? "c" : "cpp") };
  }
}

export function savedText(file: string): Promise<string | undefined> {
  return readFile(file, "utf8").catch(() => undefined);
}

/** Editors drop a byte-order mark, may change line ends, and decode other encodings as they see fit. */
export function isSameCode(a: string, b: string): boolean {
  const essence = (text: string) => text.replace(/[\r\u0080-\uffff]/g, "").trimEnd();
  return a === b || essence(a) === essence(b);
}
