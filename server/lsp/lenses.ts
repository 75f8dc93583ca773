import type { CodeLens, Command } from "vscode-languageserver/node";
import { headline } from "../metrics/headline";
import { commands, type RunArguments } from "./protocol";
import type { Annotation, Outcome } from "./results";
import type { Job } from "./run-queue";
import type { Session } from "./session";

export const stageNames: Record<Job["stage"], string> = {
  waiting: "Waiting",
  build: "Building",
  timed: "Running",
  rerun: "Running for the next group",
  counting: "Counting FLOPs and bytes",
  roofs: "Measuring the roofs",
};

const regionsPerLine = 3;

function action(uri: string, job: Job | undefined): Command {
  const target: RunArguments = { uri };
  return job === undefined
    ? { title: "Run with counters", command: commands.run, arguments: [target] }
    : { title: `${stageNames[job.stage]}… (cancel)`, command: commands.cancel, arguments: [target] };
}

/** A region is named only where its line does not already say the name. */
function summaries({ run, regions, edited }: Outcome, spelt: Annotation["name"]): string[] {
  const titles = regions.slice(0, regionsPerLine).map((region) => {
    const values = headline(region, run.groups).join(" · ") || "no completed call";
    return region.name === spelt ? values : `${region.name.replace(/\s+/g, " ")}: ${values}`;
  });
  if (regions.length > regionsPerLine) titles.push(`${regions.length - regionsPerLine} more`);
  if (regions.length === 0) titles.push("not reached in the last run");
  return edited ? [...titles, "edited since"] : titles;
}

/** Names the groups of the results beside it. */
function groupChoice(uri: string, { run }: Outcome, command: string | undefined): Command[] {
  const target: RunArguments = { uri };
  const names = run.groups?.filter((group) => group.headline.length > 0).map(({ name }) => name) ?? [];
  return command === undefined ? [] : [{ title: names.join(", ") || "Group", command, arguments: [target] }];
}

function rooflineLink({ regions }: Outcome, command: string | undefined): Command[] {
  return command !== undefined && regions.some(({ verdict }) => verdict) ? [{ title: "Roofline", command }] : [];
}

export function refreshLenses({ connection, client }: Session): void {
  if (!client.capabilities.workspace?.codeLens?.refreshSupport) return;
  connection.sendRequest("workspace/codeLens/refresh").catch(() => undefined);
}

export function addLenses({ connection, client, sources, results, runs }: Session): void {
  connection.onCodeLens(async ({ textDocument: { uri } }): Promise<CodeLens[]> => {
    const source = await sources.current(uri);
    const annotations = source === undefined ? [] : await results.annotations(source);
    return annotations.flatMap(({ anchor: { start }, name, outcome }) => {
      const labels = outcome === undefined ? [] : summaries(outcome, name).map((title) => ({ title, command: "" }));
      const choice = outcome === undefined ? [] : groupChoice(uri, outcome, client.options.chooseGroupCommand);
      const link = outcome === undefined ? [] : rooflineLink(outcome, client.options.showRooflineCommand);
      return [action(uri, runs.jobOf(uri)), ...labels, ...link, ...choice].map((command) => ({
        range: { start, end: start },
        command,
      }));
    });
  });
}
