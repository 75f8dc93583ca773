// Puts statements around others, in each language's own way.
import type { TextLines } from "./lines";
import type { Marker } from "./markers";
import { isFortran, statementAt, type Edit, type Span, type Statement, type Syntax } from "./syntax";

export interface Text {
  syntax: Syntax;
  lines: TextLines;
}

/** Directives that bind to the loop or block below them, and those that close one in Fortran. */
const leading =
  /^\s*(?:#\s*pragma\s+(?!omp\s+(?:barrier|flush|taskwait|section\b|threadprivate|end)|once|endregion)|_Pragma\b|[!c*]\$(?:omp|acc)(?!\s*(?:end|barrier))|[!c](?:dir|gcc)\$)/i;
const trailing = /^\s*[!c*]\$(?:omp|acc)\s+end\s*(.*)/i;

/** The first line of the directives that belong to the statement at `line`, with any `#ifdef` around them. */
export function lineWithDirectives({ syntax, lines }: Text, line: number): number {
  let [first, conditionals] = [line, 0];
  let isBound = false;
  for (let above = line - 1; above >= 0; above--) {
    while (lines.at(above - 1).endsWith("\\")) above--;
    const text = lines.at(above);
    if (syntax.mask.slice(lines.startOf(above), lines.startOf(above + 1)).trim() !== "") break;
    // Fortran's PARALLEL opens a construct with an end of its own, which may lie far beyond this loop.
    if (/^\s*[!c*]\$omp\s+(?:parallel(?!\s*(?:do|loop))|single|master|critical)/i.test(text)) break;
    if (/^\s*#\s*endif/.test(text)) conditionals++;
    if (/^\s*#\s*(?:if|el)/.test(text) && conditionals === 0) break;
    if (/^\s*#\s*if/.test(text)) conditionals--;
    isBound ||= leading.test(text);
    if (isBound && conditionals === 0) [first, isBound] = [above, false];
  }
  return first;
}

/** Whole lines, in front of `first` and behind `last`. A body without braces gets them. */
export function surround(
  text: Text,
  first: Statement,
  last: Statement,
  before: string[],
  after: string[],
): [Edit, Edit] {
  const { syntax, lines } = text;
  const { language, mask } = syntax;
  const [top, bottom] = [lines.lineOf(first.start), lines.lineOf(last.end - 1)];
  const indent = lines.indentAt(first.start).padEnd(language === "fixed-fortran" ? 6 : 0);
  const indented = (added: string[], by = indent) => added.map((each) => by + each);
  const isAlone =
    /^[\s\d]*$/.test(mask.slice(lines.startOf(top), first.start)) &&
    mask.slice(last.end, lines.startOf(bottom + 1)).trim() === "";
  const at = (offset: number, added: string): Edit => ({ start: offset, end: offset, text: added });

  if (isFortran(language) && first.isBare) {
    const inner = indented([...before, ""], `${indent}  `).join(lines.newline);
    const closing = [...indented(after, `${indent}  `), `${indent}end if`];
    return [at(first.start, `then${lines.newline}${inner}`), lines.insertion(bottom + 1, closing)];
  }
  const [open, close] = first.isBare && language === "c" ? [["{"], ["}"]] : [[], []];
  if (!isAlone) {
    const separator = language === "c" ? " " : "; ";
    return [
      at(first.start, [...open, ...before, ""].join(separator)),
      at(last.end, ["", ...after, ...close].join(separator)),
    ];
  }
  const start = lineWithDirectives(text, top);
  const closed = start < top ? trailing.exec(lines.at(bottom + 1))?.[1] : undefined;
  const end = bottom + 1 + Number(/do|simd|loop/i.test(closed ?? ""));
  return [lines.insertion(start, indented([...open, ...before])), lines.insertion(end, indented([...after, ...close]))];
}

/** A marker as a statement of its own, to be written elsewhere. */
export function markerStatement({ syntax, lines }: Text, marker: Marker): string {
  const { start } = statementAt(syntax.tree(), marker.start);
  const prefix = /(?:call\s+|[\w.:>-]*)$/i.exec(lines.text.slice(start, marker.start))?.[0] ?? "";
  return prefix + syntax.code(marker).replace(/\s{2,}/g, " ") + (syntax.language === "c" ? ";" : "");
}

/** Nothing where the marker is a part of a larger statement, or all of a body. */
export function removal({ syntax, lines }: Text, marker: Marker): Edit | undefined {
  const own = statementAt(syntax.tree(), marker.start);
  if (own.kind !== "simple" || own.isBare || /[=(]/.test(syntax.mask.slice(own.start, marker.start))) return undefined;
  const whole: Span = {
    start: lines.startOf(lines.lineOf(own.start)),
    end: lines.startOf(lines.lineOf(own.end - 1) + 1),
  };
  const isAlone = (lines.text.slice(whole.start, own.start) + lines.text.slice(own.end, whole.end)).trim() === "";
  return { start: (isAlone ? whole : own).start, end: (isAlone ? whole : own).end, text: "" };
}
