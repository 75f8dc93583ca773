// A kernel over sizes, over cores, or between NUMA nodes.
import { bytesBeyondCaches, capacitiesOf } from "../../analysis/bench/capacities";
import { benchCatalog, mainRate } from "../../analysis/bench/result";
import { disturbanceOf, stepRates } from "../../analysis/bench/timing";
import { bytesOf, type Timing, type BenchCase, type Workgroup } from "../../analysis/bench/bench-case";
import { parseWorkgroup } from "../../analysis/bench/workgroup";
import type { Machine } from "../../machine/machine";
import { median } from "../../metrics/arithmetic";
import { formatCount } from "../../metrics/format";
import { Problem } from "../../model/problem";
import { levelNames } from "../../model/node/roofs";
import {
  sweepDefaults,
  type BenchSweep,
  type CurveSweep,
  type NumaSweep,
  type Quantity,
  type SweepKind,
} from "../../model/node/sweep";
import { onePerCore } from "../../model/node/topology";
import type { BenchRequest } from "./bench";
import { BenchRunner, type BenchObserver } from "./bench-runner";
import { resolveWorkgroup } from "./workgroups";

export interface SweepRequest extends Pick<BenchRequest, "root" | "workgroups" | "repeats"> {
  kind: SweepKind;
  kernel?: string;
}

const mostTeams = 24;

class Sweeper {
  readonly timings: Timing[][] = [];
  private readonly y: Quantity;

  constructor(
    private readonly runner: BenchRunner,
    private readonly routine: BenchCase["routine"],
    private readonly repeats: number,
    private readonly observer: BenchObserver,
  ) {
    const { label, unit } = benchCatalog[routine.fill === "chain" ? "latency" : mainRate(routine)];
    this.y = { label, unit };
  }

  /** Two sizes to an octave, up to that of the workgroup. */
  async overSizes(kind: CurveSweep["kind"], whole: Workgroup): Promise<CurveSweep> {
    const { routine, runner } = this;
    if (routine.streams === 0) throw new Problem(`${routine.name} has no streams.`, "Sweep it over cores.");
    const threads = whole.cpus.length;
    const least = threads * Math.max(4096, 4 * routine.streams * routine.stepBytes * routine.iterationsPerRound);
    const length = Math.max(1, Math.floor(2 * Math.log2(whole.bytes / least)) + 1);
    const sizes = Array.from({ length }, (_, step) => ({
      ...whole,
      bytes: whole.bytes / 2 ** ((length - 1 - step) / 2),
    }));
    const values = await this.measure([sizes]);
    return {
      kind,
      title: `${routine.name} on ${formatCount(threads, "thread")}`,
      x: { label: "Size", unit: "B" },
      y: this.y,
      points: values.map(({ workgroup, ...value }) => ({ x: bytesOf(routine, workgroup), ...value })),
      edges: capacitiesOf(runner.topology, whole.cpus).map(({ level, bytes }) => ({
        label: levelNames[level],
        x: bytes * threads,
      })),
    };
  }

  async overCores(whole: Workgroup): Promise<CurveSweep> {
    const cores = onePerCore(this.runner.topology, whole.cpus);
    const { sockets, numaNodes } = this.runner.topology;
    const ends = [
      ...numaNodes.map(({ id, cpus }) => ({ label: `node ${id}`, cpus })),
      ...sockets.map((cpus, id) => ({ label: `socket ${id}`, cpus })),
    ].map(({ label, cpus }) => [cores.findLastIndex((cpu) => cpus.includes(cpu)) + 1, label] as const);
    const edges = [...new Map(ends)].filter(([x]) => x > 0 && x < cores.length).map(([x, label]) => ({ label, x }));
    const step = Math.ceil(cores.length / mostTeams);
    const isChosen = (count: number) =>
      count <= 4 || count % step === 0 || count === cores.length || edges.some(({ x }) => x === count);
    const counts = cores.map((_, index) => index + 1).filter(isChosen);
    const values = await this.measure(counts.map((count) => [{ ...whole, cpus: cores.slice(0, count) }]));
    return {
      kind: "cores",
      title: `${this.routine.name}, one thread on each core`,
      x: { label: "Cores", unit: "count" },
      y: this.y,
      points: values.map(({ workgroup, ...value }) => ({ x: workgroup.cpus.length, ...value })),
      edges,
    };
  }

  /** The cores of each node, or just one for a latency, against the memory of each. */
  async betweenNodes(whole: Workgroup, bytes: number | undefined): Promise<NumaSweep> {
    const { topology } = this.runner;
    const pairs = topology.numaNodes.flatMap(({ id: threads, cpus: own }) => {
      const cores = onePerCore(
        this.runner.topology,
        whole.cpus.filter((cpu) => own.includes(cpu)),
      );
      const cpus = this.routine.fill === "chain" ? cores.slice(0, 1) : cores;
      const homes = topology.numaNodes.filter((node) => cpus.length > 0 && node.bytes !== 0);
      return homes.map(({ id: memory }) => {
        // A machine with one node may not know of memory policies at all.
        const places = Array.from({ length: homes.length > 1 ? this.routine.streams : 0 }, () => ({ nodes: [memory] }));
        return { threads, memory, workgroup: { cpus, bytes: bytes ?? bytesBeyondCaches(topology, cpus), places } };
      });
    });
    const values = await this.measure(pairs.map(({ workgroup }) => [workgroup]));
    const cells = pairs.map(({ threads, memory }, index) => ({ threads, memory, y: values[index]?.y ?? NaN }));
    return { kind: "numa", title: `${this.routine.name} between NUMA nodes`, y: this.y, cells };
  }

  /** The workgroups of a batch have the same CPUs, and take turns in one process. */
  private async measure(
    batches: Workgroup[][],
  ): Promise<{ workgroup: Workgroup; y: number; low: number; high: number }[]> {
    const { routine, repeats, observer } = this;
    const values = [];
    for (const [done, batch] of batches.entries()) {
      const benchCases = batch.map((workgroup) => ({
        routine,
        workgroups: [workgroup],
        length: { seconds: 0.02 },
        repeats,
      }));
      const advance = (share: number) => observer.advance?.((done + share) / batches.length);
      const timings = await this.runner.time(benchCases, { ...observer, advance });
      this.timings.push(timings);
      for (const [index, timing] of timings.entries()) {
        const [benchCase, workgroup] = [benchCases[index], batch[index]] as [BenchCase, Workgroup];
        const perStep = mainRate(routine) === "bandwidth" ? routine.usefulBytes : routine.flops;
        const ys = stepRates(benchCase, timing).map((rate) =>
          routine.fill === "chain" ? workgroup.cpus.length / rate : rate * perStep,
        );
        values.push({ workgroup, y: median(ys), low: Math.min(...ys), high: Math.max(...ys) });
      }
    }
    return values;
  }
}

export async function runSweep(machine: Machine, request: SweepRequest, observer: BenchObserver): Promise<BenchSweep> {
  const { root, kind, kernel = sweepDefaults[kind].kernel, repeats = 3 } = request;
  const [text = sweepDefaults[kind].workgroup, ...others] = request.workgroups;
  if (others.length > 0) throw new Problem("A sweep has one workgroup.", "Leave out the others.");
  return (await BenchRunner.open(machine)).withKernel(root, kernel, async (runner, routine) => {
    if (kind === "latency" && routine.fill !== "chain") {
      throw new Problem(`${routine.name} chases no pointers.`, "Leave out the kernel, or sweep it over sizes.");
    }
    const whole = await resolveWorkgroup(runner, text, routine);
    const sweeper = new Sweeper(runner, routine, repeats, observer);
    let sweep: CurveSweep | NumaSweep;
    if (kind === "numa") sweep = await sweeper.betweenNodes(whole, parseWorkgroup(text).bytes);
    else sweep = await (kind === "cores" ? sweeper.overCores(whole) : sweeper.overSizes(kind, whole));
    const busy = sweeper.timings.map((timings) => disturbanceOf(timings, runner.topology)).find(Boolean);
    return { format: 1, ...sweep, notes: busy === undefined ? [] : [busy] };
  });
}
