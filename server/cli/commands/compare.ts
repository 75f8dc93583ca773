// `ridgeline compare`.
import { InvalidArgumentError, type Command } from "commander";
import { compareLines, type LineChange } from "../../analysis/compare/lines";
import { compareRuns, regressions, undecidedTime, type Comparison } from "../../analysis/compare/comparison";
import { printable } from "../../model/printable";
import {
  comparisonSections,
  formatRatio,
  linesNote,
  linesTable,
  runWarnings,
  setupTable,
  unmatchedRegions,
} from "../../present/tables/comparison-tables";
import { declarationOf } from "../../metrics/catalog";
import { Problem } from "../../model/problem";
import { describeFailure, type Run } from "../../model/run";
import { describeChange } from "../../present/text/change-text";
import { findReference, findRun } from "../../workspace/store/history";
import { loadRun } from "../../workspace/store/stored-runs";
import { textTable } from "../output/grid";
import { indented, styleOf, type Style } from "../output/terminal";

interface Options {
  failAbove?: number;
  metrics: string;
  lines?: true;
  json?: true;
}

const counted = ["flops", "instructions", "loadBytes", "storeBytes", "memoryBytes"];
/** As with diff. */
export const compareStatuses = { regression: 1, trouble: 2 };

function toShare(text: string): number {
  if (/^\d*\.?\d+%?$/.test(text)) return Number.parseFloat(text) / 100;
  throw new InvalidArgumentError("Give a percentage, such as 5%.");
}

function render(
  before: Run,
  after: Run,
  comparison: Comparison,
  lines: LineChange[] | undefined,
  style: Style,
): string[] {
  const unbroken = { ...style, width: Infinity };
  return [
    ...textTable(setupTable(before, after), style).slice(1),
    ...runWarnings(before, after).flatMap((text) => ["", `${style.paint("yellow", "warning:")} ${printable(text)}`]),
    ...comparisonSections(comparison).flatMap(({ name, summary, table, notes }) => [
      ...["", `${style.paint("bold", printable(name))}: ${style.paint("cyan", printable(summary))}`],
      ...(table.rows.length > 0 ? textTable(table, style) : []),
      ...(notes.length > 0 ? ["", ...notes.flatMap((note) => indented(note, style))] : []),
    ]),
    ...unmatchedRegions(comparison).flatMap((sentence) => ["", printable(sentence)]),
    ...(lines?.length === 0 ? ["", "No line or function stands out in either run."] : []),
    ...(lines?.length
      ? [
          "",
          style.paint("bold", "Lines"),
          ...textTable(linesTable(lines, comparison), unbroken),
          "",
          style.paint("dim", linesNote),
        ]
      : []),
  ];
}

const keysOf = (metrics: string): string[] => metrics.split(",").flatMap((key) => (key === "counted" ? counted : key));

/** A gate that could not look at what it was asked for must not pass. */
function checkJudged(comparison: Comparison, metrics: string): void {
  const { before } = comparison.failures;
  if (before) throw new Problem(`The earlier run ${describeFailure(before)}.`, "Compare with a run that finished.");
  for (const name of metrics === defaultMetrics ? [metrics] : metrics.split(",")) {
    const found = comparison.regions.flatMap((region) =>
      region.metrics.filter(({ key }) => keysOf(name).includes(key)),
    );
    if (found.length === 0)
      throw new Problem(
        `No region has ${name} in both runs.`,
        "Compare runs of the same program, and count with --counting traffic.",
      );
    if (found.every(({ obstacle }) => obstacle === "other caches"))
      throw new Problem(`The runs simulated ${name} with different caches.`, "Give both the same --topology.");
  }
}

function checkTimes(comparison: Comparison, limit: number): void {
  const { name, change } = undecidedTime(comparison, limit) ?? {};
  if (change === undefined) return;
  throw new Problem(
    `The time of ${name ?? ""} cannot be judged: it is ${describeChange(change, "before")}.`,
    change.range
      ? "Run it again on CPUs that are idle, or judge only --metrics counted."
      : "Give both runs the same arguments, count their FLOPs, or declare the region's work.",
  );
}

async function compare(first: string | undefined, second: string, options: Options): Promise<void> {
  const { failAbove, metrics, json } = options;
  const folder = process.cwd();
  const after = await loadRun(await findRun(second, folder));
  const before = await loadRun(
    await (first === undefined ? findReference(after, folder) : findRun(first, folder, after)),
  );
  const comparison = compareRuns(before, after);
  const lines = options.lines && compareLines(before, after);
  if (options.lines && lines === undefined)
    throw new Problem(
      `The ${after.lines ? "earlier" : "later"} run has no results per line.`,
      "Run the program again.",
    );

  const grown = failAbove === undefined ? [] : regressions(comparison, keysOf(metrics), failAbove);
  const failure = failAbove === undefined ? undefined : comparison.failures.after;
  const complaints = [
    ...(failure ? [`the later run ${describeFailure(failure)}`] : []),
    ...grown.map((each) => `${each.region}: ${declarationOf(each.key).label} ${formatRatio(each)}`),
  ];
  const style = styleOf(process.stdout);
  const text = () => [
    ...render(before, after, comparison, lines, style),
    ...(complaints.length > 0 ? [""] : []),
    ...complaints.map((each) => `${style.paint("red", "regression:")} ${printable(each)}`),
  ];
  const warnings = runWarnings(before, after);
  console.log(
    json ? JSON.stringify({ format: 1, ...comparison, warnings, lines, regressions: grown }) : text().join("\n"),
  );

  if (failAbove === undefined) return;
  if (!failure) checkJudged(comparison, metrics);
  if (complaints.length > 0) process.exitCode = compareStatuses.regression;
  else if (keysOf(metrics).includes("time")) checkTimes(comparison, failAbove);
}

const defaultMetrics = "time,counted";

export function addCompareCommand(program: Command): void {
  program
    .command("compare")
    .description("Set two runs side by side, and fail where the later one is worse.")
    .argument(
      "[before]",
      "a result file, a part of a run's id, baseline or previous (default: the baseline, or else the last run that finished)",
    )
    .argument("[after]", "the same, or latest", "latest")
    .option(
      "--fail-above <percent>",
      "exit with 1 if one of the metrics grew by more, such as 5%, or if the later run did not finish",
      toShare,
    )
    .option("--metrics <keys>", `those to judge; counted stands for ${counted.join(", ")}`, defaultMetrics)
    .option("--lines", "also compare the source lines that matter in either run")
    .option("--json", "print JSON")
    .addHelpText(
      "after",
      "\nExamples:\n  ridgeline compare\n  ridgeline compare main.json branch.json --fail-above 5% --metrics counted",
    )
    // A mistyped option must not read as a regression.
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : compareStatuses.trouble))
    .action(compare);
}
