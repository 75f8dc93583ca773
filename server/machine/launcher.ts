// Starts a child process under the native launcher, and passes its output and signals on.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:fs";
import { access, chmod, type FileHandle, open } from "node:fs/promises";
import { setImmediate as nextTurn, setTimeout as delay } from "node:timers/promises";
import { Problem } from "../model/problem";
import { descriptorsToPassOn } from "./inherited-descriptors";
import type { Command, ChildIo } from "./machine";
import { statIfPresent } from "./optional-files";
import { inPrefix } from "./prefix";

/** How long output may still come after the program has ended. A daemon that it left behind can hold the pipes for ever. */
const drainMilliseconds = 200;

/** As in native/protocol/signals.hpp. */
export const stopSignal = "SIGPWR";

const running = new Set<ChildProcess>();
const passedOn: NodeJS.Signals[] = [];

/** Batch jobs ask for a checkpoint with these. Node itself would open its debugger's port on one, and die of the other. */
export function passOnUserSignals(): void {
  for (const signal of ["SIGUSR1", "SIGUSR2"] as const)
    process.on(signal, () => {
      passedOn.push(signal);
      for (const child of running) child.kill(signal);
    });
}

/** Adds to the result of a run the signal that was passed on to it, if there was one. */
export async function withUserSignal<Result>(run: Promise<Result>): Promise<Result & { userSignal?: string }> {
  const before = passedOn.length;
  const result = await run;
  return { ...result, ...(passedOn.length > before && { userSignal: passedOn[before] }) };
}

/** A variable that is undefined is removed. */
type Launch = Omit<Command, "env"> & { env: Partial<Command["env"]>; isBuild?: boolean };

export async function executable(name: string): Promise<string> {
  const file = inPrefix("bin", name);
  // Some ways of unpacking an extension lose the mode.
  await access(file, constants.X_OK).catch((error: unknown) => {
    if ((error as NodeJS.ErrnoException).code !== "EACCES") throw error;
    return chmod(file, 0o755);
  });
  return file;
}

async function checkCommand({ argv, cwd, env }: Launch): Promise<void> {
  if (argv[0] === "") throw new Problem("There is no program to run.", "Name one.");
  if ([...argv, ...Object.entries(env).flat()].some((text) => text?.includes("\0"))) {
    throw new Problem("An argument or an environment variable holds a zero byte.", "Remove it.");
  }
  const status = await statIfPresent(cwd);
  if (!status?.isDirectory()) throw new Problem(`The working directory ${cwd} does not exist.`, "Create it.");
}

function openInput(file: string): Promise<FileHandle> {
  return open(file).catch((error: unknown) => {
    throw new Problem(`The program's input cannot be read (${(error as Error).message}).`, "Check the path.");
  });
}

function environmentOf(command: Launch): NodeJS.ProcessEnv {
  // Desktop VS Code sets this for us. It would turn any Electron program that the user starts into plain Node.
  return { ...process.env, ELECTRON_RUN_AS_NODE: undefined, ...command.env };
}

function relayOutput(child: ChildProcess, { output, backlog }: ChildIo): void {
  if (output === "inherit") return;
  for (const name of ["stdout", "stderr"] as const) {
    const stream = child[name]?.setEncoding("utf8");
    stream?.on("data", (text: string) => {
      output(text, name);
      // What an ended program left in the pipe is little, and must be read before the pipe is closed.
      const wait = child.exitCode === null && child.signalCode === null ? backlog?.() : undefined;
      if (wait === undefined) return;
      stream.pause();
      void wait.then(() => stream.resume());
    });
    child.once("exit", () => stream?.resume());
  }
}

async function awaitEnd(child: ChildProcess, { signal }: ChildIo): Promise<void> {
  const closed = new Promise((resolve) => child.once("close", resolve));
  const cancel = () => child.kill(stopSignal);
  signal?.addEventListener("abort", cancel);
  if (signal?.aborted) cancel();
  try {
    await once(child, "exit");
    // The extra turn reads what is in the pipes even if this process was too busy to do so before the timer ran out.
    await Promise.race([closed, delay(drainMilliseconds, undefined, { ref: false }).then(() => nextTurn())]);
  } finally {
    signal?.removeEventListener("abort", cancel);
    child.stdout?.destroy();
    child.stderr?.destroy();
  }
}

/** Runs ridgeline-launch on the plan in `directory`, with the command if it has a program, and waits for its end. */
export async function launch(directory: string, command: Launch, connection: ChildIo): Promise<NodeJS.Signals | null> {
  await checkCommand(command);
  const launcher = await executable("ridgeline-launch");
  const input = typeof connection.input === "object" ? await openInput(connection.input.file) : undefined;
  try {
    const output = connection.output === "inherit" ? "inherit" : "pipe";
    const env = environmentOf(command);
    const child = spawn(launcher, [directory, ...command.argv], {
      cwd: command.cwd,
      env,
      stdio: [
        input?.fd ?? (connection.input === "inherit" ? "inherit" : "ignore"),
        output,
        output,
        ...(command.isBuild ? [] : descriptorsToPassOn(env)),
      ],
    });
    relayOutput(child, connection);
    if (!command.isBuild) running.add(child);
    await awaitEnd(child, connection).finally(() => running.delete(child));
    return child.signalCode;
  } finally {
    await input?.close();
  }
}
