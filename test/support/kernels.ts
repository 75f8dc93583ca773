// Every variant of the shipped kernels, and what each must compute, written without a look at their instructions.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { stepsOf, benchInputOf, type BenchCase } from "../../server/analysis/bench/bench-case";
import { expand } from "../../server/kernels/expand";
import type { Routine } from "../../server/kernels/kernel";
import { kernelOf } from "../../server/kernels/kernel-file";
import { runnableVariants, type Cpu } from "../../server/kernels/variants";
import { total } from "../../server/metrics/arithmetic";
import { assertNear } from "./near";
import { repository } from "./programs";

const folder = path.join(repository, "kernels");

export const shippedKernels = readdirSync(folder).map((file) =>
  kernelOf(file, readFileSync(path.join(folder, file), "utf8")),
);

export function routinesOf(name: string, cpu: Cpu): Routine[] {
  const kernel = shippedKernels.find((each) => each.name === name) ?? assert.fail(name);
  return runnableVariants(kernel, cpu).map((variant) => expand(kernel, variant));
}

const sweeps = 3;

/** The new a[i], from the i-th element of each stream. `isFirst` is of its cache line. */
const updates: Partial<Record<string, (elements: number[], isFirst: boolean) => number>> = {
  store: () => 3,
  copy: ([, b]) => b,
  daxpy: ([a, b]) => a + 3 * b,
  stream: ([, b, c]) => 3 * b + c,
  triad: ([, b, c, d]) => b * c + d,
  divide: ([a]) => 3 / a,
  clstore: ([a], isFirst) => (isFirst ? 3 : a),
  clcopy: ([a, b], isFirst) => (isFirst ? b : a),
};

/** What the i-th elements add to the result. */
const terms: Partial<Record<string, (elements: number[]) => number>> = {
  sum: ([a]) => a,
  ddot: ([a, b]) => a * b,
  peakflops: ([a]) => 15 * a * a,
};

/** Where each lane begins, and its next value. */
const recurrences: Partial<Record<string, [number, (x: number) => number]>> = {
  add: [1, (x) => x + 3],
  mul: [1.5, (x) => -x],
  fma: [1, (x) => x + 9],
  div: [1.1, (x) => 3.3 / x],
};

/** These leave no trace, so only the counting engine can vouch for them. */
const silent = ["load", "clload", "update", "latency"];

interface Shown {
  before: number[][];
  after: number[][];
  results: number[];
}

function iterate(start: number, times: number, next: (value: number) => number): number {
  return Array.from({ length: times }).reduce<number>(next, start);
}

function check(kernel: string, { routine, workgroups }: BenchCase, { before, after, results }: Shown): void {
  const tolerance = routine.fill === "single" ? 1e-5 : 1e-13;
  const [update, term, recurrence] = [updates[kernel], terms[kernel], recurrences[kernel.split("_")[0]]];
  assert.ok(update ?? term ?? recurrence ?? silent.includes(kernel), `Nothing says what ${kernel} computes.`);
  const rows = (before[0] ?? []).map((_, index) => before.map((stream) => stream[index]));
  assert.deepEqual(after.slice(update ? 1 : 0), before.slice(update ? 1 : 0), routine.name);
  for (const [index, [a, ...others]] of update ? rows.entries() : []) {
    const expected = iterate(a, sweeps, (value) => update?.([value, ...others], index % 8 === 0) ?? NaN);
    assertNear(after[0][index], expected, tolerance, `a[${index}] of ${routine.name}`);
  }
  if (term) assertNear(total(results), sweeps * total(rows.map(term)), tolerance, routine.name);
  if (recurrence) {
    const lanes = results.filter((value) => value !== 0);
    const expected = iterate(recurrence[0], (sweeps * stepsOf(routine, workgroups[0])) / lanes.length, recurrence[1]);
    assert.ok(lanes.length > 0, routine.name);
    for (const lane of lanes) assertNear(lane, expected, tolerance, routine.name);
  }
  if (routine.fill === "chain") {
    const links = before[0].filter((_, index) => index % 8 === 0);
    const first = Math.min(...links);
    const visited = new Set([first]);
    for (const address of visited) visited.add(links[(address - first) / 64]);
    assert.equal(visited.size, links.length);
  }
}

/** `command` starts ridgeline-bench, and `library` has the routines. Returns the number of variants. */
export function checkResults(kernel: string, cpu: Cpu, [program, ...prefix]: string[], library: string): number {
  const trials = routinesOf(kernel, cpu).map((routine) => ({
    routine,
    workgroups: [{ cpus: [0], bytes: 3 * routine.streams * routine.stepBytes * routine.iterationsPerRound }],
    length: { iterations: sweeps },
    repeats: 1,
  }));
  const args = [...prefix, "show", library, ...trials.map(benchInputOf)];
  const lines = execFileSync(program, args, { encoding: "utf8", maxBuffer: 1e8 }).split("\n");
  trials.forEach((trial, index) => check(kernel, trial, JSON.parse(lines[index])));
  return trials.length;
}
