import { countedPass, noCountedPass } from "../metrics/counted-pass";
import { combineRegions } from "../metrics/regions";
import { gatherRegions } from "../metrics/tallies";
import { describeTurns, type Turn } from "../metrics/turns";
import type { Timeline } from "../model/monitoring";
import type { Obstacle } from "../model/problem";
import type { Recording } from "../model/recording";
import type { Finding, Run, Setup } from "../model/run";
import { assembleLines } from "./assemble-lines";
import { auditPlacement, placementOf } from "./audit/audit";
import { counterFindings } from "./counter-findings";
import { markerFindings } from "./marker-findings";
import { findingOf, programFindings } from "./program-findings";

export interface TimedPass {
  recording: Recording;
  /** Of each chosen group. Some may have had theirs in a run of their own. */
  turns: Turn[];
  timeline?: Timeline;
  cancelled: boolean;
}

export type CountingPass =
  | { state: "pending" }
  | { state: "done"; recording: Recording }
  | { state: "stopped"; recording: Recording; obstacle: Obstacle }
  | { state: "skipped" | "failed"; obstacle: Obstacle };

const pending: Obstacle = { reason: "The counting pass has not finished." };

const severities: Finding["severity"][] = ["error", "warning", "note"];

/** All that is known so far, as the result that is shown and stored. */
export function assembleRun(setup: Setup, timedPass: TimedPass, counting: CountingPass): Run {
  const { recording, turns, timeline, cancelled } = timedPass;
  const timed = gatherRegions(recording);
  const obstacle = "obstacle" in counting ? counting.obstacle : undefined;
  const second = "recording" in counting ? counting.recording : undefined;
  const counted = second
    ? countedPass({ recording, regions: timed }, second, obstacle, setup.modelled?.pins?.cpus)
    : noCountedPass(obstacle ?? pending);
  const findings = [
    ...programFindings(recording, cancelled),
    ...counterFindings(turns, timed, setup.topology),
    ...markerFindings(timed, second && counted, { cutShort: cancelled || recording.exit.signal !== null }),
    ...auditPlacement(setup, recording, timed),
    ...(counting.state === "failed" ? [findingOf("counting-failed", "warning", counting.obstacle)] : []),
    ...(counting.state === "stopped" ? [findingOf("counting-stopped", "note", counting.obstacle)] : []),
  ];
  return {
    format: 1,
    ...setup,
    exit: recording.exit,
    counting: counting.state,
    cacheModel: second?.cacheModel ?? null,
    ...describeTurns(turns),
    regions: combineRegions(timed, counted, turns),
    findings: findings.sort((a, b) => severities.indexOf(a.severity) - severities.indexOf(b.severity)),
    placement: placementOf(recording),
    lines: assembleLines(recording, second ?? obstacle ?? pending, findings),
    ...(timeline && { timeline }),
  };
}

const watchedOnly: Obstacle = {
  reason: "The counting engine needs to start the program, and this was counted from outside.",
};

/** The result of counting CPUs or a running process. A command only sets how long, so it is not judged. */
export function assembleWatch(setup: Setup, { recording, turns, timeline }: TimedPass): Run {
  const regions = gatherRegions(recording);
  return {
    format: 1,
    ...setup,
    exit: recording.exit,
    counting: "skipped",
    cacheModel: null,
    ...describeTurns(turns),
    regions: combineRegions(regions, noCountedPass(watchedOnly), turns),
    findings: counterFindings(turns, regions, setup.topology),
    ...(timeline && { timeline }),
  };
}
