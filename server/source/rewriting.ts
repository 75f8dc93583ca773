// Puts statements around others, in each language's own way.
import type { Text } from "./lines";
import type { Marker } from "./markers";
import { withDirectives } from "./pragmas";
import { isFortran, logicalLine, statementAt, type Edit, type Span, type Statement } from "./syntax";

/** Fortran's lines end at a column, so a statement that would pass it moves to the left. */
function indented({ language }: Text["syntax"], indent: string, code: string): string {
  const [first, last] = language === "fixed-fortran" ? [6, 72] : [0, language === "fortran" ? 132 : Infinity];
  return indent.slice(0, Math.max(0, last - code.length)).padEnd(indent.startsWith("\t") ? 0 : first) + code;
}

/**
 * Puts code in front of some statements and behind them, outside their directives, on lines of its own where those begin
 * and end a line. A body without braces gets them.
 */
export function surround(
  text: Text,
  statements: Span & Pick<Statement, "isBare">,
  before: string[],
  after: string[],
): [Edit, Edit] {
  const { syntax, lines } = text;
  const { language, mask } = syntax;
  const { start, end } = withDirectives(text, statements);
  const [top, bottom] = [logicalLine(mask, start), logicalLine(mask, end - 1)];
  const [beginsLine, endsLine] = [mask.slice(top.start, start), mask.slice(end, bottom.end)].map(
    (rest) => rest.trim() === "",
  );
  const indent = lines.indentAt(statements.start + Math.max(0, mask.slice(statements.start).search(/\S/)));
  const linesOf = (added: string[], by = indent) => added.map((each) => indented(syntax, by, each));
  const at = (offset: number, added: string): Edit => ({ start: offset, end: offset, text: added });
  const above = (added: string[]) => lines.insertion(lines.lineOf(top.start), added);
  const below = (added: string[]) => lines.insertion(lines.lineOf(bottom.end - 1) + 1, added);

  if (isFortran(language)) {
    const inner = statements.isBare ? `${indent}  ` : indent;
    const opening = [...(statements.isBare ? ["then"] : []), ...linesOf([...before, ""], inner)];
    const closing = [...linesOf(after, inner), ...linesOf(statements.isBare ? ["end if"] : [])];
    // A label stays in front, so that a jump to it passes the new code too.
    return [
      beginsLine && !statements.isBare ? above(linesOf(before)) : at(start, opening.join(lines.newline).trimStart()),
      endsLine ? below(closing) : at(end, ["", ...closing].join(lines.newline)),
    ];
  }
  const [open, close] = statements.isBare && language === "c" ? [["{"], ["}"]] : [[], []];
  const separator = language === "c" ? " " : "; ";
  const [opening, closing] = [
    [...open, ...before],
    [...after, ...close],
  ];
  const isAfterDirective = end > statements.end;
  return [
    beginsLine ? above(linesOf(opening)) : at(start, [...opening, ""].join(separator)),
    (beginsLine && endsLine) || isAfterDirective ? below(linesOf(closing)) : at(end, ["", ...closing].join(separator)),
  ];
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
