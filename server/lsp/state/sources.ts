// The text and the outline of source files, whether they are open in the editor or only on disk.
import path from "node:path";
import { type Connection, TextDocuments } from "vscode-languageserver/node";
import { TextDocument } from "vscode-languageserver-textdocument";
import { URI } from "vscode-uri";
import { textIfPresent } from "../../machine/optional-files";
import { languageOf } from "../../source/languages";
import { fingerprintsOf } from "../../source/line-tracking";
import { TextLines, type Text } from "../../source/lines";
import { outlineOf, type Outline } from "../../source/outline";
import { once } from "../../source/syntax";
import { SourceIndex } from "../../workspace/source-index";

/** A source file at one moment. */
export interface Source extends Text {
  uri: string;
  file: string;
  outline: Outline;
  fingerprints: () => Uint16Array;
}

/** The index follows the typing only in its pauses. */
const pauseMilliseconds = 300;

export const fileOf = (uri: string): string => URI.parse(uri).fsPath;

/** The files that the client has open, their outlines, and the index of all others. */
export class Sources {
  readonly index: SourceIndex;
  private readonly documents = new TextDocuments(TextDocument);
  private readonly latest = new WeakMap<TextDocument, { source: Source; version: string }>();
  private readonly byFile = new Map<string, TextDocument>();
  private readonly indexListeners: (() => void)[] = [];
  private readonly pauseListeners: ((file: string) => void)[] = [];
  private readonly pauses = new Map<string, NodeJS.Timeout>();

  constructor(connection: Connection) {
    this.index = new SourceIndex(
      (file) => this.byFile.get(file)?.getText(),
      () => this.indexListeners.forEach((listener) => listener()),
    );
    this.documents.onDidOpen(({ document }) => {
      const file = fileOf(document.uri);
      this.byFile.set(file, document);
      if (languageOf(file) !== undefined && !this.index.covers(file)) this.index.addFolder(path.dirname(file), false);
    });
    this.onChange(({ uri }) => {
      clearTimeout(this.pauses.get(uri));
      this.pauses.set(uri, setTimeout(() => this.pause(fileOf(uri)), pauseMilliseconds).unref());
    });
    this.onClose(({ uri }) => {
      this.byFile.delete(fileOf(uri));
      this.pause(fileOf(uri));
    });
    this.documents.listen(connection);
  }

  /** Also when a document is opened. */
  onChange(listener: (document: TextDocument) => void): void {
    this.documents.onDidChangeContent(({ document }) => listener(document));
  }

  onClose(listener: (document: TextDocument) => void): void {
    this.documents.onDidClose(({ document }) => listener(document));
  }

  /** When the typing in a file pauses, or the file is closed. */
  onPause(listener: (file: string) => void): void {
    this.pauseListeners.push(listener);
  }

  onIndexChange(listener: () => void): void {
    this.indexListeners.push(listener);
  }

  /** Resolves once the index has all that was typed, without waiting for a pause. */
  indexOpenFiles(): Promise<void> {
    for (const file of this.byFile.keys()) this.index.update(file);
    return this.index.settled();
  }

  openUris(): string[] {
    return this.documents.keys().filter((uri) => uri.startsWith("file:"));
  }

  document(uri: string): TextDocument | undefined {
    return this.documents.get(uri);
  }

  /** The one by which the client knows the file, if it has it open. */
  uriOf(file: string): string {
    return this.byFile.get(file)?.uri ?? URI.file(file).toString();
  }

  /** As the user sees it: the client's text if it is open, or else the saved one. Nothing for another language. */
  async current(uri: string): Promise<Source | undefined> {
    const document = this.documents.get(uri);
    if (document === undefined) return this.read(uri, await textIfPresent(fileOf(uri)));
    const version = `${document.version} ${this.index.version}`;
    const known = this.latest.get(document);
    if (known?.version === version) return known.source;
    const source = this.read(uri, document.getText());
    if (source) this.latest.set(document, { source, version });
    return source;
  }

  private pause(file: string): void {
    this.index.update(file);
    for (const listener of this.pauseListeners) listener(file);
  }

  private read(uri: string, text: string | undefined): Source | undefined {
    const file = fileOf(uri);
    const language = languageOf(file);
    if (text === undefined || language === undefined) return undefined;
    const outline = outlineOf(text, language, this.index.vocabulary(language));
    return {
      uri,
      file,
      outline,
      syntax: outline.syntax,
      lines: new TextLines(text),
      fingerprints: once(() => fingerprintsOf(text)),
    };
  }
}

/** Editors drop a byte-order mark, may change line ends, and decode other encodings as they see fit. */
export function isSameCode(a: string, b: string): boolean {
  const essence = (text: string) => text.replace(/[\r\u0080-\uffff]/g, "").trimEnd();
  return a === b || essence(a) === essence(b);
}
