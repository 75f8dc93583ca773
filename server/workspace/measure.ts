// "Run with counters": the use case behind the lens and `ridgeline run`.
import { assembleRun, type CountingPass, type TimedPass } from "../analysis/assemble-run";
import { placementOf } from "../analysis/audit/audit";
import { placementNotes } from "../analysis/audit/notes";
import type { Connection, Machine, RunRequest } from "../machine/machine";
import { clockGroup, eventsOf } from "../metrics/events";
import { DiagnosedProblem, type Diagnostic } from "../model/diagnostic";
import { Problem, type Obstacle } from "../model/problem";
import { describeExit, type Run, type Setup } from "../model/run";
import { parseCompilerOutput } from "./compiler-output";
import { runCountingPass } from "./counting-pass";
import { presetTeamNote } from "./counting-plan";
import type { Wait } from "./counting-wait";
import { fixedInput, inheritedInput, type ReplayableInput } from "./input";
import { LineTexts } from "./line-texts";
import { makePlan, type Build, type Overrides, type Plan, type Target } from "./plan";
import { insist, obstacleAfterTiming, obstacleInAdvance } from "./rerun-policy";
import { commandLine } from "./shell";
import { anchorSites } from "./sites";
import { runFiles, storeRun } from "./store";

export type Stage = "build" | "timed" | "counting";

export interface Observer {
  /** A stage begins. `command` is its command line, as the user would type it. */
  progress?(stage: Stage, command: string): void;
  /** As the counting pass begins, and every second of it. */
  waiting?(wait: Wait): void;
  /** A sentence for the user, such as that the program is about to run a second time. */
  notice?(text: string): void;
  buildOutput?(text: string): void;
  /** After a build, even with none, and for a `ridgeline.json` with mistakes. They replace the earlier ones. */
  diagnostics?(diagnostics: Diagnostic[]): void;
  /** The timed pass's output. The counting pass's goes to a log. */
  programOutput?(text: string, stream: "stdout" | "stderr"): void;
  /**
   * After each pass, and awaited before anything else runs. `run.counting` is `pending` if another result follows.
   * `file` is where it is stored, unless it could not be.
   */
  result?(run: Run, file: string | undefined): void | Promise<void>;
}

export interface MeasureRequest {
  target: Target;
  overrides?: Overrides;
  /** The program shares this process's standard input, output and error, in place of `Observer.programOutput`. */
  inheritStdio?: boolean;
  signal?: AbortSignal;
}

interface Context extends MeasureRequest {
  machine: Machine;
  observer: Observer;
  plan: Plan;
}

async function build({ machine, observer, signal }: Context, { text, origin, ...command }: Build): Promise<void> {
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
  const exit = await machine.exec(command, { input: "none", output, signal });
  if (signal?.aborted) return;
  const diagnostics = parseCompilerOutput(`${lines}${captured.stdout}\n${captured.stderr}`, command.cwd, origin);
  observer.diagnostics?.(diagnostics);
  if (exit.code === 0) return;
  const first = diagnostics.find(({ severity }) => severity === "error");
  const cause = first ? `: ${first.file}:${first.line}: ${first.message}` : `: it ${describeExit(exit)}`;
  throw new Problem(`The build failed${cause}.`, "See its output for the details.");
}

function openInput({ plan, inheritStdio }: Context, mayRerun: boolean): ReplayableInput | Promise<ReplayableInput> {
  if (plan.inputFile !== undefined) return fixedInput({ file: plan.inputFile });
  if (!inheritStdio) return fixedInput("none");
  return mayRerun ? inheritedInput() : fixedInput("inherit");
}

/** The counting pass's input, or why there will be no such pass. */
async function decideRerun(
  { plan, observer }: Context,
  timed: TimedPass,
  input: ReplayableInput,
): Promise<Obstacle | Pick<Connection, "input">> {
  if (timed.cancelled) return { reason: "The run was cancelled before its counting pass." };
  const obstacle = obstacleAfterTiming(plan, timed.recording);
  if (obstacle) return obstacle;
  const replay = await input.replay();
  if (!replay.obstacle) return replay;
  if (replay.input === undefined) return replay.obstacle;
  if (plan.counting === "auto") {
    return {
      reason: `${replay.obstacle.reason} It was not run again.`,
      remedy: `Redirect its input from a file. ${insist}`,
    };
  }
  observer.notice?.(`${replay.obstacle.reason} Type the same input again; its prompts are not shown.`);
  return { input: replay.input };
}

async function runPasses(context: Context, events: TimedPass["events"], setup: Setup): Promise<Run | undefined> {
  const { machine, observer, plan, signal } = context;
  const request: Omit<RunRequest, "pass"> = {
    ...plan.command,
    pins: setup.pins?.expression,
    placement: plan.placement,
  };
  const files = runFiles(plan.root, setup.date);
  const texts = new LineTexts();
  const publish = async (timed: TimedPass, counting: CountingPass): Promise<Run> => {
    const run = assembleRun(setup, timed, counting);
    await texts.addTo(run, [timed.recording, ...("recording" in counting ? [counting.recording] : [])]);
    let file: string | undefined;
    try {
      await storeRun(plan.root, files, run);
      file = files.result;
    } catch (error) {
      observer.notice?.(Problem.from(`The run was not stored in ${files.result}`, error).message);
    }
    await observer.result?.(run, file);
    return run;
  };

  const ruledOut = obstacleInAdvance(plan, setup.topology, process.env);
  const input = await openInput(context, !ruledOut);
  try {
    // Another machine's threads are not those that would have read the clocks.
    if (!ruledOut && !setup.modelled) request.clocks = await machine.createScratch();
    if (!ruledOut && plan.counting === "auto") {
      observer.notice?.(
        'The program runs twice: for its time, then to count FLOPs and bytes. To run it once, use --counting off, or "counting": "off" in ridgeline.json.',
      );
    }
    observer.progress?.("timed", commandLine(request.argv));
    const recording = await machine.run(
      {
        ...request,
        pass: {
          kind: "timed",
          events: events.filter((e) => !e.obstacle).map(({ name }) => name),
          sampleLines: plan.group !== clockGroup,
        },
      },
      {
        input: input.first,
        output: context.inheritStdio ? "inherit" : (text, stream) => observer.programOutput?.(text, stream),
        signal,
      },
    );
    const timed = { recording, events, cancelled: signal?.aborted === true };
    // Cancelled before the program started.
    if (timed.cancelled && recording.total.time === 0) return undefined;
    if (!plan.quiet)
      for (const note of placementNotes(placementOf(recording), setup.pins !== null)) observer.notice?.(note);
    await anchorSites(recording, plan);
    const rerun = ruledOut ?? (await decideRerun(context, timed, input));
    if ("reason" in rerun) return await publish(timed, { state: "skipped", obstacle: rerun });

    await publish(timed, { state: "pending" });
    observer.progress?.("counting", commandLine(request.argv));
    const counting = await runCountingPass(machine, {
      request: { ...request, pins: plan.pins, pass: { kind: "counting", caches: plan.caches } },
      input: rerun.input,
      log: files.log,
      timed: recording,
      limit: plan.countingLimit,
      waiting: (wait) => observer.waiting?.(wait),
      signal,
    });
    return await publish(timed, counting);
  } finally {
    await input.dispose();
    if (request.clocks !== undefined) await machine.removeScratch(request.clocks);
  }
}

/**
 * Builds the target if it needs that, runs it for time and events, and runs it again for counts where that is wanted.
 * Resolves with the last result, or with nothing if it was cancelled before the program started. Rejects with a
 * `Problem` for what the user can mend, a failed build included.
 */
export async function measure(machine: Machine, request: MeasureRequest, observer: Observer): Promise<Run | undefined> {
  const plan = await makePlan(machine, request.target, request.overrides ?? {}).catch((error: unknown) => {
    if (error instanceof DiagnosedProblem) observer.diagnostics?.(error.diagnostics);
    throw error;
  });
  if (plan.configFile !== undefined) observer.notice?.(`Using the settings of ${plan.configFile}.`);
  const context = { ...request, machine, observer, plan };

  // Before the build, so that a mistyped event or CPU does not cost its time.
  const names = eventsOf(plan.group);
  const [machines, events] = await Promise.all([resolveMachines(machine, plan), machine.resolveEvents(names)]);
  const preset = plan.command.env.OMP_NUM_THREADS ?? process.env.OMP_NUM_THREADS;
  const teamNote = machines.modelled && presetTeamNote(machines.modelled, preset);
  if (teamNote !== undefined) observer.notice?.(teamNote);
  if (plan.build) await build(context, plan.build);
  if (request.signal?.aborted) return undefined;

  const { argv: command, cwd: directory } = plan.command;
  const date = new Date().toISOString();
  const { skipMask, memory } = plan.placement;
  const asked = { ...(skipMask && { skipMask }), ...(memory && { memory }) };
  const setup = {
    date,
    command,
    directory,
    build: plan.build?.text ?? null,
    events: names,
    ...asked,
    ...machines,
  };
  return runPasses(context, events, setup);
}

/** The pins belong to the modelled machine, if there is one. */
async function resolveMachines(machine: Machine, plan: Plan): Promise<Pick<Setup, "pins" | "topology" | "modelled">> {
  const { pins: expression, caches: { topology: source } = {} } = plan;
  const topology = await machine.topology();
  const other = source === undefined ? undefined : await machine.topology(source);
  const pins = expression === undefined ? null : { expression, cpus: await machine.resolvePins(expression, source) };
  return other ? { pins: null, topology, modelled: { topology: other, pins } } : { pins, topology };
}
