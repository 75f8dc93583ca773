import { Problem } from "../model/problem";
import { isLogging, log } from "./log";

/** Every duration in the log has this one unit, so that the long ones stand out. */
export const formatElapsed = (milliseconds: number): string => `${(milliseconds / 1000).toFixed(3)} s`;

/** Returns a function that tells the time since this call. */
export function startStopwatch(): () => string {
  const start = performance.now();
  return () => formatElapsed(performance.now() - start);
}

/** Logs how `work` ended and how long it took. `outcome` completes a sentence whose subject is `name`. */
export async function logOutcome<Result>(
  name: string,
  work: () => Promise<Result>,
  outcome: (result: Result) => string = () => "finished",
): Promise<Result> {
  if (!isLogging()) return work();
  const elapsed = startStopwatch();
  try {
    const result = await work();
    log.info(`${name} ${outcome(result)} after ${elapsed()}`);
    return result;
  } catch (error) {
    log.warning(`${name} failed after ${elapsed()}: ${error instanceof Problem ? error.reason : String(error)}`);
    throw error;
  }
}

/** Also logs the start, so that the log of a process that hangs ends with what it was doing. */
export function logPhase<Result>(
  name: string,
  work: () => Promise<Result>,
  outcome?: (result: Result) => string,
): Promise<Result> {
  log.info(`${name} started`);
  return logOutcome(name, work, outcome);
}
