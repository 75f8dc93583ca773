// The passes' tallies, combined into metrics. Times and events come from the timed pass, counts from the counting pass.
import type { Metric, Metrics } from "../model/metric";
import type { Obstacle } from "../model/problem";
import type { Readings } from "../model/recording";
import type { Region, RegionThread } from "../model/run";
import { estimated, quotient, sum, unavailable } from "./arithmetic";
import { catalog, declarationOf, declarations, type MetricKey } from "./catalog";
import { notChosen } from "./events";
import { formatCount } from "./format";
import { threadId, type GatheredRegion, type ThreadTally } from "./tallies";

/** An event that was asked for; with an obstacle, the node could not count it. */
export interface RequestedEvent {
  name: string;
  obstacle?: Obstacle;
}

const doubleVectors = ["flopsDouble128", "flopsDouble256", "flopsDouble512"] as const;
const singleVectors = ["flopsSingle128", "flopsSingle256", "flopsSingle512"] as const;

/** What the counting engine reports. */
export const countKeys = [
  ...(["instructions", "runtimeInstructions", "loads", "stores", "loadBytes", "storeBytes"] as const),
  ...(["flopsDoubleScalar", ...doubleVectors, "flopsSingleScalar", ...singleVectors, "flopsHalf", "flopsX87"] as const),
] satisfies MetricKey[];

/** Each may use those above it. */
const sums: [MetricKey, MetricKey[]][] = [
  ["flopsDouble", ["flopsDoubleScalar", ...doubleVectors]],
  ["flopsSingle", ["flopsSingleScalar", ...singleVectors]],
  ["flopsVector", [...doubleVectors, ...singleVectors]],
  ["flops", ["flopsDouble", "flopsSingle", "flopsHalf", "flopsX87"]],
  ["loadStoreBytes", ["loadBytes", "storeBytes"]],
];

const notRecorded = unavailable({ reason: "The probe recorded no value." });

function read(readings: Readings, key: string, source: "measured" | "counted"): Metric {
  const reading = readings[key];
  if (reading === undefined) return notRecorded;
  if (reading.value === null) return unavailable(reading.obstacle);
  const metric = { value: reading.value, unit: declarationOf(key).unit, source };
  return reading.scaled ? estimated(metric, "The event shared its counter with others and was extrapolated.") : metric;
}

function readAll(readings: Readings[], key: string, source: "measured" | "counted"): Metric {
  return sum(
    readings.map((each) => read(each, key, source)),
    declarationOf(key).unit,
  );
}

function fill(keys: readonly string[], metricOf: (key: string) => Metric): Metrics {
  return Object.fromEntries(keys.map((key) => [key, metricOf(key)]));
}

function timedMetrics(time: number, readings: Readings[], events: RequestedEvent[]): Metrics {
  const metrics: Metrics = {
    time: { value: time, unit: "s", source: "measured" },
    cycles: unavailable(notChosen),
  };
  for (const { name, obstacle } of events) {
    metrics[name] = obstacle ? unavailable(obstacle) : readAll(readings, name, "measured");
  }
  return metrics;
}

interface Calls {
  timed: number;
  counted: number;
}

function countedMetrics(readings: Readings[], { timed, counted }: Calls): Metrics {
  if (timed === counted) return fill(countKeys, (key) => readAll(readings, key, "counted"));
  const note = `Scaled from ${formatCount(counted, "call")} in the counting pass to ${formatCount(timed, "call")} in the timed pass.`;
  return fill(countKeys, (key) => estimated(readAll(readings, key, "counted"), note, timed / counted));
}

function missingCounts(obstacle: Obstacle): Metrics {
  const metric = unavailable(obstacle);
  return fill(countKeys, () => metric);
}

const ratios = [...declarations].flatMap(([key, { ratio, unit }]) => (ratio ? [{ key, ratio, unit }] : []));

/** Joins the two passes' metrics and adds all that follows from them. */
function combine(timed: Metrics, counted: Metrics, scope: "region" | "thread"): Metrics {
  const metrics = new Map([...Object.entries(timed), ...Object.entries(counted)]);
  const get = (key: string): Metric => metrics.get(key) ?? notRecorded;
  const isTimed = (key: string): boolean => metrics.get(key) === timed[key];
  // The PMU's instructions are preferred: they belong to the same pass as its cycles.
  if (typeof timed.instructions?.value === "number") metrics.set("instructions", timed.instructions);

  for (const [key, parts] of sums) metrics.set(key, sum(parts.map(get), catalog[key].unit));
  for (const { key, ratio, unit } of ratios) {
    const [above, below] = ratio;
    const metric = quotient(get(above), get(below), unit, declarationOf(below).label);
    const note = "A thread's rate combines two runs, which may have shared out the work differently.";
    metrics.set(key, scope === "thread" && isTimed(above) !== isTimed(below) ? estimated(metric, note) : metric);
  }
  return Object.fromEntries(metrics);
}

const otherPath: Obstacle = {
  reason: "The counting pass did not run this code, so the program does not repeat itself.",
  remedy: "Give it fixed seeds and sizes, and remove files that make a second run skip work.",
};

/**
 * Without events, the timed pass has no reason to look at the threads that work under serial code's region. Those that
 * the counting pass found worked within the region's time.
 */
function allWorkers(timed: GatheredRegion, counted: ThreadTally[]): ThreadTally[] {
  const known = new Set(timed.workers.map(threadId));
  const unseen = counted
    .filter((tally) => tally.calls === 0 && !known.has(threadId(tally)) && timed.calls > 0)
    .map((tally) => ({ ...tally, time: timed.time, readings: {} }));
  return [...timed.workers, ...unseen].sort((a, b) => a.process - b.process || a.thread - b.thread);
}

function threadsOf(
  timed: GatheredRegion,
  counted: GatheredRegion | Obstacle,
  events: RequestedEvent[],
): RegionThread[] {
  const twins = new Map("reason" in counted ? [] : counted.workers.map((tally) => [threadId(tally), tally]));
  const countsOf = (tally: ThreadTally): Metrics => {
    if ("reason" in counted) return missingCounts(counted);
    const twin = twins.get(threadId(tally));
    if (twin === undefined || tally.calls > 0 !== twin.calls > 0) {
      return missingCounts({ reason: "In the counting pass, other threads did this thread's work." });
    }
    // A thread that worked under serial code's region has no calls of its own to scale by.
    const [ours, theirs] = tally.calls > 0 ? [tally, twin] : [timed, counted];
    return countedMetrics([twin.readings], { timed: ours.calls, counted: theirs.calls });
  };
  return allWorkers(timed, [...twins.values()]).map((tally) => ({
    rank: 0,
    process: tally.process,
    thread: tally.thread,
    cpu: timed.cpus.get(threadId(tally)) ?? null,
    calls: tally.calls,
    metrics: combine(timedMetrics(tally.time, [tally.readings], events), countsOf(tally), "thread"),
  }));
}

function regionOf(timed: GatheredRegion, counted: GatheredRegion | Obstacle, events: RequestedEvent[]): Region {
  const readingsOf = ({ workers }: GatheredRegion): Readings[] => workers.map(({ readings }) => readings);
  const metrics = combine(
    timedMetrics(timed.time, timed.readings ? [timed.readings] : readingsOf(timed), events),
    "reason" in counted
      ? missingCounts(counted)
      : countedMetrics(readingsOf(counted), { timed: timed.calls, counted: counted.calls }),
    "region",
  );
  const neverStopped = unavailable({
    reason: "The region was started but never stopped.",
    remedy: "Give it a STOP with the same name.",
  });
  return {
    name: timed.name,
    calls: timed.calls,
    sites: timed.startSites,
    metrics: timed.calls > 0 ? metrics : fill(Object.keys(metrics), () => neverStopped),
    threads: threadsOf(timed, counted, events),
  };
}

/** `counted` is the counting pass's regions, or why there are none. Names that were never started are no regions. */
export function combineRegions(
  timed: GatheredRegion[],
  counted: GatheredRegion[] | Obstacle,
  events: RequestedEvent[],
): Region[] {
  const twins = new Map(Array.isArray(counted) ? counted.map((region) => [region.name, region]) : []);
  return timed
    .filter(({ calls, tallies }) => calls > 0 || tallies.some(({ leftOpen }) => leftOpen))
    .map((region) => {
      const twin = twins.get(region.name);
      return regionOf(region, twin && twin.calls > 0 ? twin : Array.isArray(counted) ? otherPath : counted, events);
    });
}
