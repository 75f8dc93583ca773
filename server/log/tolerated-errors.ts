// Handlers for errors that the work can go on without. Lint rejects a handler that does not look at its error.
import { Problem } from "../model/problem";
import { isLogging, log } from "./log";

/** A server may meet the same unreadable file at every keystroke, so an entry is only repeated after this long. */
const repeatMilliseconds = 60_000;
const recent = new Set<string>();

/** Logs the error and gives nothing. `failure` says what was tried, as in "Cannot read /a/b". */
export function tolerate(failure: string): (error: unknown) => undefined {
  return (error) => {
    if (!isLogging()) return;
    const { reason } = Problem.from(failure, error);
    if (recent.has(reason)) return;
    recent.add(reason);
    setTimeout(() => recent.delete(reason), repeatMilliseconds).unref();
    log.warning(reason);
  };
}

/** The same, but errors with one of the `expected` codes are no news. */
export function tolerateExpected(expected: string[], failure: string): (error: unknown) => undefined {
  return (error) => {
    if (!expected.includes((error as NodeJS.ErrnoException).code ?? "")) tolerate(failure)(error);
  };
}

/** There is no such file, or there cannot be one of that name. */
const missing = ["ENOENT", "ENOTDIR", "ENAMETOOLONG", "ERR_INVALID_ARG_VALUE"];

/** For a file that need not exist. */
export const tolerateMissing = (failure: string) => tolerateExpected(missing, failure);

/** For a second listener to a promise whose error already reaches a caller, or the log. */
export const reportedElsewhere = (): undefined => undefined;
