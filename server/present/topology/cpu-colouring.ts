// One metric of one region, by the CPU that each thread ran on.
import { declarationOf, inDisplayOrder } from "../../metrics/catalog";
import { formatCount, formatMetric, formatValue } from "../../metrics/format";
import { threadEstimates } from "../tables/region-table";
import type { KnownMetric, Metric } from "../../model/metric";
import type { Region, RegionThread, Run } from "../../model/run";
import type { Topology } from "../../model/node/topology";
import { describeCacheModel } from "../text/cache-text";
import { explainSource } from "../text/metric-text";

export interface ColouredCpu {
  cpu: number;
  /** The value's place on the colour scale, from 0 to 1. Null where the value is unavailable. */
  level: number | null;
  text: string;
  /** A sentence for each thread that ran there. */
  detail: string;
}

export interface Colouring {
  /** What there is to choose from, and what was taken. */
  regions: string[];
  region: string;
  metrics: { key: string; label: string }[];
  metric: string;
  cpus: ColouredCpu[];
  /** The ends of the scale, which starts at 0 so that small differences look small. Absent without a value. */
  scale?: { low: string; high: string };
  /** Where the values came from, and what to bear in mind. */
  notes: string[];
}

/** In a run that models another machine, a thread that was timed is this machine's and has no place on that one. */
function threadsOf({ threads }: Region, { modelled }: Run): RegionThread[] {
  return modelled ? threads.filter(({ metrics }) => typeof metrics.time?.value !== "number") : threads;
}

/** A thread leaves out what is unavailable for its whole region. */
function metricOf(thread: RegionThread, region: Region, key: string): Metric {
  const whole = region.metrics[key];
  if (whole?.value === null) return thread.metrics[key] ?? whole;
  return thread.metrics[key] ?? { value: null, source: "unavailable", reason: "This thread has no such value." };
}

const isKnown = (metric: Metric): metric is KnownMetric => metric.value !== null;
const highestOf = (metrics: Metric[]) => metrics.filter(isKnown).sort((a, b) => b.value - a.value)[0];

function colourCpu(cpu: number, values: { thread: number; metric: Metric }[], top: number): ColouredCpu {
  const highest = highestOf(values.map(({ metric }) => metric));
  const sentences = values.map(({ thread, metric }) =>
    isKnown(metric)
      ? `Thread ${thread}: ${formatMetric(metric)}, ${metric.source}.`
      : `Thread ${thread}: unavailable. ${metric.reason}`,
  );
  const level = highest === undefined ? null : top > 0 ? highest.value / top : 0;
  return { cpu, level, text: highest ? formatMetric(highest) : "n/a", detail: sentences.join(" ") };
}

/** A thread's value carries no note of its own. */
function originOf(metric: Metric, whole: Metric | undefined, { cacheModel }: Run): string {
  if (metric.source === "simulated" && cacheModel) return `Simulated. ${describeCacheModel(cacheModel)}`;
  if (whole?.source === metric.source && isKnown(whole)) return explainSource(whole);
  return explainSource(metric.source === "estimated" ? { ...metric, note: threadEstimates } : metric);
}

function caveats(run: Run, threads: RegionThread[], cpuCount: number): string[] {
  const lost = threads.filter(({ cpu }) => cpu === null).length;
  return [
    ...(run.pins === null && !run.modelled ? ["The threads were not pinned, and may have used other CPUs too."] : []),
    ...(threads.length - lost > cpuCount ? ["A CPU that threads shared shows the highest of their values."] : []),
    ...(lost > 0 ? [`The CPU of ${formatCount(lost, "thread")} is not known.`] : []),
  ];
}

/** The run with only the threads that ran on `node`, since a CPU's number means another CPU on any other. */
export function partOnNode(run: Run, node: Topology): Run | undefined {
  const isNode = (other: Topology | undefined) => other?.hostName === node.hostName && other.cpuName === node.cpuName;
  const { job, modelled, topology } = run;
  if (modelled) return undefined;
  if (job === undefined) return isNode(topology) ? run : undefined;
  const ranks = new Set(job.ranks.filter((each) => isNode(job.nodes[each.node])).map(({ rank }) => rank));
  const regions = run.regions.map((each) => ({ ...each, threads: each.threads.filter(({ rank }) => ranks.has(rank)) }));
  return ranks.size > 0 ? { ...run, regions } : undefined;
}

/** If the run lacks the requested region or metric, its first region and the first metric with a value are used. */
export function colourCpus(run: Run, requested: { region?: string; metric?: string }): Colouring | undefined {
  const regions = run.regions.filter((each) => threadsOf(each, run).length > 0);
  const region = regions.find(({ name }) => name === requested.region) ?? regions[0];
  if (region === undefined) return undefined;
  const threads = threadsOf(region, run);
  const keys = inDisplayOrder([...new Set(threads.flatMap(({ metrics }) => Object.keys(metrics)))]);
  const hasValue = (key: string) => threads.some((thread) => isKnown(metricOf(thread, region, key)));
  // The user's choice outlasts a pass that lacks its metric, so that the colours never change their meaning unasked.
  if (requested.metric !== undefined && requested.metric in region.metrics && !keys.includes(requested.metric))
    keys.push(requested.metric);
  const key = keys.find((each) => each === requested.metric) ?? keys.find(hasValue) ?? keys[0];
  if (key === undefined) return undefined;

  const values = threads.map((each) => ({ ...each, metric: metricOf(each, region, key) }));
  const cpus = [...new Set(threads.flatMap(({ cpu }) => cpu ?? []))];
  const top = highestOf(values.flatMap(({ cpu, metric }) => (cpu === null ? [] : [metric])));
  const valuesOn = (cpu: number) => values.filter((value) => value.cpu === cpu);
  return {
    regions: regions.map(({ name }) => name),
    region: region.name,
    metrics: keys.map((each) => ({ key: each, label: declarationOf(each).label })),
    metric: key,
    cpus: cpus.map((cpu) => colourCpu(cpu, valuesOn(cpu), top?.value ?? 0)),
    scale: top && { low: formatValue(0, top.unit), high: formatMetric(top) },
    notes: [
      ...new Set(values.map(({ metric }) => originOf(metric, region.metrics[key], run))),
      ...caveats(run, threads, cpus.length),
    ],
  };
}
