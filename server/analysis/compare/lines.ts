// The source lines of two runs, side by side.
import { matters } from "../../metrics/line-metrics";
import { groupBy } from "../../model/grouping";
import type { Lines } from "../../model/results/lines";
import type { Metrics } from "../../model/metric";
import type { Run } from "../../model/run";

/** A source line, or a function without line information. */
interface Code {
  /** `a.c:14`, or the function's module. */
  place: string;
  text: string;
  metrics: Metrics;
}

/** A side is absent where its run had no such code, or too little of it to keep. */
export interface LineChange {
  before?: Code;
  after?: Code;
}

const nameOf = (file: string): string => file.replace(/^.*\//, "");

/** A line is known by its text, since edits move it, and by its file's name alone, since checkouts lie in other folders. */
function codeOf({ source, functions }: Lines): Map<string, Code[]> {
  const all = [
    ...source
      .toSorted((a, b) => a.file.localeCompare(b.file) || a.line - b.line)
      .map(({ file, line, text, metrics }) => ({
        key: `${nameOf(file)}\0${text?.replace(/\s/g, "") ?? line}`,
        code: { place: `${nameOf(file)}:${line}`, text: text?.trim() ?? "", metrics },
      })),
    ...functions.map(({ module, name, metrics }) => {
      const code = { place: nameOf(module ?? "made at run time"), text: name ?? "(no symbol)", metrics };
      return { key: `${code.place}\0${code.text}`, code };
    }),
  ];
  return new Map([...groupBy(all, ({ key }) => key)].map(([key, alike]) => [key, alike.map(({ code }) => code)]));
}

/** The lines that matter in either run, with the greatest change of CPU time first. Nothing if a run has no lines. */
export function compareLines({ lines: before }: Run, { lines: after }: Run): LineChange[] | undefined {
  if (before === undefined || after === undefined) return undefined;
  const [earlier, later] = [codeOf(before), codeOf(after)];
  const pairs = [...new Set([...later.keys(), ...earlier.keys()])].flatMap((key): LineChange[] => {
    const [a = [], b = []] = [earlier.get(key), later.get(key)];
    return (a.length > b.length ? a : b).map((_, index) => ({ before: a[index], after: b[index] }));
  });
  const shift = (pair: LineChange, key: string): number =>
    Math.abs((pair.after?.metrics[key]?.value ?? 0) - (pair.before?.metrics[key]?.value ?? 0));
  return pairs
    .filter(
      (pair) => matters(pair.before?.metrics ?? {}, before.total) || matters(pair.after?.metrics ?? {}, after.total),
    )
    .sort((a, b) => shift(b, "cpuTime") - shift(a, "cpuTime") || shift(b, "instructions") - shift(a, "instructions"));
}
