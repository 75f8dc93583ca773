// Tells the counting pass which of a script's lines to count. native/protocol/script_lines.hpp has the format.
import path from "node:path";
import type { Recording } from "../../model/recording";
import type { ProgramSources } from "../hot/program-code";
import { hotShare } from "../hot/selection";
import { sampledStatements, type SampledStatement } from "./sampled-statements";

/** Linux allows a variable 128 KiB. */
const mostCharacters = 30_000;
/** With this many samples, a statement's first one is early in its time. */
const landmarkSamples = 10;

const isCounted = ({ performer }: SampledStatement): boolean => performer === "library";

/** If the probe has to stop following the lines, it names the last of these that ran. That tells when it stopped. */
export const isLandmark = ({ samples }: SampledStatement): boolean => samples >= landmarkSamples;

function entriesOf(statement: SampledStatement): string[] {
  const { file, line, endLine } = statement;
  const lines = Array.from({ length: endLine - line + 1 }, (_, index) => line + index);
  return lines.map((each) => `${isCounted(statement) ? "+" : ""}${each}:${path.basename(file)}/`);
}

/** The variables of the counting pass. Tracing slows the interpreter, so there are none unless a region gains counts. */
export function scriptVariables(timed: Recording[], sources: ProgramSources): Record<string, string> {
  const statements = timed.flatMap((recording) => sampledStatements(recording, sources));
  if (!statements.some((each) => isCounted(each) && each.share >= hotShare / 4)) return {};
  const named = new Set<string>();
  let characters = 0;
  // The probe takes the first entry for a line, and two ranks or two files of one name may disagree.
  for (const statement of [...statements.filter(isCounted), ...statements.filter(isLandmark)]) {
    const entries = entriesOf(statement).filter((entry) => !named.has(entry));
    characters += entries.join("").length;
    if (characters > mostCharacters) break;
    for (const entry of entries) named.add(entry);
  }
  return { RIDGELINE_SCRIPT_LINES: [...named].join("") };
}
