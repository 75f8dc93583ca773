// The findings that warn of missing or unreliable hardware counts.
import type { GatheredRegion } from "../../metrics/tallies";
import { isCountable, type ScheduledGroup } from "../../metrics/group-readings";
import type { Finding } from "../../model/run";
import type { Topology } from "../../model/node/topology";
import { distinct, findingOf } from "./program-findings";

/** The default events are only tried, so their absence is explained beside their metrics and is no finding. */
function uncountable(schedule: ScheduledGroup[]): Finding[] {
  const asked = schedule.filter(({ kind }) => kind !== "default");
  const events = asked.flatMap((scheduled) => scheduled.events);
  // A group may do without some events, and the counting engine stands in for the amounts of the catalog.
  const isOfUse = (scheduled: ScheduledGroup): boolean =>
    scheduled.kind === "file" &&
    (isCountable(scheduled) || scheduled.group.metrics.some(({ key }) => key !== undefined));
  const severity = asked.every(isOfUse) ? "note" : "warning";
  return distinct(events.flatMap(({ obstacle }) => obstacle ?? [])).map(({ reason, remedy }) => {
    const names = new Set(events.filter(({ obstacle }) => obstacle?.reason === reason).map(({ name }) => name));
    return findingOf("event-unavailable", severity, {
      reason: `Not measured: ${[...names].join(", ")}. ${reason}`,
      remedy,
    });
  });
}

function untrusted(schedule: ScheduledGroup[]): Finding[] {
  const events = schedule.flatMap((scheduled) => scheduled.events);
  const caveats = events.flatMap(({ name, untrusted: cause }) =>
    cause === undefined
      ? []
      : [{ reason: `${name} is untrusted. ${cause}`, remedy: "Use --counting flops beside it." }],
  );
  return distinct(caveats).map((caveat) => findingOf("event-untrusted", "warning", caveat));
}

function unmeasured(schedule: ScheduledGroup[]): Finding[] {
  return schedule.flatMap(({ group, from }) => {
    if (from === undefined || !("reason" in from)) return [];
    return [
      findingOf("group-not-measured", "warning", { ...from, reason: `${group.name} was not measured. ${from.reason}` }),
    ];
  });
}

function sharedSockets(
  schedule: ScheduledGroup[],
  timed: GatheredRegion[],
  { sockets, allowedCpus }: Topology,
): Finding[] {
  if (!schedule.some(({ events }) => events.some(({ scope, obstacle }) => scope === "socket" && !obstacle))) return [];
  const regions = [
    ...timed,
    ...schedule.flatMap(({ from }) => (from === undefined || "reason" in from ? [] : [...from.values()])),
  ];
  const allowed = new Set(allowedCpus);
  return [...new Set(regions.flatMap((region) => region.sockets.map(({ socket }) => socket)))].flatMap((socket) => {
    const cpus = sockets[socket] ?? [];
    const own = cpus.filter((cpu) => allowed.has(cpu)).length;
    if (own === cpus.length) return [];
    return findingOf("shared-socket", "warning", {
      reason: `This job has ${own} of the ${cpus.length} CPUs of socket ${socket}, so its memory traffic and energy include other jobs'.`,
      remedy: "Ask for the whole node, as with `sbatch --exclusive`.",
    });
  });
}

export function counterFindings(schedule: ScheduledGroup[], timed: GatheredRegion[], topology: Topology): Finding[] {
  return [
    ...uncountable(schedule),
    ...untrusted(schedule),
    ...unmeasured(schedule),
    ...sharedSockets(schedule, timed, topology),
  ];
}
