// The counting pass beside the native run and beside callgrind: the time inside the regions, on one pinned thread.
import { median } from "../../server/metrics/arithmetic";
import type { Pass } from "../../server/machine/machine";
import { gatherRegions, type GatheredRegion } from "../../server/metrics/tallies";
import { machine, record } from "../support/local-runs";
import { compile } from "../support/programs";
import type { Comparison } from "./harness";

interface Workload {
  name: string;
  source: string;
  args: string[];
  /** The default is all of them. */
  region?: string;
  libraries?: string[];
  threads?: number;
}

const fixtures = "test/programs/counting";
const triad: Workload = { name: "triad", source: "examples/triad.c", args: ["10000000", "10"] };
const himeno: Workload = { name: "himeno m", source: "examples/himeno.c", args: ["m", "5"], region: "stencil" };
const matmul: Workload = { name: "matmul", source: "examples/matmul.c", args: ["640"] };
const dgemm: Workload = {
  name: "dgemm 1200",
  source: `${fixtures}/dgemm.c`,
  args: ["1200"],
  libraries: ["-lopenblas"],
};
const inL1: Workload = {
  name: "triad in L1",
  source: `${fixtures}/access_patterns.c`,
  args: ["triad", "1000", "200000"],
};
const crowd: Workload = { ...himeno, name: "himeno m, 14 threads", threads: 14 };

const passes = {
  native: { kind: "timed", events: [] },
  counts: { kind: "counting" },
  traffic: { kind: "counting", caches: { sampled: true } },
} satisfies Record<string, Pass>;

type Times = Record<keyof typeof passes, number>;

const callgrind = ["valgrind", "-q", "--tool=callgrind", "--callgrind-out-file=/dev/null"];

/** An engine that did not start would look very fast. */
function assertCounted({ name, workers }: GatheredRegion): void {
  const flops = workers.flatMap(({ readings }) => Object.entries(readings).filter(([key]) => key.startsWith("flops")));
  if (!flops.some(([, { value }]) => (value ?? 0) > 0)) throw new Error(`No FLOP was counted in ${name}.`);
}

async function timeOf(workload: Workload, pass: Pass, wrapper: string[] = []): Promise<number> {
  const { source, args, region, libraries = [], threads = 1 } = workload;
  // Valgrind knows no AVX-512.
  const flags = ["-O3", wrapper.length > 0 ? "-march=x86-64-v3" : "-march=native", "-fopenmp", ...libraries];
  const env = { OMP_NUM_THREADS: String(threads), OMP_WAIT_POLICY: "passive", OPENBLAS_NUM_THREADS: "1" };
  const pins = threads === 1 ? String((await machine.topology()).allowedCpus.at(-1)) : undefined;
  const recording = await record([...wrapper, compile(source, { flags }), ...args], { env, pins, pass });
  if (recording.exit.code !== 0) throw new Error(`${workload.name} failed:\n${recording.output}`);
  const regions = gatherRegions(recording).filter(({ name }) => name === (region ?? name));
  if (pass.kind === "counting") regions.forEach(assertCounted);
  // Threads that share a CPU each wait for the others, so only the span of them all means anything.
  const tallies = regions.flatMap(({ workers }) => workers);
  const span = Math.max(...tallies.map((t) => t.lastStop)) - Math.min(...tallies.map((t) => t.firstStart));
  return threads > 1 ? span : regions.reduce((sum, { time }) => sum + time, 0);
}

/** Medians of 5. The passes take turns, so that a slow spell of the machine hits them all. */
async function timesOf(workload: Workload): Promise<Times> {
  const samples: Times[] = [];
  while (samples.length < 5) {
    samples.push({
      native: await timeOf(workload, passes.native),
      counts: await timeOf(workload, passes.counts),
      traffic: await timeOf(workload, passes.traffic),
    });
  }
  return combine(samples, median);
}

function combine(all: Times[], mean: (values: number[]) => number): Times {
  const of = (key: keyof Times) => mean(all.map((times) => times[key]));
  return { native: of("native"), counts: of("counts"), traffic: of("traffic") };
}

const geometricMean = (values: number[]) => values.reduce((product, value) => product * value) ** (1 / values.length);

function besideNative(name: string, times: Times, targets: Partial<Times> = {}): Comparison[] {
  return (["counts", "traffic"] as const).map((way) => ({
    name: `${way}: ${name}`,
    ours: times[way],
    peer: times.native,
    peerName: "native",
    unit: "s",
    target: targets[way],
  }));
}

/** callgrind runs once each way: it takes minutes, and the gap is far wider than its spread. */
async function besideCallgrind(workload: Workload, times: Times): Promise<Comparison[]> {
  const row = async (way: "counts" | "traffic", options: string[]): Promise<Comparison> => ({
    name: `${way}: ${workload.name}`,
    ours: times[way],
    peer: await timeOf(workload, passes.native, [...callgrind, ...options]),
    peerName: ["callgrind", ...options].join(" "),
    unit: "s",
  });
  return [await row("counts", []), await row("traffic", ["--cache-sim=yes"])];
}

export default async function countingBenchmark(): Promise<Comparison[]> {
  const rows: Comparison[] = [];
  const headline: Times[] = [];
  for (const workload of [triad, himeno, dgemm, matmul, inL1, crowd]) {
    const times = await timesOf(workload);
    rows.push(...besideNative(workload.name, times, [triad, himeno, matmul].includes(workload) ? { counts: 1.5 } : {}));
    if (![triad, himeno, dgemm].includes(workload)) continue;
    headline.push(times);
    if (process.env.WITHOUT_CALLGRIND === undefined) rows.push(...(await besideCallgrind(workload, times)));
  }
  const mean = combine(headline, geometricMean);
  return [...rows, ...besideNative("geometric mean of triad, himeno, dgemm", mean, { counts: 1.3, traffic: 5 })];
}
