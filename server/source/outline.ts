// The outline of a source file: its marked regions, each with its START, its STOPs and its loop.
import { scan } from "./languages";
import { markersIn, type Marker } from "./markers";
import { constantsIn } from "./names";
import {
  firstLoopIn,
  isFortran,
  once,
  scopeOf,
  statementAt,
  type Language,
  type Span,
  type Statement,
  type Syntax,
} from "./syntax";
import { familyOf, ownVocabulary, ownWords, type Vocabulary, type Word } from "./vocabulary";
import { withoutShadowedName, wrappersIn } from "./wrappers";

/** A START in the source. */
export interface MarkedRegion {
  start: Marker;
  /** The STOPs in the same routine as the START. There are several where branches each stop the region. */
  stops: Marker[];
  /** A STOP of its name follows, though that may be counted to a later START, as from the other arm of an `if`. */
  isStopped?: boolean;
  /** The head of the first loop inside the region, such as `for (...)`. */
  loop?: Span;
}

export interface Outline {
  syntax: Syntax;
  regions: MarkedRegion[];
  /** The STOPs that follow no matching START in their routine. */
  looseStops: Marker[];
  /** The wrappers that this file defines, and the places of those that are routines. */
  words: Map<string, Word>;
  wrappers: Span[];
  /** Where the program begins, if that is here. */
  main?: Span;
}

/** Beyond this, a chain of wrappers within one file is taken for recursion. */
const deepestWrappers = 8;

/** The test of `__name__`, or else the first line of a file that does more than define things. */
function scriptStart({ mask, tree }: Syntax): Span | undefined {
  const { children } = tree();
  const guard = children.find(({ start, headEnd }) => /^if\b.*\b__name__\b/.test(mask.slice(start, headEnd)));
  if (guard) return { start: guard.start, end: guard.headEnd };
  const acts = children.some(({ kind, start, end }) => {
    const code = mask.slice(start, end);
    return (
      kind === "loop" || (!/^(?:@|(?:async\s+)?def\b|class\b|import\b|from\b)/.test(code) && /[\w\])]\s*\(/.test(code))
    );
  });
  return acts ? { start: 0, end: 0 } : undefined;
}

function findMain(syntax: Syntax): Span | undefined {
  const { mask, language, tree } = syntax;
  if (language === "python") return scriptStart(syntax);
  for (const { 0: word, index: start } of mask.matchAll(
    isFortran(language) ? /program(?<=^[ \t]*program)(?=\s+\w)/gm : /\bmain(?=\s*\()/g,
  )) {
    const { kind, parent } = statementAt(tree(), start);
    if (kind === "routine" && !parent?.parent?.parent) return { start, end: start + word.length };
  }
  return undefined;
}

function loopOf({ start, stops }: MarkedRegion, root: Statement): Span | undefined {
  const own = statementAt(root, start.start);
  const isScoped = start.edge === "both" && own.kind === "block";
  const outer = isScoped ? own : stops.length > 0 ? scopeOf(own) : own.parent;
  const end =
    start.edge === "both" && !isScoped && start.form !== "class" ? start.end : (stops.at(-1)?.start ?? outer?.end);
  const loop = outer && firstLoopIn(outer, { start: start.end, end: end ?? 0 });
  return loop && { start: loop.start, end: loop.headEnd };
}

/** A STOP belongs to the nearest START above it that has its label. One without a label takes the last that is open. */
function pair(markers: Marker[], syntax: Syntax): Pick<Outline, "regions" | "looseStops"> {
  const regions: MarkedRegion[] = [];
  const looseStops: Marker[] = [];
  const earlier = new Map<Statement, { all: MarkedRegion[]; byLabel: Map<string, MarkedRegion[]> }>();
  for (const marker of markers) {
    const scope = scopeOf(statementAt(syntax.tree(), marker.start));
    const inScope = earlier.get(scope) ?? { all: [], byLabel: new Map<string, MarkedRegion[]>() };
    earlier.set(scope, inScope);
    const alike = inScope.byLabel.get(marker.label) ?? [];
    if (marker.edge === "stop") {
      const matching = marker.label === "" ? inScope.all.filter(({ stops }) => stops.length === 0) : alike;
      (matching.at(-1)?.stops ?? looseStops).push(marker);
      for (const other of matching) other.isStopped = true;
      continue;
    }
    const region = { start: marker, stops: [] };
    regions.push(region);
    if (marker.edge !== "start") continue;
    inScope.all.push(region);
    alike.push(region);
    inScope.byLabel.set(marker.label, alike);
  }
  for (const region of regions) region.loop = loopOf(region, syntax.tree());
  return { regions, looseStops };
}

/** `from ridgeline import region` gives our words other spellings. */
function importedWords({ mask, language }: Syntax, { words }: Vocabulary): [string, Word][] {
  const list = language === "python" ? /^\s*from\s+ridgeline\s+import\s+(\([^)]*|.*)/m.exec(mask)?.[1] : undefined;
  return [...(list ?? "").matchAll(/(\w+)(?:\s+as\s+(\w+))?/g)].flatMap(([, name = "", alias = name]) => {
    const word = words.get(`ridgeline.${name}`);
    return word ? [[alias, word]] : [];
  });
}

/** `shared` has the wrappers and constants of the other files. */
export function outlineOf(text: string, language: Language, shared = ownVocabulary(language)): Outline {
  const syntax = scan(text, language);
  const constants = once(() => constantsIn(text, language));
  const constant = (name: string) => (constants().has(name) ? constants().get(name) : shared.constant(name));
  let vocabulary = { ...shared, constant };
  const learn = (words: Iterable<[string, Word]>): boolean => {
    const unknown = [...words].filter(
      ([name, word]) =>
        !ownWords[familyOf(language)].has(name) && JSON.stringify(vocabulary.words.get(name)) !== JSON.stringify(word),
    );
    if (unknown.length > 0) vocabulary = { words: new Map([...vocabulary.words, ...unknown]), constant };
    return unknown.length > 0;
  };
  learn(importedWords(syntax, shared));
  for (let depth = 0; ; depth++) {
    const markers = markersIn(syntax, vocabulary).map((marker) => withoutShadowedName(marker, syntax));
    const { words, routines } = wrappersIn(syntax, markers, vocabulary);
    if (depth < deepestWrappers && learn(words)) continue;
    const sites =
      routines.size === 0
        ? markers
        : markers.filter(({ start }) => !routines.has(scopeOf(statementAt(syntax.tree(), start))));
    return { syntax, ...pair(sites, syntax), words, wrappers: [...routines], main: findMain(syntax) };
  }
}
