// Runs the build of a program, and reports its errors.
import { logPhase } from "../../log/phases";
import type { ChildIo, Machine } from "../../machine/machine";
import { configFileName } from "../../model/config";
import { Problem } from "../../model/problem";
import { describeExit, type Exit } from "../../model/run";
import { parseCompilerOutput } from "./compiler-output";
import type { Observer } from "../run/observer";
import type { Build } from "./programs";

const [keptLines, keptColumns] = [8, 200];
/** As Make, dash and bash say it. Make then reports the shell's status for a missing command. */
const missingTool =
  /^(?:g?make(?:\[\d+\])?|\S*sh)(?:: (?:line )?\d+)?: (?<tool>[^\s:]+): (?:(?:[Cc]ommand )?not found|No such file or directory)\n(?:.*Error 127|\s*(?![^]))/m;

/** A build that fails is a `Problem`; one that is cancelled is not. */
export async function build(
  machine: Machine,
  { text, origin, remedy, isSelfContained, ...command }: Build,
  observer: Observer,
  signal?: AbortSignal,
): Promise<void> {
  observer.progress?.("build", text);
  // Kept apart, so that a line of one stream is not split by the other.
  const captured = { stdout: "", stderr: "" };
  let lines = "";
  const output: ChildIo["output"] = (chunk, stream) => {
    observer.buildOutput?.(chunk);
    const pending = captured[stream] + chunk;
    const end = pending.lastIndexOf("\n") + 1;
    lines += pending.slice(0, end);
    captured[stream] = pending.slice(end);
  };
  // A compiler that is ended midway can leave its temporary files.
  const scratch = isSelfContained ? await machine.createScratch() : undefined;
  const env = { ...command.env, ...(scratch && { TMPDIR: scratch }) };
  const work = () => machine.exec({ ...command, env }, { input: "none", output, signal });
  const outcome = ({ code }: Exit) => (signal?.aborted ? "was stopped" : code === 0 ? "finished" : "failed");
  const exit = await logPhase("Build", work, outcome).finally(() => scratch && machine.removeScratch(scratch));
  if (signal?.aborted) return;
  const printed = `${lines}${captured.stdout}\n${captured.stderr}`;
  // An isolated build that succeeds may have done so at its second attempt.
  const diagnostics = parseCompilerOutput(printed, command.cwd, origin).filter(
    ({ severity }) => severity !== "error" || exit.code !== 0 || command.isolation === undefined,
  );
  observer.diagnostics?.(diagnostics);
  if (exit.code === 0) return;
  const tool = missingTool.exec(printed)?.groups?.tool;
  if (tool !== undefined && !diagnostics.some(({ severity }) => severity === "error")) {
    throw new Problem(
      `The build failed: it needs ${tool}, which is not installed or not in PATH.`,
      `Install it, or load its module. ${remedy ?? "Or name another in the build's command, as in `make CC=gcc`."}`,
    );
  }
  const first = diagnostics.find(({ severity }) => severity === "error");
  // An error without a place is shown on the settings, which are not at fault.
  const place = first && !first.file.endsWith(configFileName) ? `${first.file}:${first.line}: ` : "";
  const cause = first ? `: ${place}${first.message}` : `: it ${describeExit(exit)}`;
  // Where nobody was shown the output, its end goes with the message.
  const unseen = observer.buildOutput || first ? [] : printed.split("\n").filter(Boolean).slice(-keptLines);
  const reason = [`The build failed${cause}.`, ...unseen.map((line) => line.slice(0, keptColumns))].join("\n");
  throw new Problem(reason, remedy ?? (unseen.length > 0 ? undefined : "See its output for the details."));
}
