// How long the roofs take, and where two programs of known character land under them.
import assert from "node:assert/strict";
import { median } from "../../server/metrics/arithmetic";
import type { Verdict } from "../../server/model/node/roofs";
import { cli, compile, regionNamed, runCli } from "../support/programs";
import type { Comparison } from "./harness";

/** The run with the median share, each under roofs that were measured just after it. */
async function verdictOn(name: string, args: string[], env: Record<string, string> = {}): Promise<Verdict> {
  const verdicts: Verdict[] = [];
  while (verdicts.length < 5) {
    const { run } = await runCli(["--roofs", "measure", "-C", "N:0-1", ...args], { env });
    verdicts.push(regionNamed(run, name).verdict ?? assert.fail(`${name} has no verdict.`));
  }
  return verdicts.sort((a, b) => a.share.value - b.share.value)[2];
}

function underRoof(name: string, { bound, roof, kernel, value, share }: Verdict): Comparison {
  const unit = bound === "compute" ? "FLOP/s" : "B/s";
  return { name, ours: share.value * value, peer: value, peerName: `${roof}: ${kernel}`, unit };
}

export default async function roofs(): Promise<Comparison[]> {
  const times: number[] = [];
  while (times.length < 3) {
    const begin = performance.now();
    assert.equal((await cli(["roofs", "--measure"])).status, 0);
    times.push((performance.now() - begin) / 1000);
  }
  const triad = await verdictOn("triad", [
    compile("examples/triad.c", { flags: ["-O3", "-march=native", "-fopenmp"] }),
  ]);
  const blas = compile("test/programs/counting/dgemm.c", { flags: ["-lopenblas"] });
  const dgemm = await verdictOn("dgemm", [blas, "2000"], { OPENBLAS_NUM_THREADS: "2" });
  assert.equal(dgemm.bound, "compute");
  return [
    { name: "all roofs", ours: median(times), peer: 15, peerName: "budget", unit: "s", target: 1 },
    { ...underRoof("examples/triad.c under its roof", triad), least: 0.8, target: 1.05 },
    { ...underRoof("OpenBLAS dgemm, compute-bound", dgemm), target: 1 },
  ];
}
