// What the languages have in common: code with its comments blanked, and a tree of statements.
//
// The scanners are ours, not a grammar's: they must take unexpanded macros and half-typed code, and go through 10,000
// lines between two keystrokes. They know statements and brackets, and nothing of expressions or types.

export type Language = "c" | "fortran" | "fixed-fortran" | "python";

/** In UTF-16 units from the start of the text, without the end. */
export interface Span {
  start: number;
  end: number;
}

export interface Edit extends Span {
  text: string;
}

/** `switch` is a branch that `break` leaves. A `guard` is a `try`, whose handlers may run after any way out of it. */
export type StatementKind = "simple" | "exit" | "label" | "block" | "loop" | "branch" | "switch" | "guard" | "routine";

export interface Statement extends Span {
  kind: StatementKind;
  /** Where its body begins. */
  headEnd: number;
  /** The children of a branch or a guard are its arms. */
  children: Statement[];
  parent?: Statement;
  /** The root has 0. */
  depth: number;
  /** Of a routine or a label; or for an exit, `return`, `break`, `continue` or `goto`. */
  name?: string;
  /** The label of a `goto`, or the named loop that is left. */
  target?: string;
  /** It is a body without braces or lines of its own, so nothing can be put beside it. */
  isBare?: boolean;
}

export interface Macro extends Span {
  name: string;
  /** Absent where it takes no parentheses. */
  parameters?: string[];
  body: string;
}

export interface Syntax {
  language: Language;
  /**
   * The source in ASCII, with blanks for comments, directives, code that is never compiled and the contents of strings.
   * It is in lower case where the language ignores case. Every position stays where it was. A line end is hidden too
   * where a comment, a string, a directive or a statement goes on over it.
   */
  mask: string;
  /** A part of the source as it was written, without the comments in it. */
  code: (span: Span) => string;
  macros: Macro[];
  /** A block of the whole text, made on first use. */
  tree: () => Statement;
}

/** Scanners do not look into what nests deeper. It is far beyond real code, and well within the stack. */
export const deepest = 300;

export function isFortran(language: Language): boolean {
  return language.endsWith("fortran");
}

export function statement(kind: StatementKind, start: number, end: number, parent?: Statement): Statement {
  const made: Statement = {
    kind,
    start,
    end,
    headEnd: start,
    children: [],
    parent,
    depth: parent ? parent.depth + 1 : 0,
    name: undefined,
    target: undefined,
    isBare: false,
  };
  parent?.children.push(made);
  return made;
}

export function covers({ start, end }: Span, offset: number): boolean {
  return start <= offset && offset < end;
}

/** The whole lines around an offset that nothing can be put between, with the last one's end. */
export function logicalLine(mask: string, offset: number): Span {
  return {
    start: offset > 0 ? mask.lastIndexOf("\n", offset - 1) + 1 : 0,
    end: mask.indexOf("\n", offset) + 1 || mask.length,
  };
}

/** The index of the last of the ascending items that begins at or before the offset, or -1. */
export function lastBefore<Item>(items: ArrayLike<Item>, offset: number, startOf: (item: Item) => number): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (startOf(items[middle] as Item) <= offset) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** The innermost one. */
export function statementAt(root: Statement, offset: number): Statement {
  for (let found = root; ;) {
    const child = found.children[lastBefore(found.children, offset, ({ start }) => start)];
    if (child === undefined || !covers(child, offset)) return found;
    found = child;
  }
}

/** From the statement itself outwards. */
export function lineage(innermost: Statement): Statement[] {
  const all = [];
  for (let each: Statement | undefined = innermost; each; each = each.parent) all.push(each);
  return all;
}

/** The statement's routine, or else the whole text. */
export function scopeOf(inner: Statement): Statement {
  let scope = inner;
  while (scope.kind !== "routine" && scope.parent) scope = scope.parent;
  return scope;
}

/** In the order of the text. */
function loopsIn({ children }: Statement, found: Statement[] = []): Statement[] {
  for (const child of children) {
    if (child.kind === "loop") found.push(child);
    loopsIn(child, found);
  }
  return found;
}

/** A routine may have thousands of regions, and each asks for its loop. */
const knownLoops = new WeakMap<Statement, Statement[]>();

/** The first loop that lies wholly within the span. */
export function firstLoopIn(outer: Statement, span: Span): Statement | undefined {
  const loops = knownLoops.get(outer) ?? loopsIn(outer);
  knownLoops.set(outer, loops);
  for (
    let index = Math.max(
      0,
      lastBefore(loops, span.start, ({ start }) => start),
    );
    index < loops.length;
    index++
  ) {
    const loop = loops[index];
    if (loop === undefined || loop.start >= span.end) break;
    if (loop.start >= span.start && loop.end <= span.end) return loop;
  }
  return undefined;
}

/** The arguments in the brackets that open at `open`, trimmed, and where those end. */
export function argumentsAt(mask: string, open: number): { list: Span[]; end: number } | undefined {
  const list: Span[] = [];
  const signs = /[()[\]{},;]/g;
  signs.lastIndex = open;
  for (let depth = 0, from = open + 1, sign = signs.exec(mask); sign; sign = signs.exec(mask)) {
    if ("([{".includes(sign[0])) depth++;
    else if (")]}".includes(sign[0])) depth--;
    if (depth === 0 || (depth === 1 && sign[0] === ",")) {
      const text = mask.slice(from, sign.index);
      const start = from + text.length - text.trimStart().length;
      if (text.trim() !== "" || list.length > 0) list.push({ start, end: start + text.trim().length });
      from = sign.index + 1;
    }
    if (depth === 0) return { list, end: from };
    // A bracket that was just typed must not swallow the file.
    if (sign.index > open + 4000) break;
  }
  return undefined;
}

export function once<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}
