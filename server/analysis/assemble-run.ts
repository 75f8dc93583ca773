import { countedPass, noCountedPass } from "../metrics/counted-pass";
import { combineRegions, type RequestedEvent } from "../metrics/regions";
import { gatherRegions } from "../metrics/tallies";
import type { Obstacle } from "../model/problem";
import type { Recording } from "../model/recording";
import type { Finding, Run, Setup } from "../model/run";
import { assembleLines } from "./assemble-lines";
import { auditPlacement, placementOf } from "./audit/audit";
import { markerFindings } from "./marker-findings";
import { findingOf, programFindings } from "./program-findings";

export interface TimedPass {
  recording: Recording;
  events: RequestedEvent[];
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
  const { recording, events, cancelled } = timedPass;
  const timed = gatherRegions(recording);
  const obstacle = "obstacle" in counting ? counting.obstacle : undefined;
  const second = "recording" in counting ? counting.recording : undefined;
  const counted = second
    ? countedPass({ recording, regions: timed }, second, obstacle, setup.modelled?.pins?.cpus)
    : noCountedPass(obstacle ?? pending);
  const findings = [
    ...programFindings(recording, events, cancelled),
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
    regions: combineRegions(timed, counted, events),
    findings: findings.sort((a, b) => severities.indexOf(a.severity) - severities.indexOf(b.severity)),
    placement: placementOf(recording),
    lines: assembleLines(recording, second ?? obstacle ?? pending, findings),
  };
}
