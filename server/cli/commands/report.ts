// `ridgeline report`.
import { Option, type Command } from "commander";
import { hostsOf } from "../../present/tables/job-tables";
import { explain, Problem } from "../../model/problem";
import type { Run } from "../../model/run";
import { findRun } from "../../workspace/store/history";
import { commandLine } from "../../machine/shell";
import { loadRuns } from "../../workspace/store/job-files";
import { renderLines } from "../output/line-report";
import { outputHelp, prepareOutput, writeOutput } from "../output/output-file";
import { addReportOptions, renderReport, type ReportOptions } from "../options/report-options";
import { functionTable } from "../../present/tables/function-table";
import { debugHints } from "../../present/text/footnotes";
import { textTable } from "../output/grid";
import { dimNotes, paragraph, printLines, printStatus, styleOf, type Style } from "../output/terminal";

/** A long name is left to the terminal to break, since it would otherwise be set apart from its numbers. */
function functionLines(run: Run, file: string, style: Style): string[] {
  const sampling = run.lines?.total.timeShare;
  if (run.callTree === undefined) {
    const cause = sampling?.value === null ? explain(sampling) : "Run the program again.";
    throw new Problem(`${file} has no time by function.`, cause);
  }
  const { note = "", ...table } = functionTable(run.callTree);
  return [
    ...textTable(table, { ...style, width: Infinity }),
    ...paragraph(dimNotes([note, ...debugHints(run)], style)),
  ];
}

async function report(
  [named = "latest", ...others]: string[],
  options: ReportOptions & { lines?: true; functions?: true; output?: string },
): Promise<void> {
  const folder = process.cwd();
  const file = await findRun(named, folder);
  const run = await loadRuns([file, ...others], printStatus);
  const style = styleOf(process.stdout);
  printStatus(`${commandLine(run.command) || "Counted from outside"}, on ${hostsOf(run)} at ${run.date}`);
  if (run.rank)
    printStatus(`This is rank ${run.rank.index} of ${run.rank.size}. Name the files of all ranks to merge them.`);
  if (options.output !== undefined) await writeOutput(await prepareOutput(options.output), run);
  if (options.functions) printLines(functionLines(run, file, style));
  else if (!options.lines) process.stdout.write(renderReport(run, options, folder, style));
  else if (run.lines) process.stdout.write(renderLines(run.lines, folder, style));
  else throw new Problem(`${file} has no results per line.`, "Run the program again.");
}

export function addReportCommand(program: Command): void {
  const command = program
    .command("report")
    .description("Show a stored run again, by region, by function or by source line.")
    .argument(
      "[files...]",
      "a result file, or a stored run's id; the default is the latest run of this folder. The files of an MPI job's ranks are merged",
    )
    .addOption(
      new Option("--functions", "show the functions that take the most time themselves").conflicts([
        "lines",
        "details",
        "region",
      ]),
    )
    .addOption(
      new Option(
        "--lines",
        "show the source lines with at least 1% of the time, the FLOPs or the memory traffic",
      ).conflicts(["details", "region"]),
    )
    .option("-o, --output <file>", outputHelp)
    .addHelpText(
      "after",
      "\nExamples:\n  ridgeline report --region solver.c:42\n  ridgeline report --lines\n  ridgeline report result.json\n  ridgeline report r_1234_*.json -o job.json",
    )
    .action(report);
  addReportOptions(command);
}
