// Why a START has no result in a run.
import path from "node:path";
import { statIfPresent, textIfPresent } from "../../machine/optional-files";
import { decodeLines } from "../../model/builds";
import { argumentsOf, type Run } from "../../model/run";
import { trackLines } from "../../source/line-tracking";
import type { Span } from "../../source/syntax";
import { decodeFingerprints } from "../../workspace/store/snapshots";
import type { SourceIndex } from "../../workspace/source-index";
import { refersTo } from "./file-identity";
import { isSameCode, type Source } from "./sources";

export const noResultReasons = {
  unreached: "not reached in the last run",
  uncompiled: "not compiled into the last run",
  unknown: "no result in the last run",
} as const;

export type NoResultReason = (typeof noResultReasons)[keyof typeof noResultReasons];

async function entriesOf<Entry extends { file: string }>(entries: Entry[], file: string, index: SourceIndex) {
  const namesakes = entries.filter((entry) => path.basename(entry.file) === path.basename(file));
  const matches = await Promise.all(namesakes.map((entry) => refersTo(entry.file, file, index)));
  return namesakes.filter((_, position) => matches[position]);
}

/** Where the 0-based lines of the run's time are now. Nothing if the file may have changed in ways that were not recorded. */
async function trackingOf(run: Run, source: Source, index: SourceIndex) {
  const [stored] = await entriesOf(run.sources ?? [], source.file, index);
  if (stored?.fingerprints !== undefined)
    return trackLines(decodeFingerprints(stored.fingerprints), source.fingerprints());
  const [status, saved = ""] = await Promise.all([statIfPresent(source.file), textIfPresent(source.file)]);
  const isSame =
    !stored && (status?.mtimeMs ?? Infinity) <= Date.parse(run.date) && isSameCode(saved, source.lines.text);
  return isSame ? { edited: false, follow: (line: number) => line } : undefined;
}

/** Tells whether an offset lies between an `#if` and its `#endif`. */
function conditionalPlaces(text: string): (offset: number) => boolean {
  const directives = [...text.matchAll(/^[ \t]*#[ \t]*(if|endif)/gm)];
  return (offset) =>
    directives.reduce((depth, { index, 1: word }) => (index > offset ? depth : depth + (word === "if" ? 1 : -1)), 0) >
    0;
}

/** A START is "not reached" only if it was compiled into the program. */
export async function noResultReasonIn(
  run: Run,
  source: Source,
  index: SourceIndex,
): Promise<(start: Span) => NoResultReason> {
  const tracking = await trackingOf(run, source, index);
  if (source.syntax.language === "python") {
    const ranScript = argumentsOf(run).length < run.command.length - 1;
    return () => (ranScript && tracking?.edited === false ? noResultReasons.unreached : noResultReasons.unknown);
  }
  const files = await entriesOf(run.compiled?.files ?? [], source.file, index);
  if (tracking === undefined || files.length === 0) return () => noResultReasons.unknown;
  const hasMarkers = run.compiled?.hasMarkers === true || run.regions.some(({ kind }) => kind === "marker");
  const withCode = new Set(files.flatMap(({ lines }) => decodeLines(lines).map((line) => tracking.follow(line - 1))));
  const hasCode = ({ start, end }: Span): boolean => {
    for (let line = source.lines.lineOf(start); line <= source.lines.lineOf(end); line++)
      if (hasMarkers && withCode.has(line)) return true;
    return false;
  };
  const areOn = source.outline.regions.some(({ start }) => hasCode(start));
  const isConditional = conditionalPlaces(source.lines.text);
  return (start) => {
    if (hasCode(start)) return noResultReasons.unreached;
    // After an edit, its line may be one that can no longer be followed.
    if (tracking.edited) return noResultReasons.unknown;
    // The compiler saw it as it saw the file's other markers, and found that it cannot be reached.
    return areOn && !isConditional(start.start) ? noResultReasons.unreached : noResultReasons.uncompiled;
  };
}
