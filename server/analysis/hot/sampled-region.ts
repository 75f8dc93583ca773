// The region of one hot loop, function or script line, from its samples and its share of the counts.
import { largest, total } from "../../metrics/arithmetic";
import { countKeys, type CountScaling } from "../../metrics/counting/counts";
import { layersOfReadings, reuseKeys } from "../../metrics/layers";
import { regionMetrics } from "../../metrics/regions";
import { measuredProcesses } from "../../metrics/tallies";
import { groupBy } from "../../model/grouping";
import type { Metrics } from "../../model/metric";
import type { Obstacle } from "../../model/problem";
import type { Readings, Recording } from "../../model/recording";
import type { Region, RegionThread, Site } from "../../model/run";
import type { Activities } from "./activity";
import { assemblyOf } from "./assembly";
import type { RegionCounts } from "./count-shares";
import { shapeMetrics, type CountedLoop } from "./loop-shape";
import { cpuTimeOf, type Sample } from "./path-tree";
import type { ProgramCode } from "./program-code";
import { elapsedOf, sampledMetric, splitMetrics, teamTimes, type ThreadTime } from "./region-time";
import type { Scope } from "./scope-registry";

/** A sample in a region. */
export interface Membership {
  sample: Sample;
  /** The id of the region directly round it on this path, if any. */
  parent: string | null;
  /** No other sampled region lies between the region and the sample. */
  isOwn: boolean;
  call?: Site;
}

/** What the counting pass gives to all regions, or why it gives nothing. */
export type Counting = (CountScaling & { foreign: boolean }) | Obstacle;

export interface RegionFacts {
  recording: Recording;
  code: ProgramCode;
  activities: Activities;
  /** Of all samples. */
  cpuTime: number;
  cpus: number;
  counting: Counting;
  loops: Map<Scope, CountedLoop[]>;
}

/** With fewer, chance alone moves a time by a fifth. */
export const steadySamples = 25;
/** Of a region's instructions: less than this changes no digit that is shown. */
const negligibleShare = 0.001;
/** Of a region's samples. A path with fewer is more likely a marker's edge or a broken stack than another caller. */
const leastPart = 0.03;
const mostCallSites = 8;

const readingKeys = [...countKeys, "writeAllocateBytes", ...reuseKeys];

const ofCallees =
  "Work in the functions that a loop calls, and in a library's functions, is shared out by their sampled call paths.";
const notCounted: Obstacle = { reason: "The counting pass has no work of the program's in this code." };
const notWorking: Obstacle = { reason: "Its time goes to the kernel or to waiting, where nothing is counted." };

function scalingOf(
  counts: RegionCounts | undefined,
  counting: Counting,
  isWorking: boolean,
): { readings: Readings; by: CountScaling } | Obstacle {
  if ("reason" in counting) return counting;
  // OpenMP and MPI are not counted, which is not the same as doing nothing.
  const instructions = (counts?.cost.instructions ?? 0) - (counts?.cost.runtimeInstructions ?? 0) * negligibleShare;
  if (counts === undefined || instructions <= 0) return isWorking ? notCounted : notWorking;
  const readings = Object.fromEntries(readingKeys.map((key) => [key, { value: Math.round(counts.cost[key] ?? 0) }]));
  const isExact = counts.uncertain <= negligibleShare * instructions;
  const estimate = counting.estimate ?? (isExact ? undefined : { factor: 1, note: ofCallees });
  return { readings, by: { caches: counting.caches, estimate } };
}

function threadsOf(team: ThreadTime[], recording: Recording): RegionThread[] {
  const processes = [...new Set([...measuredProcesses(recording), ...recording.processes])];
  const unprobed = [...new Set(team.map(({ thread }) => thread.pid))];
  return team
    .map(({ thread: { pid, thread }, time, cpuTime, split }): RegionThread => {
      // A process keeps its id across an exec, and the program that does the work comes last.
      const index = processes.findLastIndex((process) => process.pid === pid);
      const seconds = Object.entries({ time, cpuTime, workTime: split.work });
      return {
        rank: 0,
        process: index >= 0 ? index : processes.length + unprobed.indexOf(pid),
        thread,
        cpu: processes[index]?.threads[thread]?.cpu ?? null,
        calls: null,
        metrics: Object.fromEntries(seconds.map(([key, value]) => [key, { value, unit: "s", source: "estimated" }])),
      };
    })
    .sort((a, b) => a.process - b.process || a.thread - b.thread);
}

const cpuTimeIn = (members: Membership[]): number => total(members.map(({ sample }) => cpuTimeOf(sample)));

/** The groups with a notable share of the time, the heaviest first. */
function notableGroups<Key>(members: Membership[], keyOf: (member: Membership) => Key): [Key, Membership[]][] {
  const groups = [...groupBy(members, keyOf)].sort(([, a], [, b]) => cpuTimeIn(b) - cpuTimeIn(a));
  return groups.filter(([, some], rank) => rank === 0 || cpuTimeIn(some) > leastPart * cpuTimeIn(members));
}

export function sampledRegion(
  scope: Scope,
  members: Membership[],
  counts: RegionCounts | undefined,
  facts: RegionFacts,
  events: Metrics = {},
): Region {
  const { id, kind, name, sites, endLine } = scope;
  const teamOf = (some: Membership[]) =>
    teamTimes(
      some.map(({ sample }) => sample),
      facts.activities,
    );
  const team = teamOf(members);
  const own = members.filter(({ isOwn }) => isOwn);
  const samples = Math.round(total(members.map(({ sample }) => sample.samples)));
  // A thread that waits for a CPU gives no samples, so more threads than CPUs would seem to take too little time.
  const timeOf = (some: ThreadTime[]): number =>
    Math.max(elapsedOf(some), total(some.map(({ cpuTime }) => cpuTime)) / facts.cpus);
  const time = timeOf(team);
  const sampled = {
    time: sampledMetric(time),
    ownTime: sampledMetric(Math.min(time, timeOf(teamOf(own)))),
    timeShare: sampledMetric(cpuTimeIn(members) / facts.cpuTime, "1"),
    ownShare: sampledMetric(cpuTimeIn(own) / facts.cpuTime, "1"),
    cpuTime: sampledMetric(cpuTimeIn(members)),
    ...splitMetrics(team, time, samples),
    ...events,
  };
  const busiest = largest(team.map(({ split }) => split.work));
  const scaling = scalingOf(counts, facts.counting, busiest > time / 10);
  const from = "reason" in scaling ? scaling : { threads: [scaling.readings], by: scaling.by };
  const metrics = regionMetrics(sampled, from, { foreign: "foreign" in facts.counting && facts.counting.foreign });
  const threads = team.filter(({ split }) => split.work >= busiest / 10).length;
  const shape =
    counts && !("reason" in facts.counting)
      ? shapeMetrics(scope, facts.loops.get(scope) ?? [], counts.cost, facts.counting)
      : {};
  // The layers scale the visits as they scale the counts.
  const visits = "reason" in from ? 0 : (shape.entries?.value ?? 0) / (from.by.estimate?.factor ?? 1) || threads;
  const layers = "reason" in from ? undefined : layersOfReadings(from.threads, { threads, visits }, from.by);
  const assembly =
    samples < steadySamples
      ? []
      : assemblyOf(
          own.map(({ sample }) => sample),
          cpuTimeIn(members),
          facts.code,
        );

  const places = notableGroups(members, ({ parent }) => parent);
  const parts = places.map(([parent, some]) => ({ parent, calls: null, time: sampledMetric(timeOf(teamOf(some))) }));
  const calls = notableGroups(own, ({ call }) => `${call?.file}:${call?.line}`).flatMap(
    ([, [first]]) => first?.call ?? [],
  );
  return {
    ...{ id, kind, name },
    ...(parts.length > 1 ? { parent: null, parts } : { parent: parts[0]?.parent ?? null }),
    calls: null,
    samples,
    ...(samples < steadySamples && { noisy: true }),
    sites: sites ?? calls.slice(0, mostCallSites),
    ...(endLine !== undefined && { endLine }),
    metrics: { ...metrics, ...shape },
    ...(layers && { layers }),
    ...(assembly.length > 0 && { assembly }),
    threads: threadsOf(team, facts.recording),
  };
}
