// What sampling with call paths costs a native run, and how large a long run on many threads can become.
import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import path from "node:path";
import { most } from "../../server/analysis/hot/call-tree";
import { total } from "../../server/metrics/arithmetic";
import { record } from "../support/local-runs";
import { hasPerf, withoutPerf } from "../support/perf-access";
import { cli, compile, readRun, scratchFolder } from "../support/programs";
import { medianTurn, type Comparison } from "./harness";

/** The triad in L1, where no wait for memory can hide an interrupt. */
const triad = () => [compile("examples/triad.c", { flags: ["-O3"] }), "1000", "3000000"];

/** The time that the program itself took, without that for starting and ending a profiler. */
async function time(prefix: string[], sampleLines: boolean): Promise<number> {
  const { processes } = await record([...prefix, ...triad()], { pass: { kind: "timed", events: [], sampleLines } });
  return total(processes.flatMap(({ regions }) => regions.flatMap(({ tallies }) => tallies.map((each) => each.time))));
}

async function slowdown(name: string, sampled: () => Promise<number>, target?: number): Promise<Comparison> {
  const times = await medianTurn(sampled, () => time([], false), 9);
  return { name, peerName: "no samples", unit: "s", target, ...times };
}

/**
 * Only the call tree and its traces grow with a run's length, and each has a limit. The projection fills both up to
 * their limits, at the bytes per entry of a short run.
 */
async function storedSize(): Promise<Comparison> {
  const program = compile("examples/himeno.c", { flags: ["-O3", "-fopenmp"] });
  const file = path.join(scratchFolder(), "run.json");
  await cli(["run", "--counting", "off", "--roofs", "off", "-o", file, program, "s"], {
    env: { OMP_NUM_THREADS: "64" },
  });
  const { callTree } = readRun(file);
  if (!callTree) throw new Error("The run has no call tree.");
  const { frames, nodes, traces } = callTree;
  const bytesOf = (value: unknown) => JSON.stringify(value, null, 2).length;
  const perNode = bytesOf(nodes) / nodes.length + bytesOf(frames) / frames.length;
  const perSample = bytesOf(traces) / total(traces.map(({ times }) => times.length));
  const ours = statSync(file).size + most.nodes * perNode + most.traceSamples * perSample;
  return {
    name: "Stored run, 64 threads, projected to 10 min",
    ours,
    peer: 50e6,
    peerName: "limit",
    unit: "B",
    target: 1,
  };
}

export default async function sampling(): Promise<Comparison[]> {
  const rows = [
    await slowdown("Sampling with call paths", () => time([], true), 1.03),
    await slowdown("Sampling with perf_event_open refused", () => time(withoutPerf().prefix, true), 1.03),
    await storedSize(),
  ];
  if (!hasPerf() || spawnSync("perf", ["--version"]).status !== 0) return rows;
  const perf = ["perf", "record", "--quiet", "--call-graph", "dwarf", "-o", path.join(scratchFolder(), "perf.data")];
  return [...rows, await slowdown("perf record --call-graph dwarf", () => time(perf, false))];
}
