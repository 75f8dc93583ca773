// The vocabulary is the set of identifiers that start or stop a region: Ridgeline's markers, and the wrappers that a
// project builds on them.
import { isFortran, type Language } from "./syntax";

/** `both` is a marker that covers something itself: a macro's argument, an object's life, a `with` or a function. */
export type Edge = "start" | "stop" | "both";

export interface Word {
  edge: Edge;
  /** Which argument names the region, and whether a macro makes a string of it; or the one name that it has. */
  name?: { argument: number; isQuoted?: boolean } | { text: string };
  /** It ends one region and begins the next, so the text does not show which pairs there are. */
  isLap?: boolean;
  /** A function's callers share one site, so a run cannot always tell them apart. */
  form: "marker" | "macro" | "bare-macro" | "function" | "class";
}

export type Words = ReadonlyMap<string, Word>;

export interface Vocabulary {
  words: Words;
  constant: (name: string) => string | undefined;
}

/** Both forms of Fortran have the same words. */
export type Family = "c" | "fortran" | "python";
export const familyOf = (language: Language): Family => (isFortran(language) ? "fortran" : (language as Family));

function markers(pairs: [start: string, stop: string][], both: string[] = []): Words {
  const word = (edge: Edge): Word => ({ edge, name: { argument: 0 }, form: "marker" });
  return new Map([
    ...pairs.flatMap(([start, stop]) => [[start, word("start")] as const, [stop, word("stop")] as const]),
    ...both.map((name) => [name, word("both")] as const),
  ]);
}

export const ownWords: Record<Family, Words> = {
  c: markers([
    ["LIKWID_MARKER_START", "LIKWID_MARKER_STOP"],
    ["likwid_markerStartRegion", "likwid_markerStopRegion"],
    ["RIDGELINE_START", "RIDGELINE_STOP"],
    ["ridgeline_start_at", "ridgeline_stop_at"],
  ]),
  fortran: markers([["likwid_markerstartregion", "likwid_markerstopregion"]]),
  python: markers(
    [
      ["markerstartregion", "markerstopregion"],
      ["ridgeline.start", "ridgeline.stop"],
    ],
    ["ridgeline.region"],
  ),
};

export function ownVocabulary(language: Language): Vocabulary {
  return { words: ownWords[familyOf(language)], constant: () => undefined };
}

const patterns = new WeakMap<Words, RegExp>();

/** Finds each of the words. */
export function patternOf(words: Words): RegExp {
  const pattern =
    patterns.get(words) ?? new RegExp(String.raw`\b(?:${[...words.keys()].join("|").replaceAll(".", "\\.")})\b`, "g");
  patterns.set(words, pattern);
  return pattern;
}
