// A confirmation is one more counting pass. Work that it does not repeat was not the timed pass's work either.
import { groupBy } from "../model/grouping";
import type { RecordedProcess, Recording } from "../model/recording";
import { total } from "./arithmetic";
import { flopKeys } from "./counts";
import { sumOf } from "./tallies";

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

function cpuTimeOf({ threads }: RecordedProcess): number {
  return total(threads.map(({ usage }) => usage?.cpuTime ?? 0));
}

/** Whether two of the processes that matter were alive at once. An idle fork of a busy program may be its timer. */
function haveOverlap(processes: RecordedProcess[]): boolean {
  const most = processes.reduce((longest, process) => Math.max(longest, cpuTimeOf(process)), 0);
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

function ranConcurrently(timed: Recording, counted: Recording): boolean {
  return byRank(counted).flat().some(hasSeveralThreads) || byRank(timed).some(haveOverlap);
}

function tookEntropy({ processes, sandbox }: Recording): boolean {
  const lifetimes = processes.flatMap((process) => process.lifetimes);
  return sandbox?.openedRandomDevice === true || sumOf(lifetimes, ["libraryEntropyReads"]) > 0;
}

/** Whether something that cannot be replayed may have decided how much work the counting pass did. */
export function needsConfirmation(timed: Recording, counted: Recording): boolean {
  return ranConcurrently(timed, counted) || tookEntropy(counted);
}
