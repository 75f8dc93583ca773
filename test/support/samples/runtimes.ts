// The programs of test/programs/counting/runtimes, which all do the same work and print the same result.
import assert from "node:assert/strict";
import path from "node:path";
import { repository, runCli, valueOf } from "../programs";

const kernelFlops = 2e8;

export const runtimeSource = (name: string): string => path.join(repository, "test/programs/counting/runtimes", name);

/** A runtime adds some FLOPs of its own, as for its compiler's heuristics. Beside other tests, it can outlast the default limit. */
export async function assertKernelCounted(argv: string[]): Promise<void> {
  const { run, stdout } = await runCli(["--counting-limit", "0", ...argv]);
  assert.match(stdout, /^8$/m);
  const region = run.regions[0] ?? assert.fail("no region");
  const flops = valueOf(region, "flops");
  assert.equal(region.metrics.flops?.source, "counted", JSON.stringify(region.metrics.flops));
  assert.ok(Math.abs(flops / kernelFlops - 1) < 1e-3, `${String(flops)} FLOPs`);
}
