// What the chosen groups measured in one region: for the whole of it, for each thread, and for each socket.
import type { Metric, Metrics, UnavailableMetric } from "../model/metric";
import type { Obstacle } from "../model/problem";
import type { SocketTally } from "../model/recording";
import type { Region } from "../model/run";
import { asEstimate, bare, total, unavailable } from "./arithmetic";
import { declarations } from "./catalog";
import { notChosen } from "./events";
import { evaluateGroup } from "./groups/evaluate";
import { bySocket, readingsOf, threadId, type GatheredRegion, type ThreadTally } from "./tallies";
import { measuredTime, scopeOf, meterUnchanged, type FormulaInputs, type ScheduledGroup } from "./group-readings";

type GroupResults = NonNullable<Region["groups"]>;

const ofSocketOnly: Obstacle = { reason: "It is counted for whole sockets, so a thread has no share of it." };
const ofThreadsOnly: Obstacle = { reason: "It is counted for threads, not for a socket." };
const otherPath: Obstacle = {
  reason: "The run for this group did not get here, so the program does not repeat itself.",
};

function nothing(obstacle: Obstacle): FormulaInputs {
  return { time: unavailable(obstacle), threads: obstacle, sockets: obstacle };
}

function pick(metrics: Metrics, keep: (metric: Metric, label: string) => boolean): Metrics {
  return Object.fromEntries(Object.entries(metrics).filter(([label, metric]) => keep(metric, label)));
}

const isSocketWide = (metric: Metric): boolean =>
  metric.value === null ? metric.reason === meterUnchanged.reason : !!metric.socketWide;

/** Sockets are read while any thread is in the region, which can be longer than the region's time. */
function socketResults(scheduled: ScheduledGroup, tallies: SocketTally[]): Metrics {
  const time = Math.max(...bySocket(tallies).map(([, ofOne]) => total(ofOne.map((tally) => tally.time))));
  const sample = { time: measuredTime(time), threads: ofThreadsOnly, sockets: tallies.map(({ readings }) => readings) };
  return tallies.length === 0 ? {} : pick(evaluateGroup(scheduled.group, scopeOf(scheduled, sample)), isSocketWide);
}

export class RegionGroups {
  private readonly files: ScheduledGroup[];
  private readonly threadsOf = new Map<GatheredRegion, Map<number, ThreadTally>>();

  /** With `untimed`, neither the time nor the events go with the counts. */
  constructor(
    private readonly timed: GatheredRegion,
    private readonly schedule: ScheduledGroup[],
    private readonly untimed?: UnavailableMetric,
  ) {
    this.files = schedule.filter(({ kind }) => kind === "file");
  }

  /** The time, the events of lists, and what the groups measured of the catalog; of the region or of one thread. */
  metrics(tally?: ThreadTally): Metrics {
    const metrics: Metrics = { time: measuredTime((tally ?? this.timed).time), cycles: unavailable(notChosen) };
    for (const scheduled of this.schedule) {
      const { group, kind } = scheduled;
      const results = evaluateGroup(group, scopeOf(scheduled, this.sampleOf(scheduled, tally)));
      if (kind !== "file") {
        Object.assign(
          metrics,
          pick(results, (_, name) => !tally || !this.isOfSockets(scheduled, name)),
        );
        continue;
      }
      // Amounts of a run with other calls do not go with this run's time.
      const source = this.regionOf(scheduled);
      if ("reason" in source || source.calls !== this.timed.calls) continue;
      const events = group.events.filter((name) => declarations.has(name)).map((name) => ({ label: name, key: name }));
      for (const { label, key } of [...events, ...group.metrics]) {
        const metric = results[label];
        if (key !== undefined && typeof metric?.value === "number") metrics[key] = metric;
      }
    }
    return metrics;
  }

  /** `known` has the region's metrics of both passes. */
  results(known: Metrics): Pick<Region, "groups" | "sockets"> {
    if (this.files.length === 0) return {};
    const groups: GroupResults = {};
    const sockets = new Map<number, GroupResults>();
    for (const scheduled of this.files) {
      const source = this.regionOf(scheduled);
      const tallies = "reason" in source ? [] : source.sockets;
      const whole = evaluateGroup(scheduled.group, scopeOf(scheduled, this.sampleOf(scheduled), known));
      groups[scheduled.group.name] = { ...whole, ...socketResults(scheduled, tallies) };
      for (const [socket, ofOne] of bySocket(tallies)) {
        const results = socketResults(scheduled, ofOne);
        if (Object.keys(results).length > 0)
          sockets.set(socket, { ...sockets.get(socket), [scheduled.group.name]: results });
      }
    }
    return sockets.size === 0
      ? { groups }
      : { groups, sockets: [...sockets].map(([socket, of]) => ({ socket, groups: of })) };
  }

  /** Without what is unavailable for the region too, or is its sockets'. */
  threadResults(tally: ThreadTally, counted: Metrics, ofRegion: GroupResults): GroupResults {
    const groups: GroupResults = {};
    for (const scheduled of this.files) {
      const results: Metrics = (groups[scheduled.group.name] = {});
      const scope = scopeOf(scheduled, this.sampleOf(scheduled, tally), counted);
      for (const [label, metric] of Object.entries(evaluateGroup(scheduled.group, scope))) {
        const whole = ofRegion[scheduled.group.name]?.[label];
        if (typeof whole?.value !== "number" || whole.socketWide) continue;
        const mixesRuns = metric.value !== null && metric.source !== "measured" && metric.unit.endsWith("/s");
        results[label] = metric.value === null ? metric : mixesRuns ? asEstimate(bare(metric)) : bare(metric);
      }
    }
    return groups;
  }

  private isOfSockets({ events }: ScheduledGroup, name: string): boolean {
    return events.some((event) => event.name === name && event.scope === "socket");
  }

  private regionOf({ from }: ScheduledGroup): GatheredRegion | Obstacle {
    if (this.untimed) return this.untimed;
    if (from === undefined) return this.timed;
    const region = "reason" in from ? from : from.get(this.timed.id);
    return region === undefined || ("calls" in region && region.calls === 0) ? otherPath : region;
  }

  private sampleOf(scheduled: ScheduledGroup, tally?: ThreadTally): FormulaInputs {
    const region = this.regionOf(scheduled);
    if ("reason" in region) return nothing(region);
    if (tally === undefined) {
      const sockets = region.sockets.map(({ readings }) => readings);
      return { time: measuredTime(region.time), threads: readingsOf(region), sockets };
    }
    const twin = region === this.timed ? tally : this.twinOf(tally, region);
    return twin
      ? { time: measuredTime(twin.time), threads: [twin.readings], sockets: ofSocketOnly }
      : nothing(otherPath);
  }

  private twinOf(tally: ThreadTally, region: GatheredRegion): ThreadTally | undefined {
    const threads = this.threadsOf.get(region) ?? new Map(region.workers.map((each) => [threadId(each), each]));
    this.threadsOf.set(region, threads);
    return threads.get(threadId(tally));
  }
}
