// "Measure this loop": puts markers around a loop or a selection, and whatever they need at the top.
import type { Remedy } from "./mistakes";
import type { Outline } from "./outline";
import { lineWithDirectives, surround, type Text } from "./rewriting";
import { isFortran, lineage, scopeOf, statementAt, type Edit, type Span, type Statement } from "./syntax";

/** The project's ordinary build, which has no markers, goes on working. */
const cPreamble = [
  "#ifdef LIKWID_PERFMON",
  "#include <likwid-marker.h>",
  "#else",
  "#define LIKWID_MARKER_START(name)",
  "#define LIKWID_MARKER_STOP(name)",
  "#endif",
];

/** The loop whose whole body this one is. */
function enclosingLoop({ parent }: Statement): Statement | undefined {
  const outer = parent?.kind === "block" && parent.children.length === 1 ? parent.parent : parent;
  return outer?.kind === "loop" && outer.children.filter(({ kind }) => kind !== "label").length === 1
    ? outer
    : undefined;
}

/** The whole nest around it: markers between its loops would cost much, and break a `collapse`. */
function loopAt(text: Text, offset: number): Statement | undefined {
  const { syntax, lines } = text;
  const line = lines.lineOf(offset);
  const next = lines.startOf(line) + Math.max(0, syntax.mask.slice(lines.startOf(line)).search(/\S/));
  const isOnHead = lineWithDirectives(text, lines.lineOf(next)) <= line;
  let loop = lineage(statementAt(syntax.tree(), isOnHead ? next : offset)).find(
    ({ kind }) => kind === "loop" || kind === "routine",
  );
  if (loop?.kind !== "loop") return undefined;
  for (let outer = enclosingLoop(loop); outer; outer = enclosingLoop(outer)) loop = outer;
  return loop;
}

/** The statements of one body that a selection touches. */
function selected({ syntax }: Text, { start, end }: Span): Statement[] {
  const text = syntax.mask.slice(start, end);
  const [first, last] = [start + text.search(/\S/), start + text.trimEnd().length - 1];
  if (last < start) return [];
  const around = lineage(statementAt(syntax.tree(), last));
  const common = lineage(statementAt(syntax.tree(), first)).find((each) => around.includes(each));
  if (common === undefined) return [];
  const isBody =
    ["block", "routine", "loop"].includes(common.kind) &&
    (first >= Math.max(common.headEnd, common.start + 1) || !common.parent);
  const statements = isBody ? common.children.filter((child) => child.end > first && child.start <= last) : [common];
  const isCode = (each: Statement) =>
    each.kind !== "routine" && (syntax.language === "python" || scopeOf(each).kind === "routine");
  return statements.every(isCode) ? statements : [];
}

function freshName(inner: Statement, { regions }: Outline): string {
  const routine = lineage(inner).find(({ kind, name }) => kind === "routine" && name !== undefined);
  const stem = routine?.name?.replace(/^(?:main|\W.*)$/, "loop") ?? "loop";
  const taken = new Set(regions.map(({ start }) => start.name));
  let name = stem;
  for (let number = 2; taken.has(name); number++) name = `${stem}-${number}`;
  return name;
}

/** Below the unconditional includes or imports that come before any code. */
function preambleLine({ syntax, lines }: Text, limit: number): number {
  let [found, depth] = [0, 0];
  for (let line = 0; line < lines.lineOf(limit); line++) {
    const [text, code] = [lines.at(line), syntax.mask.slice(lines.startOf(line), lines.startOf(line + 1))];
    if (syntax.language === "python") {
      const own = statementAt(syntax.tree(), lines.startOf(line));
      if (/^(?:import|from|")/.test(code) || /^#!|^#.*coding/.test(text))
        found = lines.lineOf(own.parent ? own.end : lines.startOf(line)) + 1;
      else if (code.trim() !== "" && line >= found) break;
      continue;
    }
    if (code.trim() !== "") break;
    depth += Number(/^\s*#\s*if/.test(text)) - Number(/^\s*#\s*endif/.test(text));
    if (/^\s*#\s*(?:include|pragma\s+once)/.test(text) && depth === 0) found = line + 1;
  }
  return found;
}

function returnsIn(statement: Statement): Statement[] {
  if (statement.kind === "exit") return statement.name === "return" ? [statement] : [];
  return statement.kind === "routine" ? [] : statement.children.flatMap(returnsIn);
}

/** A return among the statements gets a STOP too. */
function enclose(text: Text, first: Statement, last: Statement, start: string, stop: string): Edit[] {
  const within = first.parent?.children.filter((each) => each.start >= first.start && each.end <= last.end) ?? [];
  const [opening, closing] = surround(text, first, last, [start], [stop]);
  return [opening, ...within.flatMap(returnsIn).flatMap((exit) => surround(text, exit, exit, [stop], [])), closing];
}

function inC(text: Text, outline: Outline, first: Statement, last: Statement, name: string): Edit[] {
  const isOurs = /#\s*include\s*[<"]ridgeline\.h/.test(text.lines.text);
  const hasMacros =
    /#\s*include\s*[<"]likwid(?:-marker)?\.h/.test(text.lines.text) ||
    outline.regions.some(({ start }) => start.word === "LIKWID_MARKER_START");
  const prefix = isOurs ? "RIDGELINE" : "LIKWID_MARKER";
  const line = preambleLine(text, first.start);
  return [
    ...(isOurs || hasMacros ? [] : [text.lines.insertion(line, line === 0 ? [...cPreamble, ""] : ["", ...cPreamble])]),
    ...enclose(text, first, last, `${prefix}_START("${name}");`, `${prefix}_STOP("${name}");`),
  ];
}

function inFortran(text: Text, first: Statement, last: Statement, name: string): Edit[] {
  const { syntax, lines } = text;
  const routine = scopeOf(first);
  const hasModule = /\buse\s+likwid\b/.test(syntax.mask.slice(routine.start, first.start));
  const use = `${lines.indentAt(routine.children[0]?.start ?? first.start).padEnd(syntax.language === "fortran" ? 0 : 6)}use likwid`;
  const call = (edge: string) => `call likwid_marker${edge}Region("${name}")`;
  return [
    ...(hasModule || routine.kind !== "routine" ? [] : [lines.insertion(lines.lineOf(routine.headEnd) + 1, [use])]),
    ...enclose(text, first, last, call("Start"), call("Stop")),
  ];
}

function inPython(text: Text, first: Statement, last: Statement, name: string): Edit[] {
  const { syntax, lines } = text;
  const [top, bottom] = [lines.lineOf(first.start), lines.lineOf(last.end - 1)];
  const indent = lines.indentAt(first.start);
  const deeper = Array.from({ length: bottom - top }, (_, index) => lines.startOf(top + 1 + index))
    // Not the later lines of a string, whose line ends the mask lacks.
    .filter((start) => syntax.mask[start - 1] === "\n" && lines.at(lines.lineOf(start)).trim() !== "");
  const step = indent.includes("\t") ? "\t" : "    ";
  const head = lines.insertion(top, [`${indent}with ridgeline.region("${name}"):`]);
  return [
    ...(/^import ridgeline\s*$/m.test(syntax.mask)
      ? []
      : [lines.insertion(preambleLine(text, first.start), ["import ridgeline"])]),
    { ...head, text: head.text + step },
    ...deeper.map((start) => ({ start, end: start, text: step })),
  ];
}

/** Nothing where there is no loop at the cursor, or where that is already a region's. */
export function measuring(text: Text, outline: Outline, selection: Span): Remedy | undefined {
  const { language } = text.syntax;
  const isLoop = text.lines.lineOf(selection.start) === text.lines.lineOf(selection.end);
  const loop = isLoop ? loopAt(text, selection.start) : undefined;
  const statements = loop ? [loop] : selection.end > selection.start ? selected(text, selection) : [];
  const [first, last] = [statements[0], statements.at(-1)];
  if (!first || !last || (language === "python" && first.isBare)) return undefined;
  if (loop && outline.regions.some((region) => region.loop?.start === loop.start)) return undefined;
  const name = freshName(first, outline);
  const edits =
    language === "c"
      ? inC(text, outline, first, last, name)
      : (isFortran(language) ? inFortran : inPython)(text, first, last, name);
  return { title: `Measure this ${loop ? "loop" : "selection"}`, edits: edits.filter((edit) => edit.text !== "") };
}
