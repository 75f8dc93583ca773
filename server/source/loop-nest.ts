// Which loop the cursor means. Markers within a nest run so often that they take longer than the work between them.
import { assignment, condition, namesIn, printing, stepped } from "./data-flow";
import type { Text } from "./lines";
import { forbidsCalls, isSharedOut, pragmasOf } from "./pragmas";
import { covers, firstLoopIn, isFortran, lineage, logicalLine, statementAt, type Span, type Statement } from "./syntax";

/** The statements around one within its routine, from the inside. */
export function ancestorsOf(inner: Statement): Statement[] {
  const all = lineage(inner).slice(1);
  const routine = all.findIndex(({ kind }) => kind === "routine");
  return routine < 0 ? all : all.slice(0, routine);
}

/** Whether the language or a directive rules out markers anywhere in the statement's body. */
export function isClosed(text: Text, { start, headEnd }: Statement): boolean {
  const head = text.syntax.language === "c" ? "" : text.syntax.mask.slice(start, headEnd);
  return /^(?:\w+\s*:\s*)?(?:do[\s\d,]*concurrent|forall|where)\s*\(/.test(head) || forbidsCalls(text, start);
}

function isWholeBody(outer: Statement, { parent }: Statement): boolean {
  const isOnly = ({ children }: Statement) => children.filter(({ kind }) => kind !== "label").length === 1;
  return isOnly(outer) && (parent === outer || (parent?.kind === "block" && parent.parent === outer && isOnly(parent)));
}

/** `i = 0`, `auto& row : rows`, and `for i, row in`. */
const declared = /(\w+)\s*(?:=(?!=)|:(?!:))|\[([\w\s,]+)\]\s*:|^(?:async\s+)?for\b([\w\s,()]+?)\bin\b/g;

function subscriptsIn(code: string): string {
  const subscripts = code.replace(printing, "").match(/[[(][^;\n]*[\])]|\*\w+\+\+/g);
  return subscripts?.join() ?? "";
}

/**
 * Whether each pass of the outer loop gives the inner one other data, as with the rows of a matrix. One that only repeats
 * the inner one, as time steps do, is no part of its nest.
 */
function walksData({ mask }: Text["syntax"], outer: Statement, inner: Statement): boolean {
  const head = mask.slice(outer.start, outer.headEnd);
  const [before, after] = [mask.slice(outer.headEnd, inner.start), mask.slice(inner.end, outer.end)];
  const isCounted = /\b(?:for|do(?![\s\d,]*while)[\s\d,]+\w+\s*=)/.test(head);
  const counters = [...(isCounted ? namesIn(head, declared) : []), ...namesIn(head, stepped)];
  const varying = new Set(counters.length > 0 ? counters : namesIn(before + after, stepped));
  const varies = (code: string) => (code.match(/\w+/g) ?? []).some((name) => varying.has(name));
  for (const [, name = "", value = ""] of before.matchAll(assignment)) if (varies(value)) varying.add(name);
  if (varies(mask.slice(inner.start, inner.end).replace(printing, ""))) return true;
  // An index that is stepped and never set goes on from one pass to the next.
  const body = mask.slice(outer.headEnd, outer.end);
  const isSet = (name: string) => new RegExp(String.raw`\b${name}\s*=(?!=|\s*${name}\b)`).test(body);
  const running = namesIn(body, stepped).filter((name) => !isSet(name));
  const picking = subscriptsIn(mask.slice(inner.headEnd, inner.end));
  if (picking.match(/\w+/g)?.some((name) => running.includes(name))) return true;
  // A single loop over scratch space is a step in the work on an element, which the statements around it fetch and store.
  const isSingle = firstLoopIn(inner, { start: inner.headEnd, end: inner.end }) === undefined;
  return isSingle && varies(subscriptsIn((before + after).replace(condition, "")));
}

function innermostLoop(text: Text, offset: number): Statement | undefined {
  const { mask, tree } = text.syntax;
  const line = logicalLine(mask, offset);
  const next = line.start + Math.max(0, mask.slice(line.start).search(/\S/));
  const isOnHead = (pragmasOf(text, next)[0]?.start ?? next) < line.end;
  const at = (place: number) => lineage(statementAt(tree(), place)).find(({ kind }) => /loop|routine/.test(kind));
  // The loop may begin later in the line, behind a label or an `else`.
  const begun =
    firstLoopIn(statementAt(tree(), line.start), line) ??
    at(line.start + mask.slice(line.start, line.end).trimEnd().length - 1);
  const loop = begun?.kind === "loop" && covers(line, begun.start) ? begun : at(isOnHead ? next : offset);
  return loop?.kind === "loop" ? loop : undefined;
}

/** The outermost loop of the nest at the offset, or the block around it that has no place for markers. */
export function nestAt(text: Text, offset: number, markers: Span[]): Statement | undefined {
  let nest = innermostLoop(text, offset);
  if (nest === undefined) return undefined;
  for (const outer of ancestorsOf(nest)) {
    const isLoop = outer.kind === "loop";
    // Fortran's loops can share their last statement, and then nothing can follow the inner one.
    const isForced = isClosed(text, outer) || (isLoop && isFortran(text.syntax.language) && outer.end === nest.end);
    const isFree = isLoop && !markers.some(({ start }) => covers(outer, start));
    const belongs = (inner: Statement) =>
      isWholeBody(outer, inner) ||
      isSharedOut(text, outer.start) ||
      (!isSharedOut(text, inner.start) && walksData(text.syntax, outer, inner));
    if (isForced || (isFree && belongs(nest))) nest = outer;
  }
  return nest;
}
