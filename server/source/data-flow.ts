// Whether the passes of a loop go through data, as those over the rows of a matrix do, or only repeat, as time steps do.
import type { Span, Statement, Syntax } from "./syntax";

/** The names whose values differ from one pass of a loop to the next. */
interface Varying {
  /** The counters, and what is worked out from them. They pick data only in a subscript or a bound. */
  indices: Set<string>;
  /** What was fetched by an index, or is an element of a range. Any use of it is work on that element. */
  elements: Set<string>;
}

const wordsOf = (code: string): string[] => code.match(/[a-z_]\w*/gi) ?? [];
const mentions = (code: string, names: Set<string>): boolean => wordsOf(code).some((word) => names.has(word));

export const namesIn = (code: string, pattern: RegExp): string[] =>
  [...code.matchAll(pattern)].flatMap(([, ...groups]) => wordsOf(groups.join(" ")));

/** `i++`, `--n`, `p += 4` with a number, `i = i + 1` and `node = node->next`. */
export const stepped =
  /(\w+)\s*(?:\+\+|--|[-+]=\s*\d+\s*[;)\n])|(?:\+\+|--)\s*(\w+)|\b(\w+)\s*=\s*\3\s*(?:[-+]\s*\d+\s*[;\n]|->|%|\.)/g;
export const assignment = /(\w+)\s*=(?!=)([^;\n]*)/g;
export const printing = /\b(?:\w*print\w*|write|cout|cerr)\b[^;\n]*/g;
export const condition = /\bif\s*\((?:[^()]|\([^()]*\))*\)/g;

const counter = /(\w+)\s*=(?!=)/g;
/** `auto& row : rows` and `auto [key, value] : map`. */
const rangeElement = /(\w+)\s*(?<!:):(?!:)|\[([\w\s,]+)\]\s*:/g;
/** `t % 2` picks one of two buffers, and no new data. */
const parity = /\(?\s*\w+(?:\s*[-+]\s*1)?\s*\)?\s*(?:%\s*[23]|&\s*1)\b|\bmod(?:ulo)?\s*\([^(),]*,\s*[23]\s*\)/g;
/** Their parentheses are no subscripts. */
const notArrays =
  /^(?:(?:a?(?:sin|cos|tan)h?|exp|log|sqrt|pow|f?abs|f?mod)f?|real|dble|int|float|double|return|sizeof|switch)$/;

/** All that stands in brackets behind a name, such as `i + 1` of `a[i + 1]` or of `a(i + 1)`, and pointers that are followed. */
function subscriptsOf(code: string): string {
  const open: { start: number; isSubscript: boolean }[] = [];
  const found = namesIn(code, /(\w+)\s*->|[=(,;{]\s*\*\s*\(?(\w+)/g);
  for (const { 0: sign, 1: name = "", index } of code.matchAll(/(\w*)\s*[[(]|[\])]/g)) {
    if (sign.endsWith("[") || sign.endsWith("(")) {
      open.push({
        start: index + sign.length,
        isSubscript: sign.endsWith("[") || (name !== "" && !notArrays.test(name)),
      });
      continue;
    }
    const bracket = open.pop();
    if (bracket?.isSubscript) found.push(code.slice(bracket.start, index));
  }
  return found.join();
}

/** Without what never picks data, whatever counter it mentions. */
function workingCode({ mask }: Syntax, { start, end }: Span): string {
  return mask.slice(start, end).replace(printing, "").replace(condition, "").replace(parity, "");
}

/** What varies with the passes of `loop`, in its body up to `offset`. */
function varyingAt(syntax: Syntax, loop: Statement, offset: number): Varying {
  const head = syntax.mask.slice(loop.start, loop.headEnd);
  const isCounted = /\b(?:for|do(?![\s\d,]*while))\b/.test(head);
  const counters = [...(isCounted ? namesIn(head, counter) : []), ...namesIn(head, stepped)];
  const elements = new Set(
    isCounted && syntax.language === "c" && !head.includes(";") ? namesIn(head, rangeElement) : [],
  );
  const isOpenEnded = counters.length + elements.size === 0;
  const inBody = () => namesIn(syntax.mask.slice(loop.headEnd, loop.end), stepped);
  const inCondition = new Set(wordsOf(head));
  const indices = new Set(isOpenEnded ? inBody().filter((name) => inCondition.has(name)) : counters);
  return spreadThrough(workingCode(syntax, { start: loop.headEnd, end: offset }), { indices, elements });
}

const fetches = (code: string, { indices, elements }: Varying): boolean =>
  mentions(code, elements) || mentions(subscriptsOf(code), indices);

/** Adds what the assignments in `code` make of the varying names. */
function spreadThrough(code: string, varying: Varying): Varying {
  for (const [, name = "", value = ""] of code.matchAll(assignment)) {
    if (fetches(value, varying)) varying.elements.add(name);
    else if (mentions(value, varying.indices)) varying.indices.add(name);
  }
  return varying;
}

function picksData(code: string, varying: Varying): boolean {
  // Fortran's loops have no brackets round their bounds.
  if (fetches(code, varying) || mentions((code.match(/\bdo\b.*/g) ?? []).join(), varying.indices)) return true;
  // Arithmetic on scalars alone, such as a fractal's, has its data in the counter itself.
  const hasArrays = /\w\s*\[|\w\s*\([^()]*\)\s*=(?!=)/.test(code.replace(/\b(?:for|while)\b/g, ""));
  return !hasArrays && mentions(code, varying.indices);
}

/** The items in the parentheses behind the first `name` of `code`. */
function listAfter(name: string, code: string): Span[] {
  const open = new RegExp(String.raw`\b${name}\s*\(`, "i").exec(code);
  if (open === null) return [];
  const items: Span[] = [];
  let [depth, start] = [0, open.index + open[0].length];
  const first = start;
  for (const { 0: sign, index } of code.slice(first).matchAll(/[()[\]{},]/g)) {
    depth += "([{".includes(sign) ? 1 : sign === "," ? 0 : -1;
    if (depth > 0 || (depth === 0 && sign !== ",")) continue;
    items.push({ start, end: first + index });
    start = first + index + 1;
    if (depth < 0) break;
  }
  return items;
}

/** What a call's arguments are to the routine that gets them. */
export interface Callee {
  name: string;
  /** For each parameter: it is a mere number to the routine, as the time is, and neither an index nor an address. */
  isPlain: boolean[];
}

export function calleeOf(syntax: Syntax, { name = "", start, headEnd, end }: Statement): Callee {
  const head = syntax.mask.slice(start, headEnd);
  const body = workingCode(syntax, { start: headEnd, end });
  const isPlain = listAfter(name, head).map((item) => {
    const parameter = head.slice(item.start, item.end);
    const indices = new Set(wordsOf(parameter.replace(/=.*/s, "")).slice(-1));
    return !/[*&[<]/.test(parameter) && !picksData(body, spreadThrough(body, { indices, elements: new Set() }));
  });
  return { name, isPlain };
}

function withoutPlainArguments(code: string, { name, isPlain }: Callee, varying: Varying): string {
  return listAfter(name, code)
    .filter(({ start, end }, position) => isPlain[position] && !fetches(code.slice(start, end), varying))
    .reduceRight((text, { start, end }) => text.slice(0, start) + text.slice(end), code);
}

/**
 * Whether each pass of `outer` gives `inner`, a loop or a statement in its body, other data to work on. Any argument of a
 * call may be an index, unless `callee` says otherwise.
 */
export function feedsData(syntax: Syntax, outer: Statement, inner: Span, callee?: Callee): boolean {
  const varying = varyingAt(syntax, outer, inner.end);
  const code = workingCode(syntax, inner);
  return picksData(callee ? withoutPlainArguments(code, callee, varying) : code, varying);
}

const bound = String.raw`-?(?:[12]?\d|3[0-2]|\w*dims?)\b`;
const fewPasses = new RegExp(
  String.raw`\(.*=\s*${bound}\s*;\s*\w+\s*(?:<=?|>=?|!=)\s*${bound}\s*;|\bdo\b.*=\s*${bound}\s*,\s*${bound}\s*$`,
  "i",
);

/** Whether a loop's head gives it a few passes at most, as over three coordinates or eight corners. */
export const hasFewPasses = ({ mask }: Syntax, { start, headEnd }: Statement): boolean =>
  fewPasses.test(mask.slice(start, headEnd));

const keywords = /^(?:for|if|while|do|switch|return|call|forall|where|concurrent)$/;
const longestSearch = 4000;

/** The name of what some code is for: the first array that it writes, or else its sum, its variable or its callee. */
export function subjectOf({ mask }: Syntax, { start, end }: Span): string {
  let code = mask.slice(start, Math.min(end, start + longestSearch)).replace(/\bdo\b[^\n{]*/g, "");
  const brackets = /\[[^[\]()]*\]|\([^[\]()]*\)/g;
  while (code.search(brackets) >= 0) code = code.replace(brackets, "@");
  const patterns = [
    /([a-z_]\w*)\s*@+(?:\s*(?:[.%]|->)\s*\w+@*)*\s*[-+*/]?=(?!=)/gi,
    /([a-z_]\w*)\s*(?:[-+*/]=|=\s*\1\b)/gi,
    /([a-z_]\w*)\s*=(?!=)/gi,
    /([a-z_]\w*)\s*@/gi,
  ];
  return patterns.flatMap((pattern) => namesIn(code, pattern)).find((name) => !keywords.test(name)) ?? "";
}
