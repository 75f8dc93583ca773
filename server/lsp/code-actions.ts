// Quick fixes for the markers' mistakes and for a run's findings, and "Measure this loop".
import { CodeActionKind, type CodeAction, type CodeActionParams } from "vscode-languageserver/node";
import { measuring } from "../source/measuring";
import type { Remedy } from "../source/mistakes";
import { markerMistakes, mistakeToProtocol } from "./diagnostics";
import type { OfferedFix } from "./fixes";
import { commands, measureActionKind } from "./protocol";
import type { Session } from "./session";
import type { Source } from "./sources";

function actionOf({ title, edits }: Remedy, { uri, lines }: Source): CodeAction {
  return {
    title,
    edit: { changes: { [uri]: edits.map((edit) => ({ range: lines.range(edit), newText: edit.text })) } },
  };
}

function findingFixes({ context }: CodeActionParams): CodeAction[] {
  return context.diagnostics.flatMap((diagnostic): CodeAction[] => {
    if (diagnostic.source !== "ridgeline" || !diagnostic.data) return [];
    const { title, uri, settings } = diagnostic.data as OfferedFix;
    const command = { title, command: commands.applyFix, arguments: [{ uri, settings }] };
    return [{ title, kind: CodeActionKind.QuickFix, diagnostics: [diagnostic], isPreferred: true, command }];
  });
}

function markerFixes(session: Session, source: Source, { range }: CodeActionParams): CodeAction[] {
  const { lines } = source;
  return markerMistakes(session, source)
    .filter(({ start, end }) => lines.lineOf(start) <= range.end.line && lines.lineOf(end) >= range.start.line)
    .flatMap((mistake) =>
      mistake.remedies().map((remedy, index) => ({
        ...actionOf(remedy, source),
        kind: CodeActionKind.QuickFix,
        diagnostics: [mistakeToProtocol(mistake, source)],
        isPreferred: index === 0,
      })),
    );
}

function measureActions(source: Source, { range }: CodeActionParams): CodeAction[] {
  const remedy = measuring(source, source.outline, {
    start: source.lines.offset(range.start),
    end: source.lines.offset(range.end),
  });
  return remedy ? [{ ...actionOf(remedy, source), kind: measureActionKind }] : [];
}

export function addCodeActions(session: Session): void {
  session.connection.onCodeAction(async (params) => {
    const source = await session.sources.current(params.textDocument.uri);
    const actions = [
      ...findingFixes(params),
      ...(source ? [...markerFixes(session, source, params), ...measureActions(source, params)] : []),
    ];
    return actions.filter(({ kind = "" }) => params.context.only?.some((wanted) => kind.startsWith(wanted)) ?? true);
  });
}
