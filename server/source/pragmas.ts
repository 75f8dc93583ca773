// The directives around statements: `#if` and its kin, and those of OpenMP, OpenACC and the compilers.
import type { Text } from "./lines";
import { isFortran, logicalLine, type Span, type Syntax } from "./syntax";

/** A directive spans whole lines. Its text is one line without the sentinel: `omp parallel do private(i)`. */
interface Directive extends Span {
  text: string;
}

interface Directives {
  pragmas: Directive[];
  conditionals: Directive[];
  /** In Fortran, from a directive to the end of its END directive. */
  constructs: Directive[];
}

const sentinels = {
  c: /^[ \t]*(?:#[ \t]*(?:pragma\b|(?=if|el|endif)())|_Pragma\s*\(\s*")/gm,
  fortran: /^[ \t]*(?:#[ \t]*(?=if|el|endif)()|[!c*](?:\$(?=omp|acc)|(?=(?:dir|dec|gcc)\$)))/gim,
};

const ofLoops = /^(?:omp|acc)[a-z ]*?\b(?:(?:parallel)?do|for|simd|(?:task)?loop|distribute|tile|unroll)\b/;
const bindsInFortran = new RegExp(String.raw`${ofLoops.source}|^omp atomic|^(?:dir|dec|gcc)\$`);
const standsAlone =
  /^(?:omp (?:barrier|flush|taskwait|section\b|threadprivate|scan|cancel|target (?:update|enter|exit)|end)|acc (?:update|enter|exit|wait|end)|once|(?:end)?region)/;

/** What the compiler turns into vector lanes or code for a device, or shares out, has no place for a call of ours. */
const withoutCalls =
  /^(?:omp (?:target(?! ?(?:data|update|enter|exit))|teams|(?:parallel ?)?workshare|[a-z ]*\b(?:simd|loop)\b|.*\b(?:collapse|ordered) ?\()|acc (?:parallel|kernels|serial|loop|routine))/;

function constructsOf(pragmas: Directive[]): Directive[] {
  const open: Directive[] = [];
  return pragmas.flatMap((pragma) => {
    const [, family, name] = /^(omp|acc) end ?([a-z ]+?) ?(?:nowait|copyprivate|[(,!]|$)/.exec(pragma.text) ?? [];
    if (name === undefined) {
      open.push(pragma);
      return [];
    }
    const wanted = `${family}${name}`.replaceAll(" ", "");
    const index = open.findLastIndex(({ text }) => {
      const spelt = text.replaceAll(" ", "");
      // A loop's directive needs no END, so PARALLEL DO may stand between PARALLEL and its END.
      return spelt.startsWith(wanted) && (ofLoops.test(`${family} ${name}`) || !ofLoops.test(text));
    });
    const [opening] = index < 0 ? [] : open.splice(index, 1);
    return opening ? { ...opening, end: pragma.end } : [];
  });
}

function readDirectives({ syntax: { mask, language }, lines }: Text): Directives {
  const [pragmas, conditionals]: [Directive[], Directive[]] = [[], []];
  const matches = language === "python" ? [] : lines.text.matchAll(sentinels[language === "c" ? "c" : "fortran"]);
  for (const { 0: sentinel, 1: conditional, index: start } of matches) {
    const line = logicalLine(mask, start);
    if (language === "c" ? line.start !== start : mask.slice(start, start + sentinel.length).trim() !== "") continue;
    const end = language === "c" ? line.end : lines.startOf(lines.lineOf(start) + 1);
    const written = lines.text.slice(start + sentinel.length, end).toLowerCase();
    const text = (language === "c" ? written : written.replace(/!.*/, "")).replace(/[\s\\]+/g, " ").trim();
    const previous = pragmas.at(-1);
    const goesOn =
      language === "fortran"
        ? previous?.text.endsWith("&")
        : language === "fixed-fortran" && /^(?:omp|acc)[^ 0]/.test(text);
    if (conditional !== undefined) conditionals.push({ start, end, text });
    else if (previous && goesOn)
      Object.assign(previous, { end, text: `${previous.text.replace(/ ?&$/, "")} ${text.slice(4).trim()}` });
    else pragmas.push({ start, end, text });
  }
  return { pragmas, conditionals, constructs: isFortran(language) ? constructsOf(pragmas) : [] };
}

const known = new WeakMap<Syntax, Directives>();

function directivesOf(text: Text): Directives {
  const directives = known.get(text.syntax) ?? readDirectives(text);
  known.set(text.syntax, directives);
  return directives;
}

/** The directives that apply to the statement which begins at the offset, from the top. */
export function pragmasOf(text: Text, offset: number): Directive[] {
  const { mask, language } = text.syntax;
  const codeEnd = mask.slice(0, offset).trimEnd().length;
  const above = directivesOf(text).pragmas.filter(({ start }) => start >= codeEnd && start < offset);
  const binds = (each: Directive) =>
    !standsAlone.test(each.text) && (!isFortran(language) || bindsInFortran.test(each.text));
  return above.slice(above.findLastIndex((each) => !binds(each)) + 1);
}

/** The macros in front of a loop of C that stand for directives, such as `OMP_FOR(collapse(2))`. */
function macrosOf({ syntax }: Text, offset: number): string {
  return /^[A-Z_][^;{}]*?(?=\bfor\s*\()/.exec(syntax.mask.slice(offset, offset + 400))?.[0] ?? "";
}

/** Whether the iterations of the loop at the offset are shared out among threads. */
export function isSharedOut(text: Text, offset: number): boolean {
  return (
    /for|parallel|task/i.test(macrosOf(text, offset)) ||
    pragmasOf(text, offset).some((each) => ofLoops.test(each.text) && !/^omp (?:simd|tile|unroll)/.test(each.text))
  );
}

export function forbidsCalls(text: Text, offset: number): boolean {
  return (
    /collapse|simd|target/i.test(macrosOf(text, offset)) ||
    pragmasOf(text, offset).some((each) => withoutCalls.test(each.text))
  );
}

/** The outermost of Fortran's constructs without calls that begins before the offset and ends after it. */
export function constructWithoutCalls(text: Text, offset: number): Span | undefined {
  return directivesOf(text).constructs.findLast(
    (construct) => construct.start < offset && offset < construct.end && withoutCalls.test(construct.text),
  );
}

/** Each conditional from its `#if` to the end of its `#endif`, with the starts of all its lines. */
function conditionalsOf(text: Text): (Span & { edges: number[] })[] {
  const open: number[][] = [];
  return directivesOf(text).conditionals.flatMap(({ start, end, text: word }) => {
    if (word.startsWith("if")) open.push([]);
    open.at(-1)?.push(start);
    const edges = word.startsWith("endif") ? open.pop() : undefined;
    return edges ? { start: edges[0] ?? start, end, edges } : [];
  });
}

/** The conditionals of which the span holds some lines, but not all. */
export function conditionalsCutBy(text: Text, { start, end }: Span): Span[] {
  return conditionalsOf(text).filter(({ edges }) => {
    const inside = edges.filter((edge) => start <= edge && edge < end).length;
    return inside > 0 && inside < edges.length;
  });
}

/** The span of some statements with their directives, widened until it cuts no construct and no conditional. */
export function withDirectives(text: Text, statements: Span): Span {
  let { start, end } = statements;
  start = pragmasOf(text, start)[0]?.start ?? start;
  for (;;) {
    const span = { start, end };
    const isInside = (offset: number) => span.start <= offset && offset < span.end;
    const cut = [
      ...directivesOf(text).constructs.filter((each) => isInside(each.start) !== isInside(each.end - 1)),
      ...conditionalsCutBy(text, span),
    ];
    start = Math.min(start, ...cut.map((each) => each.start));
    end = Math.max(end, ...cut.map((each) => each.end));
    if (start === span.start && end === span.end) return span;
  }
}
