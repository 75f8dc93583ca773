// A confirmation is one more counting pass. Work that it does not repeat was not the timed pass's work either.
import { groupBy } from "../../model/grouping";
import type { RecordedProcess, Recording } from "../../model/recording";
import { largest, total } from "../arithmetic";
import { flopKeys } from "./counts";
import { cpuTimeOf, programTotal, sumOf } from "../tallies";

/**
 * Add these to the confirmation's environment. The engine then changes the timing of the program's threads, so that a
 * race ends differently even where neither pass has the cache model.
 */
export const confirmationVariables: Readonly<Record<string, string>> = { RIDGELINE_VARY_TIMING: "1" };

/** A process with less than this share of the busiest one's CPU time mostly waited, as a shell does. */
const busyShare = 0.05;

/** One of the program's own threads can steer another without computing. A library's pool does so only by working. */
function hasSeveralThreads({ threads, lifetimes }: RecordedProcess): boolean {
  const computed = new Set(lifetimes.filter((tally) => sumOf([tally], flopKeys) > 0).map(({ thread }) => thread));
  return threads.some(({ index, role }) => index > 0 && role !== "helper" && (role !== "pool" || computed.has(index)));
}

/** Whether two of the processes that matter were alive at once. An idle fork of a busy program may be its timer. */
function haveOverlap(processes: RecordedProcess[]): boolean {
  const most = largest(processes.map(cpuTimeOf));
  const isBusy = (process: RecordedProcess) => process.regions.length > 0 || cpuTimeOf(process) > busyShare * most;
  const busyPrograms = new Set(processes.filter(isBusy).map(({ program }) => program));
  const lives = processes
    .filter(({ program }) => busyPrograms.has(program))
    .flatMap(({ threads }) => threads[0]?.usage ?? [])
    .sort((a, b) => a.begin - b.begin);
  return lives.some(({ begin }, index) => begin < (lives[index - 1]?.end ?? -Infinity));
}

/** The processes of each MPI rank, without those of the launcher. A plain run is one rank. */
function byRank({ processes }: Recording): RecordedProcess[][] {
  const ranked = processes.filter(({ rank }) => rank !== undefined);
  return ranked.length === 0 ? [processes] : [...groupBy(ranked, ({ rank }) => rank?.index).values()];
}

/** Go starts its threads without the C library, so only the engine knows of them. */
function hasUnseenThreads(counted: Recording): boolean {
  return programTotal(counted, ["threadsStarted"]) > total(counted.processes.map(({ threads }) => threads.length - 1));
}

function tookEntropy(counted: Recording): boolean {
  return counted.sandbox?.openedRandomDevice === true || programTotal(counted, ["libraryEntropyReads"]) > 0;
}

/** What cannot be replayed and may have decided how much work the counting pass did, each as a phrase. */
export function possibleCauses(timed: Recording, counted: Recording): string[] {
  const isThreaded = byRank(counted).flat().some(hasSeveralThreads) || hasUnseenThreads(counted);
  return [
    ...(isThreaded ? ["threads that race or stop each other"] : []),
    ...(byRank(timed).some(haveOverlap) ? ["processes that race or stop each other"] : []),
    ...(tookEntropy(counted) ? ["a random number or a time stamp that could not be replayed"] : []),
  ];
}

export function needsConfirmation(timed: Recording, counted: Recording): boolean {
  return possibleCauses(timed, counted).length > 0;
}
