// The latest run of each program, seen from a source file.
import { wholeProgram, type Region, type Run } from "../model/run";
import type { Span } from "../source/outline";
import { placeRegions } from "../source/placement";
import { refersTo } from "./file-identity";
import { isSameCode, type Source } from "./sources";

export interface Outcome {
  run: Run;
  /** Empty where the run did not get here. */
  regions: Region[];
  /** The file has changed since the run. */
  edited: boolean;
}

/** A place that has a lens: a START, or the `main` of a file without markers. */
export interface Annotation {
  anchor: Span;
  /** The other places where its hover shows. */
  companions: Span[];
  /** The region's name, where the source spells it out. */
  name: string | null;
  outcome?: Outcome;
}

export interface Result {
  run: Run;
  /** The document whose lens started the run. */
  uri: string;
  /** The files as they were built, by URI. One that was not open then joins when it is first seen. */
  built: Map<string, Source>;
}

/** Those of a run's recorded paths that mean this file. */
async function aliasesOf(file: string, run: Run): Promise<Set<string>> {
  const aliases = new Set<string>();
  for (const recorded of new Set(run.regions.flatMap(({ sites }) => sites.map((site) => site.file)))) {
    if (await refersTo(recorded, file)) aliases.add(recorded);
  }
  return aliases;
}

function placesIn({ outline }: Source): (Annotation & { key?: string })[] {
  if (outline.regions.length === 0) {
    return outline.main === null ? [] : [{ anchor: outline.main, companions: [], name: null }];
  }
  return outline.regions.map(({ key, name, start, loop, stops }) => ({
    key,
    name,
    anchor: start,
    companions: loop === null ? stops : [loop, ...stops],
  }));
}

function annotate(source: Source, { run, built }: Result, aliases: Set<string>): Annotation[] {
  const then = built.get(source.uri) ?? source;
  built.set(source.uri, then);
  const edited = !isSameCode(then.text, source.text);
  const { atMarkers, atLines } = placeRegions(run.regions, then.outline, (site) => aliases.has(site.file));
  const whole = run.regions.filter(({ name, sites }) => name === wholeProgram && sites.length === 0);

  const inSource = placesIn(source).map(({ key, ...place }): Annotation => {
    const regions = key === undefined ? (whole.length > 0 ? whole : undefined) : atMarkers.get(key);
    return regions === undefined ? place : { ...place, outcome: { run, regions, edited } };
  });
  // Nothing in the text ties these to their lines, so they cannot follow an edit.
  const recordedOnly = [...(edited ? [] : atLines)].map(([line, regions]): Annotation => {
    const anchor = { start: { line, character: 0 }, end: { line: line + 1, character: 0 } };
    return { anchor, companions: [], name: null, outcome: { run, regions, edited } };
  });
  return [...inSource, ...recordedOnly];
}

export class Results {
  private newestFirst: Result[] = [];

  add(result: Result): void {
    const others = this.newestFirst.filter(({ run }) => run.command[0] !== result.run.command[0]);
    this.newestFirst = [result, ...others];
  }

  all(): readonly Result[] {
    return this.newestFirst;
  }

  /** The file's places, with the outcome of the newest run that was started from it or passed through it. */
  async annotations(source: Source): Promise<Annotation[]> {
    for (const result of this.newestFirst) {
      const aliases = await aliasesOf(source.file, result.run);
      if (aliases.size > 0 || result.uri === source.uri) return annotate(source, result, aliases);
    }
    return placesIn(source);
  }
}
