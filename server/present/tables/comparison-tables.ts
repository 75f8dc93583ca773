// Runs and their comparison as text, for the terminal and the editor alike.
import type { LineChange } from "../../analysis/compare/lines";
import type { Comparison, MetricChange, RegionComparison } from "../../analysis/compare/comparison";
import { declarationOf } from "../../metrics/catalog";
import { formatCount, formatMetric, formatPercent, shortened } from "../../metrics/format";
import { lineCatalog } from "../../metrics/line-metrics";
import { isSampled } from "../../model/region-id";
import type { FindingCode } from "../../model/results/finding-codes";
import { argumentsOf, failureOf, findingWith, modelOf, programName, type Run } from "../../model/run";
import { describeChange } from "../text/change-text";
import { sourceLabel } from "../text/metric-text";
import { formatVerdict } from "../text/verdict-text";
import { hostsOf } from "./job-tables";
import { numbers, words, type TextTable } from "./text-table";

export function formatRatio({ ratio, unit, obstacle }: MetricChange): string {
  if (obstacle !== undefined) return `n/a, ${obstacle}`;
  if (ratio === undefined) return "from 0";
  const percent = (100 * (ratio - 1)).toFixed(1);
  const size = ratio >= 2 ? `${ratio.toFixed(1)}x` : Number(percent) === 0 ? "=" : `${ratio > 1 ? "+" : ""}${percent}%`;
  return unit === undefined ? size : `${size} per ${unit}`;
}

export const factLabels = ["Program", "Date", "Commit", "Machine", "Pins", "Status"];

/** What a run was, as pairs of a label and a value. */
export function factsOf(run: Run): [string, string][] {
  const { date, topology, pins, git, job, rank } = run;
  const ranks = job ? formatCount(job.size, "rank") : rank && `rank ${rank.index} of ${rank.size}`;
  const model = modelOf(run);
  const cpuShare = findingWith(run.findings, "cpu-lost")?.cpuShare;
  const values = [
    shortened([programName(run), ...argumentsOf(run)].join(" "), 60),
    new Date(date).toLocaleString(),
    git ? git.commit.slice(0, 8) + (git.modified ? ", modified" : "") : "none",
    model === undefined ? `${hostsOf(run)}, ${topology.cpuName}` : `model of ${model}, timed on ${hostsOf(run)}`,
    [pins?.expression, ranks].filter(Boolean).join(", ") || "none",
    (failureOf(run) ?? "finished") + (cpuShare === undefined ? "" : `, had ${formatPercent(cpuShare)} of its CPU`),
  ];
  return factLabels.map((label, index) => [label, values[index] ?? ""]);
}

export function setupTable(before: Run, after: Run): TextTable {
  const later = factsOf(after);
  return {
    columns: ["", "Before", "After"].map(words),
    rows: factsOf(before).map((fact, index) => [...fact, later[index]?.[1] ?? ""]),
  };
}

const distorting: string[] = [
  ...["crashed", "exit-status", "cancelled", "rank-missing"],
  ...["cpu-lost", "cpu-shared", "oversubscribed", "clock-varied"],
] as const satisfies FindingCode[];

/** The findings of either run that its times cannot be read without, each kind once. */
export function runWarnings(before: Run, after: Run): string[] {
  return Object.entries({ Before: before, After: after }).flatMap(([side, { findings }]) =>
    distorting.flatMap((wanted) => {
      const finding = findings.find(({ code, severity }) => code === wanted && severity !== "note");
      return finding ? `${side}: ${finding.message}` : [];
    }),
  );
}

function changesOfJudgement({ verdict, advice }: RegionComparison): string[] {
  const [earlier, later] = verdict ? [formatVerdict(verdict.before), formatVerdict(verdict.after)] : [];
  return [
    ...(earlier === later ? [] : [`Verdict: was ${earlier ?? ""}; is now ${later ?? ""}.`]),
    ...(advice?.removed ?? []).map(({ title }) => `Advice that no longer applies: ${title}.`),
    ...(advice?.added ?? []).map(({ title, remedy }) => `New advice: ${title}. ${remedy}`),
  ];
}

export interface ComparisonSection {
  name: string;
  summary: string;
  table: TextTable;
  /** Sentences that go below the table. */
  notes: string[];
}

/** A program may have dozens of hot loops, so each has a short table. The JSON has all their metrics. */
const keysOfLoops = ["time", "flopRate", "flops", "vectorShare", "memoryBytes", "instructions"];

function sectionOf(region: RegionComparison): ComparisonSection {
  const { name, change, metrics } = region;
  return {
    name,
    summary: change ? describeChange(change, "before") : "not timed in both runs",
    table: {
      columns: [words("Metric"), ...["Before", "After", "Change"].map(numbers), words("Source")],
      rows: metrics
        .filter(({ key }) => (isSampled(region) ? keysOfLoops.includes(key) : !declarationOf(key).detail))
        .map((each) => [
          declarationOf(each.key).label,
          formatMetric(each.before),
          formatMetric(each.after),
          formatRatio(each),
          sourceLabel(each.after),
        ]),
    },
    notes: changesOfJudgement(region),
  };
}

/** The regions, and then the total. A program without markers has its total as its one region. */
export function comparisonSections({ regions, total }: Comparison): ComparisonSection[] {
  const marked = regions.filter(({ id }) => id !== total.id);
  const whole = regions.find(({ id }) => id === total.id) ?? total;
  return [...marked, { ...whole, name: `Total, ${total.name}` }].map(sectionOf);
}

export function unmatchedRegions({ onlyBefore, onlyAfter }: Comparison): string[] {
  const sentence = (names: string[], when: string) => (names.length > 0 ? [`Only ${when}: ${names.join(", ")}.`] : []);
  return [...sentence(onlyBefore, "before"), ...sentence(onlyAfter, "after")];
}

export const linesNote =
  "Each cell is before → after. A dash stands where that run had no such line, or too little of it to keep.";

/** The traffic of two cache models does not compare, so it has a column only where the total's has a ratio. */
export function linesTable(lines: LineChange[], { total }: Comparison): TextTable {
  const hasTraffic = total.metrics.some(({ key, obstacle }) => key === "memoryBytes" && obstacle === undefined);
  const keys = (["cpuTime", "instructions", "flops", "memoryBytes"] as const).filter(
    (key) => (key !== "memoryBytes" || hasTraffic) && lines.some((line) => (line.after ?? line.before)?.metrics[key]),
  );
  const cell = (side: LineChange["before"], key: string) => {
    const metric = side?.metrics[key];
    return side === undefined ? "-" : metric ? formatMetric(metric) : "n/a";
  };
  return {
    columns: [words("Line"), ...keys.map((key) => numbers(lineCatalog[key].label)), words("Code")],
    rows: lines.map(({ before, after }) => [
      after?.place ?? `was ${before?.place ?? ""}`,
      ...keys.map((key) => `${cell(before, key)} → ${cell(after, key)}`),
      shortened((after ?? before)?.text.replace(/\s+/g, " ") ?? "", 60),
    ]),
  };
}
