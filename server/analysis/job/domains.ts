// One region's results, added up over the ranks that draw on the same memory.
import { estimated, largest } from "../../metrics/arithmetic";
import { addUp, isAmount, Totals } from "../../metrics/totals";
import type { MeasuredGroup } from "../../model/results/group";
import type { Metric, Metrics } from "../../model/metric";
import type { Region, Run } from "../../model/run";
import type { Topology } from "../../model/node/topology";
import { teamOf } from "../roofline";
import type { RankLocation } from "./rank-location";

/** What adds up: the amounts among the metrics, and each group's events in the order of the run's groups. */
export interface Sums {
  ranks: number[];
  /** The slowest rank's. */
  time: number;
  amounts: Metrics;
  events: Metrics[];
}

export interface Domain extends Sums {
  node: number;
  numaNodes: number[];
  cpus?: number[];
}

const isSocketWide = (metric: Metric): boolean => metric.value !== null && metric.socketWide === true;
const isOwnAmount = (key: string, metric: Metric): boolean => isAmount(key) && !isSocketWide(metric);

function socketWideOf(metrics: Metrics, accepts: (key: string) => boolean): Metrics {
  const wide = Object.entries(metrics).filter(([key, metric]) => isSocketWide(metric) && accepts(key));
  // The counting engine's value is that of one rank.
  return Object.fromEntries(wide.map(([key, metric]) => [key, { ...metric, counterpart: undefined }]));
}

export function addSums(parts: Sums[]): Sums {
  return {
    ranks: parts.flatMap(({ ranks }) => ranks).sort((a, b) => a - b),
    time: largest(parts.map(({ time }) => time)),
    amounts: addUp(parts.map(({ amounts }) => amounts)),
    events: (parts[0]?.events ?? []).map((_, group) => addUp(parts.map(({ events }) => events[group] ?? {}))),
  };
}

/** The ranks of one node that have the same NUMA nodes. */
export class RankGroup {
  readonly pinned: number[] = [];
  unpinned = 0;
  isJudgeable = true;
  private readonly ranks: number[] = [];
  private readonly amounts = new Totals();
  private readonly events: Totals[];
  /** These ranks all read the same socket counters. The slowest rank's readings cover the most of the region. */
  private slowest: { time: number; region?: Pick<Region, "metrics" | "groups"> } = { time: 0 };

  constructor(
    readonly location: RankLocation,
    private readonly groups: MeasuredGroup[],
  ) {
    this.events = groups.map(() => new Totals());
  }

  add(region: Region, run: Run, rank: number): void {
    const { metrics, groups } = region;
    this.ranks.push(rank);
    this.amounts.add(metrics, isOwnAmount);
    for (const [index, { name, events }] of this.groups.entries())
      this.events[index]?.add(groups?.[name] ?? {}, (key, metric) => events.includes(key) && !isSocketWide(metric));
    const time = metrics.time?.value ?? 0;
    if (time >= this.slowest.time) this.slowest = { time, region: { metrics, groups } };
    const team = teamOf(region, run);
    if (team === undefined) this.isJudgeable = false;
    else if ("cpus" in team) this.pinned.push(...team.cpus);
    else this.unpinned += team.threads;
  }

  own(): Sums {
    const events = this.events.map((totals) => totals.result());
    return { ranks: this.ranks, time: this.slowest.time, amounts: this.amounts.result(), events };
  }

  ofSockets(): Sums {
    const { metrics = {}, groups = {} } = this.slowest.region ?? {};
    const events = this.groups.map(({ name, events: names }) =>
      socketWideOf(groups[name] ?? {}, (key) => names.includes(key)),
    );
    return { ranks: [], time: 0, amounts: socketWideOf(metrics, isAmount), events };
  }
}

const overlap = (a: RankGroup, b: RankGroup): boolean =>
  a.location.numaNodes.some((id) => b.location.numaNodes.includes(id));

/** A rank that spans two memory domains ties the ranks of both together. */
function connected(cells: RankGroup[]): RankGroup[][] {
  let sets: RankGroup[][] = [];
  for (const cell of cells) {
    const touching = sets.filter((set) => set.some((other) => overlap(cell, other)));
    sets = [...sets.filter((set) => !touching.includes(set)), [...touching.flat(), cell]];
  }
  return sets;
}

const partlyRead = "The ranks' sockets overlap, and some could not be counted without counting another twice.";

/** Each socket once. */
function socketSums(cells: RankGroup[], numaNodes: number[]): Sums {
  const witnesses: RankGroup[] = [];
  for (const cell of cells.toSorted((a, b) => b.location.numaNodes.length - a.location.numaNodes.length))
    if (!witnesses.some((other) => overlap(cell, other))) witnesses.push(cell);
  const sums = addSums(witnesses.map((cell) => cell.ofSockets()));
  if (witnesses.flatMap(({ location }) => location.numaNodes).length < numaNodes.length) {
    for (const metrics of [sums.amounts, ...sums.events])
      for (const [key, metric] of Object.entries(metrics)) metrics[key] = estimated(metric, partlyRead);
  }
  return sums;
}

/** Threads that are not pinned are taken to have a core each while there are any. */
function teamCpus(cells: RankGroup[], numaNodes: number[], topology: Topology): number[] {
  const pinned = new Set(cells.flatMap((cell) => cell.pinned));
  const unpinned = cells.reduce((count, cell) => count + cell.unpinned, 0);
  if (unpinned === 0) return [...pinned];
  const allowed = new Set(topology.allowedCpus);
  const near = topology.numaNodes.filter(({ id }) => numaNodes.includes(id)).flatMap(({ cpus }) => cpus);
  const free = new Set(near.filter((cpu) => allowed.has(cpu) && !pinned.has(cpu)));
  const spare = topology.cores
    .flatMap((core) => core.filter((cpu) => free.has(cpu)).map((cpu, sibling) => ({ cpu, sibling })))
    .sort((a, b) => a.sibling - b.sibling);
  return [...pinned, ...spare.slice(0, unpinned).map(({ cpu }) => cpu)];
}

/** `cells` are all those of one node. */
export function domainsOf(cells: RankGroup[], node: number, topology: Topology): Domain[] {
  return connected(cells)
    .map((set): Domain => {
      const numaNodes = [...new Set(set.flatMap(({ location }) => location.numaNodes))].sort((a, b) => a - b);
      const [own, shared] = [addSums(set.map((cell) => cell.own())), socketSums(set, numaNodes)];
      return {
        ...own,
        node,
        numaNodes,
        amounts: { ...own.amounts, ...shared.amounts },
        events: own.events.map((events, group) => ({ ...events, ...shared.events[group] })),
        ...(set.every(({ isJudgeable }) => isJudgeable) && { cpus: teamCpus(set, numaNodes, topology) }),
      };
    })
    .sort((a, b) => (a.numaNodes[0] ?? 0) - (b.numaNodes[0] ?? 0));
}
