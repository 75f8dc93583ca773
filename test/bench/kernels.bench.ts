// Our kernels beside likwid-bench's: each side's fastest variant, with the same size, CPUs, iterations and useful bytes.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { fetchLikwidBench } from "../../scripts/setup/references.mjs";
import { bytesBeyondCaches, bytesInEachCache } from "../../server/analysis/bench/capacities";
import { highest, total } from "../../server/metrics/arithmetic";
import { levelNames } from "../../server/model/node/roofs";
import { runBench } from "../../server/workspace/bench/bench";
import { BenchRunner } from "../../server/workspace/bench/bench-runner";
import { findKernel } from "../../server/workspace/bench/kernel-library";
import { machine } from "../support/local-runs";
import { scratchFolder, valueOf } from "../support/programs";
import { medianTurn, type Comparison } from "./harness";

const kernels = process.env.KERNELS?.split(",") ?? ["load", "copy", "stream", "triad", "peakflops"];
const root = scratchFolder();

/** Gives B/s, or FLOP/s for peakflops. */
type Side = (variant: string, workgroup: string, iterations: number) => number | Promise<number>;

const ours: Side = async (kernel, workgroup, iterations) => {
  const result = await runBench(machine, { root, kernel, workgroups: [workgroup], iterations, repeats: 1 }, {});
  return valueOf(result, kernel.startsWith("peakflops") ? "flopRate" : "bandwidth");
};

async function likwid(): Promise<{ variants: string[]; side: Side }> {
  const { program, env } = await fetchLikwidBench();
  const listed = execFileSync(program, ["-a"], { env, encoding: "utf8" });
  const side: Side = (variant, workgroup, iterations) => {
    const args = ["-t", variant, "-W", workgroup, "-i", String(iterations)];
    const { stdout, stderr, signal } = spawnSync(program, args, { env, cwd: root, encoding: "utf8" });
    // Some of its variants crash, which rules them out.
    if (signal !== null) return NaN;
    const rate = (variant.startsWith("peakflops") ? /MFlops\/s:\s+(\S+)/ : /MByte\/s:\s+(\S+)/).exec(stdout)?.[1];
    return 1e6 * Number(rate ?? assert.fail(`likwid-bench ${args.join(" ")}: ${stderr}`));
  };
  return { variants: listed.match(/^\w+/gm) ?? [], side };
}

/** The two that lead after a first try get three more, so that one slow moment does not rule the best out. */
async function fastest(side: Side, variants: string[], workgroup: string, iterations: number): Promise<string> {
  const rates = new Map<string, number>();
  const rateOf = (variant: string) => rates.get(variant) ?? 0;
  const attempt = async (some: string[]) => {
    for (const each of some) rates.set(each, Math.max(rateOf(each), (await side(each, workgroup, iterations)) || 0));
  };
  await attempt(variants);
  const leaders = variants.toSorted((a, b) => rateOf(b) - rateOf(a)).slice(0, 2);
  for (let round = 0; round < 3; round++) await attempt(leaders);
  return highest(variants, rateOf) ?? assert.fail("There is no variant.");
}

export default async function kernelsBenchmark(): Promise<Comparison[]> {
  const { topology, node } = await BenchRunner.open(machine);
  const peer = await likwid();
  const cpus = topology.allowedCpus.slice(0, 1);
  const sizes = [
    ...bytesInEachCache(topology, cpus),
    { level: "memory" as const, bytes: bytesBeyondCaches(topology, cpus) },
  ];
  const rows: Comparison[] = [];
  for (const kernel of kernels) {
    const isCandidate = (name: string) =>
      name.split("_")[0] === kernel &&
      !name.includes("_sp") &&
      (node.features.includes("AVX-512") || !name.includes("512"));
    const own = (await findKernel(root, kernel, node)).variants.filter(
      (name) => isCandidate(name) && /_avx|_neon/.test(name),
    );
    for (const { level, bytes } of sizes) {
      const workgroup = `N:${Math.round(bytes / 1000)}kB:1`;
      const { iterations } = await runBench(
        machine,
        { root, kernel, workgroups: [workgroup], seconds: 0.2, repeats: 1 },
        {},
      );
      const few = Math.ceil(iterations / 10);
      const variant = await fastest(ours, own, workgroup, few);
      const peerName = await fastest(peer.side, peer.variants.filter(isCandidate), workgroup, few);
      const rates = await medianTurn(
        () => ours(variant, workgroup, iterations),
        () => peer.side(peerName, workgroup, iterations),
        9,
      );
      const unit = kernel === "peakflops" ? "FLOP/s" : "B/s";
      rows.push({ name: `${variant} in ${levelNames[level]}`, peerName, unit, least: 0.97, ...rates });
    }
  }
  const mean = Math.exp(total(rows.map((row) => Math.log(row.ours / row.peer))) / rows.length);
  return [
    ...rows,
    { name: "kernels: geometric mean", ours: mean, peer: 1, peerName: "likwid-bench", unit: "", least: 1 },
  ];
}
