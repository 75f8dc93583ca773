// The second run of the program. Whatever goes wrong in it costs only the counts.
import { createWriteStream } from "node:fs";
import { finished } from "node:stream/promises";
import type { CountingPass } from "../analysis/assemble-run";
import type { Connection, Machine, RunRequest } from "../machine/machine";
import { formatValue } from "../metrics/format";
import { gatherRegions, hasMarkers } from "../metrics/tallies";
import { Problem, type Obstacle } from "../model/problem";
import type { Recording } from "../model/recording";
import { describeExit } from "../model/run";
import { expectedTime, watchWait, type Wait } from "./counting-wait";
import { allowMoreTime } from "./rerun-policy";

export interface CountingRequest {
  request: RunRequest & { pass: { kind: "counting" } };
  input: Connection["input"];
  /** Receives the program's output. */
  log: string;
  timed: Recording;
  /** In seconds; it may be infinite. */
  limit: number;
  waiting: (wait: Wait) => void;
  signal?: AbortSignal;
}

function otherEnding(timed: Recording, counted: Recording, log: string): Obstacle | undefined {
  if (counted.exit.code === timed.exit.code && counted.exit.signal === timed.exit.signal) return undefined;
  return {
    reason: `In the counting pass the program ${describeExit(counted.exit)}, but in the timed pass it ${describeExit(timed.exit)}.`,
    remedy: `Its output is in ${log}.`,
  };
}

/** Why the counts are incomplete, if they are. */
function loss(timed: Recording, counted: Recording): Obstacle | undefined {
  const known = new Set(timed.processes.flatMap(({ faults }) => faults.map(({ reason }) => reason)));
  const fault = counted.processes.flatMap(({ faults }) => faults).find(({ reason }) => !known.has(reason));
  if (fault) return fault;
  const readings = gatherRegions(counted).flatMap(({ workers }) => workers.map((tally) => tally.readings.instructions));
  // The engine followed no thread at all.
  if (readings[0]?.value === null && readings.every((reading) => reading?.value === null)) return readings[0].obstacle;
  return undefined;
}

/** Without markers the counts are the sum of the threads' lifetimes, so one that is lost would make it quietly low. */
function lostThread(counted: Recording): Obstacle | undefined {
  if (hasMarkers(counted) || counted.processes.every(({ threads, lifetimes }) => lifetimes.length >= threads.length))
    return undefined;
  return {
    reason: "A thread or process ended abruptly, and its counts were lost.",
    remedy: "Put markers round the code of interest: a completed region survives.",
  };
}

function judge({ timed, log, limit, signal }: CountingRequest, recording: Recording, overdue: boolean): CountingPass {
  const scaled = "Regions that had completed a call have counts, scaled per call.";
  const stop = signal?.aborted
    ? { reason: `The counting pass was cancelled. ${scaled}`, remedy: "Let it finish for the others." }
    : overdue && {
        reason: `The counting pass was stopped at its limit of ${formatValue(limit, "s")}. ${scaled}`,
        remedy: allowMoreTime,
      };
  const obstacle = stop
    ? loss(timed, recording)
    : (recording.unprobed ?? otherEnding(timed, recording, log) ?? loss(timed, recording) ?? lostThread(recording));
  if (obstacle) return { state: "failed", obstacle };
  return stop ? { state: "stopped", recording, obstacle: stop } : { state: "done", recording };
}

export async function runCountingPass(machine: Machine, pass: CountingRequest): Promise<CountingPass> {
  const { request, input, timed, limit, signal } = pass;
  const log = createWriteStream(pass.log);
  // The counts matter more than the log, which is lost in a folder that cannot be written to.
  const logged = finished(log).catch(() => undefined);
  const { overdue, end } = watchWait({ expected: expectedTime(timed.total.time, request.pass), limit }, pass.waiting);
  try {
    const output = (text: string): void => void log.write(text);
    const recording = await machine.run(request, {
      input,
      output,
      signal: AbortSignal.any(signal ? [signal, overdue] : [overdue]),
    });
    return judge(pass, recording, overdue.aborted);
  } catch (error) {
    return {
      state: "failed",
      obstacle: error instanceof Problem ? error : Problem.from("The counting pass failed", error),
    };
  } finally {
    end();
    log.end();
    await logged;
  }
}
