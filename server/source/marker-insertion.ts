// "Measure this loop": puts markers around a loop or a selection, and whatever they need at the top.
import { exitsFrom } from "./early-exits";
import type { Text } from "./lines";
import { ancestorsOf, nestAt } from "./loop-nest";
import { obstacleTo } from "./marker-obstacles";
import type { QuickFix } from "./mistakes";
import type { Outline } from "./outline";
import { conditionalsCutBy, constructWithoutCalls } from "./pragmas";
import { newRegionName } from "./region-naming";
import { surround } from "./rewriting";
import { covers, isFortran, lineage, logicalLine, scopeOf, statementAt } from "./syntax";
import type { Edit, Span, Statement } from "./syntax";

/** With an obstacle, it has no edits. */
export interface MarkerInsertion extends QuickFix {
  obstacle?: string;
}

/** Consecutive statements of one body. */
interface Stretch extends Span, Pick<Statement, "isBare"> {
  first: Statement;
  statements: Statement[];
}

/** The project's ordinary build, which has no markers, goes on working. */
const cPreamble = [
  "#ifdef LIKWID_PERFMON",
  "#include <likwid-marker.h>",
  "#else",
  "#define LIKWID_MARKER_START(name)",
  "#define LIKWID_MARKER_STOP(name)",
  "#endif",
];

/** What may not follow a call in Fortran, or is no statement that runs. */
const specification =
  /^(?:(?:use|import|implicit|integer|real|double|complex|logical|character|type|class|procedure|parameter|dimension|common|equivalence|external|intrinsic|save|data|namelist|include|intent|optional|allocatable|pointer|target|(?:abstract\s+)?interface|end\s*(?:type|interface))\b(?!\s*(?:\([^=]*\)\s*)?[=%])|contains$)/;

/** The statements of one body that a selection touches. */
function selected({ syntax: { mask, language, tree } }: Text, { start, end }: Span): Statement[] {
  const text = mask.slice(start, end);
  const [first, last] = [start + text.search(/\S/), start + text.trimEnd().length - 1];
  if (last < start) return [];
  const around = lineage(statementAt(tree(), last));
  const common = lineage(statementAt(tree(), first)).find((each) => around.includes(each));
  if (common === undefined) return [];
  const isBody =
    ["block", "routine", "loop"].includes(common.kind) &&
    (first >= Math.max(common.headEnd, common.start + 1) || !common.parent);
  const touched = isBody ? common.children.filter((child) => child.end > first && child.start <= last) : [common];
  const isLeftOut = (each: Statement) =>
    isFortran(language) && (each.kind === "routine" || specification.test(mask.slice(each.start, each.end)));
  const executable = touched.slice(touched.findLastIndex(isLeftOut) + 1);
  const isIdle = (each: Statement) =>
    each.kind === "label" || (isFortran(language) && /^format\s*\(/.test(mask.slice(each.start, each.end)));
  const runs = (each: Statement) => !isIdle(each);
  const statements = executable.slice(executable.findIndex(runs), executable.findLastIndex(runs) + 1);
  const isCode = (each: Statement) =>
    each.kind !== "routine" && (language === "python" || scopeOf(each).kind === "routine");
  const [head] = statements;
  if (head === undefined || !statements.every(isCode)) return [];
  // Neither the braces of a body nor the values of an initialiser are a statement of their own.
  const isArm =
    head.kind === "block" &&
    !/block|routine/.test(head.parent?.kind ?? "") &&
    (language === "c" || head.parent?.kind !== "loop");
  const whole = ancestorsOf(head).findLast(({ kind }) => kind === "simple") ?? (isArm ? head.parent : undefined);
  return whole ? [whole] : statements;
}

/** The first line from which on all is compiled that is compiled at `limit`. */
function lineInForce(text: Text, offset: number, limit: number): number {
  const left = conditionalsCutBy(text, { start: offset, end: limit }).filter(({ start }) => start < offset);
  return text.lines.lineOf(Math.max(offset, ...left.map(({ end }) => end)));
}

/** Below the includes that come before any code, whose feature macros must be in force before our header. */
function cPreambleLine(text: Text, limit: number): number {
  const { syntax, lines } = text;
  const includes = lines.text.slice(0, syntax.mask.search(/\S/)).matchAll(/^[ \t]*#\s*(?:include|pragma\s+once)/gm);
  const places = [...includes]
    .filter(({ index }) => logicalLine(syntax.mask, index).start === index)
    .map(({ index }) => lineInForce(text, logicalLine(syntax.mask, index).end, limit));
  return places.findLast((line) => lines.startOf(line) <= syntax.mask.search(/\S/)) ?? 0;
}

/** Below the first line's `#!`, the encoding, the docstring, and the imports that come before any code. */
function importLine({ syntax: { mask, tree }, lines }: Text, limit: number): number {
  let line = [1, 0].find((each) => /^#!|^#.*coding[:=]/.test(lines.at(each))) ?? -1;
  for (const { start, end } of tree().children) {
    if (end > limit || !/^(?:import\b|from\b|[ru]?")/i.test(mask.slice(start, end))) break;
    line = lines.lineOf(end - 1);
  }
  return line + 1;
}

/** Each way out of the statements gets a STOP too. */
function enclose(text: Text, stretch: Stretch, start: string, stop: string): Edit[] {
  const [opening, closing] = surround(text, stretch, [start], [stop]);
  return [opening, ...exitsFrom(stretch.statements).flatMap((exit) => surround(text, exit, [stop], [])), closing];
}

function inC(text: Text, stretch: Stretch, name: string, { regions }: Outline): Edit[] {
  const { syntax, lines } = text;
  // A header under `#ifdef LIKWID_PERFMON` does nothing for the ordinary build.
  const isInForce = (offset: number) =>
    offset < stretch.start && lineInForce(text, offset, stretch.start) === lines.lineOf(offset);
  const includes = (pattern: RegExp) =>
    [...lines.text.matchAll(pattern)].some(
      ({ index }) => logicalLine(syntax.mask, index).start === index && isInForce(index),
    );
  const isOurs = includes(/^[ \t]*#\s*include\s*[<"]ridgeline\.h/gm);
  const hasMacros =
    includes(/^[ \t]*#\s*include\s*[<"]likwid(?:-marker)?\.h/gm) ||
    syntax.macros.some((macro) => macro.name === "LIKWID_MARKER_START" && macro.start < stretch.start) ||
    regions.some(
      ({ start }) =>
        start.word === "LIKWID_MARKER_START" &&
        lineInForce(text, start.start, lines.text.length) === lines.lineOf(start.start),
    );
  const prefix = isOurs ? "RIDGELINE" : "LIKWID_MARKER";
  const line = cPreambleLine(text, stretch.start);
  return [
    ...(isOurs || hasMacros ? [] : [lines.insertion(line, line === 0 ? [...cPreamble, ""] : ["", ...cPreamble])]),
    ...enclose(text, stretch, `${prefix}_START("${name}");`, `${prefix}_STOP("${name}");`),
  ];
}

function inFortran(text: Text, stretch: Stretch, name: string): Edit[] {
  const { syntax, lines } = text;
  const routine = scopeOf(stretch.first);
  const hasModule = /\buse\s+(?:likwid|ridgeline)[ \t]*\r?$/m.test(syntax.mask.slice(routine.start, stretch.start));
  const indent = lines.indentAt(routine.children[0]?.start ?? stretch.start);
  const use = `${indent.padEnd(syntax.language === "fortran" ? 0 : 6)}use likwid`;
  const { headEnd } = routine;
  const head = logicalLine(syntax.mask, headEnd);
  const declaration =
    syntax.mask.slice(headEnd, head.end).trim() === ""
      ? lines.insertion(lines.lineOf(head.end), [use])
      : { start: headEnd, end: headEnd, text: lines.newline + use };
  const call = (edge: string) => `call likwid_marker${edge}Region("${name}")`;
  return [
    ...(hasModule || routine.kind !== "routine" ? [] : [declaration]),
    ...enclose(text, stretch, call("Start"), call("Stop")),
  ];
}

function inPython(text: Text, { start: from, end }: Stretch, name: string): Edit[] {
  const { syntax, lines } = text;
  const [top, bottom] = [lines.lineOf(from), lines.lineOf(end - 1)];
  const indent = lines.indentAt(from);
  const deeper = Array.from({ length: bottom - top }, (_, index) => lines.startOf(top + 1 + index))
    // Not the later lines of a string, whose line ends the mask lacks.
    .filter((start) => syntax.mask[start - 1] === "\n" && lines.at(lines.lineOf(start)).trim() !== "");
  const step = indent.includes("\t") ? "\t" : "    ";
  const head = lines.insertion(top, [`${indent}with ridgeline.region("${name}"):`]);
  return [
    ...(/^import ridgeline\s*$/m.test(syntax.mask.slice(0, from))
      ? []
      : [lines.insertion(importLine(text, from), ["import ridgeline"])]),
    { ...head, text: head.text + step },
    ...deeper.map((start) => ({ start, end: start, text: step })),
  ];
}

function stretchOf(statements: Statement[], span?: Span): Stretch | undefined {
  const [first, last] = [statements[0], statements.at(-1)];
  return first && last && { start: first.start, end: last.end, ...span, isBare: first.isBare, first, statements };
}

/** A nest within one of Fortran's constructs without calls, such as `!$acc kernels`, stands for all of that. */
function nestStretch(text: Text, nest: Statement): Stretch | undefined {
  const construct = constructWithoutCalls(text, nest.start);
  if (construct === undefined) return stretchOf([nest]);
  const body = lineage(nest).find(({ start }) => start < construct.start);
  const statements = body?.children.filter(({ start }) => covers(construct, start)) ?? [];
  return stretchOf(statements, { start: construct.start, end: construct.end });
}

/**
 * Nothing where there is no loop at the cursor, or where that is already a region's. `elsewhere` has the names of the
 * regions in other files.
 */
export function markerInsertionAt(
  text: Text,
  outline: Outline,
  selection: Span,
  elsewhere: Iterable<string | undefined> = [],
): MarkerInsertion | undefined {
  const { syntax, lines } = text;
  const { language } = syntax;
  const starts = outline.regions.map(({ start }) => start);
  const chosen = selected(text, selection);
  const isWhole = chosen.some(
    ({ kind, start, end }) => kind === "loop" && selection.start <= start && end <= selection.end,
  );
  const isCursor = lines.lineOf(selection.start) === lines.lineOf(selection.end) && !isWhole;
  const nest = isCursor ? nestAt(text, selection.start, starts) : undefined;
  const stretch = nest ? nestStretch(text, nest) : stretchOf(chosen);
  if (!stretch || (language === "python" && stretch.isBare)) return undefined;
  if (
    nest &&
    outline.regions.some(({ start, loop }) => loop && covers(stretch, loop.start) && start.start < stretch.start)
  )
    return undefined;
  const title = `Measure this ${nest ? "loop" : "selection"}`;
  const obstacle = obstacleTo(text, stretch.statements, stretch);
  if (obstacle !== undefined) return { title, edits: [], obstacle };
  const name = newRegionName(syntax, stretch.first, new Set([...starts.map((each) => each.name), ...elsewhere]));
  const edits = (language === "c" ? inC : isFortran(language) ? inFortran : inPython)(text, stretch, name, outline);
  return { title, edits: edits.filter((edit) => edit.text !== "") };
}
