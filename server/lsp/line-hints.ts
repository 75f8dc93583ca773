// Inlay hints at the end of the lines that matter.
import { type InlayHint, MarkupKind } from "vscode-languageserver/node";
import { matters } from "../metrics/line-metrics";
import type { Lines, SourceLine } from "../model/lines";
import { isQuoted, splitLines, trackLines } from "../source/line-tracking";
import { refersTo } from "./file-identity";
import { hintLabel, hintTooltip } from "./line-hint-text";
import type { Session } from "./session";
import { isSameCode, type Source } from "./sources";

async function linesIn(file: string, { source }: Lines): Promise<SourceLine[]> {
  const aliases = new Set<string>();
  for (const recorded of new Set(source.map((line) => line.file))) {
    if (await refersTo(recorded, file)) aliases.add(recorded);
  }
  return source.filter((line) => aliases.has(line.file));
}

/** A hint follows its line through edits, and goes when the line itself changes. */
function place(entries: SourceLine[], { total }: Lines, built: Source, now: Source): InlayHint[] {
  const [before, after] = [splitLines(built.text), splitLines(now.text)];
  const places = trackLines(before, after);
  const edited = !isSameCode(built.text, now.text);
  return entries.flatMap((entry): InlayHint[] => {
    const line = places.get(entry.line - 1) ?? -1;
    const text = after[line];
    if (text === undefined || entry.text === undefined || !isQuoted(text, entry.text)) return [];
    if (!matters(entry.metrics, total)) return [];
    const tooltip = { kind: MarkupKind.Markdown, value: hintTooltip(entry, total, edited) };
    return [{ position: { line, character: text.length }, label: hintLabel(entry, total), tooltip, paddingLeft: true }];
  });
}

/** Those of the newest run that was started from this file or passed through it. */
async function hintsOf({ results }: Session, source: Source): Promise<InlayHint[]> {
  for (const { run, uri, built } of results.all()) {
    const entries = run.lines ? await linesIn(source.file, run.lines) : [];
    if (run.lines === undefined || (entries.length === 0 && uri !== source.uri)) continue;
    const then = built.get(source.uri) ?? source;
    built.set(source.uri, then);
    return place(entries, run.lines, then, source);
  }
  return [];
}

export function refreshLineHints({ connection, client }: Session): void {
  if (!client.capabilities.workspace?.inlayHint?.refreshSupport) return;
  connection.languages.inlayHint.refresh().catch(() => undefined);
}

export function addLineHints(session: Session): void {
  session.connection.languages.inlayHint.on(async ({ textDocument, range }) => {
    const source = await session.sources.current(textDocument.uri);
    const hints = source === undefined ? [] : await hintsOf(session, source);
    return hints
      .filter(({ position }) => range.start.line <= position.line && position.line <= range.end.line)
      .sort((a, b) => a.position.line - b.position.line);
  });
}
