import type { Connection, Machine } from "../machine/machine";
import { Problem } from "../model/problem";
import { describeExit } from "../model/run";
import { parseCompilerOutput } from "./compiler-output";
import type { Observer } from "./observer";
import type { Build } from "./programs";

const keptOutput = 600;

/** A build that fails is a `Problem`; one that is cancelled is not. */
export async function build(
  machine: Machine,
  { text, origin, remedy = "See its output for the details.", isSelfContained, ...command }: Build,
  observer: Observer,
  signal?: AbortSignal,
): Promise<void> {
  observer.progress?.("build", text);
  // Kept apart, so that a line of one stream is not split by the other.
  const captured = { stdout: "", stderr: "" };
  let lines = "";
  const output: Connection["output"] = (chunk, stream) => {
    observer.buildOutput?.(chunk);
    const pending = captured[stream] + chunk;
    const end = pending.lastIndexOf("\n") + 1;
    lines += pending.slice(0, end);
    captured[stream] = pending.slice(end);
  };
  // A compiler that is ended midway can leave its temporary files.
  const scratch = isSelfContained ? await machine.createScratch() : undefined;
  const env = { ...command.env, ...(scratch && { TMPDIR: scratch }) };
  const exit = await machine
    .exec({ ...command, env }, { input: "none", output, signal })
    .finally(() => scratch && machine.removeScratch(scratch));
  if (signal?.aborted) return;
  const diagnostics = parseCompilerOutput(`${lines}${captured.stdout}\n${captured.stderr}`, command.cwd, origin);
  observer.diagnostics?.(diagnostics);
  if (exit.code === 0) return;
  const first = diagnostics.find(({ severity }) => severity === "error");
  const cause = first ? `: ${first.file}:${first.line}: ${first.message}` : `: it ${describeExit(exit)}`;
  // Where nobody was shown the output, its end goes with the message.
  const unseen =
    observer.buildOutput || first ? "" : `${lines}${captured.stdout}${captured.stderr}`.slice(-keptOutput).trim();
  throw new Problem(`The build failed${cause}.`, unseen || remedy);
}
