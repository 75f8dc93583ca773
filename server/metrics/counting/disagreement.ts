// Whether a counting pass and its confirmation did the same work.
import type { RecordedProcess, RecordedThread, Recording } from "../../model/recording";
import { programIdentity } from "../../model/region-id";
import { possibleCauses } from "./confirmation";
import { flopKeys } from "./counts";
import type { CountCaveat } from "./caveats";
import { formatValue } from "../format";
import { gatherRegions, measuredProcesses, programTotal, sumOf, type GatheredRegion } from "../tallies";

interface Work {
  flops: number;
  instructions: number;
  /** Loads and stores, without those of threads that are known to spin. */
  accesses: number;
}

/** How far two runs of a deterministic program can be apart. */
interface Tolerance {
  /** As a share of the instructions. A runtime computes a few FLOPs for its time-outs, and a signal can cost a few. */
  flops: number;
  /** As a share of the smaller count. Every wait for a lock adds some loads and stores. */
  accesses: number;
}

const ofCompiledCode: Tolerance = { flops: 5e-6, accesses: 0.2 };
/** A JIT compiler works in the background, so timing decides what it compiles and how long the interpreter runs. */
const ofGeneratedCode: Tolerance = { flops: 2e-4, accesses: 1 };

/** Differences up to these never count. */
const fewFlops = 100;
const fewAccesses = 1e6;

/** A thread that polls, as in Python's process pool, computes its time-outs with at most this many FLOPs per instruction. */
const pollingFlopShare = 2e-4;

/** With fewer FLOPs per instruction than this, a region's work is judged by its loads and stores as well. */
const leastFlopShare = 1e-3;

const accessKeys = ["loads", "stores"];
const noWork: Work = { flops: 0, instructions: 0, accesses: 0 };

/** An MPI rank polls while it waits for a message, and a library's threads poll while they wait for a task. */
function isPolling(process: RecordedProcess | undefined, thread: RecordedThread | undefined): boolean {
  return (process?.rank?.size ?? 1) > 1 || thread?.role === "pool" || thread?.role === "helper";
}

function regionWork({ workers }: GatheredRegion, recording: Recording): Work {
  const processes = measuredProcesses(recording);
  const steady = workers.filter(
    ({ process, thread }) => !isPolling(processes[process], processes[process]?.threads[thread]),
  );
  return {
    flops: sumOf(workers, flopKeys),
    instructions: sumOf(workers, ["instructions"]),
    accesses: sumOf(steady, accessKeys),
  };
}

function programWork(recording: Recording): Work {
  const polls = recording.processes.some((process) => process.threads.some((thread) => isPolling(process, thread)));
  return {
    flops: programTotal(recording, flopKeys),
    instructions: programTotal(recording, ["instructions"]),
    accesses: polls ? 0 : programTotal(recording, accessKeys),
  };
}

/** By the regions' ids. The whole program is always among them. */
function workOf(recording: Recording): Map<string, Work> {
  const work = new Map(gatherRegions(recording).map((region) => [region.id, regionWork(region, recording)]));
  return work.set(programIdentity.id, programWork(recording));
}

/** The engine or the probe lost some of it, so it says nothing about the program. */
function isIncomplete({ processes }: Recording): boolean {
  const tallies = processes.flatMap(({ lifetimes, regions }) => [...lifetimes, ...regions.flatMap((r) => r.tallies)]);
  return processes.length === 0 || tallies.some(({ readings }) => readings.instructions?.value === null);
}

const hasTotals = ({ profile }: Recording): boolean => profile !== undefined && "totals" in profile;

function toleranceFor({ profile }: Recording): Tolerance {
  const hasGeneratedCode = profile && "functions" in profile && profile.functions.some(({ module }) => module === "");
  return hasGeneratedCode ? ofGeneratedCode : ofCompiledCode;
}

/** The two amounts in words, if they differ by more than those of a deterministic program do. */
function difference(first: Work, second: Work, tolerance: Tolerance): string | undefined {
  const instructions = Math.min(first.instructions, second.instructions);
  const fromPolling = pollingFlopShare * Math.abs(first.instructions - second.instructions);
  if (Math.abs(first.flops - second.flops) > Math.max(fewFlops, tolerance.flops * instructions) + fromPolling) {
    return `${formatValue(first.flops, "FLOP")} and ${formatValue(second.flops, "FLOP")}`;
  }
  if (first.flops > leastFlopShare * instructions) return undefined;
  const allowed = Math.max(fewAccesses, tolerance.accesses * Math.min(first.accesses, second.accesses));
  if (Math.abs(first.accesses - second.accesses) <= allowed) return undefined;
  return `${formatValue(first.accesses, "count")} and ${formatValue(second.accesses, "count")} loads and stores`;
}

/**
 * A caveat for each region whose work the confirmation did not repeat, and one under the program's id for all of it.
 * Nothing if the two cannot be compared.
 */
export function disagreements(
  timed: Recording,
  counted: Recording,
  confirmation: Recording,
): Map<string, CountCaveat> | undefined {
  if (isIncomplete(counted) || isIncomplete(confirmation)) return undefined;
  const caveats = new Map<string, CountCaveat>();
  const causes = possibleCauses(timed, counted);
  const likely = causes.length === 0 ? "" : ` The likely cause is ${causes.join(", or ")}.`;
  const repeated = workOf(confirmation);
  for (const [id, work] of workOf(counted)) {
    // The threads' own totals lack some of what a profile has, so one cannot be compared with the other.
    if (id === programIdentity.id && hasTotals(counted) !== hasTotals(confirmation)) continue;
    const amounts = difference(work, repeated.get(id) ?? noWork, toleranceFor(counted));
    if (amounts === undefined) continue;
    caveats.set(id, {
      code: "passes-differ",
      outcome: "estimates",
      reason: `Two counting passes did different work: ${amounts}.${likely}`,
      remedy: "The timed pass may have done yet another amount. Give the program a fixed amount of work.",
    });
  }
  return caveats;
}
