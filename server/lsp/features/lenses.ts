// The code lenses that start a run, and show each region's headline.
import path from "node:path";
import type { CodeLens, Command } from "vscode-languageserver/node";
import { changeSince } from "../../analysis/compare/comparison";
import { describeChange } from "../../present/text/change-text";
import { headline, marksOf } from "../../present/text/headline";
import type { Region, Run } from "../../model/run";
import { annotationsOf, type Annotation, type Outcome } from "../state/annotations";
import { commands, type RunArguments } from "../protocol";
import type { Result } from "../state/results";
import type { QueuedRun } from "../state/run-queue";
import type { Session } from "../session";

export const stageNames: Record<QueuedRun["stage"], string> = {
  waiting: "Waiting",
  connecting: "Connecting",
  queued: "Waiting in queue",
  build: "Building",
  timed: "Running",
  repeat: "Running again",
  rerun: "Running for the next group",
  confirmation: "Confirming the counts",
  counting: "Counting FLOPs and bytes",
  roofs: "Measuring the roofs",
};

const regionsPerLine = 3;

function action(uri: string, entry: QueuedRun | undefined): Command {
  const target: RunArguments = { uri };
  return entry === undefined
    ? { title: "Run with counters", command: commands.run, arguments: [target] }
    : { title: `${stageNames[entry.stage]}… (cancel)`, command: commands.cancel, arguments: [target] };
}

const summaryTexts = new WeakMap<Region, { against: string; text: string }>();

/** The region's headline and its change. It is kept, since every keystroke asks for all of a file's. */
export function summaryOf(region: Region, run: Run, reference: Result | undefined): string {
  const other = reference?.isBaseline ? "baseline" : "last run";
  const against = other + (reference?.run.date ?? "");
  const known = summaryTexts.get(region);
  if (known?.against === against) return known.text;
  const change = reference && changeSince(reference.run, run, region);
  // A narrow editor cuts the lens off at its end, so the change follows the time at once.
  const parts = headline(region, run.groups).toSpliced(1, 0, ...(change ? [describeChange(change, other)] : []));
  const text = [...marksOf(run), ...(parts.length > 0 ? parts : ["no completed call"])].join(" · ");
  summaryTexts.set(region, { against, text });
  return text;
}

/** A region is named only where its line does not already say the name. */
function summaries({ run, regions, reference }: Outcome, { name: spelt, absence }: Annotation): string[] {
  const titles = regions.slice(0, regionsPerLine).map((region) => {
    const values = summaryOf(region, run, reference);
    return region.name === spelt ? values : `${region.name.replace(/\s+/g, " ")}: ${values}`;
  });
  if (regions.length > regionsPerLine) titles.push(`${regions.length - regionsPerLine} more`);
  if (absence !== undefined) titles.push(absence);
  return titles;
}

/** It comes before the results, where it cannot be cut off. */
function age({ edited, editedElsewhere: [first, ...more] = [] }: Outcome): string[] {
  if (edited) return ["edited since"];
  return first === undefined
    ? []
    : [`${more.length > 0 ? `${more.length + 1} files` : path.basename(first)} edited since`];
}

/** Names the groups of the results beside it. */
function groupChoice(uri: string, { run }: Outcome, command: string | undefined): Command[] {
  const target: RunArguments = { uri };
  const names = run.groups?.filter((group) => group.headline.length > 0).map(({ name }) => name) ?? [];
  return command === undefined ? [] : [{ title: names.join(", ") || "Group", command, arguments: [target] }];
}

function rooflineLink({ regions, file }: Outcome, command: string | undefined): Command[] {
  return command !== undefined && regions.some(({ verdict }) => verdict)
    ? [{ title: "Roofline", command, arguments: [{ runFile: file }] }]
    : [];
}

function timelineLink({ run, file }: Outcome, command: string | undefined): Command[] {
  return command !== undefined && run.timeline ? [{ title: "Timeline", command, arguments: [{ file }] }] : [];
}

function scaleLink(uri: string, { regions }: Outcome, command: string | undefined): Command[] {
  const target: RunArguments = { uri };
  return command !== undefined && regions.some(({ ecm }) => ecm)
    ? [{ title: "Scale", command, arguments: [target] }]
    : [];
}

export function addLenses(session: Session): void {
  const { connection, client, sources, runs } = session;
  connection.onCodeLens(async ({ textDocument: { uri } }): Promise<CodeLens[]> => {
    const source = await sources.current(uri);
    if (source === undefined) return [];
    return (await annotationsOf(session, source)).flatMap((annotation) => {
      const { anchor, outcome } = annotation;
      const start = source.lines.position(anchor.start);
      const labels =
        outcome === undefined
          ? []
          : [...age(outcome), ...summaries(outcome, annotation)].map((title) => ({ title, command: "" }));
      const choice = outcome === undefined ? [] : groupChoice(uri, outcome, client.options.chooseGroupCommand);
      const link = outcome === undefined ? [] : rooflineLink(outcome, client.options.showRooflineCommand);
      const scale = outcome === undefined ? [] : scaleLink(uri, outcome, client.options.scaleCommand);
      const timeline = outcome === undefined ? [] : timelineLink(outcome, client.options.showTimelineCommand);
      return [action(uri, runs.runOf(uri)), ...labels, ...link, ...timeline, ...scale, ...choice].map((command) => ({
        range: { start, end: start },
        command,
      }));
    });
  });
}
