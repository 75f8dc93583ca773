// The statements of Fortran, line by line.
import { argumentsAt, deepest, statement, type Statement, type StatementKind } from "../syntax";

/** Matches a statement's label, its construct's name, and the rest. */
const lines = /(?:(\d+)[ \t]+)?(?:([a-z]\w*)[ \t]*:(?!:)[ \t]*)?([^\s;](?:[^\n;]*[^\s;])?)/g;
const routineHead =
  /^(?!end\b)(?:[\w*]+\s*(?:\([^()]*(?:\([^()]*\)[^()]*)*\)\s*)?\s)*?(?:subroutine|function|program)\s+([a-z]\w*)\s*(?:\(|$|bind)/;
const exitStatement = /^(?:(return)\b(?!\s*[=(])|(exit|cycle)(?:\s+(\w+))?$|go\s*to\s*(\d+)$)/;
const endings: [RegExp, StatementKind][] = [
  [/^end\s*(?:do|forall)\b/, "loop"],
  [/^end\s*where\b/, "block"],
  [/^end\s*(?:if|select)\b/, "branch"],
  [/^end(?:\s*(?:subroutine|function|program|procedure)\b.*)?$/, "routine"],
];

class Reader {
  readonly root: Statement;
  /** The statement whose body is being read. */
  private open: Statement;
  /** For `do 10 i = ...`, the label of its last statement. */
  private readonly lastLabels = new Map<Statement, string>();
  /** Within an interface, `module procedure` names a procedure. Elsewhere it begins one. */
  private interfaces = 0;

  constructor(private readonly mask: string) {
    this.open = this.root = statement("block", 0, mask.length);
  }

  read({ 0: whole, 1: label, 2: construct, 3: text = "", index: start }: RegExpExecArray): void {
    const end = start + whole.length;
    const from = end - text.length;
    if (label !== undefined) statement("label", start, from, this.open).name = label;
    const begin = (kind: StatementKind, name?: string): void => {
      this.open = statement(kind, label === undefined ? start : from, this.mask.length, this.open);
      Object.assign(this.open, { headEnd: end, name });
    };
    const ending = text.startsWith("end") ? endings.find(([pattern]) => pattern.test(text)) : undefined;
    const loop = /^do\b(?!\s*[=(%])\s*(\d+)?/.exec(text);
    const masked = this.maskedConstruct(text, from, end);
    const routine = /subroutine|function|program/.test(text) ? routineHead.exec(text) : null;
    if (/^(?:end\s*|abstract\s+)?interface\b(?!\s*[=(%])/.test(text))
      this.interfaces += text.startsWith("end") ? -1 : 1;
    const separate = this.interfaces > 0 ? null : /^module\s+procedure\s+(\w+)$/.exec(text);

    if (ending) this.close(ending[1], start, end);
    else if (this.open.depth >= deepest) this.action(this.open, from, end);
    else if (routine ?? separate) begin("routine", (routine ?? separate)?.[1]);
    else if (loop) {
      begin("loop", construct);
      if (loop[1] !== undefined) this.lastLabels.set(this.open, loop[1]);
    } else if (masked) begin(masked === "forall" ? "loop" : "block");
    else if (/^(?:if\s*\(.*\)\s*then$|select\s*(?:case|type|rank)\b)/.test(text)) {
      begin("branch");
      this.beginArm(end);
    } else if (
      /^(?:else\s*if\b|else(?:\s+(?!where)\w+)?$|case\s*(?:\(|default)|(?:type|class)\s+(?:is|default)\b)/.test(text)
    ) {
      if (this.open.parent?.kind === "branch") {
        this.open.end = start;
        this.open = this.open.parent;
        this.beginArm(end);
      }
    } else this.action(this.open, from, end);
    while (label !== undefined && this.lastLabels.get(this.open) === label) this.close("loop", start, end);
  }

  /** FORALL and WHERE open a construct where no statement follows their brackets. */
  private maskedConstruct(text: string, start: number, end: number): string | undefined {
    const word = /^(?:forall|where)(?=\s*\()/.exec(text)?.[0];
    return word && argumentsAt(this.mask, start + text.indexOf("("))?.end === end ? word : undefined;
  }

  private beginArm(start: number): void {
    this.open = statement("block", start, this.mask.length, this.open);
  }

  /** Also closes what was left open within it. An ending without a beginning closes nothing. */
  private close(kind: StatementKind, start: number, end: number): void {
    let closed: Statement | undefined = this.open;
    while (closed && closed.kind !== kind && closed.kind !== "routine") closed = closed.parent;
    if (closed?.kind !== kind) return;
    for (; this.open !== closed; this.open = this.open.parent ?? closed) this.open.end = start;
    closed.end = end;
    this.open = closed.parent ?? this.root;
  }

  private action(parent: Statement, start: number, end: number): Statement {
    const made = statement("simple", start, end, parent);
    const text = this.mask.slice(start, end);
    const headEnd = /^if\s*\(/.test(text) ? argumentsAt(this.mask, start + text.indexOf("("))?.end : undefined;
    const body = headEnd === undefined ? "" : this.mask.slice(headEnd, end).trimStart();
    const [, leaves, word, loop, label] = exitStatement.exec(text) ?? [];
    if (/^[a-z]/.test(body) && made.depth < deepest) {
      Object.assign(made, { kind: "branch", headEnd });
      this.action(made, end - body.length, end).isBare = true;
    } else if (leaves ?? word ?? label) {
      const name = leaves ?? (label ? "goto" : word === "exit" ? "break" : "continue");
      Object.assign(made, { kind: "exit", name, target: loop ?? label });
    }
    return made;
  }
}

export function fortranStatements(mask: string): Statement {
  const reader = new Reader(mask);
  for (const line of mask.matchAll(lines)) reader.read(line);
  return reader.root;
}
