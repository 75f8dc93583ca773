// What the counting pass, cache model included, adds to a program's peak memory: 1,000 regions on each of 64 threads.
import { execFileSync } from "node:child_process";
import { record } from "../support/local-runs";
import { compile } from "../support/programs";
import type { Comparison } from "./harness";

export default async function countingMemoryBenchmark(): Promise<Comparison[]> {
  const program = compile("test/programs/counting/many_regions.c", { flags: ["-O1", "-fopenmp"] });
  const env = { OMP_NUM_THREADS: "64" };
  const alone = Number(execFileSync(program, { env, encoding: "utf8" }));
  const extraWith = async (calls: number): Promise<number> => {
    const { output, processes } = await record([program, String(calls)], {
      env,
      pass: { kind: "counting", caches: { sampled: true } },
    });
    const counted = processes[0].regions.flatMap(({ tallies }) => tallies).filter((t) => t.readings.loads.value);
    if (counted.length !== 64_000) throw new Error(`Only ${String(counted.length)} of 64,000 tallies have counts.`);
    return Number(output) - alone;
  };
  const [few, many] = [await extraWith(2), await extraWith(20)];
  return [
    {
      name: "extra memory: 1,000 regions, 64 threads",
      ours: few,
      peer: 500e6,
      peerName: "budget",
      unit: "B",
      target: 1,
    },
    { name: "extra memory: 10x the calls", ours: many, peer: few, peerName: "1x the calls", unit: "B", target: 1.01 },
  ];
}
