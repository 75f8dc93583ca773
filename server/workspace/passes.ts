// The runs of a built program: the timed pass and its repeats, one for each group that had no turn in it, and the counting pass.
import { withAdvice } from "../analysis/advice/advise";
import { medianPass, type CountingPass, type TimedPass } from "../analysis/assemble-run";
import { placementOf } from "../analysis/audit/audit";
import { placementNotes } from "../analysis/audit/notes";
import { assembleWithRanks } from "../analysis/job/launched";
import type { Connection, RunRequest } from "../machine/machine";
import { commandLine } from "../machine/shell";
import { clockGroup } from "../metrics/events";
import type { Turn } from "../metrics/turns";
import { Problem, type Obstacle } from "../model/problem";
import type { Recording } from "../model/recording";
import { describeExit, isSameExit, type Run } from "../model/run";
import { whyCountsAreNeedless } from "./choices";
import { runCountingPass } from "./counting-pass";
import { withEcm } from "./ecm";
import type { ReplayableInput } from "./input";
import { withJobVerdicts } from "./job-roofs";
import { followTimeline, publishRun } from "./observer";
import { openInput, repeat, roofObserverOf, shownOutput, type Assignment } from "./pass-steps";
import { costOfRerun, insist, obstacleAfterTiming, obstacleInAdvance, warningAgainstRerun } from "./rerun-policy";
import { withVerdicts } from "./roofs";
import { Snapshots } from "./snapshots";
import { anchorSites } from "./sites";
import { openLog, runFiles, type RunFiles } from "./store";
import { afterRerun, firstTurns, setsOf, shareCounters } from "./turn-taking";

const runsTwice =
  'The program runs twice: for its time, then to count FLOPs and bytes. To run it once, use --counting off, or "counting": "off" in ridgeline.json.';

export class Passes {
  private readonly request: Omit<RunRequest, "pass">;
  private readonly files: RunFiles;
  private readonly snapshots = new Snapshots();
  /** Why there will be no counting pass, if that is known in advance. */
  private readonly ruledOut: Obstacle | undefined;
  private readonly multiplex: boolean;
  private readonly scratches: string[] = [];
  /** For each timed pass, where its clock values are. */
  private readonly clocks = new Map<Recording, string | undefined>();

  constructor(private readonly assignment: Assignment) {
    const { plan, setup, choices, observer } = assignment;
    this.request = { ...plan.command, pins: setup.pins?.expression, placement: plan.placement };
    this.files = runFiles(assignment.root, setup.date);
    this.ruledOut = obstacleInAdvance(plan, setup.topology, process.env, whyCountsAreNeedless(plan.groups, choices));
    const mustShare = plan.multiplex || plan.interval !== undefined;
    const cost = mustShare || setsOf(choices, false).length === 1 ? undefined : costOfRerun(plan.command, process.env);
    if (cost !== undefined) observer.notice?.(`${cost} The groups share the counters.`);
    this.multiplex = mustShare || cost !== undefined;
  }

  /** Resolves with the last result, or with nothing if it was cancelled before the program started. */
  async run(): Promise<Run | undefined> {
    const { machine, observer, plan, choices } = this.assignment;
    const input = await openInput(this.assignment, !this.ruledOut || setsOf(choices, this.multiplex).length > 1);
    try {
      if (!this.ruledOut && plan.counting === "auto") observer.notice?.(runsTwice);
      const first = await this.time(input.first);
      if (first.cancelled && first.recording.total.time === 0) return undefined;
      const timed = await this.repeat(first, input);
      await this.rerunForGroups(timed, input);
      const again = this.ruledOut ?? (await this.inputForCounting(timed, input));
      if ("reason" in again) return await this.conclude(timed, { state: "skipped", obstacle: again });
      await this.publish(timed, { state: "pending" });
      return await this.conclude(timed, await this.count(timed.recording, again.input));
    } finally {
      await input.dispose();
      for (const scratch of this.scratches) await machine.removeScratch(scratch);
    }
  }

  private async timedPass(connection: Connection): Promise<Recording> {
    const { machine, plan, choices, setup } = this.assignment;
    const [events = [], ...laterSets] = setsOf(choices, this.multiplex);
    const sampleLines = plan.groups.join() !== clockGroup;
    // Another machine's threads are not those that would have read the clocks.
    const clocks = this.ruledOut || setup.modelled ? undefined : await machine.createScratch();
    if (clocks !== undefined) this.scratches.push(clocks);
    const clockCpus = setup.settings?.clocks && [...new Set(setup.pins?.cpus ?? setup.topology.allowedCpus)];
    const pass = { kind: "timed" as const, events, laterSets, sampleLines, clockCpus, interval: plan.interval };
    const replay = clocks === undefined ? undefined : { mode: "record" as const, directory: clocks };
    const recording = await machine.run({ ...this.request, replay, pass }, connection);
    this.clocks.set(recording, clocks);
    await anchorSites(recording, plan);
    return recording;
  }

  private async time(input: Connection["input"]): Promise<TimedPass> {
    const { observer, plan, choices, setup, signal } = this.assignment;
    observer.progress?.("timed", commandLine(this.request.argv));
    const { timeline, intervals } = followTimeline(observer, choices, plan.interval);
    const recording = await this.timedPass({ input, output: shownOutput(this.assignment), intervals, signal });
    for (const note of plan.quiet ? [] : placementNotes(placementOf(recording), setup.pins !== null))
      observer.notice?.(note);
    const turns = firstTurns(choices, this.multiplex, recording);
    return { recording, turns, timeline, cancelled: signal?.aborted === true };
  }

  /** Gives the median pass. */
  private async repeat(first: TimedPass, input: ReplayableInput): Promise<TimedPass> {
    const { plan, choices } = this.assignment;
    if (plan.repeat === 1 || first.cancelled) return first;
    await this.publish(first, { state: "pending" }, { quietly: true });
    const repeats = await repeat(this.assignment, this.files, first.recording, {
      input: async () => {
        const replay = await input.replay();
        const reason = warningAgainstRerun(first.recording) ?? replay.obstacle?.reason;
        if (reason === undefined && replay.input !== undefined) return { input: replay.input };
        return { reason: `${reason ?? ""} The run was not repeated.` };
      },
      time: (connection) => this.timedPass(connection),
      otherEnding: ({ exit }) => (isSameExit(exit, first.recording.exit) ? undefined : describeExit(exit)),
    });
    const recording = medianPass(repeats);
    return { ...first, recording, turns: firstTurns(choices, this.multiplex, recording), repeats };
  }

  /** What has been measured is stored before each further run. */
  private async rerunForGroups(timed: TimedPass, input: ReplayableInput): Promise<void> {
    for (const [index, turn] of timed.turns.entries()) {
      if (turn.method === "not-measured")
        timed.turns[index] = afterRerun(turn, timed.recording, await this.rerun(turn, timed, input));
    }
  }

  private async rerun({ group }: Turn, timed: TimedPass, input: ReplayableInput): Promise<Recording | Obstacle> {
    const { machine, observer, signal } = this.assignment;
    const cancelled = { reason: "The run was cancelled." };
    if (signal?.aborted) return cancelled;
    const replay = await input.replay();
    const reason = warningAgainstRerun(timed.recording) ?? replay.obstacle?.reason;
    if (reason !== undefined || replay.input === undefined) return { reason: reason ?? "", remedy: shareCounters };
    await this.publish(timed, { state: "pending" }, { quietly: true });
    observer.progress?.("rerun", group.name);
    const log = openLog(this.files.log);
    try {
      const pass = { kind: "timed" as const, events: group.events };
      const recording = await machine.run(
        { ...this.request, pass },
        { input: replay.input, output: log.write, signal },
      );
      return this.assignment.signal?.aborted ? cancelled : recording;
    } catch (error) {
      return error instanceof Problem ? error : Problem.from("Its run failed", error);
    } finally {
      await log.close();
    }
  }

  /** The counting pass's input, or why there will be no such pass. */
  private async inputForCounting(
    timed: TimedPass,
    input: ReplayableInput,
  ): Promise<Obstacle | Pick<Connection, "input">> {
    const { plan, observer, signal } = this.assignment;
    if (signal?.aborted) return { reason: "The run was cancelled before its counting pass." };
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

  private count(timed: Recording, input: Connection["input"]): Promise<CountingPass> {
    const { machine, observer, plan, signal } = this.assignment;
    observer.progress?.("counting", commandLine(this.request.argv));
    const directory = this.clocks.get(timed);
    return runCountingPass(machine, {
      request: {
        ...this.request,
        replay: directory === undefined ? undefined : { mode: "replay", directory },
        pins: plan.pins,
        pass: { kind: "counting", caches: plan.caches },
      },
      input,
      log: this.files.log,
      timed,
      limit: plan.countingLimit,
      waiting: (wait) => observer.waiting?.(wait),
      signal,
    });
  }

  private async assemble(timed: TimedPass, counting: CountingPass): Promise<Run> {
    const run = assembleWithRanks(this.assignment.setup, timed, counting, this.assignment.plan.work);
    await this.snapshots.addTo(run, [timed.recording, ...("recording" in counting ? [counting.recording] : [])]);
    return run;
  }

  private async publish(timed: TimedPass, counting: CountingPass, { quietly = false } = {}): Promise<Run> {
    const { observer, root } = this.assignment;
    return publishRun(quietly ? {} : observer, root, this.files, await this.assemble(timed, counting));
  }

  /** Publishes the last result, with verdicts. */
  private async conclude(timed: TimedPass, counting: CountingPass): Promise<Run> {
    const { machine, observer, plan, setup } = this.assignment;
    const run = await this.assemble(timed, counting);
    // Ranks that all measured at once would each find a busy machine.
    const isCostly = plan.roofs === "auto" && costOfRerun(plan.command, process.env) !== undefined;
    const mode = isCostly ? "cached" : plan.roofs;
    const node = { machine, topology: setup.topology, wish: plan.wish };
    const roofObserver = roofObserverOf(this.assignment, this.files, run);
    const judged = await (run.job ? withJobVerdicts : withVerdicts)(node, run, mode, roofObserver);
    const counted = "recording" in counting ? counting.recording : undefined;
    const modelled = await withEcm(node, judged, counted, plan.needsModel ? "auto" : mode, roofObserver);
    return publishRun(observer, this.assignment.root, this.files, withAdvice(modelled));
  }
}
