// The counts-only pass beside the native run: the time inside the examples' regions, on one pinned thread.
import { localMachine } from "../../server/machine/local";
import type { Pass } from "../../server/machine/machine";
import { gatherRegions, type GatheredRegion } from "../../server/metrics/tallies";
import { compile, scratchFolder } from "../support/programs";
import { medians, type Comparison } from "./harness";

const examples = [
  { name: "triad", args: ["10000000", "20"] },
  { name: "himeno", args: ["m", "10"] },
  { name: "matmul", args: ["640"] },
];

/** An engine that did not start would look very fast. */
function assertCounted({ name, workers }: GatheredRegion): void {
  const flops = workers.flatMap(({ readings }) => Object.entries(readings).filter(([key]) => key.startsWith("flops")));
  if (!flops.some(([, { value }]) => (value ?? 0) > 0)) throw new Error(`No FLOP was counted in ${name}.`);
}

export default async function countingBenchmark(): Promise<Comparison[]> {
  const machine = localMachine();
  const pins = String((await machine.topology()).allowedCpus.at(-1));
  const rows: Comparison[] = [];
  for (const { name, args } of examples) {
    const program = compile(`examples/${name}.c`, { flags: ["-O3", "-march=native", "-fopenmp"] });
    const command = { argv: [program, ...args], cwd: scratchFolder(), env: { OMP_NUM_THREADS: "1" }, pins };
    const timeIn = (pass: Pass) => async (): Promise<number> => {
      const recording = await machine.run({ ...command, pass }, { input: "none", output: () => undefined });
      const regions = gatherRegions(recording);
      if (recording.exit.code !== 0) throw new Error(`${name} failed in the ${pass.kind} pass.`);
      if (pass.kind === "counting") regions.slice(0, 1).forEach(assertCounted);
      return regions.reduce((sum, { time }) => sum + time, 0);
    };
    const times = await medians(timeIn({ kind: "counting" }), timeIn({ kind: "timed", events: [] }));
    rows.push({ name: `counting pass, ${name}`, ...times, peerName: "native", unit: "s", target: 1.5 });
  }
  return rows;
}
