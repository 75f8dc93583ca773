// `--details` and `--region`, and the report that they choose.
import type { Command } from "commander";
import { defaultEvents } from "../../metrics/events";
import type { Run } from "../../model/run";
import { renderGroups, renderRegions, renderRun } from "../output/run-report";
import { renderSummary } from "../output/run-summary";
import type { Style } from "../output/terminal";
import { collect } from "./arguments";
import { chooseRegions } from "./region-choice";

export interface ReportOptions {
  details?: true;
  region?: string[];
  group?: string[];
}

export function addReportOptions(command: Command): void {
  command
    .option("--details", "show every region's tables, and not only a line for each")
    .option(
      "--region <name>",
      "show only this region, in full and with its assembly: a name, a part of one, an id, or a line such as file.c:42; may be repeated",
      collect,
    );
}

/** A timeline gets a group that nobody chose, and which has no headline. */
function hasChosenEvents({ groups = [], events, timeline }: Run): boolean {
  const ofGroups = groups.flatMap((group) => group.events);
  return (
    groups.some(({ headline }) => headline.length > 0 || timeline === undefined) ||
    events.some((name) => !defaultEvents.includes(name) && !ofGroups.includes(name))
  );
}

/** A `--region` that names none of the run's is a `Problem`. */
export function renderReport(run: Run, options: ReportOptions, folder: string, style: Style): string {
  if (options.region) return renderRegions(run, chooseRegions(run.regions, options.region), folder, style);
  if (options.details) return renderRun(run, folder, style);
  // The default events look the same in a run whether or not -g named them.
  const hasTables = hasChosenEvents(run) || (options.group !== undefined && run.events.length > 0);
  return (hasTables ? renderGroups : renderSummary)(run, folder, style);
}
