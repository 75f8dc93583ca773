// The clock of busy CPUs during a pass, from cpufreq. An idle CPU's says nothing about the program.
import { setTimeout as delay } from "node:timers/promises";
import { reportedElsewhere } from "../../log/tolerated-errors";
import type { ClockSamples } from "../../model/node/node-settings";
import type { Recording } from "../../model/recording";
import type { Pass } from "../machine";
import { Attributes, cpuFolder, gather } from "./sysfs";

/** Reading a clock may interrupt its CPU, so a few stand for all. */
const mostCpus = 8;
const leastSamples = 3;
const busyShare = 0.85;
/** In milliseconds. /proc/stat moves in steps of 10, and the pauses grow with the run. */
const [shortestPause, runPerPause] = [100, 32];

type Ticks = Map<number, { idle: number; all: number }>;

interface Trace {
  values: number[];
  /** It counts only if the CPU stays busy until the next look. */
  last?: number;
  throttledBefore: number | undefined;
}

export class ClockWatch {
  private readonly traces = new Map<number, Trace>();
  private ticks: Ticks = new Map();

  constructor(
    private readonly cpus: number[],
    private readonly folder = cpuFolder(),
    private readonly proc = new Attributes("/proc"),
  ) {}

  async look(): Promise<void> {
    const busy = await this.busyCpus();
    for (const cpu of busy) {
      if (this.traces.size < mostCpus && !this.traces.has(cpu))
        this.traces.set(cpu, { values: [], throttledBefore: await this.throttleCount(cpu) });
    }
    for (const [cpu, trace] of this.traces) {
      const isBusy = busy.includes(cpu);
      if (isBusy && trace.last !== undefined) trace.values.push(trace.last);
      trace.last = isBusy ? await this.folder.hertz(`cpu${cpu}/cpufreq/scaling_cur_freq`) : undefined;
    }
  }

  samples(): Promise<ClockSamples> {
    return gather([...this.traces], async ([cpu, { values, throttledBefore }]) => {
      if (values.length < leastSamples) return undefined;
      const sorted = values.toSorted((a, b) => a - b);
      const at = (share: number): number => sorted[Math.round(share * (sorted.length - 1))] ?? NaN;
      const now = await this.throttleCount(cpu);
      const throttled = now === undefined || throttledBefore === undefined ? undefined : now - throttledBefore;
      return { cpu, samples: values.length, lowHertz: at(0.1), medianHertz: at(0.5), highHertz: at(0.9), throttled };
    });
  }

  /** Looks from time to time until `work` has ended. */
  async during(work: Promise<unknown>): Promise<ClockSamples> {
    const ended = work.catch(reportedElsewhere).then(() => true);
    const start = performance.now();
    for (let isOver = false; !isOver;) {
      await this.look();
      const pause = Math.max(shortestPause, (performance.now() - start) / runPerPause);
      isOver = await Promise.race([ended, delay(pause, false, { ref: false })]);
    }
    return this.samples();
  }

  /** Since the last look. A line reads "cpu3 user nice system idle iowait irq softirq steal ...". */
  private async busyCpus(): Promise<number[]> {
    const before = this.ticks;
    this.ticks = new Map();
    for (const [, cpu, rest = ""] of ((await this.proc.text("stat")) ?? "").matchAll(/^cpu(\d+) (.*)/gm)) {
      const times = rest.split(" ", 8).map(Number);
      this.ticks.set(Number(cpu), { idle: (times[3] ?? 0) + (times[4] ?? 0), all: times.reduce((a, b) => a + b) });
    }
    return this.cpus.filter((cpu) => {
      const [a, b] = [before.get(cpu), this.ticks.get(cpu)];
      return a && b && b.all > a.all && 1 - (b.idle - a.idle) / (b.all - a.all) >= busyShare;
    });
  }

  private async throttleCount(cpu: number): Promise<number | undefined> {
    const folder = this.folder.below(`cpu${cpu}`, "thermal_throttle");
    const counts = await gather(["core_throttle_count", "package_throttle_count"], (name) => folder.number(name));
    return counts.length > 0 ? counts.reduce((a, b) => a + b) : undefined;
  }
}

export async function withClock(pass: Pass, running: Promise<Recording>): Promise<Recording> {
  if (pass.kind !== "timed" || pass.clockCpus === undefined) return running;
  const clock = await new ClockWatch(pass.clockCpus).during(running);
  return { ...(await running), clock };
}
