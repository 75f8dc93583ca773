// The loop nests of one file, by line, at the level that someone would tune: a whole sweep, but not the time steps round it.
import { calleeOf, feedsData, hasFewPasses, subjectOf, type Callee } from "./data-flow";
import { scan } from "./languages";
import { TextLines, type Text } from "./lines";
import { ancestorsOf, isClosed } from "./loop-nest";
import { isSharedOut, withDirectives } from "./pragmas";
import { lineage, statementAt, type Language, type Span, type Statement } from "./syntax";

/** Lines are 1-based. */
export interface Nest {
  /** Of its `for`, `do` or `while`, or of the statement that is a loop by itself. */
  line: number;
  endLine: number;
  routine: string;
  /** Tells it from the file's others. It holds no line, and no edit above the nest changes it. */
  key: string;
  /** All its loops make only a few passes. */
  isShort?: boolean;
}

interface Loop {
  statement: Statement;
  /** With its directives, to which compilers give the calls that start and end a team of threads. */
  firstLine: number;
  lastLine: number;
  /** The loop directly round it in the same routine. */
  outer?: Loop;
  inner: Loop[];
  /** The outermost loop of its nest. */
  head?: Loop;
}

function statementsIn(outer: Statement): Statement[] {
  return outer.children.flatMap((child) => [child, ...statementsIn(child)]);
}

export class NestIndex {
  private readonly text: Text;
  /** In the order of the text. */
  private readonly loops: Loop[] = [];
  private readonly lambdas: Statement[];
  private readonly nests = new Map<Statement, Nest>();
  private readonly callees = new Map<Statement, Callee>();

  /** No nest reaches over one of `markerLines`, so that each lies wholly inside or outside a marked region. */
  constructor(
    source: string,
    readonly language: Language,
    private readonly markerLines: number[] = [],
  ) {
    this.text = { syntax: scan(source, language), lines: new TextLines(source) };
    const statements = statementsIn(this.text.syntax.tree());
    this.lambdas = statements.filter(({ kind, name }) => kind === "routine" && name === undefined);
    const known = new Map<Statement, Loop>();
    for (const statement of statements.filter(({ kind }) => kind === "loop")) {
      const outer = ancestorsOf(statement).flatMap((each) => known.get(each) ?? [])[0];
      const [firstLine, lastLine] = this.linesOf(withDirectives(this.text, statement));
      const loop = { statement, firstLine, lastLine, outer, inner: [] };
      outer?.inner.push(loop);
      known.set(statement, loop);
      this.loops.push(loop);
    }
  }

  /** The nests that hold a line, from the outside. */
  nestsAt(line: number): Nest[] {
    const nests: Nest[] = [];
    for (let loop = this.loopAt(line); loop; loop = this.headOf(loop).outer) {
      nests.unshift(this.nestOf(this.headOf(loop).statement));
    }
    return nests;
  }

  /** For a statement that loops by itself, as an array expression, a macro or a call of an algorithm does. */
  statementAt(line: number): Nest {
    const around = lineage(this.innermostAt(line));
    // The line may be in the body of a lambda that the statement passes.
    const lambda = around.findIndex(({ kind, name }) => kind === "routine" && name === undefined);
    const statement = around[lambda + 1] ?? this.innermostAt(line);
    if (statement.children.length === 0 || lambda >= 0 || statement.kind === "simple") return this.nestOf(statement);
    // A line such as `for x in xs:` or `if a @ b:` stands for its head alone.
    return { ...this.nestOf(statement), line, endLine: line };
  }

  /** Whether the line has the head or the end of a loop, and so may be the one that controls it. */
  controlsLoop(line: number): boolean {
    const loop = this.loopAt(line);
    return (
      loop !== undefined && (line <= this.linesOf(this.headSpan(loop))[1] || line >= this.linesOf(loop.statement)[1])
    );
  }

  /** Whether the innermost nest at a line gives that line's statement other data in each pass. */
  feedsLine(line: number, callee?: Callee): boolean {
    const innermost = this.loopAt(line);
    const { start, end } = this.innermostAt(line);
    // The line may begin with the loop's own head, which has its counter in any case.
    const body = { start: Math.max(start, innermost?.statement.headEnd ?? 0), end };
    for (let loop = innermost; loop; loop = loop === this.headOf(loop) ? undefined : loop.outer) {
      if (this.feeds(loop, body, callee)) return true;
    }
    return false;
  }

  /** Whether the nest at a line gives other data in each pass to any of the nests inside it. */
  feedsInnerNests(line: number): boolean {
    const loop = this.loopAt(line);
    return loop?.inner.some(({ statement }) => this.feeds(loop, statement)) ?? false;
  }

  /** The first line of the innermost lambda at a line, and the routine in which that stands. */
  lambdaAt(line: number): { line: number; routine: string } | undefined {
    const { lines } = this.text;
    const lambda = this.lambdas.findLast(
      ({ start, end }) => start < lines.startOf(line) && end > lines.startOf(line - 1),
    );
    return lambda && { line: lines.lineOf(lambda.start) + 1, routine: routineOf(lambda)?.name ?? "" };
  }

  routineAt(line: number): string {
    return routineOf(this.innermostAt(line))?.name ?? "";
  }

  /** The routine at a line, as its callers see it. */
  calleeAt(line: number): Callee | undefined {
    const routine = routineOf(this.innermostAt(line));
    if (routine === undefined) return undefined;
    const callee = this.callees.get(routine) ?? calleeOf(this.text.syntax, routine);
    this.callees.set(routine, callee);
    return callee;
  }

  private linesOf({ start, end }: Span): [first: number, last: number] {
    const { lines, syntax } = this.text;
    const lastSign = start + syntax.mask.slice(start, end).trimEnd().length - 1;
    // A directive is blank in the mask, and ends with its line.
    const isDirective = /[#!]\s*\$?(?:omp|acc)/i.test(lines.text.slice(lastSign + 1, end));
    return [lines.lineOf(start) + 1, lines.lineOf(isDirective ? end - 1 : Math.max(start, lastSign)) + 1];
  }

  private headSpan({ statement }: Loop): Span {
    return { start: statement.start, end: statement.headEnd };
  }

  private innermostAt(line: number): Statement {
    const { lines, syntax } = this.text;
    const start = lines.startOf(line - 1);
    const end = lines.startOf(line);
    const first = statementAt(syntax.tree(), start + Math.max(0, syntax.mask.slice(start, end).search(/\S/)));
    // A routine begins at its name, behind its type, and its body may be on the same line.
    const routine = first.children.find(({ kind, name }) => kind === "routine" && name !== undefined);
    if (first.kind !== "simple" || routine === undefined || routine.start >= end) return first;
    return routine.children.find((statement) => statement.start < end) ?? routine;
  }

  private loopAt(line: number): Loop | undefined {
    return this.loops.findLast(({ firstLine, lastLine }) => firstLine <= line && line <= lastLine);
  }

  private feeds({ statement }: Loop, inner: Span, callee?: Callee): boolean {
    const { text } = this;
    const isOneSweep = isClosed(text, statement) || isSharedOut(text, statement.start);
    return isOneSweep || feedsData(text.syntax, statement, inner, callee);
  }

  /** A loop that also runs sweeps which owe it nothing, as a time step with a line of history does, takes in none. */
  private headOf(loop: Loop): Loop {
    const { outer } = loop;
    const isPart = () =>
      outer !== undefined &&
      !this.markerLines.some((line) => outer.firstLine <= line && line <= outer.lastLine) &&
      outer.inner.every((inner) => this.isShort(inner) || this.feeds(outer, inner.statement));
    return (loop.head ??= outer && isPart() ? this.headOf(outer) : loop);
  }

  private isShort({ statement, inner }: Loop): boolean {
    return hasFewPasses(this.text.syntax, statement) && inner.every((each) => this.isShort(each));
  }

  private nestOf(statement: Statement): Nest {
    let nest = this.nests.get(statement);
    if (nest === undefined) {
      const [line, endLine] = this.linesOf(statement);
      const routine = routineOf(statement)?.name ?? "";
      const isShort = this.loops.some((loop) => loop.statement === statement && this.isShort(loop));
      nest = { line, endLine, routine, key: this.keyOf(statement, routine), isShort };
      this.nests.set(statement, nest);
    }
    return nest;
  }

  /** Nests with the same routine and subject are numbered from the end of the file. */
  private keyOf(statement: Statement, routine: string): string {
    const { syntax } = this.text;
    const subject = subjectOf(syntax, statement);
    const peers =
      statement.kind === "loop"
        ? this.loops.filter((loop) => this.headOf(loop) === loop).map((loop) => loop.statement)
        : statementsIn(syntax.tree()).filter(({ kind }) => kind === statement.kind);
    const later = peers.filter(
      (peer) =>
        peer.start > statement.start &&
        (routineOf(peer)?.name ?? "") === routine &&
        subjectOf(syntax, peer) === subject,
    );
    const sign = statement.kind === "loop" ? (this.repeats(statement) ? "*" : "") : "=";
    const twins = later.filter((peer) => statement.kind !== "loop" || this.repeats(peer) === this.repeats(statement));
    return `${routine}:${subject}${sign}${twins.length > 0 ? `#${twins.length + 1}` : ""}`;
  }

  /** It has other nests inside it, and so takes its subject from the first of them. */
  private repeats(statement: Statement): boolean {
    const loop = this.loops.find((each) => each.statement === statement);
    return loop?.inner.some((inner) => this.headOf(inner) === inner) ?? false;
  }
}

function routineOf(statement: Statement): Statement | undefined {
  return lineage(statement).find(({ kind, name }) => kind === "routine" && name !== undefined);
}
