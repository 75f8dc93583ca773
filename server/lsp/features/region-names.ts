// Completion, rename, partners and symbols for region names. Anywhere else they answer nothing, which leaves the place
// to the language's own server.
import * as lsp from "vscode-languageserver/node";
import type { Marker } from "../../source/markers";
import { escapedName, literalText } from "../../source/names";
import { markersOf } from "../../workspace/source-index";
import type { Session } from "../session";
import type { Source } from "../state/sources";

type Place = lsp.TextDocumentPositionParams;

/** The name between its quotes; or all of it, where a macro makes a string of it. Nothing for a constant or a variable. */
function spelling(
  { name, argument }: Marker,
  { syntax }: Source,
): { start: number; end: number; quote: string } | undefined {
  if (argument === undefined || name === undefined) return undefined;
  const written = syntax.code(argument);
  if (written === name) return { ...argument, quote: "" };
  const isPlain = /^" *"$/.test(syntax.mask.slice(argument.start, argument.end)) && /^["']/.test(written);
  return isPlain && literalText(written, syntax.language) === name
    ? { start: argument.start + 1, end: argument.end - 1, quote: written.charAt(0) }
    : undefined;
}

class RegionNames {
  constructor(private readonly sources: Session["sources"]) {}

  /** The marker whose name is under the cursor. A constant or a variable there is the other server's. */
  async at({ textDocument, position }: Place) {
    const source = await this.sources.current(textDocument.uri);
    if (source === undefined) return undefined;
    const offset = source.lines.offset(position);
    const marker = markersOf(source.outline).find(
      ({ argument }) => argument && argument.start <= offset && offset <= argument.end,
    );
    const span = marker && spelling(marker, source);
    return marker && span && { source, marker, span, name: marker.name ?? "" };
  }

  /** Every file that has a marker of this name, as it is now. */
  async everywhere(name: string, here: Source): Promise<{ source: Source; marker: Marker }[]> {
    const { sources } = this;
    await sources.index.settled();
    const indexed = sources.index.markers().flatMap((each) => (each.name === name ? sources.uriOf(each.file) : []));
    const found = await Promise.all(
      [...new Set([here.uri, ...sources.openUris(), ...indexed])].map((uri) => sources.current(uri)),
    );
    return found.flatMap((source) =>
      source ? markersOf(source.outline).flatMap((marker) => (marker.name === name ? { source, marker } : [])) : [],
    );
  }

  /** For a STOP, the regions that are open above it come first. */
  async complete(place: Place): Promise<lsp.CompletionItem[] | null> {
    const { source, marker, span } = (await this.at(place)) ?? {};
    if (!source || !marker || !span?.quote) return null;
    const open = source.outline.regions
      .filter(
        ({ start, stops }) =>
          marker.edge === "stop" && start.start < marker.start && stops.every((stop) => stop === marker),
      )
      .reverse();
    const others = [
      ...markersOf(source.outline),
      ...this.sources.index.markers().filter(({ file }) => file !== source.file),
    ];
    const names = [...open.map(({ start }) => start), ...others.filter((each) => each !== marker)].flatMap(
      ({ name }) => name ?? [],
    );
    return [...new Set(names)].filter(Boolean).map((label, index) => ({
      label,
      kind: lsp.CompletionItemKind.Event,
      detail: "region",
      sortText: String(index).padStart(6, "0"),
      textEdit: { range: source.lines.range(span), newText: escapedName(label, span.quote, source.syntax.language) },
    }));
  }

  /** Half a rename would split a region in two, so one place that cannot follow stops all of it. */
  async rename({ newName, ...place }: lsp.RenameParams): Promise<lsp.WorkspaceEdit | null> {
    const here = await this.at(place);
    if (here === undefined) return null;
    const changes: Record<string, lsp.TextEdit[]> = {};
    for (const { source, marker } of await this.everywhere(here.name, here.source)) {
      const span = spelling(marker, source);
      if (span === undefined || !(span.quote ? /^.+$/ : /^\w+$/).test(newName)) {
        const why = span ? "cannot have that name" : "takes the name from a constant or a macro";
        throw new lsp.ResponseError(
          lsp.LSPErrorCodes.RequestFailed,
          `${source.file}:${source.lines.lineOf(marker.start) + 1} ${why}.`,
        );
      }
      const newText = span.quote ? escapedName(newName, span.quote, source.syntax.language) : newName;
      (changes[source.uri] ??= []).push({ range: source.lines.range(span), newText });
    }
    return { changes };
  }

  /** Within its routine, or else wherever the name has the other edge. */
  async partners(place: Place): Promise<lsp.Location[] | null> {
    const { source, marker, name = "" } = (await this.at(place)) ?? {};
    if (!source || !marker) return null;
    const near = source.outline.regions.flatMap(({ start, stops }) =>
      start === marker ? stops : stops.includes(marker) ? start : [],
    );
    const all = near.length > 0 ? near.map((each) => ({ source, marker: each })) : await this.everywhere(name, source);
    return all.filter((each) => each.marker.edge !== marker.edge).map(locationOf);
  }
}

function locationOf({ source, marker }: { source: Source; marker: Marker }): lsp.Location {
  return { uri: source.uri, range: source.lines.range(marker.argument ?? marker) };
}

export function addRegionNames({ connection, sources }: Session): void {
  const names = new RegionNames(sources);
  const kind = lsp.SymbolKind.Event;
  connection.onCompletion((place) => names.complete(place));
  connection.onRenameRequest((params) => names.rename(params));
  connection.onDefinition((place) => names.partners(place));
  connection.onPrepareRename(async (place) => {
    const here = await names.at(place);
    return here ? { range: here.source.lines.range(here.span), placeholder: here.name } : null;
  });
  connection.onReferences(async (place) => {
    const here = await names.at(place);
    return here ? (await names.everywhere(here.name, here.source)).map(locationOf) : null;
  });
  connection.onDocumentSymbol(async ({ textDocument }): Promise<lsp.DocumentSymbol[] | null> => {
    const source = await sources.current(textDocument.uri);
    const symbols = source?.outline.regions.map(({ start, stops }) => ({
      name: (start.name ?? start.label).trim() || start.word,
      detail: "region",
      kind,
      range: source.lines.range({ start: start.start, end: (stops.at(-1) ?? start).end }),
      selectionRange: source.lines.range(start),
    }));
    return symbols?.length ? symbols : null;
  });
  connection.onWorkspaceSymbol(({ query }) =>
    sources.index
      .markers()
      .filter(
        ({ name, edge }) => edge !== "stop" && name.trim() !== "" && name.toLowerCase().includes(query.toLowerCase()),
      )
      .slice(0, 1000)
      .map(({ name, file, range }) => ({
        name,
        kind,
        containerName: "region",
        location: { uri: sources.uriOf(file), range },
      })),
  );
}
