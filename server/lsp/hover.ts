import { type Hover, MarkupKind } from "vscode-languageserver/node";
import { contains } from "../source/outline";
import { outcomeMarkdown } from "./hover-text";
import type { Session } from "./session";

export function addHover({ connection, client, sources, results }: Session): void {
  connection.onHover(async ({ textDocument, position }): Promise<Hover | null> => {
    const source = await sources.current(textDocument.uri);
    if (source === undefined) return null;
    // Regions that nest can share their first loop; the innermost comes last.
    for (const { anchor, companions, outcome } of (await results.annotations(source)).toReversed()) {
      const range = [anchor, ...companions].find((span) => contains(span, position));
      if (range === undefined || outcome === undefined || outcome.regions.length === 0) continue;
      const value = outcomeMarkdown(outcome, client.options.showRooflineCommand !== undefined);
      return { range, contents: { kind: MarkupKind.Markdown, value } };
    }
    return null;
  });
}
