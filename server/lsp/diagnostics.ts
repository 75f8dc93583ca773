// What the last run found wrong: in the settings, in the build and in the program.
import path from "node:path";
import * as lsp from "vscode-languageserver/node";
import { URI } from "vscode-uri";
import type { Diagnostic } from "../model/diagnostic";
import type { Finding, Run, Site } from "../model/run";
import { refersTo } from "./file-identity";
import type { OfferedFix } from "./fixes";
import type { Session } from "./session";
import { savedText } from "./sources";

type Coded = Diagnostic & { code?: string; fix?: OfferedFix };

const limit = 1000;
const severities = {
  error: lsp.DiagnosticSeverity.Error,
  warning: lsp.DiagnosticSeverity.Warning,
  note: lsp.DiagnosticSeverity.Information,
};

/** The word at the column. Compilers disagree on the width of tabs and of non-ASCII text; there it is the whole line. */
function rangeOf({ line, column }: Diagnostic, lines: string[]): lsp.Range {
  const text = lines[line - 1]?.trimEnd() ?? "";
  const span = (start: number, end: number) => lsp.Range.create(line - 1, start, line - 1, end);
  if (column === undefined || column < 1 || /[^ -~]/.test(text.slice(0, column))) {
    return span(text.length - text.trimStart().length, text.length);
  }
  return span(column - 1, column - 1 + (/^(\w+|.)/.exec(text.slice(column - 1))?.[0].length ?? 0));
}

/** `lines` are those of its file. */
export function toProtocol(diagnostic: Coded, lines: string[]): lsp.Diagnostic {
  const { severity, message, code, fix } = diagnostic;
  const range = rangeOf({ ...diagnostic, line: Math.max(1, diagnostic.line) }, lines);
  return { range, severity: severities[severity], message, code, source: "ridgeline", data: fix };
}

export function sitesOf({ region, sites = [] }: Finding, { regions }: Run): Site[] {
  return sites.length > 0 ? sites : (regions.find(({ name }) => name === region)?.sites ?? []);
}

/** `uri` started the run. A finding with no site goes to `fallback`, unless it is a mere note: the output has those. */
export function findingDiagnostics(run: Run, uri: string, fallback: Site): Coded[] {
  return run.findings.flatMap((finding) => {
    const { code, severity, message, fix } = finding;
    const places = sitesOf(finding, run);
    const shownAt = places.length > 0 || severity === "note" ? places : [fallback];
    return shownAt.map((site) => ({ ...site, code, severity, message, fix: fix && { ...fix, uri } }));
  });
}

export class Diagnostics {
  private published = new Set<string>();

  constructor(private readonly session: Session) {}

  /** Replaces all earlier ones. Relative paths that match no open document are taken from `directory`. */
  async publish(diagnostics: Coded[], directory: string): Promise<void> {
    const files = new Map<string, { uri: string; lines: string[] }>();
    const byUri = new Map([...this.published].map((uri): [string, lsp.Diagnostic[]] => [uri, []]));
    let previous: lsp.Diagnostic | undefined;
    for (const diagnostic of diagnostics.slice(0, limit)) {
      const { file, severity, message, code } = diagnostic;
      const { uri, lines } = files.get(file) ?? (await this.locate(file, directory));
      files.set(file, { uri, lines });
      const converted = toProtocol(diagnostic, lines);
      // A compiler's note explains the message before it.
      if (severity === "note" && code === undefined && previous !== undefined) {
        (previous.relatedInformation ??= []).push({ location: { uri, range: converted.range }, message });
      } else {
        previous = converted;
        byUri.set(uri, [...(byUri.get(uri) ?? []), previous]);
      }
    }
    this.published = new Set([...byUri].filter(([, list]) => list.length > 0).map(([uri]) => uri));
    for (const [uri, list] of byUri) await this.session.connection.sendDiagnostics({ uri, diagnostics: list });
  }

  /** Prefers the URI under which the client has the file open, which may lead through a symbolic link. */
  private async locate(file: string, directory: string): Promise<{ uri: string; lines: string[] }> {
    const open = this.session.sources.openUris();
    const matches = await Promise.all(open.map((uri) => refersTo(file, URI.parse(uri).fsPath)));
    const uri = open[matches.indexOf(true)] ?? URI.file(path.resolve(directory, file)).toString();
    const text = (await savedText(URI.parse(uri).fsPath)) ?? "";
    return { uri, lines: text.replace(/^\uFEFF/, "").split(/\r?\n/) };
  }
}
