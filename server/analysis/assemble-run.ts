import { combineRegions, type RequestedEvent } from "../metrics/regions";
import { gatherRegions } from "../metrics/tallies";
import type { Obstacle } from "../model/problem";
import type { Recording } from "../model/recording";
import type { Finding, Run, Setup } from "../model/run";
import { markerFindings } from "./marker-findings";
import { findingOf, programFindings } from "./program-findings";

export interface TimedPass {
  recording: Recording;
  events: RequestedEvent[];
  cancelled: boolean;
}

export type CountingPass =
  { state: "pending" } | { state: "done"; recording: Recording } | { state: "skipped" | "failed"; obstacle: Obstacle };

const pending: Obstacle = { reason: "The counting pass has not finished." };

const severities: Finding["severity"][] = ["error", "warning", "note"];

/** All that is known so far, as the result that is shown and stored. */
export function assembleRun(setup: Setup, timedPass: TimedPass, counting: CountingPass): Run {
  const { recording, events, cancelled } = timedPass;
  const timed = gatherRegions(recording);
  const counted = counting.state === "done" ? gatherRegions(counting.recording) : undefined;
  const cpus = new Set(setup.pins?.cpus ?? setup.topology.allowedCpus).size;
  const findings = [
    ...programFindings(recording, events, cancelled),
    ...markerFindings(timed, counted, { cpus, cutShort: cancelled || recording.exit.signal !== null }),
    ...(counting.state === "failed" ? [findingOf("counting-failed", "warning", counting.obstacle)] : []),
  ];
  return {
    format: 1,
    ...setup,
    exit: recording.exit,
    counting: counting.state,
    regions: combineRegions(timed, counted ?? ("obstacle" in counting ? counting.obstacle : pending), events),
    findings: findings.sort((a, b) => severities.indexOf(a.severity) - severities.indexOf(b.severity)),
  };
}
