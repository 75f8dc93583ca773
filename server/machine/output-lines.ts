import type { ChildIo } from "./machine";

export type OutputHandler = Exclude<ChildIo["output"], "inherit">;

/** Whole lines, so that no path is cut in two. */
export function byLines(receive: OutputHandler): { write: OutputHandler; flush: () => void } {
  const rest = { stdout: "", stderr: "" };
  const pass: OutputHandler = (text, stream) => {
    if (text !== "") receive(text, stream);
  };
  return {
    write(text, stream) {
      const end = text.lastIndexOf("\n") + 1;
      if (end > 0) pass(rest[stream] + text.slice(0, end), stream);
      rest[stream] = (end > 0 ? "" : rest[stream]) + text.slice(end);
    },
    flush: () => (["stdout", "stderr"] as const).forEach((stream) => pass(rest[stream], stream)),
  };
}
