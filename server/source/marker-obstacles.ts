// Why markers cannot go around some statements: the result would not compile, or would leave the region open.
import { exitsFrom, labelIn } from "./early-exits";
import type { Text } from "./lines";
import { ancestorsOf, isClosed } from "./loop-nest";
import { constructWithoutCalls, forbidsCalls, withDirectives } from "./pragmas";
import { covers, isFortran, lineage, scopeOf, type Span, type Statement } from "./syntax";

/** All that stands before a routine's body, with Python's decorators. */
function headOf({ mask, language }: Text["syntax"], routine: Statement): string {
  if (language !== "python")
    return mask.slice((language === "c" ? (routine.parent ?? routine) : routine).start, routine.headEnd);
  const above = routine.parent?.children.filter(({ start }) => start < routine.start) ?? [];
  const decorators = above.slice(above.findLastIndex(({ start }) => mask[start] !== "@") + 1);
  return mask.slice(decorators[0]?.start ?? routine.start, routine.start);
}

const onDevice = "code for a GPU";

/** What kind of routine it is, if that kind may not call the markers. */
function restrictionOf(text: Text, routine: Statement): string | undefined {
  const { language } = text.syntax;
  const head = headOf(text.syntax, routine);
  if (language === "python")
    return /@[\w.]*(?:jit|vectorize|cfunc|stencil)\b/.test(head)
      ? "a function that is compiled just in time"
      : undefined;
  if (language === "c") {
    const constant = /\bconst(?:expr|eval)\b/.exec(head)?.[0];
    if (constant) return `a ${constant} function`;
    const isOnDevice = /\b(?:__device__|__global__|KOKKOS_\w*(?:FUNCTION|LAMBDA)|RAJA_\w*DEVICE)\b/.test(head);
    return isOnDevice || forbidsCalls(text, routine.parent?.start ?? 0) ? onDevice : undefined;
  }
  // A `module procedure` has its attributes in its interface.
  const declaration = head.startsWith("module procedure")
    ? new RegExp(String.raw`^.*\bmodule\b.*\b(?:subroutine|function)\s+${routine.name}\b`, "m").exec(
        text.syntax.mask,
      )?.[0]
    : undefined;
  const prefixes = (declaration ?? head).replace(/\b(?:subroutine|function|program|procedure)\b.*/, "");
  if (/\battributes\s*\(.*(?:global|device)/.test(prefixes)) return onDevice;
  if (/\b(?:pure|simple)\b/.test(prefixes)) return "a pure procedure";
  return /\belemental\b/.test(prefixes) && !/\bimpure\b/.test(prefixes) ? "an elemental procedure" : undefined;
}

/** An arithmetic IF, a computed GOTO, and the labels of an input or output statement. */
const jumpsWithLabels = /\bif\s*\(.*\)\s*(\d+\s*,[\d ,]+)$|\bgo\s*to\s*\(([\d ,]+)\)|,\s*(?:end|err|eor)\s*=\s*(\d+)/gm;

/** The place of a way out of Fortran's statements that no STOP can be put in front of. */
function unstoppableExit({ mask }: Text["syntax"], statements: Statement[], span: Span): number | undefined {
  const scope = statements[0] && scopeOf(statements[0]);
  const leaves = (label: string) => !covers(span, (scope && labelIn(scope, label))?.start ?? span.start);
  const jump = [...mask.slice(span.start, span.end).matchAll(jumpsWithLabels)].find(([, ...lists]) =>
    lists.join().match(/\d+/g)?.some(leaves),
  );
  if (jump) return span.start + jump.index;
  return exitsFrom(statements).find((exit) =>
    ancestorsOf(exit).some(({ kind, end }) => kind === "loop" && end === exit.end),
  )?.start;
}

/** A sentence with the cause, and one with what to do. */
export function obstacleTo(text: Text, statements: Statement[], span: Span): string | undefined {
  const { syntax, lines } = text;
  const [first] = statements;
  if (first === undefined) return undefined;
  const lineAt = (offset: number) => `line ${lines.lineOf(offset) + 1}`;
  const routines = lineage(first).filter(({ kind }) => kind === "routine");
  const restriction = routines.map((routine) => restrictionOf(text, routine)).find(Boolean);
  if (restriction)
    return `Markers cannot be called from ${restriction}. Measure the statement or the loop that calls it.`;

  const closed = constructWithoutCalls(text, span.start) ?? ancestorsOf(first).findLast((each) => isClosed(text, each));
  if (closed) return `Markers cannot be called within the construct on ${lineAt(closed.start)}. Measure all of it.`;

  const { start, end } = withDirectives(text, span);
  if ((syntax.mask.slice(start, span.start) + syntax.mask.slice(span.end, end)).trim() !== "")
    return `A conditional or a directive holds only a part of this code. Select from ${lineAt(start)} to ${lineAt(end - 1)}.`;

  if (!isFortran(syntax.language)) return undefined;
  const ended = ancestorsOf(first).find((each) => each.kind === "loop" && each.end === span.end);
  if (ended) return `Nothing can follow the last statement of the loop on ${lineAt(ended.start)}. Measure that loop.`;
  const exit = unstoppableExit(syntax, statements, span);
  return exit === undefined
    ? undefined
    : `The jump on ${lineAt(exit)} would leave the region open. Select the statements up to its label too.`;
}
