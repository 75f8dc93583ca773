// What a run shows about annotations. A program may have hundreds, so one finding speaks of all that it concerns.
import { leftOutAnnotations } from "../../metrics/annotations";
import type { CountedPass } from "../../metrics/counting/counted-pass";
import { formatCount } from "../../metrics/format";
import { measuredProcesses, type GatheredRegion } from "../../metrics/tallies";
import { groupBy } from "../../model/grouping";
import type { Recording } from "../../model/recording";
import { recordedIdentity } from "../../model/region-id";
import type { FindingCode } from "../../model/results/finding-codes";
import type { Finding } from "../../model/run";

const mostNamed = 3;

/** `say` gets the annotations' names as a phrase. Without any name there is no finding. */
function noteOn(regions: { name: string }[], code: FindingCode, say: (annotations: string) => string): Finding[] {
  if (regions.length === 0) return [];
  const named = regions.slice(0, mostNamed).map(({ name }) => `"${name}"`);
  if (regions.length > mostNamed) named.push(formatCount(regions.length - mostNamed, "other"));
  const list = new Intl.ListFormat("en-GB").format(named);
  return [{ code, severity: "note", message: say(`${regions.length > 1 ? "annotations" : "annotation"} ${list}`) }];
}

function limits(recording: Recording): Finding[] {
  const processes = measuredProcesses(recording);
  const { tooShort, tooMany } = leftOutAnnotations(processes);
  const findings = noteOn(
    tooShort.map(recordedIdentity),
    "annotations-too-short",
    (annotations) =>
      `Ridgeline left out the ${annotations}: the calls were so short and so many that measuring them slowed the program down.`,
  );
  if (tooMany.length === 0 && !processes.some(({ skippedAnnotations }) => skippedAnnotations)) return findings;
  const message =
    "Some annotations were not measured, because there were too many names or too many were open at once. Their time and counts are in the regions around them. See docs/guides/annotations.md for the limits.";
  return [...findings, { code: "annotations-too-many", severity: "note", message }];
}

function countCaveats(annotations: GatheredRegion[], { caveats }: CountedPass, whole?: GatheredRegion): Finding[] {
  const doubted = annotations.flatMap(({ id, name }) => {
    const caveat = caveats.get(id);
    // The whole program's finding has said it already.
    return caveat && caveat.reason !== (whole && caveats.get(whole.id)?.reason) ? { name, caveat } : [];
  });
  return [...groupBy(doubted, ({ caveat }) => `${caveat.code} ${caveat.outcome}`).values()].flatMap((alike) => {
    const { code = "passes-differ", reason, outcome } = alike[0]?.caveat ?? {};
    return noteOn(alike, code, (names) => `The counts and rates of the ${names} are ${outcome}. ${reason}`);
  });
}

export function annotationFindings(
  recording: Recording,
  timed: GatheredRegion[],
  counted: CountedPass | undefined,
): Finding[] {
  const annotations = timed.filter(({ kind }) => kind === "annotation");
  const whole = timed.find(({ kind }) => kind === "program");
  const unclosed = noteOn(
    annotations.filter(({ tallies }) => tallies.some(({ leftOpen }) => leftOpen)),
    "unclosed-region",
    (names) =>
      `A call of the ${names} never ended on the thread that began it. Neither it nor that thread's later calls are measured.`,
  );
  return [...limits(recording), ...unclosed, ...(counted ? countCaveats(annotations, counted, whole) : [])];
}
