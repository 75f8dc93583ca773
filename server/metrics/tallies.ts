// One pass's raw tallies, gathered by region across its processes.
import type { RecordedProcess, Recording, Readings, Tally } from "../model/recording";
import { wholeProgram, type Site } from "../model/run";
import { total } from "./arithmetic";

export interface ThreadTally extends Tally {
  process: number;
  /** The time of one START/STOP pair in this thread's process. */
  markerCost: number | null;
}

export interface GatheredRegion {
  name: string;
  startSites: Site[];
  stopSites: Site[];
  /** Every tally, also those that hold nothing but a mistake. */
  tallies: ThreadTally[];
  /** The tallies of the threads that completed a call or worked under one. */
  workers: ThreadTally[];
  calls: number;
  time: number;
  /** The CPU of every thread of the pass, by `threadId`, whether or not it has a tally. */
  cpus: ReadonlyMap<number, number | null>;
  /** Only for the whole program: the readings of its process tree, which outlast the loss of a thread's own. */
  readings?: Readings;
}

/** The same thread has the same id in both passes. */
export function threadId({ process, thread }: Pick<ThreadTally, "process" | "thread">): number {
  return process * 2 ** 24 + thread;
}

export function mostCalls({ workers }: GatheredRegion): number {
  return workers.reduce((most, { calls }) => Math.max(most, calls), 0);
}

/** A signal or an exec ended a thread before the probe could take its last readings. */
export function lostLifetime({ processes }: Recording): boolean {
  return processes.some(({ threads, lifetimes }) => lifetimes.length < threads.length);
}

export function hasMarkers({ processes }: Recording): boolean {
  return processes.some(({ regions }) => regions.length > 0);
}

/** Once any process has markers, those without are shells and launchers, and are left out. */
export function measuredProcesses(recording: Recording): RecordedProcess[] {
  return hasMarkers(recording) ? recording.processes.filter(({ regions }) => regions.length > 0) : recording.processes;
}

/**
 * The longest thread's total, where threads that ran one after another add up: the heaviest chain of tallies whose
 * spans do not overlap.
 */
export function elapsedTime(tallies: Pick<Tally, "time" | "firstStart" | "lastStop">[]): number {
  const byEnd = tallies.toSorted((a, b) => a.lastStop - b.lastStop);
  // heaviest[i] is the heaviest chain among the first i + 1 tallies.
  const heaviest: number[] = [];
  for (const [index, { time, firstStart }] of byEnd.entries()) {
    let before = index - 1;
    while (before >= 0 && (byEnd[before]?.lastStop ?? 0) > firstStart) before--;
    heaviest.push(Math.max(heaviest.at(-1) ?? 0, time + (heaviest[before] ?? 0)));
  }
  return heaviest.at(-1) ?? 0;
}

function place(tallies: Tally[], { markerCost }: RecordedProcess, process: number): ThreadTally[] {
  return tallies.map((tally) => ({ process, markerCost, ...tally }));
}

function cpusOf(processes: RecordedProcess[]): GatheredRegion["cpus"] {
  return new Map(
    processes.flatMap(({ threads }, process) =>
      threads.map(({ index, cpu }) => [threadId({ process, thread: index }), cpu]),
    ),
  );
}

function distinctSites(sites: Site[]): Site[] {
  return [...new Map(sites.map((site) => [`${site.line}:${site.file}`, site])).values()];
}

function gatherWholeProgram({ processes, total: tree }: Recording): GatheredRegion {
  const workers = processes
    .flatMap((process, index) => place(process.lifetimes, process, index))
    .map((tally) => ({ ...tally, calls: tally.process === 0 && tally.thread === 0 ? 1 : 0 }));
  return {
    name: wholeProgram,
    startSites: [],
    stopSites: [],
    tallies: [],
    workers,
    calls: 1,
    cpus: cpusOf(processes),
    ...tree,
  };
}

/** The regions in the order in which the program met them. A program with no markers is one region. */
export function gatherRegions(recording: Recording): GatheredRegion[] {
  if (!hasMarkers(recording)) return [gatherWholeProgram(recording)];
  const byName = new Map<string, Pick<GatheredRegion, "startSites" | "stopSites" | "tallies">>();
  const processes = measuredProcesses(recording);
  const cpus = cpusOf(processes);
  for (const [index, process] of processes.entries()) {
    for (const { name, startSites, stopSites, tallies } of process.regions) {
      const region = byName.get(name) ?? { startSites: [], stopSites: [], tallies: [] };
      region.startSites.push(...startSites);
      region.stopSites.push(...stopSites);
      region.tallies.push(...place(tallies, process, index));
      byName.set(name, region);
    }
  }
  return [...byName].map(([name, { startSites, stopSites, tallies }]) => {
    const openers = tallies.filter(({ calls }) => calls > 0);
    return {
      name,
      startSites: distinctSites(startSites),
      stopSites: distinctSites(stopSites),
      tallies,
      workers: openers.length === 0 ? [] : tallies.filter(({ calls, time }) => calls > 0 || time > 0),
      calls: total(openers.map(({ calls }) => calls)),
      time: elapsedTime(openers),
      cpus,
    };
  });
}
