// A file's diagnostics: the mistakes in its markers as it is typed, and what the last build and the shown run found.
import path from "node:path";
import * as lsp from "vscode-languageserver/node";
import { describeError, log } from "../../log/log";
import { textIfPresent } from "../../machine/optional-files";
import type { Diagnostic } from "../../model/diagnostic";
import { indexOfRegion, type Finding, type Run, type Site } from "../../model/run";
import { splitLines } from "../../source/line-tracking";
import { mistakesIn, type Mistake } from "../../source/mistakes";
import { resultForFile, type FileResult } from "../state/annotations";
import { isSameFile } from "../state/file-identity";
import type { OfferedFix } from "./fixes";
import { groupLanguage } from "../protocol";
import type { Session } from "../session";
import { fileOf, type Source } from "../state/sources";

type Coded = Omit<Diagnostic, "file"> & { code?: string; fix?: OfferedFix };

const limit = 1000;
const severities = {
  error: lsp.DiagnosticSeverity.Error,
  warning: lsp.DiagnosticSeverity.Warning,
  note: lsp.DiagnosticSeverity.Information,
};

/** The word at the column. Compilers disagree on the width of tabs and of non-ASCII text; there it is the whole line. */
function rangeOf(line: number, column: number | undefined, whole: string): lsp.Range {
  const text = whole.trimEnd();
  const span = (start: number, end: number) => lsp.Range.create(line, start, line, end);
  if (column === undefined || column < 1 || /[^ -~]/.test(text.slice(0, column))) {
    return span(text.length - text.trimStart().length, text.length);
  }
  return span(column - 1, column - 1 + (/^(\w+|.)/.exec(text.slice(column - 1))?.[0].length ?? 0));
}

/** `lines` are those of its file. */
export function toProtocol(diagnostic: Coded, lines: { at(line: number): string | undefined }): lsp.Diagnostic {
  const { severity, message, code, fix, column } = diagnostic;
  const line = Math.max(0, diagnostic.line - 1);
  return {
    range: rangeOf(line, column, lines.at(line) ?? ""),
    severity: severities[severity],
    message,
    code,
    source: "ridgeline",
    data: fix,
  };
}

export function sitesOf({ regionId, sites = [] }: Finding, { regions }: Run): Site[] {
  return sites.length > 0 ? sites : (regions[indexOfRegion(regions, regionId)]?.sites ?? []);
}

export function markerMistakes({ sources: { index } }: Session, source: Source): Mistake[] {
  return mistakesIn(source, source.outline, index.isComplete ? index.looseEndsOutside(source.file) : undefined);
}

export function mistakeToProtocol({ code, message, ...span }: Mistake, { lines }: Source): lsp.Diagnostic {
  return { range: lines.range(span), severity: severities.warning, message, code, source: "ridgeline" };
}

/** A loop and the marked region round it have the same remark, which stands once. */
function remarksIn({ result: { run }, follow }: FileResult, source: Source): lsp.Diagnostic[] {
  const byLine = new Map(run.regions.flatMap(({ remark }) => (remark ? [[follow(remark.site), remark] as const] : [])));
  return [...byLine].flatMap(([line, remark]) => {
    const note = { code: "compiler-remark", severity: "note", message: remark.text } as const;
    if (typeof line !== "number") return [];
    // Only the line's first word is underlined, such as its `for`.
    return toProtocol({ ...note, line: line + 1, column: source.lines.at(line).search(/\S/) + 1 }, source.lines);
  });
}

/** A finding with no site goes to the top of the file that began the run, unless it is a mere note: the output has those. */
async function findingsIn(session: Session, source: Source): Promise<lsp.Diagnostic[]> {
  const fileResult = await resultForFile(session, source);
  if (fileResult === undefined) return [];
  const {
    result: { run, uri = source.uri },
    follow,
    edited,
  } = fileResult;
  const { main, regions } = source.outline;
  const top = source.lines.lineOf((main ?? regions[0]?.start)?.start ?? 0);
  const findings = run.findings.flatMap((finding) => {
    const { code, severity, message, fix } = finding;
    // Whether the markers pair up after an edit is for the text to say.
    if (edited && (code === "unclosed-region" || code === "unmatched-stop")) return [];
    const sites = sitesOf(finding, run);
    const isAtTop = sites.length === 0 && severity !== "note" && fileResult.result.uri === source.uri;
    const lines = isAtTop ? [top] : sites.map(follow).filter((line) => typeof line === "number");
    return lines.map((line) =>
      toProtocol({ line: line + 1, code, severity, message, fix: fix && { ...fix, uri } }, source.lines),
    );
  });
  return [...findings, ...remarksIn(fileResult, source)];
}

export class Diagnostics {
  /** By URI: those of the last build, or of its settings. */
  private ofBuild = new Map<string, lsp.Diagnostic[]>();
  /** By URI, where there are any: what the client has. */
  private readonly published = new Map<string, string>();
  private last: Promise<unknown> = Promise.resolve();

  constructor(private readonly session: () => Session) {}

  /** Replaces those of the last build. */
  setBuild(diagnostics: Diagnostic[]): Promise<unknown> {
    void this.inTurn(async () => (this.ofBuild = await this.place(diagnostics.slice(0, limit))));
    return this.publishAll();
  }

  publish(uri: string): Promise<unknown> {
    return this.inTurn(() => this.send(uri));
  }

  /** Publishes the diagnostics of the open files, and of the files that the build or the server's latest run names. */
  publishAll(): Promise<unknown> {
    return this.inTurn(async () => {
      const { sources, results } = this.session();
      const [latest] = results.shown();
      const sites =
        latest?.uri === undefined ? [] : latest.run.findings.flatMap((finding) => sitesOf(finding, latest.run));
      const named = await Promise.all([...new Set(sites.map(({ file }) => file))].map((file) => this.uriOf(file)));
      const uris = [
        ...sources.openUris(),
        ...this.published.keys(),
        ...this.ofBuild.keys(),
        ...named,
        latest?.uri ?? [],
      ].flat();
      for (const uri of new Set(uris)) await this.send(uri);
    });
  }

  private async send(uri: string): Promise<void> {
    const session = this.session();
    const document = session.sources.document(uri);
    if (document?.languageId === groupLanguage) return;
    const source = await session.sources.current(uri);
    const typed =
      source && document ? markerMistakes(session, source).map((each) => mistakeToProtocol(each, source)) : [];
    const found = source ? await findingsIn(session, source) : [];
    const isNew = ({ code, range }: lsp.Diagnostic) =>
      !typed.some((each) => each.code === code && each.range.start.line === range.start.line);
    const diagnostics = [...(this.ofBuild.get(uri) ?? []), ...typed, ...found.filter(isNew)].slice(0, limit);
    const text = JSON.stringify(diagnostics);
    if (text === (this.published.get(uri) ?? "[]")) return;
    if (diagnostics.length > 0) this.published.set(uri, text);
    else this.published.delete(uri);
    await session.connection.sendDiagnostics({ uri, diagnostics });
  }

  private async place(diagnostics: Diagnostic[]): Promise<Map<string, lsp.Diagnostic[]>> {
    const files = new Map<string, { uri: string; lines: string[] }>();
    const byUri = new Map<string, lsp.Diagnostic[]>();
    let previous: lsp.Diagnostic | undefined;
    for (const diagnostic of diagnostics) {
      const { file, severity, message } = diagnostic;
      const { uri, lines } = files.get(file) ?? {
        uri: await this.uriOf(file),
        lines: splitLines((await textIfPresent(file)) ?? ""),
      };
      files.set(file, { uri, lines });
      const converted = toProtocol(diagnostic, lines);
      // A compiler's note explains the message before it.
      if (severity === "note" && previous !== undefined) {
        (previous.relatedInformation ??= []).push({ location: { uri, range: converted.range }, message });
      } else {
        previous = converted;
        byUri.set(uri, [...(byUri.get(uri) ?? []), previous]);
      }
    }
    return byUri;
  }

  /** Prefers the URI under which the client has the file open, which may lead through a symbolic link. */
  private async uriOf(file: string): Promise<string> {
    const { sources } = this.session();
    const open = sources.openUris();
    const matches = await Promise.all(open.map((uri) => isSameFile(file, fileOf(uri))));
    return open[matches.indexOf(true)] ?? sources.uriOf(path.resolve(file));
  }

  private inTurn(work: () => Promise<unknown>): Promise<unknown> {
    return (this.last = this.last
      .then(work)
      .catch((error: unknown) => log.error(`Cannot publish diagnostics: ${describeError(error)}`)));
  }
}

export function addDiagnostics(session: Session): void {
  const { sources, diagnostics } = session;
  sources.onChange(({ uri }) => void diagnostics.publish(uri));
  sources.onClose(({ uri }) => void diagnostics.publish(uri));
  sources.onIndexChange(() => void diagnostics.publishAll());
}
