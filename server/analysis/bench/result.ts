// One kernel's timing as metrics.
import { lineBytes, type Routine } from "../../kernels/kernel";
import { trafficAt } from "../../kernels/work";
import { median, total, unavailable } from "../../metrics/arithmetic";
import type { MetricDeclaration } from "../../metrics/catalog";
import type { BenchResult } from "../../model/node/bench";
import type { Metric, Metrics, Source } from "../../model/metric";
import type { Topology } from "../../model/node/topology";
import { disturbanceOf, repeatTimes } from "./timing";
import { bytesOf, stepsOf, type ThreadTiming, type Timing, type BenchCase } from "./bench-case";

/** In the order in which tables show them. A step handles one element of each stream. */
export const benchCatalog = {
  time: {
    label: "Time",
    unit: "s",
    help: "The time of the median repeat, from the first thread's start to the last thread's end.",
  },
  spread: {
    label: "Spread",
    unit: "1",
    help: "The time of the longest repeat minus that of the shortest, divided by the median.",
  },
  bandwidth: { label: "Bandwidth", unit: "B/s", help: "Useful bytes divided by time, as likwid-bench reports it." },
  writeAllocateBandwidth: {
    label: "With write-allocate",
    unit: "B/s",
    help: "Moved bytes divided by time. There are no write-allocates for data in L1, and some CPUs avoid them in the other levels too.",
  },
  flopRate: { label: "FLOP rate", unit: "FLOP/s", help: "FLOPs divided by time." },
  latency: { label: "Latency", unit: "s", help: "The time of one load, where each waits for the one before." },
  cyclesPerLine: {
    label: "Cycles per cache line",
    unit: "",
    help: "The cycles in which one thread advances by 64 B in every stream, at the clock of one busy core.",
  },
  cyclesPerInstruction: {
    label: "Cycles per instruction",
    unit: "",
    help: "For a kernel without streams: the latency of its arithmetic, or the inverse of the throughput.",
  },
  clock: { label: "Clock", unit: "Hz", help: "The clock of one busy core, measured just before the benchmark." },
  usefulBytes: {
    label: "Useful per step",
    unit: "B",
    help: "The bytes that the kernel reads, plus those that it writes.",
  },
  movedBytes: {
    label: "Moved per step",
    unit: "B",
    help: "The useful bytes, plus the write-allocates: the cache lines that a store must first read.",
  },
  flops: {
    label: "FLOPs per step",
    unit: "FLOP",
    help: "The floating-point operations of one step. A fused multiply-add is two.",
  },
} as const satisfies Record<string, MetricDeclaration>;

type Key = keyof typeof benchCatalog;

function metric(key: Key, value: number, source: Source): Partial<Record<Key, Metric>> {
  return { [key]: { value, unit: benchCatalog[key].unit, source } };
}

/** The rate that a kernel is built to show. With a FLOP or more for each byte, that is not its bandwidth. */
export function mainRate({ flops, usefulBytes }: Pick<Routine, "flops" | "usefulBytes">): "flopRate" | "bandwidth" {
  return flops >= usefulBytes ? "flopRate" : "bandwidth";
}

function movedBytes({ accesses }: Routine): number | undefined {
  const traffic = accesses && trafficAt("memory", accesses);
  return traffic && traffic.inwards + traffic.outwards;
}

const uninterpreted = unavailable({ reason: "A .ptt file does not say which streams it only writes." });

/** What one step does. */
export function workOf(routine: Routine): Metrics {
  const moved = movedBytes(routine);
  return {
    ...metric("usefulBytes", routine.usefulBytes, "counted"),
    ...(moved === undefined ? { movedBytes: uninterpreted } : metric("movedBytes", moved, "estimated")),
    ...metric("flops", routine.flops, "counted"),
  };
}

function ratesOf(routine: Routine, steps: number, threads: ThreadTiming[], hertz: number): Metrics {
  const { streams, stepBytes, fill, arithmeticInstructions } = routine;
  const times = repeatTimes(threads);
  const time = median(times);
  const stepTime = (time * threads.length) / steps;
  const moved = movedBytes(routine);
  return {
    ...metric("time", time, "measured"),
    ...(times.length > 1 && metric("spread", (Math.max(...times) - Math.min(...times)) / time, "measured")),
    ...metric("bandwidth", (routine.usefulBytes * steps) / time, "measured"),
    ...(moved === undefined
      ? { writeAllocateBandwidth: uninterpreted }
      : metric("writeAllocateBandwidth", (moved * steps) / time, "estimated")),
    ...metric("flopRate", (routine.flops * steps) / time, "measured"),
    ...(fill === "chain" && metric("latency", stepTime, "measured")),
    ...(streams > 0
      ? metric("cyclesPerLine", (stepTime * hertz * lineBytes) / stepBytes, "estimated")
      : metric("cyclesPerInstruction", (stepTime * hertz) / (arithmeticInstructions ?? NaN), "estimated")),
  };
}

function pageShares(threads: ThreadTiming[], stream: number): Record<string, number> {
  const samples = threads.flatMap(({ pages }) => pages[stream] ?? []);
  const pagesOn = (wanted?: number) => total(samples.map(([node, pages]) => ((wanted ?? node) === node ? pages : 0)));
  return Object.fromEntries(samples.map(([node]) => [node, pagesOn(node) / pagesOn()]));
}

function crowdingOf(cpus: number[], { cores }: Topology): string | undefined {
  if (new Set(cpus).size < cpus.length) return "Workgroups share a CPU, so their threads take turns.";
  const used = cores.filter((core) => core.some((cpu) => cpus.includes(cpu)));
  if (used.length === cpus.length || used.length === cores.length) return undefined;
  return `Threads share cores. For one thread on each, end the workgroup with :1:${used[0]?.length ?? 2}.`;
}

export function benchResult(benchCase: BenchCase, timing: Timing, topology: Topology, hertz: number): BenchResult {
  const { routine, workgroups } = benchCase;
  const steps = workgroups.map((workgroup) => timing.sweeps * stepsOf(routine, workgroup));
  const remaining = [...timing.threads];
  const allCpus = workgroups.flatMap(({ cpus }) => cpus);
  return {
    format: 1,
    kernel: routine.name,
    summary: routine.summary,
    iterations: timing.sweeps,
    repeats: repeatTimes(timing.threads),
    metrics: {
      ...ratesOf(routine, total(steps), timing.threads, hertz),
      ...metric("clock", hertz, "measured"),
      ...workOf(routine),
    },
    workgroups: workgroups.map((workgroup, index) => {
      const threads = remaining.splice(0, workgroup.cpus.length);
      return {
        cpus: workgroup.cpus,
        bytes: bytesOf(routine, workgroup),
        pages: Array.from({ length: routine.streams }, (_, stream) => pageShares(threads, stream)),
        metrics: ratesOf(routine, steps[index] ?? NaN, threads, hertz),
      };
    }),
    notes: [crowdingOf(allCpus, topology), disturbanceOf([timing], topology)].filter((note) => note !== undefined),
  };
}
