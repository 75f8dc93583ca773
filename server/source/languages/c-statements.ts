// The statements of C and C++, read off keywords and brackets.
import { deepest, statement, type Statement, type StatementKind } from "../syntax";

const exits = new Map(
  Object.entries({ return: "return", co_return: "return", break: "break", continue: "continue", goto: "goto" }),
);
const headed = new Map<string, StatementKind>([
  ["for", "loop"],
  ["while", "loop"],
  ["if", "branch"],
  ["switch", "switch"],
]);
const notNames = /^(?:__\w+|alignas|decltype|noexcept|requires|operator)$/;

/** Each of these matches at a given place, and is asked only where it ends. */
const patterns = {
  space: /\s*/y,
  word: /\w*/y,
  condition: /\s*(?:constexpr\s*)?(?=\()/y,
  else: /\s*else\b/y,
  catch: /\s*catch\s*(?=\()/y,
  label: /\s*:(?!:)/y,
  case: /(?:[^:;{}]|::)*:/y,
  /** Up to the next sign that matters to a simple statement. */
  plain: /[^;(){}]*/y,
  noBrace: /[^{}]*/y,
  macroCall: /[A-Z][A-Z\d_]+\s*(?=\()/y,
  /** An attribute, or a macro that stands for a pragma. */
  loopPrefix:
    /(?:(?:\[\[[^\]]*\]\]|(?=\w*(?:OMP|PRAGMA|SIMD|UNROLL|IVDEP|VECTOR|PARALLEL|ACC|LOOP))[A-Z\d_]+\s*(?:\((?:[^();]|\([^();]*\))*\))?)\s*)+(?=(?:for|while|do)\b)/y,
  bareMacro: /[A-Z_][A-Z\d_]+(?=\s+(?:for|while|do|if|switch|return)\b)/y,
  nextLine: /[ \t\r]*\n\s*(?=[\w}])/y,
  goesOn: /\s*[;,.({]/y,
};

class Parser {
  private depth = 0;

  constructor(private readonly mask: string) {}

  /** Reads statements into `parent` up to a closing brace, and returns the place after it. */
  list(parent: Statement, from: number): number {
    for (let at = this.skip(from); at < this.mask.length; at = this.skip(at)) {
      if (this.mask[at] === "}") return at + 1;
      at = this.one(parent, at);
    }
    return this.mask.length;
  }

  /** Where the pattern ends, or -1. */
  private match(pattern: RegExp, at: number): number {
    pattern.lastIndex = at;
    return pattern.test(this.mask) ? pattern.lastIndex : -1;
  }

  private skip(at: number): number {
    return Math.max(at, this.match(patterns.space, at));
  }

  private one(parent: Statement, start: number): number {
    const made = statement("simple", start, this.mask.length, parent);
    if (this.depth++ < deepest) made.end = this.read(made);
    this.depth--;
    return made.end;
  }

  private read(made: Statement): number {
    const start = Math.max(made.start, this.match(patterns.loopPrefix, made.start));
    if (this.mask[start] === "{") {
      made.kind = "block";
      return this.list(made, start + 1);
    }
    const wordEnd = this.match(patterns.word, start);
    const word = this.mask.slice(start, wordEnd);
    const kind = headed.get(word);
    const open = kind ? this.match(patterns.condition, wordEnd) : -1;
    if (kind && open >= 0) {
      const end = this.headAndBody(made, kind, this.parentheses(made, open));
      const afterElse = word === "if" ? this.match(patterns.else, end) : -1;
      return afterElse < 0 ? end : this.body(made, afterElse);
    }
    if (word === "do") return this.simple(made, this.headAndBody(made, "loop", wordEnd));
    if (word === "try") {
      let end = this.headAndBody(made, "guard", wordEnd);
      while (this.match(patterns.catch, end) >= 0)
        end = this.body(made, this.parentheses(made, patterns.catch.lastIndex));
      return end;
    }
    if (this.match(patterns.bareMacro, start) >= 0) return wordEnd;
    const labelEnd = word === "" ? -1 : this.match(word === "case" ? patterns.case : patterns.label, wordEnd);
    made.name = labelEnd < 0 ? exits.get(word) : word;
    if (made.name !== undefined) made.kind = labelEnd < 0 ? "exit" : "label";
    if (word === "goto") made.target = /\w+/.exec(this.mask.slice(wordEnd, wordEnd + 100))?.[0];
    return labelEnd < 0 ? this.simple(made, start) : labelEnd;
  }

  private headAndBody(made: Statement, kind: StatementKind, headEnd: number): number {
    made.kind = kind;
    made.headEnd = headEnd;
    return this.body(made, headEnd);
  }

  private body(parent: Statement, from: number): number {
    const start = this.skip(from);
    if (start >= this.mask.length || this.mask[start] === "}") return from;
    const end = this.one(parent, start);
    const body = parent.children.at(-1);
    if (body) body.isBare = body.kind !== "block";
    return end;
  }

  /** Returns the place after them. Braces within are lambdas or initialisers. */
  private parentheses(parent: Statement, open: number): number {
    let at = open + 1;
    for (let depth = 1; depth > 0;) {
      at = this.match(patterns.plain, at);
      const sign = this.mask[at];
      if (sign === undefined || sign === "}") break;
      if (sign === "(") depth++;
      if (sign === ")") depth--;
      at = sign === "{" ? this.braces(parent, "routine", at, at) : at + 1;
    }
    return at;
  }

  private braces(parent: Statement, kind: StatementKind, start: number, open: number): number {
    const made = statement(kind, start, this.mask.length, parent);
    made.headEnd = open;
    if (this.depth++ < deepest) made.end = this.list(made, open + 1);
    this.depth--;
    return made.end;
  }

  /** A named routine begins at its name. A brace in a constructor's initialisers is taken for a part of its head. */
  private definition(made: Statement, open: number): number {
    const head = this.mask.slice(Math.max(made.start, open - 2000), open);
    const named = [...head.matchAll(/(~?\w+)\s*\(/g)].find(([, word = ""]) => !notNames.test(word));
    const isNamed = made.kind === "simple" && named !== undefined && !head.slice(0, named.index).includes("=");
    if (!isNamed) return this.braces(made, /[)\]](?![^]*=\s*$)/.test(head) ? "routine" : "block", open, open);
    made.children.length = 0;
    const routine = statement("routine", open - head.length + named.index, this.closingBrace(open), made);
    Object.assign(routine, { name: named[1], headEnd: open });
    // Most routines have no marker, and are never looked into.
    const { children } = routine;
    const get = (): Statement[] => {
      Object.defineProperty(routine, "children", { value: children });
      this.list(routine, open + 1);
      return children;
    };
    Object.defineProperty(routine, "children", { get });
    return routine.end;
  }

  /** The place after it. */
  private closingBrace(open: number): number {
    let at = open + 1;
    for (let depth = 1; depth > 0 && at < this.mask.length; at++) {
      at = this.match(patterns.noBrace, at);
      depth += this.mask[at] === "{" ? 1 : -1;
    }
    return Math.min(at, this.mask.length);
  }

  /** An expression or a declaration, which may hold the body of a function, a class or a namespace. */
  private simple(made: Statement, from: number): number {
    for (let at = from; ;) {
      at = this.match(patterns.plain, at);
      const sign = this.mask[at];
      if (sign === undefined || sign === "}") return at;
      if (sign === ";") return at + 1;
      if (sign === ")") at++;
      if (sign === "(") {
        const open = at;
        at = this.parentheses(made, open);
        // A macro may bring its own semicolon.
        if (this.match(patterns.macroCall, from) === open && this.match(patterns.nextLine, at) >= 0) return at;
      }
      if (sign === "{") {
        at = this.definition(made, at);
        if (this.match(patterns.goesOn, at) < 0) return at;
      }
    }
  }
}

export function cStatements(mask: string): Statement {
  const root = statement("block", 0, mask.length);
  const parser = new Parser(mask);
  // A stray closing brace ends nothing here.
  for (let at = 0; at < mask.length;) at = parser.list(root, at);
  return root;
}
