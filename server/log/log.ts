// The one log of this process. Any layer that does input and output writes to it, and a front end says where it goes.
import { printable } from "../model/printable";
import { Problem } from "../model/problem";
import { describeProcess } from "./first-entry";
import { withoutSecrets } from "./secrets";

export type LogLevel = "info" | "warning" | "error";

/** `text` is one line, with no control character and no secret. */
export type LogSink = (level: LogLevel, text: string) => void;

const sinks = new Set<LogSink>();

const entryOf = (text: string): string =>
  printable(
    withoutSecrets(text)
      .split(/\r?\n/)
      .map((line) => line.trim())
      .filter(Boolean)
      .join(" | "),
  );

/** Sends all further entries to `sink`, until the returned function is called. */
export function addLogSink(sink: LogSink): () => void {
  sinks.add(sink);
  sink("info", entryOf(describeProcess()));
  return () => void sinks.delete(sink);
}

/** Whether anybody reads the log. An entry that takes work to make is only made then. */
export const isLogging = (): boolean => sinks.size > 0;

const writer = (level: LogLevel) => (text: string) => {
  if (!isLogging()) return;
  const entry = entryOf(text);
  for (const sink of sinks) sink(level, entry);
};

/** After a `warning` the work goes on without something. An `error` has ended it. */
export const log: Record<LogLevel, (text: string) => void> = {
  info: writer("info"),
  warning: writer("warning"),
  error: writer("error"),
};

/** Any error but a `Problem` is a bug, whose report needs the stack. */
export function describeError(error: unknown): string {
  if (error instanceof Problem) return error.message;
  return error instanceof Error ? (error.stack ?? error.message) : String(error);
}
