// Checks of programs that print "steps N" for work that depends on a clock or a seed.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { regionNamed, runCli, valueOf, type CliOptions } from "./programs";

const stepsIn = (output: string) => [...output.matchAll(/^steps (\d+)$/gm)].map(([, steps]) => Number(steps));

/** Checks that both passes printed the same steps, and returns their total. */
export async function replayed(args: string[], options?: CliOptions) {
  const { run, stdout, cwd } = await runCli(args, options);
  const folder = path.join(cwd, ".ridgeline/runs");
  const log = readFileSync(path.join(folder, readdirSync(folder).find((name) => name.endsWith(".log")) ?? ""), "utf8");
  assert.deepEqual([run.exit.code, run.counting], [0, "done"], log);
  const steps = stepsIn(stdout).reduce((a, b) => a + b, 0);
  assert.ok(steps > 0);
  // A run that confirms the counts writes to the same log.
  assert.deepEqual(new Set(stepsIn(log)), new Set(stepsIn(stdout)));
  assert.deepEqual(
    run.findings.filter(({ code }) => code === "passes-differ"),
    [],
  );
  return { run, steps, stdout, log };
}

/** Each step of the region "work" must be 1000 single-precision FLOPs. */
export async function assertExact(args: string[], options?: CliOptions) {
  const result = await replayed(args, options);
  const region = regionNamed(result.run, "work");
  assert.deepEqual([valueOf(region, "flopsSingle"), region.metrics.flopRate?.source], [1000 * result.steps, "counted"]);
  return result;
}
