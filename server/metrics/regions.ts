// The passes' tallies, combined into metrics. Times and events come from the timed pass, counts from the counting pass.
import type { Metric, Metrics } from "../model/metric";
import type { Obstacle } from "../model/problem";
import type { Readings } from "../model/recording";
import type { Region, RegionThread } from "../model/run";
import { asEstimate, bare, largest, quotient, unavailable } from "./arithmetic";
import { declarationOf, perThread, ratios } from "./catalog";
import { conversion, type CountedPass } from "./counting/counted-pass";
import { countOf, counts, hitRates, notRecorded, type CountScaling } from "./counting/counts";
import { layersOf } from "./layers";
import { mpiMetrics } from "./mpi-time";
import { nestRegions } from "./nesting";
import { RegionGroups } from "./region-groups";
import { mostCalls, readingsOf, threadId, type GatheredRegion, type ThreadTally } from "./tallies";
import type { ScheduledGroup } from "./group-readings";

const ofRegions = { counts, ratios };
const ofThreads = {
  counts: counts.filter(({ key }) => perThread.includes(key)),
  ratios: ratios.filter(({ key }) => perThread.includes(key)),
};

const otherMachine = unavailable({
  reason: "The counts are those of another machine's threads and caches, and the time is this machine's.",
  remedy: "Run on that machine, without --topology, for rates.",
});
const modelledOnly = unavailable({ reason: "This thread is one of the modelled machine's, so it was not timed." });
const otherThreads: Obstacle = { reason: "In the counting pass, other threads did this thread's work." };
const neverStopped = unavailable({
  reason: "The region was started but never stopped.",
  remedy: "Give it a STOP with the same name.",
});

function countedMetrics(wanted: typeof counts, from: { threads: Readings[]; by: CountScaling } | Obstacle): Metrics {
  const metrics: Metrics = {};
  for (const count of wanted)
    metrics[count.key] = "reason" in from ? unavailable(from) : countOf(count, from.threads, from.by);
  return metrics;
}

/**
 * Joins the two passes' metrics and adds their ratios. Where both have a value, the measured one leads, since it belongs
 * to the same pass as the time, and the engine's is its counterpart. `across` qualifies a ratio that takes from both.
 */
function combine(timed: Metrics, counted: Metrics, wanted: typeof ratios, across: (ratio: Metric) => Metric): Metrics {
  const metrics: Metrics = Object.assign({}, timed, counted);
  const isTimed = (key: string): boolean => typeof timed[key]?.value === "number";
  for (const [key, measured] of Object.entries(timed)) {
    const counterpart = counted[key];
    if (measured.value === null || counterpart === undefined) continue;
    metrics[key] = counterpart.value === null ? measured : { ...measured, counterpart };
  }
  for (const { key, ratio, unit } of wanted) {
    const [above, below] = ratio;
    const metric = quotient(
      metrics[above] ?? notRecorded,
      metrics[below] ?? notRecorded,
      unit,
      declarationOf(below).label,
    );
    metrics[key] = isTimed(above) === isTimed(below) ? metric : across(metric);
  }
  return metrics;
}

const withoutRate = (rate: Metric): Metric => (rate.value === null ? rate : otherMachine);

/** There can be many thousands of threads' metrics, so they leave out whatever their region's already say. */
function abridge(thread: Metrics, region: Metrics): Metrics {
  const kept: Metrics = {};
  for (const key in thread) {
    const metric = thread[key] ?? notRecorded;
    if (metric.value === null) {
      if (region[key]?.value !== null) kept[key] = metric;
    } else if (region[key]?.value !== 0 || !declarationOf(key).detail) {
      kept[key] = metric.note === undefined && metric.counterpart === undefined ? metric : bare(metric);
    }
  }
  return kept;
}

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

function threadOf({ process, thread, calls }: ThreadTally, cpu: number | null, metrics: Metrics): RegionThread {
  return { rank: 0, process, thread, cpu, calls, metrics };
}

/** `foreign` says that the counts are those of another machine. */
export function regionMetrics(
  measured: Metrics,
  from: Parameters<typeof countedMetrics>[1],
  { foreign }: { foreign: boolean },
): Metrics {
  const across = foreign ? withoutRate : (rate: Metric) => rate;
  const counted = countedMetrics(ofRegions.counts, from);
  const rates = hitRates(counted, "reason" in from ? { caches: from } : from.by);
  return { ...combine(measured, counted, ofRegions.ratios, across), ...rates };
}

type Results = Pick<Region, "calls" | "metrics" | "groups" | "layers" | "threads" | "sockets">;

function ownResults(timed: GatheredRegion, pass: CountedPass, schedule: ScheduledGroup[]): Results {
  const measured = new RegionGroups(timed, schedule);
  const counted = pass.regions.get(timed.id);
  const absence = pass.caveats.get(timed.id) ?? pass.absence;
  const twins = new Map(counted?.workers.map((tally) => [threadId(tally), tally]));
  const countsOf = (tally: ThreadTally): Parameters<typeof countedMetrics>[1] => {
    if (!counted) return absence;
    const twin = twins.get(threadId(tally));
    if (twin === undefined || tally.calls > 0 !== twin.calls > 0) return pass.stopped ? pass.absence : otherThreads;
    // A thread that worked under serial code's region has no calls of its own to scale by.
    const [ours, theirs] = tally.calls > 0 ? [tally, twin] : [timed, counted];
    return { threads: [twin.readings], by: conversion(pass, counted, { timed: ours.calls, counted: theirs.calls }) };
  };
  const by = counted && conversion(pass, counted, { timed: timed.calls, counted: counted.calls });
  const mpiTime = largest(timed.workers.map((tally) => tally.mpiTime ?? 0));
  const metrics = regionMetrics(
    { ...measured.metrics(), ...mpiMetrics(mpiTime, timed.time) },
    by ? { threads: readingsOf(counted), by } : absence,
    { foreign: false },
  );
  const layers = by && layersOf(counted, by);
  const groups = measured.results(metrics);
  const threads = allWorkers(timed, counted?.workers ?? []).map((tally) => {
    const from = countsOf(tally);
    const own = combine(measured.metrics(tally), countedMetrics(ofThreads.counts, from), ofThreads.ratios, asEstimate);
    const thread = threadOf(tally, timed.cpus.get(threadId(tally)) ?? null, abridge(own, metrics));
    if (!groups.groups) return thread;
    return { ...thread, groups: measured.threadResults(tally, countedMetrics(counts, from), groups.groups) };
  });
  return { calls: timed.calls, metrics, ...groups, ...(layers && { layers }), threads };
}

/** The threads and calls are the modelled machine's, however many the timed pass had. */
function foreignResults(
  timed: GatheredRegion,
  counted: GatheredRegion,
  pass: CountedPass,
  schedule: ScheduledGroup[],
): Results {
  const calls = { timed: pass.stopped ? mostCalls(timed) : mostCalls(counted), counted: mostCalls(counted) };
  const by = conversion(pass, counted, calls);
  const metrics = regionMetrics(
    new RegionGroups(timed, []).metrics(),
    { threads: readingsOf(counted), by },
    { foreign: true },
  );
  const threads = counted.workers.map((tally) => {
    const own = countedMetrics(ofThreads.counts, { threads: [tally.readings], by });
    const all = combine({ time: modelledOnly }, own, ofThreads.ratios, withoutRate);
    return threadOf(tally, counted.cpus.get(threadId(tally)) ?? null, abridge(all, metrics));
  });
  const groups = new RegionGroups(timed, schedule, otherMachine).results(metrics);
  const layers = layersOf(counted, by);
  return { calls: counted.calls, metrics, ...groups, ...(layers && { layers }), threads };
}

/** A timer interrupt, a page fault or a change of the clock speed is a visible share of less time than this. */
export const steadySeconds = 0.01;

const neverEnded = unavailable({ reason: "The annotation never ended on the thread that began it." });

/** Names that were never started are no regions. */
export function combineRegions(timed: GatheredRegion[], pass: CountedPass, schedule: ScheduledGroup[]): Region[] {
  const nestings = nestRegions(timed);
  return timed
    .filter(({ calls, tallies }) => calls > 0 || tallies.some(({ leftOpen }) => leftOpen))
    .map((region): Region => {
      const { id, kind, name, startSites: sites, startStacks } = region;
      const { ownTime, ...nesting } = nestings.get(id) ?? { parent: null, ownTime: notRecorded };
      const head = { id, kind, name, ...nesting };
      const places = { sites, ...(startStacks.length > 0 && { stacks: startStacks }) };
      const modelled = pass.foreign ? pass.regions.get(id) : undefined;
      const { calls, metrics, ...rest } = modelled
        ? foreignResults(region, modelled, pass, schedule)
        : ownResults(region, pass, schedule);
      metrics.ownTime = ownTime;
      if (region.calls === 0) {
        for (const key in metrics) metrics[key] = kind === "annotation" ? neverEnded : neverStopped;
        return { ...head, calls, ...places, metrics, threads: rest.threads };
      }
      return { ...head, calls, ...(region.time < steadySeconds && { noisy: true }), ...places, metrics, ...rest };
    });
}
