// The runs of a built program, or of all ranks of a job: the timed pass and its repeats, one for each group that had no
// turn in it, and the counting pass. Only the timed pass and its repeats have effects. The others replay the last of them.
import type { CountingPass } from "../../analysis/assemble-run";
import { placementOf } from "../../analysis/audit/audit";
import { placementNotes } from "../../analysis/audit/notes";
import { notPinned } from "../../analysis/audit/unpinned";
import type { ChildIo, Pass } from "../../machine/machine";
import { commandLine } from "../../machine/shell";
import { clockGroup } from "../../metrics/events";
import type { ScheduledGroup } from "../../metrics/group-readings";
import type { RoofMode } from "../../model/config";
import { Problem, type Obstacle } from "../../model/problem";
import type { Recording } from "../../model/recording";
import { describeExit, isSameExit, type Run } from "../../model/run";
import { followTimeline, publishRun } from "./observer";
import { Snapshots } from "../store/snapshots";
import { openLog, runFiles, type RunFiles } from "../store/store";
import { assemble, lostRanks, type Counting, type Timing } from "./assemble";
import type { PassInputs } from "./pass-inputs";
import { count } from "./second-run/counting-pass";
import { openInput, type ReplayableInput } from "./second-run/input";
import { judgeRun } from "./judge";
import { durationOf, launch, recordingsOf, type Launch } from "./launch";
import { announceRuns, differenceOfRepeats, medianOf } from "./repeats";
import { ReplayRecord } from "./second-run/replay-record";
import {
  costOfGroupRuns,
  countAnywayRemedy,
  obstacleAfterTiming,
  obstacleInAdvance,
  obstacleToRerun,
  unfinishedRanks,
} from "./second-run/rerun-policy";
import { anchorSites } from "./sites";
import { countingLimit, outOfTime, watchEndOfJob } from "./second-run/time-limit";
import { afterRerun, scheduleGroups, eventSetsOf, multiplexRemedy } from "./second-run/group-schedule";

type Input = Pick<ChildIo, "input">;

const forAllRanks =
  (pass: CountingPass): Counting =>
  () =>
    pass;
const pending = forAllRanks({ state: "pending" });
const skipped = (obstacle: Obstacle) => forAllRanks({ state: "skipped", obstacle });

/** The longest wait that a timer can hold, in milliseconds. */
const longestTimeout = 2 ** 31 - 1;

/** Whether the groups share the counters in one run. It tells the user if that was not their choice. */
function mustMultiplex({ plan, context, resolvedGroups, observer }: PassInputs): boolean {
  if (plan.multiplex || plan.interval !== undefined || plan.mpi) return true;
  const cost = eventSetsOf(resolvedGroups, false).length > 1 ? costOfGroupRuns(plan, context) : undefined;
  if (cost !== undefined) observer.notice?.(`${cost} The groups share the counters.`);
  return cost !== undefined;
}

class Passes {
  private readonly files: RunFiles;
  private readonly snapshots: Snapshots;
  private readonly record: ReplayRecord;
  private readonly multiplex: boolean;
  /** A run may follow that the user did not ask for, so each real run is recorded. */
  private readonly mayReplay: boolean;
  /** By the place of a group that had no turn in the timed pass: what came of its own run. */
  private readonly laterTurns = new Map<number, ScheduledGroup>();

  /** `ruledOut` is why there will be no counting pass, if that is known in advance. */
  constructor(
    private readonly passInputs: PassInputs,
    private readonly ruledOut: Obstacle | undefined,
  ) {
    this.files = runFiles(passInputs.root, passInputs.setup.date);
    this.snapshots = new Snapshots(passInputs.plan.root);
    this.record = new ReplayRecord(passInputs);
    this.multiplex = mustMultiplex(passInputs);
    this.mayReplay = !ruledOut || eventSetsOf(passInputs.resolvedGroups, this.multiplex).length > 1;
  }

  async run(): Promise<Run | undefined> {
    const { machine, context, observer, plan } = this.passInputs;
    // Thousands of ranks are not to ask the scheduler at once, and a rank starts no run of ours.
    const spareTime = context.isRank ? () => Infinity : await watchEndOfJob(machine);
    const input = await openInput(this.passInputs, this.mayReplay || plan.repeat > 1);
    try {
      if (plan.repeat > 1 && !context.isRank) observer.notice?.(announceRuns(plan.repeat));
      const first = await this.timeFirst(input.first);
      if (first === undefined) return undefined;
      // The repeats come first, so that neither Ctrl-C nor the end of a batch job during a run of ours can cost the
      // user one of theirs. Files can only be rewound from the last real run, so that is the one that is replayed.
      const { timing, last } = await this.repeat(first, input);
      await this.rerunForGroups(timing, last, input);
      const counting = this.ruledOut ? skipped(this.ruledOut) : await this.count(timing, last, input, spareTime);
      await this.record.dispose();
      return await this.conclude(timing, counting, spareTime());
    } finally {
      await input.dispose();
      await this.record.dispose();
    }
  }

  /** A real run. */
  private async time(connection: ChildIo): Promise<Launch> {
    const { plan, resolvedGroups, setup } = this.passInputs;
    const [events = [], ...laterSets] = eventSetsOf(resolvedGroups, this.multiplex);
    const sampleLines = plan.groups.join() !== clockGroup;
    const clockCpus = setup.settings?.clocks && [...new Set(setup.pins?.cpus ?? setup.topology.allowedCpus)];
    const pass = { kind: "timed" as const, events, laterSets, sampleLines, clockCpus, interval: plan.interval };
    const replay = this.mayReplay ? await this.record.begin() : undefined;
    const timed = await launch(this.passInputs, { pass, replay }, connection);
    for (const recording of recordingsOf(timed)) await anchorSites(recording, plan);
    return timed;
  }

  /** A run that the user did not ask for. */
  private replay(pass: Pass, connection: ChildIo, env?: Record<string, string>): Promise<Launch> {
    const { sideEffects } = this.passInputs.plan;
    return launch(this.passInputs, { pass, replay: this.record.replay(), sideEffects, env }, connection);
  }

  /** Resolves with nothing if it was cancelled before the program started. */
  private async timeFirst(input: ChildIo["input"]): Promise<Timing | undefined> {
    const { observer, plan, resolvedGroups, setup, inheritStdio, signal } = this.passInputs;
    observer.progress?.("timed", commandLine(plan.command.argv));
    const { timeline, intervals } = followTimeline(observer, resolvedGroups, plan.interval);
    const output: ChildIo["output"] = inheritStdio ? "inherit" : (...piece) => observer.programOutput?.(...piece);
    const first = await this.time({ input, output, intervals, signal });
    const cancelled = signal?.aborted === true;
    if (cancelled && durationOf(first) === 0) return undefined;
    if (first.ranks.length === 0) {
      const reason = `No rank left results, and ${first.argv[0] ?? ""} ${describeExit(first.exit)}.`;
      throw new Problem(reason, lostRanks.remedy);
    }
    for (const recording of plan.quiet || plan.mpi ? [] : recordingsOf(first)) {
      const listsThreads = setup.pins !== null && notPinned(setup, recording).length === 0;
      for (const note of placementNotes(placementOf(recording), listsThreads)) observer.notice?.(note);
    }
    const turnsOf = (recording: Recording) =>
      scheduleGroups(resolvedGroups, this.multiplex, recording).map(
        (scheduled, place) => this.laterTurns.get(place) ?? scheduled,
      );
    return { median: first, repeats: [first], turnsOf, timeline, cancelled };
  }

  /** `last` is the run that the record is of, or why that cannot be replayed. */
  private async repeat(first: Timing, input: ReplayableInput): Promise<{ timing: Timing; last: Launch | Obstacle }> {
    const { observer, plan, signal } = this.passInputs;
    let last: Launch | Obstacle = first.median;
    if (plan.repeat === 1 || first.cancelled) return { timing: first, last };
    await this.publish(first, { quietly: true });
    const repeats = [first.median];
    const log = openLog(this.files.log);
    try {
      while (repeats.length < plan.repeat) {
        // A launcher takes whatever is typed, though few jobs read it.
        const again = obstacleToRerun(plan, first.median) ?? (await inputAgain(input, plan.mpi !== undefined));
        if ("reason" in again) {
          observer.notice?.(`${again.reason} The run was not repeated.`);
          break;
        }
        observer.progress?.("repeat", `${repeats.length + 1} of ${plan.repeat}`);
        last = await this.time({ ...again, output: log.write, signal });
        if (signal?.aborted) break;
        const ending = otherEnding(first.median, last, plan.mpi !== undefined);
        if (ending !== undefined) {
          observer.notice?.(`A repeat ${ending}, unlike the first run. It is left out, and is the last.`);
          last = {
            reason: `Only the last repeat can be replayed, and it ${ending}.`,
            remedy: "Leave out the repeats.",
          };
          break;
        }
        repeats.push(last);
      }
    } finally {
      await log.close();
    }
    return { timing: { ...first, median: medianOf(repeats), repeats }, last };
  }

  private async rerunForGroups(timing: Timing, last: Launch | Obstacle, input: ReplayableInput): Promise<void> {
    // The groups of a job share the counters, so only a plain run has any that wait.
    const [recording] = recordingsOf(timing.median);
    if (recording === undefined) return;
    for (const [place, scheduled] of timing.turnsOf(recording).entries()) {
      if (scheduled.method !== "not-measured") continue;
      const rerun = "reason" in last ? last : await this.rerun(scheduled, timing, input);
      this.laterTurns.set(place, afterRerun(scheduled, recording, rerun));
    }
  }

  /** What has been measured is stored first. */
  private async rerun(
    { group }: ScheduledGroup,
    timing: Timing,
    input: ReplayableInput,
  ): Promise<Recording | Obstacle> {
    const { observer, plan, signal } = this.passInputs;
    const cancelled = { reason: "The run was cancelled." };
    if (signal?.aborted) return cancelled;
    const again = obstacleToRerun(plan, timing.median) ?? (await inputAgain(input, false));
    if ("reason" in again) return { reason: again.reason, remedy: multiplexRemedy };
    await this.publish(timing, { quietly: true });
    observer.progress?.("rerun", group.name);
    const log = openLog(this.files.log);
    try {
      const rerun = await this.replay({ kind: "timed", events: group.events }, { ...again, output: log.write, signal });
      return this.passInputs.signal?.aborted ? cancelled : (recordingsOf(rerun)[0] ?? cancelled);
    } catch (error) {
      return error instanceof Problem ? error : Problem.from("Its run failed", error);
    } finally {
      await log.close();
    }
  }

  private async inputForCounting(input: ReplayableInput): Promise<Input | Obstacle> {
    const { plan, observer } = this.passInputs;
    const replay = await input.replay();
    if (!replay.obstacle) return replay;
    if (replay.input === undefined) return replay.obstacle;
    if (plan.counting === "auto") {
      return {
        reason: `${replay.obstacle.reason} It was not run again.`,
        remedy: `Redirect its input from a file. ${countAnywayRemedy}`,
      };
    }
    observer.notice?.(`${replay.obstacle.reason} Type the same input again; its prompts are not shown.`);
    return { input: replay.input };
  }

  private async count(
    timing: Timing,
    last: Launch | Obstacle,
    input: ReplayableInput,
    spareTime: () => number,
  ): Promise<Counting> {
    const { context, observer, plan, signal } = this.passInputs;
    if (signal?.aborted) return skipped({ reason: "The run was cancelled before its counting pass." });
    if ("reason" in last) return skipped(last);
    const isBatchJob = context.batchJobVariable !== undefined;
    const limitNow = () => countingLimit(plan, recordingsOf(last), { isBatchJob, spare: spareTime() });
    const again =
      obstacleAfterTiming(plan, last) ??
      outOfTime(recordingsOf(last), limitNow()) ??
      (await this.inputForCounting(input));
    if ("reason" in again) return skipped(again);
    await this.publish(timing);
    // Storing the times of a large job has taken some of what was left.
    const limit = limitNow();
    if (limit.explanation !== undefined) observer.notice?.(limit.explanation);
    observer.progress?.("counting", commandLine(plan.command.argv));
    return count({
      plan,
      timed: last,
      difference: differenceOfRepeats(timing.median, last),
      start: (pass, connection, env) => this.replay(pass, connection, env),
      confirming: () => observer.progress?.("confirmation", commandLine(plan.command.argv)),
      input: again.input,
      log: this.files.log,
      limit,
      waiting: (wait) => observer.waiting?.(wait),
      signal,
    });
  }

  private async assemble(timing: Timing, counting: Counting): Promise<Run> {
    const run = await assemble(this.passInputs, timing, counting);
    // All ranks run one program, so the first one's sources stand for all.
    const first = { ...timing.median, ranks: timing.median.ranks.slice(0, 1) };
    await this.snapshots.addTo(run, [...recordingsOf(first), ...countedRecordings(first, counting)]);
    return run;
  }

  /** The results so far, before a further run. */
  private async publish(timing: Timing, { quietly = false } = {}): Promise<void> {
    const { observer, root } = this.passInputs;
    await publishRun(quietly ? {} : observer, root, this.files, await this.assemble(timing, pending));
  }

  /** Publishes the last result, with verdicts. Roofs are measured within `spareTime` seconds. */
  private async conclude(timing: Timing, counting: Counting, spareTime: number): Promise<Run> {
    const { machine, context, observer, plan, root, setup, signal } = this.passInputs;
    const run = await this.assemble(timing, counting);
    // Ranks that all measured at once would each find a busy machine.
    const isCachedOnly = (mode: RoofMode) => (mode === "auto" && context.isRank) || (mode !== "off" && spareTime === 0);
    const affordable = (mode: RoofMode) => (isCachedOnly(mode) ? "cached" : mode);
    const endOfJob = spareTime > 0 && AbortSignal.timeout(Math.min(Math.ceil(1000 * spareTime), longestTimeout));
    const request = {
      node: { machine, topology: setup.topology, settingsRequest: plan.settingsRequest },
      roofs: affordable(plan.roofs),
      modelRoofs: affordable(plan.needsModel ? "auto" : plan.roofs),
      counted: countedRecordings(timing.median, counting),
    };
    const judged = await judgeRun(run, request, {
      measuring: async (team) => {
        await publishRun({}, root, this.files, run);
        observer.progress?.("roofs", team);
      },
      advance: (share) => observer.advance?.(share),
      notice: (text) => observer.notice?.(text),
      signal: AbortSignal.any([signal, endOfJob].filter((each) => each instanceof AbortSignal)),
    });
    if (endOfJob && endOfJob.aborted)
      observer.notice?.("The batch job is about to end, so no more roofs were measured.");
    return publishRun(observer, root, this.files, judged);
  }
}

/** `mayDiffer` accepts the terminal, though the first run's input cannot be had from it again. */
async function inputAgain(input: ReplayableInput, mayDiffer: boolean): Promise<Input | Obstacle> {
  const replay = await input.replay();
  if (!replay.obstacle) return replay;
  return mayDiffer && replay.input !== undefined ? { input: replay.input } : replay.obstacle;
}

/** How a repeat ended, if not as the first run did. */
function otherEnding(first: Launch, repeat: Launch, isJob: boolean): string | undefined {
  if (isJob && unfinishedRanks(repeat)) return "lost a rank";
  return isSameExit(repeat.exit, first.exit) ? undefined : describeExit(repeat.exit);
}

function countedRecordings({ ranks }: Launch, counting: Counting): Recording[] {
  return ranks.map(({ rank }) => counting(rank)).flatMap((pass) => ("recording" in pass ? pass.recording : []));
}

/** Resolves with the last result, or with nothing if it was cancelled before the program started. */
export async function runPasses(passInputs: PassInputs): Promise<Run | undefined> {
  return new Passes(passInputs, await obstacleInAdvance(passInputs)).run();
}
