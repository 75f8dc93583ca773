// The outline of C and C++ code, from its syntax tree.
import type { Node } from "web-tree-sitter";
import type { MarkedRegion, Outline, Span } from "./outline";
import { literalText } from "./string-literal";

const markerKinds: Record<string, "start" | "stop"> = {
  LIKWID_MARKER_START: "start",
  LIKWID_MARKER_STOP: "stop",
  likwid_markerStartRegion: "start",
  likwid_markerStopRegion: "stop",
  RIDGELINE_START: "start",
  RIDGELINE_STOP: "stop",
  ridgeline_start_at: "start",
  ridgeline_stop_at: "stop",
};
const markerNames = new RegExp(String.raw`\b(?:${Object.keys(markerKinds).join("|")})(?=\s*\()`, "g");
const loopTypes = ["for_statement", "for_range_loop", "while_statement", "do_statement"];

/** False where there is surely nothing to find, which spares most files the parse. */
export function mayHaveOutline(code: string): boolean {
  return code.search(markerNames) >= 0 || /\bmain\s*\(/.test(code);
}

interface Marker {
  kind: "start" | "stop";
  call: Node;
  name: string | null;
  /** What pairs a START with its STOPs: the name, or else the expression that gives it. */
  label: string;
}

function spanOf(first: Node, last = first): Span {
  return {
    start: { line: first.startPosition.row, character: first.startPosition.column },
    end: { line: last.endPosition.row, character: last.endPosition.column },
  };
}

function enclosing(node: Node, type: string): Node | null {
  let ancestor = node.parent;
  while (ancestor !== null && ancestor.type !== type) ancestor = ancestor.parent;
  return ancestor;
}

/** Null where the name is inside a string, or is being declared. */
function markerAt(root: Node, index: number, callee: string): Marker | null {
  const identifier = root.descendantForIndex(index, index + callee.length);
  if (identifier?.type !== "identifier") return null;
  const call = identifier.parent?.type === "qualified_identifier" ? identifier.parent.parent : identifier.parent;
  const argument = call?.type === "call_expression" && call.childForFieldName("arguments")?.firstNamedChild;
  const kind = markerKinds[callee];
  if (!argument || kind === undefined) return null;
  const name = literalText(argument);
  return { kind, call, name, label: name === null ? argument.text.replace(/\s/g, "") : JSON.stringify(name) };
}

function loopHead(start: Node, stop: Node | undefined): Span | null {
  const scope =
    enclosing(start, stop === undefined ? "compound_statement" : "function_definition") ?? start.tree.rootNode;
  const end = stop ?? scope;
  const loop = scope
    .descendantsOfType(loopTypes, start.endPosition, end.endPosition)
    .find((candidate) => candidate.startIndex >= start.endIndex && candidate.endIndex <= end.endIndex);
  return loop ? spanOf(loop, loop.childForFieldName("body")?.previousSibling ?? loop) : null;
}

/** A STOP belongs to the nearest START above it that has its label. */
function pair(markers: Marker[]): MarkedRegion[] {
  const pairs: { start: Marker; ordinal: number; stops: Node[] }[] = [];
  const latest = new Map<string, (typeof pairs)[number]>();
  for (const marker of markers) {
    const previous = latest.get(marker.label);
    if (marker.kind === "stop") {
      previous?.stops.push(marker.call);
    } else {
      const opened = { start: marker, ordinal: (previous?.ordinal ?? 0) + 1, stops: [] };
      pairs.push(opened);
      latest.set(marker.label, opened);
    }
  }
  return pairs.map(({ start, ordinal, stops }) => ({
    name: start.name,
    key: `${start.label}#${ordinal}`,
    start: spanOf(start.call),
    stops: stops.map((stop) => spanOf(stop)),
    loop: loopHead(start.call, stops.at(-1)),
  }));
}

function findMain(root: Node, code: string): Span | null {
  for (const { index } of code.matchAll(/\bmain(?=\s*\()/g)) {
    const name = root.descendantForIndex(index, index + "main".length);
    if (name?.type === "identifier" && name.parent?.parent?.type === "function_definition") return spanOf(name);
  }
  return null;
}

/** `root` is the syntax tree of `code`, which holds no comment and no directive. */
export function outlineOfTree(root: Node, code: string): Outline {
  const markers = [...code.matchAll(markerNames)].flatMap((match) => markerAt(root, match.index, match[0]) ?? []);
  return { regions: pair(markers), main: findMain(root, code) };
}
