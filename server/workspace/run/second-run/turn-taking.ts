// How several groups get their turns on the counters: all at once, as the program switches, or in a run each.
import { gatherRegions, hasMarkers } from "../../../metrics/tallies";
import { isCountable, type Choice, type Turn } from "../../../metrics/turns";
import type { Obstacle } from "../../../model/problem";
import type { Recording } from "../../../model/recording";
import { describeExit } from "../../../model/run";

export const shareCounters =
  'Use --multiplex, or "multiplex": true in ridgeline.json, to measure all groups in one run.';

export function eventsOf(choices: Choice[]): string[] {
  return [...new Set(choices.flatMap(({ group }) => group.events))];
}

/** The sets of events of the first run. Groups that the node cannot count take no turn. */
export function setsOf(choices: Choice[], multiplex: boolean): string[][] {
  const countable = choices.filter(isCountable);
  return multiplex || countable.length === 0 ? [eventsOf(countable)] : countable.map(({ group }) => group.events);
}

const waiting: Obstacle = { reason: "Its run has not finished." };

/** The turns as the first run left them. Those that are `not-measured` await a run of their own. */
export function firstTurns(choices: Choice[], multiplex: boolean, recording: Recording): Turn[] {
  const countable = choices.filter(isCountable);
  const switches = hasMarkers(recording) ? Math.max(...recording.processes.map((process) => process.switches ?? 0)) : 0;
  return choices.map((choice): Turn => {
    const set = countable.indexOf(choice);
    if (set < 0) return { ...choice, set: 0, method: "counted" };
    if (multiplex) return { ...choice, set: 0, method: countable.length > 1 ? "multiplexed" : "first-run" };
    if (set > switches) return { ...choice, set: 0, method: "not-measured", from: waiting };
    return { ...choice, set, method: switches > 0 ? "switched" : "first-run" };
  });
}

const withSharing = ({ reason, remedy }: Obstacle): Obstacle => ({
  reason,
  remedy: [shareCounters, remedy].filter(Boolean).join(" "),
});

/** `rerun` is the turn's own run, or why it had none. */
export function afterRerun(turn: Turn, first: Recording, rerun: Recording | Obstacle): Turn {
  if ("reason" in rerun) return { ...turn, from: rerun };
  if (rerun.sandbox?.blocked) return { ...turn, from: withSharing(rerun.sandbox.blocked) };
  if (rerun.exit.code !== first.exit.code || rerun.exit.signal !== first.exit.signal) {
    const reason = `In its run the program ${describeExit(rerun.exit)}, but in the first it ${describeExit(first.exit)}.`;
    return { ...turn, from: { reason, remedy: shareCounters } };
  }
  return { ...turn, method: "rerun", from: new Map(gatherRegions(rerun).map((region) => [region.name, region])) };
}
