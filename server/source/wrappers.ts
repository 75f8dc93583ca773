// Tells which of a file's macros and routines only pass a region on to a marker. Their callers are the sites.
import { groupBy } from "../model/grouping";
import { scan } from "./languages";
import { markersIn, type Marker } from "./markers";
import {
  argumentsAt,
  firstLoopIn,
  isFortran,
  scopeOf,
  statementAt,
  type Macro,
  type Statement,
  type Syntax,
} from "./syntax";
import type { Vocabulary, Word } from "./vocabulary";

function edgeOf(markers: Marker[]): Word["edge"] {
  const edges = new Set(markers.map(({ edge }) => edge));
  return edges.size === 1 && markers[0] ? markers[0].edge : "both";
}

const isLap = (markers: Marker[]): boolean => markers[0]?.edge === "stop" && markers.at(-1)?.edge === "start";

/** The one that names the wrapper's region. */
const leadOf = (markers: Marker[]): Marker | undefined => markers.find(({ edge }) => edge !== "stop") ?? markers[0];

function ruleOf({ name, argument }: Marker, parameters: string[], vocabulary: Vocabulary, word: string): Word["name"] {
  const [, quoted, parameter = ""] = /^(#\s*)?(\w+)$/.exec(argument?.text ?? "") ?? [];
  const index = parameters.findIndex((each) => each.toLowerCase() === parameter.toLowerCase());
  const inner = vocabulary.words.get(word)?.name;
  const isQuoted = quoted !== undefined || (inner !== undefined && "isQuoted" in inner && inner.isQuoted === true);
  if (index >= 0) return { argument: index, isQuoted };
  return name === undefined ? undefined : { text: name };
}

function macroWrapper({ parameters, body }: Macro, { language }: Syntax, vocabulary: Vocabulary): Word | undefined {
  const alias = parameters ? undefined : vocabulary.words.get(isFortran(language) ? body.toLowerCase() : body);
  if (alias) return alias;
  // The semicolon keeps a body that begins with # from being a directive.
  const markers = markersIn(scan(`;${body}`, isFortran(language) ? "fortran" : language), vocabulary);
  const first = leadOf(markers);
  if (first === undefined) return undefined;
  const isThroughFunction = first.form === "function" || first.form === "class";
  const form = parameters ? (isThroughFunction ? "function" : "macro") : "bare-macro";
  return {
    edge: edgeOf(markers),
    name: ruleOf(first, parameters ?? [], vocabulary, first.word),
    form,
    isLap: isLap(markers),
  };
}

function parametersOf({ start, headEnd }: Statement, { mask, language }: Syntax): string[] {
  const open = mask
    .slice(start, headEnd)
    .search(isFortran(language) ? /(?<=(?:subroutine|function)\s+\w+\s*)\(/ : /\(/);
  const list = (open < 0 ? undefined : argumentsAt(mask, start + open)?.list) ?? [];
  const name = language === "c" ? /(\w+)\s*(?:\[.*\]\s*)?(?:=[^]*)?$/ : /(\w+)/;
  const names = list.map((span) => name.exec(mask.slice(span.start, span.end).replace(/=[^]*/, ""))?.[1] ?? "");
  return names.filter((each, index) => each !== "void" && !(each === "self" && index === 0));
}

/** A routine's parameter hides a constant of the same name. */
export function withoutShadowedName(marker: Marker, syntax: Syntax): Marker {
  const text = marker.argument?.text ?? "";
  if (marker.name === undefined || marker.name === text || !/^\w+$/.test(text)) return marker;
  const label = isFortran(syntax.language) ? text.toLowerCase() : text;
  const isHidden = parametersOf(scopeOf(statementAt(syntax.tree(), marker.start)), syntax).includes(label);
  return isHidden ? { ...marker, name: undefined, label } : marker;
}

/** A routine with its own loop between its markers, or with a fixed name, is no wrapper: results are shown in it. */
function routineWrapper(
  routine: Statement,
  markers: Marker[],
  syntax: Syntax,
  vocabulary: Vocabulary,
): Word | undefined {
  const [first, last] = [leadOf(markers), markers.at(-1)];
  if (!first || !last || routine.name === undefined || routine.name === "main") return undefined;
  const parameters = parametersOf(routine, syntax);
  const name = ruleOf(first, parameters, vocabulary, first.word);
  const edge = edgeOf(markers);
  const covered = { start: first.end, end: edge === "start" ? routine.end : last.start };
  if (firstLoopIn(routine, covered)) return undefined;
  if (edge === "both" && name === undefined) return undefined;
  const isConstructor = edge === "start" && new RegExp(String.raw`~${routine.name}\s*\(`).test(syntax.mask);
  if (!isConstructor) return { edge, name, form: "function", isLap: isLap(markers) };
  return { edge: "both", name: name ?? (parameters.length === 1 ? { argument: 0 } : undefined), form: "class" };
}

export interface Wrappers {
  words: Map<string, Word>;
  /** The routines among them. Their markers are no sites. */
  routines: Set<Statement>;
}

/** The wrappers around the file's own `markers`. Finding wrappers of these takes another call, with them as words. */
export function wrappersIn(syntax: Syntax, markers: Marker[], vocabulary: Vocabulary): Wrappers {
  const wrappers: Wrappers = { words: new Map(), routines: new Set() };
  const key = (name: string): string => (isFortran(syntax.language) ? name.toLowerCase() : name);
  const mentions = new RegExp([...vocabulary.words.keys()].join("|"), "i");
  for (const macro of syntax.macros.filter(({ body }) => mentions.test(body))) {
    const word = macroWrapper(macro, syntax, vocabulary);
    if (word) wrappers.words.set(key(macro.name), word);
  }
  const byRoutine = groupBy(markers, ({ start }) => scopeOf(statementAt(syntax.tree(), start)));
  for (const [routine, own] of byRoutine) {
    const word = own.some(({ name }) => name !== undefined)
      ? undefined
      : routineWrapper(routine, own, syntax, vocabulary);
    if (word === undefined) continue;
    wrappers.routines.add(routine);
    // Nobody calls a destructor or `__exit__` by name.
    if (/^[A-Za-z]/.test(routine.name ?? "")) wrappers.words.set(routine.name ?? "", word);
  }
  return wrappers;
}
