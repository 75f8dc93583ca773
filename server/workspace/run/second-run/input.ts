// Standard input for two passes: the second must read what the first one read.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, constants, createReadStream, createWriteStream, fstatSync, futimesSync, openSync } from "node:fs";
import { open, readFile, unlink } from "node:fs/promises";
import { Socket } from "node:net";
import path from "node:path";
import { finished, pipeline } from "node:stream/promises";
import { isatty } from "node:tty";
import { tolerate } from "../../../log/tolerated-errors";
import type { ChildIo } from "../../../machine/machine";
import { createScratch, removeScratch } from "../../../machine/scratch";
import { Problem, type Obstacle } from "../../../model/problem";
import type { PassInputs } from "../pass-inputs";

type Input = ChildIo["input"];

/** With an obstacle, the same bytes cannot be had again; `input` is then the nearest thing, if there is one. */
type Replay = { input: Input; obstacle?: undefined } | { input?: Input; obstacle: Obstacle };

export interface ReplayableInput {
  first: Input;
  /** To be called once the first pass has ended. */
  replay(): Promise<Replay>;
  dispose(): Promise<void>;
}

/** An input that reads the same every time. */
function fixedInput(input: Input): ReplayableInput {
  return { first: input, replay: () => Promise.resolve({ input }), dispose: () => Promise.resolve() };
}

/** Linux updates a terminal's access time on a read, but only if the old one lies in an earlier step of this length. */
const terminalClockStep = 8;

/** Setting the access time back by a step makes any read show. It needs no relay between program and terminal. */
function terminalInput(): ReplayableInput {
  const accessed = (): number => Math.floor(fstatSync(0).atimeMs / 1000);
  const now = Date.now() / 1000;
  const stepBegan = now - (now % terminalClockStep);
  try {
    if (accessed() >= Math.floor(stepBegan)) futimesSync(0, now - 2 * terminalClockStep, fstatSync(0).mtime);
  } catch (error) {
    // Another user's terminal, as after `su`. The check below then finds that a read could go unseen.
    tolerate("Cannot set the terminal's access time")(error);
  }
  const before = accessed();
  const verdict = (): Replay => {
    if (accessed() !== before) return { input: "inherit", obstacle: { reason: "The program read from the terminal." } };
    if (before < Math.floor(stepBegan)) return { input: "none" };
    const reason = "The terminal belongs to another user, so it is unknown whether the program read from it.";
    return { input: "inherit", obstacle: { reason } };
  };
  return { ...fixedInput("inherit"), replay: () => Promise.resolve(verdict()) };
}

/** Opening this path gives a position of its own, and works for a deleted file or a pipe. */
function pathOfDescriptor(descriptor: number): string {
  return `/proc/${process.pid}/fd/${descriptor}`;
}

function cannotKeep(error: unknown): Replay {
  const remedy = "Redirect standard input from a file, or set TMPDIR to a folder with room.";
  return { obstacle: Problem.from("Standard input could not be kept for the counting pass", error, remedy) };
}

/** The first pass shares our descriptor. The second opens the file anew, or a copy of its rest if part was read before. */
async function fileInput(folder: string): Promise<ReplayableInput> {
  const original = pathOfDescriptor(0);
  const start = Number(/^pos:\s*(\d+)/.exec(await readFile("/proc/self/fdinfo/0", "utf8"))?.[1] ?? 0);
  const replay = async (): Promise<Replay> => {
    if (start === 0) return { input: { file: original } };
    const file = path.join(folder, "input");
    await pipeline(createReadStream(original, { start }), createWriteStream(file));
    return { input: { file } };
  };
  return { ...fixedInput("inherit"), replay: () => replay().catch(cannotKeep) };
}

/**
 * Node has no pipe(2), so a shell makes one and holds it until we have opened both ends. A named FIFO would not do: a
 * program that opens /dev/stdin after the input has ended would wait for ever.
 */
async function anonymousPipe(): Promise<{ readEnd: number; writeEnd: number }> {
  const script = `exec 3<&0; : | sh -c 'echo $$; read -r _' 4<&0 <&3`;
  const shell = spawn("/bin/sh", ["-c", script], { env: { PATH: "/bin:/usr/bin" }, stdio: ["pipe", "pipe", "ignore"] });
  try {
    await once(shell, "spawn");
    await once(shell.stdout, "readable");
    const pipe = `/proc/${String(shell.stdout.read()).trim()}/fd/4`;
    return { readEnd: openSync(pipe, "r"), writeEnd: openSync(pipe, constants.O_WRONLY) };
  } finally {
    shell.stdin.destroy();
    shell.stdout.destroy();
  }
}

/**
 * The program reads a pipe that is fed, at the program's own pace, from our standard input, while a copy is kept.
 * Nothing waits for the end of the input: it may never come.
 */
async function pipeInput(folder: string): Promise<ReplayableInput> {
  // The copy grows during the first run. With a name, the sandbox would take it for a file that someone else had changed.
  const name = path.join(folder, "input");
  const kept = await open(name, "w");
  await unlink(name);
  const { readEnd, writeEnd } = await anonymousPipe();
  const file = pathOfDescriptor(kept.fd);
  const copy = createWriteStream(file);
  const copied = finished(copy).then((): Replay => ({ input: { file } }), cannotKeep);
  // A socket writes without blocking a thread.
  const feed = new Socket({ fd: writeEnd, readable: false });
  const source = process.stdin.on("error", (error) => {
    tolerate("Cannot read standard input")(error);
    feed.end();
  });
  source.pipe(feed);
  source.pipe(copy, { end: false });
  // The copy is unpiped when it fails, perhaps while it had the source paused.
  copy.on("error", (error) => {
    tolerate("Cannot keep a copy of standard input")(error);
    source.resume();
  });

  const stop = (): Promise<Replay> => {
    source.unpipe().destroy();
    feed.destroy();
    closeSync(readEnd);
    copy.end();
    return copied;
  };
  let stopped: Promise<Replay> | undefined;
  const replay = () => (stopped ??= stop());
  return { first: { file: pathOfDescriptor(readEnd) }, replay, dispose: () => replay().then(() => kept.close()) };
}

/** Our own standard input, whatever it is. */
async function inheritedInput(): Promise<ReplayableInput> {
  if (isatty(0)) return terminalInput();
  const kind = fstatSync(0);
  const isStream = kind.isFIFO() || kind.isSocket();
  // A device such as /dev/null has no position to go back to.
  if (!isStream && !kind.isFile()) return fixedInput("inherit");
  let folder: string | undefined;
  const remove = async (): Promise<void> => {
    if (folder !== undefined) await removeScratch(folder);
  };
  try {
    folder = await createScratch();
    const input = await (isStream ? pipeInput(folder) : fileInput(folder));
    return { ...input, dispose: () => input.dispose().then(remove) };
  } catch (error) {
    return { first: "inherit", replay: () => Promise.resolve(cannotKeep(error)), dispose: remove };
  }
}

/** `mayRerun` says that a later run could need it again. */
export async function openInput({ plan, inheritStdio }: PassInputs, mayRerun: boolean): Promise<ReplayableInput> {
  if (plan.inputFile !== undefined) return fixedInput({ file: plan.inputFile });
  if (!inheritStdio) return fixedInput("none");
  return mayRerun ? await inheritedInput() : fixedInput("inherit");
}

/** For a further run. `mayDiffer` accepts the terminal, though the first run's input cannot be had from it again. */
export async function inputAgain(
  input: ReplayableInput,
  mayDiffer: boolean,
): Promise<Pick<ChildIo, "input"> | Obstacle> {
  const replay = await input.replay();
  if (!replay.obstacle) return replay;
  return mayDiffer && replay.input !== undefined ? { input: replay.input } : replay.obstacle;
}
