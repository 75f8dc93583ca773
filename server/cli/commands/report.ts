// `ridgeline report`.
import type { Command } from "commander";
import { hostsOf } from "../../present/tables/job-tables";
import { Problem } from "../../model/problem";
import { findRun } from "../../workspace/store/history";
import { commandLine } from "../../machine/shell";
import { loadRuns } from "../../workspace/store/job-files";
import { renderLines } from "../output/line-report";
import { outputHelp, prepareOutput, writeOutput } from "../output/output-file";
import { renderRun } from "../output/run-report";
import { printStatus, styleOf } from "../output/terminal";

async function report(
  [named = "latest", ...others]: string[],
  options: { lines?: true; output?: string },
): Promise<void> {
  const folder = process.cwd();
  const file = await findRun(named, folder);
  const run = await loadRuns([file, ...others], printStatus);
  const style = styleOf(process.stdout);
  printStatus(`${commandLine(run.command) || "Counted from outside"}, on ${hostsOf(run)} at ${run.date}`);
  if (run.rank)
    printStatus(`This is rank ${run.rank.index} of ${run.rank.size}. Name the files of all ranks to merge them.`);
  if (options.output !== undefined) await writeOutput(await prepareOutput(options.output), run);
  if (!options.lines) process.stdout.write(renderRun(run, folder, style));
  else if (run.lines) process.stdout.write(renderLines(run.lines, folder, style));
  else throw new Problem(`${file} has no results per line.`, "Run the program again.");
}

export function addReportCommand(program: Command): void {
  program
    .command("report")
    .description("Show a stored run again, by region or by source line.")
    .argument(
      "[files...]",
      "a result file, or a stored run's id; the default is the latest run of this folder. The files of an MPI job's ranks are merged",
    )
    .option("--lines", "show the source lines with at least 1% of the time, the FLOPs or the memory traffic")
    .option("-o, --output <file>", outputHelp)
    .addHelpText(
      "after",
      "\nExamples:\n  ridgeline report --lines\n  ridgeline report result.json\n  ridgeline report r_1234_*.json -o job.json",
    )
    .action(report);
}
