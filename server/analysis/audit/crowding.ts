// Too many threads for their CPUs: `cpu-shared`, `pins-wrapped` and `oversubscribed`.
import { total } from "../../metrics/arithmetic";
import { formatCount, formatValue } from "../../metrics/format";
import { threadId, type GatheredRegion, type ThreadTally } from "../../metrics/tallies";
import { groupBy } from "../../model/grouping";
import type { Finding, Fix } from "../../model/run";
import {
  haveCompeted,
  noticeable,
  peakConcurrency,
  pinnedByCpu,
  type Activity,
  type Evidence,
  type Span,
} from "./activity";
import { canBeSkipped, extendPins, skipMaskFor, withFix } from "./fixes";
import { capitalised, listOf, nameThreads } from "./wording";

interface Crowd {
  cpu: number;
  threads: Activity[];
  /** A region that the threads were in at the same time. */
  region?: GatheredRegion;
}

interface Diagnosis {
  cause: string;
  settings?: Fix["settings"];
}

/** Threads that merely existed under serial code's region may have slept, so they prove nothing. */
function openersOf({ tallies }: GatheredRegion): (ThreadTally & Span)[] {
  return tallies
    .filter(({ calls }) => calls > 0)
    .map((tally) => ({ ...tally, begin: tally.firstStart, end: tally.lastStop }));
}

/** For threads that sleep too much for `haveCompeted`: each waited about as long as the others ran. */
function waitedForEachOther(threads: Activity[]): boolean {
  const cpuTime = total(threads.map((thread) => thread.cpuTime));
  const isExplained = (thread: Activity): boolean => {
    const others = cpuTime - thread.cpuTime;
    return (
      thread.waitTime > Math.max(noticeable, 0.5 * Math.min(thread.cpuTime, others)) && thread.waitTime < 1.1 * others
    );
  };
  return peakConcurrency(threads) > 1 && threads.every(isExplained);
}

function sharedCpus({ threads, regions }: Evidence): Crowd[] {
  const crowds = [...pinnedByCpu(threads.filter(({ busy }) => busy))].filter(([, group]) => group.length > 1);
  if (crowds.length === 0) return [];
  const cpus = new Map(crowds.flatMap(([cpu, group]) => group.map((thread) => [threadId(thread), cpu])));
  const visits = regions.map((region) => ({
    region,
    byCpu: groupBy(openersOf(region), (tally) => cpus.get(threadId(tally))),
  }));
  return crowds.flatMap(([cpu, group]) => {
    const region = visits.find(({ byCpu }) => peakConcurrency(byCpu.get(cpu) ?? []) > 1)?.region;
    return region || haveCompeted(group, 1) || waitedForEachOther(group) ? [{ cpu, threads: group, region }] : [];
  });
}

function describeCrowds(crowds: Crowd[], { processes }: Evidence): string {
  return listOf(crowds.map(({ cpu, threads }) => `CPU ${cpu} had ${nameThreads(threads, processes.length > 1)}`));
}

/** The threads that did no work, but held a CPU of the list when one of the crowd was created. */
function sleepersBefore(crowded: Activity[], { threads }: Evidence): Activity[] {
  const last = crowded.reduce((a, b) => (b.thread > a.thread ? b : a));
  return threads.filter(
    (each) =>
      each.process === last.process && each.thread < last.thread && each.observed && !each.busy && canBeSkipped(each),
  );
}

function diagnose(crowds: Crowd[], evidence: Evidence): Diagnosis {
  const { pins, topology, processes, threads } = evidence;
  const crowded = crowds.flatMap((crowd) => crowd.threads);
  if (pins === null || crowded.some(({ moved }) => moved)) {
    return { cause: "The program or its runtime bound them there. Check its affinity calls and OMP_PLACES." };
  }
  const programs = (crowd: Crowd) =>
    new Set(crowd.threads.map(({ process }) => process).filter((at) => !processes[at]?.forked));
  if (crowds.some((crowd) => programs(crowd).size > 1)) {
    return { cause: "Every program that is started gets the same list. Pin each one on its own." };
  }
  const library = crowded.find(({ role }) => role === "pool")?.library;
  if (library !== undefined && crowded.some(({ role }) => role === "worker")) {
    return { cause: `The pool of ${library} worked beside the program's threads. Give one of the two fewer threads.` };
  }

  const have = new Set(pins.cpus).size;
  const need = peakConcurrency(threads.filter(({ busy, pinned }) => busy && pinned));
  const sleepers = sleepersBefore(crowded, evidence);
  const repeats = have < pins.cpus.length;
  const causes = [
    ...(sleepers.length > 0
      ? [`${capitalised(nameThreads(sleepers, processes.length > 1))} took a CPU of the list and hardly ran.`]
      : []),
    ...(repeats ? ["The list names a CPU twice."] : []),
    ...(need > pins.cpus.length
      ? [
          `The list wrapped round and is oversubscribed: ${formatCount(need, "thread")} but only ${formatCount(have, "CPU")}.`,
        ]
      : []),
  ];
  const cause = causes.join(" ") || "The list wrapped round.";
  const skipMask = sleepers.length > 0 ? { skipMask: skipMaskFor(evidence, sleepers) } : undefined;
  if (skipMask && need <= have && !repeats) return { cause, settings: skipMask };
  const longer = extendPins(pins.cpus, Math.max(need, repeats ? 0 : have + 1), topology);
  if (longer === undefined) return { cause: `${cause} Use fewer threads, or a job with more CPUs.` };
  return { cause, settings: { pins: longer, ...skipMask } };
}

export function cpuShared(evidence: Evidence): Finding[] {
  // In a job of one CPU, threads are confined without anyone's doing.
  if (evidence.pins === null && evidence.topology.allowedCpus.length === 1) return [];
  const crowds = sharedCpus(evidence);
  if (crowds.length === 0) return [];
  const waited = total(crowds.flatMap(({ threads }) => threads.map(({ waitTime }) => waitTime)));
  const waiting = waited >= noticeable ? ` They waited ${formatValue(waited, "s")} for the CPU.` : "";
  const { cause, settings } = diagnose(crowds, evidence);
  const message = `Busy threads shared a CPU, which distorts times and rates: ${describeCrowds(crowds, evidence)}.${waiting} ${cause}`;
  const region = crowds.find((crowd) => crowd.region)?.region;
  const finding = withFix("cpu-shared", "warning", message, settings);
  return [region ? { ...finding, region: region.name, regionId: region.id, sites: region.startSites } : finding];
}

export function pinsWrapped(evidence: Evidence): Finding[] {
  const { pins, threads, topology } = evidence;
  if (pins === null) return [];
  // In a run too short to show who works, every thread counts.
  const isTelling = threads.some(({ cpuTime }) => cpuTime >= noticeable);
  const workers = threads.filter(({ role, busy, pinned }) => role === "worker" && pinned && (busy || !isTelling));
  const need = [...groupBy(workers, ({ process }) => process).values()].reduce(
    (most, group) => Math.max(most, peakConcurrency(group)),
    0,
  );
  if (need <= pins.cpus.length) return [];
  const crowds = [...pinnedByCpu(workers)].flatMap(([cpu, group]) =>
    group.length > 1 ? [{ cpu, threads: group }] : [],
  );
  const longer = extendPins(pins.cpus, need, topology);
  const message = `The list of ${formatCount(pins.cpus.length, "CPU")} wrapped round for ${formatCount(need, "thread")}: ${describeCrowds(crowds, evidence)}. They were not seen to hold each other up.`;
  return [withFix("pins-wrapped", "note", message, longer === undefined ? undefined : { pins: longer })];
}

export function oversubscribed({ pins, topology, regions, threads }: Evidence): Finding[] {
  const cpus = new Set(pins?.cpus ?? topology.allowedCpus).size;
  const shortage = (count: number) => `ran on ${formatCount(count, "thread")} but only ${formatCount(cpus, "CPU")}`;
  const remedy = "Use fewer threads or more CPUs.";
  const inRegions = regions.flatMap((region): Finding[] => {
    const openers = openersOf(region);
    if (openers.length <= cpus) return [];
    const waited = peakConcurrency(openers) > cpus;
    const consequence = waited
      ? "they took turns, and the region's time and rates can be far off either way"
      : "they cannot all have run at once";
    const message = `Region "${region.name}" ${shortage(openers.length)}, so ${consequence}. ${remedy}`;
    const severity = waited ? "warning" : "note";
    return [
      { code: "oversubscribed", severity, message, region: region.name, regionId: region.id, sites: region.startSites },
    ];
  });
  const busy = threads.filter((thread) => thread.busy);
  if (inRegions.length > 0 || !haveCompeted(busy, cpus)) return inRegions;
  const message = `The program ${shortage(peakConcurrency(busy))}, so they took turns. ${remedy}`;
  return [{ code: "oversubscribed", severity: "warning", message }];
}
