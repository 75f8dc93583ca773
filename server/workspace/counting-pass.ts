// The second run of the program. Whatever goes wrong in it costs only the counts.
import { createWriteStream } from "node:fs";
import { finished } from "node:stream/promises";
import type { CountingPass } from "../analysis/assemble-run";
import type { Connection, Machine, RunRequest } from "../machine/machine";
import { gatherRegions, hasMarkers } from "../metrics/tallies";
import { Problem, type Obstacle } from "../model/problem";
import type { Recording } from "../model/recording";
import { describeExit } from "../model/run";

export interface CountingRequest {
  request: Omit<RunRequest, "pass">;
  input: Connection["input"];
  /** Receives the program's output. */
  log: string;
  timed: Recording;
  signal?: AbortSignal;
}

/** Why the counts cannot be trusted to describe the timed run, if they cannot. */
function mismatch(timed: Recording, counted: Recording, log: string): Obstacle | undefined {
  if (counted.unprobed) return counted.unprobed;
  if (counted.exit.code !== timed.exit.code || counted.exit.signal !== timed.exit.signal) {
    return {
      reason: `In the counting pass the program ${describeExit(counted.exit)}, but in the timed pass it ${describeExit(timed.exit)}.`,
      remedy: `Its output is in ${log}.`,
    };
  }
  const known = new Set(timed.processes.flatMap(({ faults }) => faults.map(({ reason }) => reason)));
  const fault = counted.processes.flatMap(({ faults }) => faults).find(({ reason }) => !known.has(reason));
  if (fault) return fault;
  const readings = gatherRegions(counted).flatMap(({ workers }) => workers.map((tally) => tally.readings.instructions));
  // The engine followed no thread at all.
  if (readings[0]?.value === null && readings.every((reading) => reading?.value === null)) return readings[0].obstacle;
  // Without markers the counts are the sum of the threads' lifetimes, so one that is lost would make it quietly low.
  if (!hasMarkers(counted) && counted.processes.some(({ threads, lifetimes }) => lifetimes.length < threads.length)) {
    return {
      reason: "A thread or process ended abruptly, and its counts were lost.",
      remedy: "Put markers round the code of interest: a completed region survives.",
    };
  }
  return undefined;
}

export async function runCountingPass(machine: Machine, pass: CountingRequest): Promise<CountingPass> {
  const { request, input, timed, signal } = pass;
  const log = createWriteStream(pass.log);
  // The counts matter more than the log, which is lost in a folder that cannot be written to.
  const logged = finished(log).catch(() => undefined);
  try {
    const output = (text: string): void => void log.write(text);
    const recording = await machine.run({ ...request, pass: { kind: "counting" } }, { input, output, signal });
    if (signal?.aborted) return { state: "skipped", obstacle: { reason: "The counting pass was cancelled." } };
    const obstacle = mismatch(timed, recording, pass.log);
    return obstacle ? { state: "failed", obstacle } : { state: "done", recording };
  } catch (error) {
    return {
      state: "failed",
      obstacle: error instanceof Problem ? error : Problem.from("The counting pass failed", error),
    };
  } finally {
    log.end();
    await logged;
  }
}
