// One pass's raw tallies, gathered by region across its processes.
import type {
  RecordedProcess,
  RecordedRegion,
  Recording,
  Readings,
  SocketTally,
  Tally,
  Watched,
} from "../model/recording";
import {
  isRecordedAnnotation,
  programIdentity,
  recordedIdentity,
  watchedIdentity,
  type RegionIdentity,
} from "../model/region-id";
import type { Site } from "../model/run";
import { groupBy } from "../model/grouping";
import { leftOutAnnotations, withoutRegions } from "./annotations";
import { largest, total } from "./arithmetic";

export interface ThreadTally extends Tally {
  process: number;
  /** The time of one START/STOP pair in this thread's process. */
  markerCost: number | null;
}

/** What one thread did in a region directly inside `parent`, which is an id. */
export interface NestedCalls extends Pick<ThreadTally, "process" | "thread" | "calls" | "time"> {
  parent: string;
  isOnOtherThread: boolean;
}

export interface GatheredRegion extends RegionIdentity, Pick<RecordedRegion, "overlaps" | "recursesThrough"> {
  nestedCalls: NestedCalls[];
  startSites: Site[];
  stopSites: Site[];
  startStacks: Site[][];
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
  /** Every process reads the same socket counters, so of tallies that overlap, only the longest is here. */
  sockets: SocketTally[];
}

/** The same thread has the same id in both passes. */
export function threadId({ process, thread }: Pick<ThreadTally, "process" | "thread">): number {
  return process * 2 ** 24 + thread;
}

/** What adds up to the region's readings. */
export function readingsOf({ readings: whole, workers }: GatheredRegion): Readings[] {
  return whole ? [whole] : workers.map(({ readings }) => readings);
}

export function sumOf(tallies: { readings: Readings }[], keys: readonly string[]): number {
  return total(tallies.flatMap(({ readings }) => keys.map((key) => readings[key]?.value ?? 0)));
}

/** Over all processes of a counting pass. The profile also has the threads that a signal ended or the probe missed. */
export function programTotal({ profile, processes }: Recording, keys: readonly string[]): number {
  if (profile && "totals" in profile) return total(keys.map((key) => profile.totals[key] ?? 0));
  return sumOf(
    processes.flatMap(({ lifetimes }) => lifetimes),
    keys,
  );
}

export function mostCalls({ workers }: GatheredRegion): number {
  return largest(workers.map(({ calls }) => calls));
}

/** A signal or an exec ended a thread before the probe could take its last readings. */
export function lostLifetime({ processes }: Recording): boolean {
  return processes.some(({ threads, lifetimes }) => lifetimes.length < threads.length);
}

/** The command started a program that the probe was not loaded into. */
export function lostProgram({ processes }: Recording): boolean {
  const started = 1 + total(processes.map(({ startedPrograms }) => startedPrograms));
  return processes.filter(({ forked }) => !forked).length < started;
}

/** Ridgeline ran as one rank of a job that has others. */
export function isOneOfSeveral({ rank }: Recording): boolean {
  return (rank?.size ?? 0) > 1;
}

const isMarked = ({ regions }: RecordedProcess): boolean => !regions.every(isRecordedAnnotation);

/** Annotations are no markers: a program that has only those is still measured as a whole. */
export function hasMarkers({ processes }: Recording): boolean {
  return processes.some(isMarked);
}

/** Once any process has markers, those without are shells and launchers, and are left out. */
export function measuredProcesses(recording: Recording): RecordedProcess[] {
  return hasMarkers(recording) ? recording.processes.filter(isMarked) : recording.processes;
}

type Span = Pick<Tally, "time" | "firstStart" | "lastStop">;

interface Chain<Link> {
  time: number;
  last: Link;
  before?: Chain<Link>;
}

/** The tallies whose spans do not overlap and whose times have the largest sum. */
function heaviestChain<Link extends Span>(tallies: Link[]): Link[] {
  const byEnd = tallies.toSorted((a, b) => a.lastStop - b.lastStop);
  // heaviest[i] is the heaviest chain among the first i + 1 tallies.
  const heaviest: Chain<Link>[] = [];
  for (const [index, last] of byEnd.entries()) {
    let earlier = index - 1;
    while (earlier >= 0 && (byEnd[earlier]?.lastStop ?? 0) > last.firstStart) earlier--;
    const [before, without] = [heaviest[earlier], heaviest.at(-1)];
    const time = last.time + (before?.time ?? 0);
    heaviest.push(without && without.time >= time ? without : { time, last, before });
  }
  const links: Link[] = [];
  for (let chain = heaviest.at(-1); chain; chain = chain.before) links.push(chain.last);
  return links.reverse();
}

/** The longest thread's total, where threads that ran one after another add up. */
export function elapsedTime(tallies: Span[]): number {
  return total(heaviestChain(tallies).map(({ time }) => time));
}

export function bySocket(tallies: SocketTally[]): [socket: number, tallies: SocketTally[]][] {
  const sockets = [...new Set(tallies.map(({ socket }) => socket))].sort((a, b) => a - b);
  return sockets.map((socket) => [socket, tallies.filter((tally) => tally.socket === socket)]);
}

function place(tallies: Tally[], { markerCost }: RecordedProcess, process: number): ThreadTally[] {
  return tallies.map((tally) => ({ process, markerCost, ...tally }));
}

function nestedCallsOf({ parents = [] }: RecordedRegion, process: number): NestedCalls[] {
  return parents.flatMap(({ name, isOnOtherThread, threads }) =>
    threads.map((calls) => ({ ...calls, process, parent: recordedIdentity(name).id, isOnOtherThread })),
  );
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

/** What the launcher could not count, the threads have, unless one of them is lost. */
function programReadings(recording: Recording, workers: Tally[]): Readings {
  const readings = { ...recording.total.readings };
  if (lostLifetime(recording) || lostProgram(recording)) return readings;
  for (const [name, { value }] of Object.entries(readings)) {
    const parts = value === null ? workers.flatMap((tally) => tally.readings[name] ?? []) : [];
    const known = parts.filter((part) => part.value !== null);
    if (parts.length === 0) continue;
    const sum = { value: total(known.map((part) => part.value)) };
    readings[name] =
      parts.find((part) => part.value === null) ??
      (known.some(({ scaled }) => scaled) ? { ...sum, scaled: true } : sum);
  }
  return readings;
}

function gatherAsOne(
  identity: RegionIdentity,
  { time, sockets = [] }: Recording["total"],
): Omit<GatheredRegion, "workers" | "cpus"> {
  return {
    ...identity,
    nestedCalls: [],
    startSites: [],
    stopSites: [],
    startStacks: [],
    tallies: [],
    calls: 1,
    time,
    sockets,
  };
}

function gatherWholeProgram(recording: Recording): GatheredRegion {
  const { processes } = recording;
  const workers = processes
    .flatMap((process, index) => place(process.lifetimes, process, index))
    .map((tally) => ({ ...tally, calls: tally.process === 0 && tally.thread === 0 ? 1 : 0 }));
  const readings = programReadings(recording, workers);
  return { ...gatherAsOne(programIdentity, recording.total), workers, cpus: cpusOf(processes), readings };
}

function gatherWatched({ name, targets }: Watched, whole: Recording["total"]): GatheredRegion {
  const { time } = whole;
  const span = { process: 0, calls: 0, time, firstStart: 0, lastStop: time };
  const flawless = { markerCost: null, leftOpen: false, unmatchedStops: 0 };
  return {
    ...gatherAsOne(watchedIdentity(name), whole),
    workers: targets.map(({ readings }, thread) => ({ thread, readings, ...span, ...flawless })),
    cpus: new Map(targets.map(({ cpu }, thread) => [threadId({ process: 0, thread }), cpu])),
  };
}

function gatherRecorded(processes: RecordedProcess[], leftOut: ReadonlySet<string>): GatheredRegion[] {
  const cpus = cpusOf(processes);
  const nameOf = (other: string | undefined) => other && recordedIdentity(other).name;
  const recorded = processes.flatMap((process, index) =>
    withoutRegions(process.regions, leftOut).map((region) => ({
      ...region,
      index,
      tallies: place(region.tallies, process, index),
    })),
  );
  return [...groupBy(recorded, ({ name }) => name)].map(([name, ofProcesses]) => {
    const tallies = ofProcesses.flatMap((each) => each.tallies);
    const startStacks = ofProcesses.flatMap((each) => each.startStacks ?? []);
    const sockets = ofProcesses.flatMap((each) => each.sockets ?? []);
    const openers = tallies.filter(({ calls }) => calls > 0);
    return {
      ...recordedIdentity(name),
      nestedCalls: ofProcesses.flatMap((each) => nestedCallsOf(each, each.index)),
      overlaps: nameOf(ofProcesses.find(({ overlaps }) => overlaps !== undefined)?.overlaps),
      recursesThrough: nameOf(
        ofProcesses.find(({ recursesThrough }) => recursesThrough !== undefined)?.recursesThrough,
      ),
      startSites: distinctSites(ofProcesses.flatMap(({ startSites }) => startSites)),
      stopSites: distinctSites(ofProcesses.flatMap(({ stopSites }) => stopSites)),
      startStacks: [...new Map(startStacks.map((stack) => [JSON.stringify(stack), stack])).values()],
      tallies,
      workers: openers.length === 0 ? [] : tallies.filter(({ calls, time }) => calls > 0 || time > 0),
      calls: total(openers.map(({ calls }) => calls)),
      time: elapsedTime(openers),
      cpus,
      sockets: bySocket(sockets).flatMap(([, ofOne]) => heaviestChain(ofOne)),
    };
  });
}

/** The markers and annotations in the order in which the program met them. Without markers, the whole program leads. */
export function gatherRegions(recording: Recording): GatheredRegion[] {
  if (recording.watched) return [gatherWatched(recording.watched, recording.total)];
  const processes = measuredProcesses(recording);
  const { tooShort, tooMany } = leftOutAnnotations(processes);
  // The timed pass decides, which is the one that knows the markers' cost. If only the counting pass found an
  // annotation too short, its first calls there stand for all.
  const isTimed = processes.some(({ markerCost }) => markerCost !== null);
  const recorded = gatherRecorded(processes, new Set(isTimed ? [...tooShort, ...tooMany] : []));
  return hasMarkers(recording) ? recorded : [gatherWholeProgram(recording), ...recorded];
}

/** Of all its threads, as far as it is known. */
export function cpuTimeOf({ threads }: RecordedProcess): number {
  return total(threads.map(({ usage }) => usage?.cpuTime ?? 0));
}
