// Inlay hints at the end of the lines that matter. A hint follows its line through edits, and goes when that changes.
import { type InlayHint, MarkupKind } from "vscode-languageserver/node";
import { matters } from "../../metrics/line-metrics";
import { resultForFile } from "../state/annotations";
import { hintLabel, hintTooltip } from "../markdown/line-hint-text";
import type { Session } from "../session";
import type { Source } from "../state/sources";

async function hintsOf(session: Session, source: Source): Promise<InlayHint[]> {
  const fileResult = await resultForFile(session, source);
  const lines = fileResult?.result.run.lines;
  if (fileResult === undefined || lines === undefined) return [];
  return lines.source.flatMap((entry): InlayHint[] => {
    const line = fileResult.follow(entry);
    if (typeof line !== "number" || entry.text === undefined || !matters(entry.metrics, lines.total)) return [];
    const tooltip = { kind: MarkupKind.Markdown, value: hintTooltip(entry, lines.total, fileResult.edited) };
    const position = { line, character: source.lines.at(line).length };
    return [{ position, label: hintLabel(entry, lines.total), tooltip, paddingLeft: true }];
  });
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
