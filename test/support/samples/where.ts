// A program that says where its threads are, and two CPUs to put them on.
import { readFileSync } from "node:fs";
import path from "node:path";
import { cli, repository } from "../programs";

export const whereProgram = readFileSync(path.join(repository, "test/programs/where.c"), "utf8");

export const markedWhereProgram = whereProgram
  .replace("#include <omp.h>", "#include <likwid-marker.h>\n$&")
  .replace("return 0;", "LIKWID_MARKER_CLOSE; $&")
  .replace(/\/\/ (START|STOP)/g, 'LIKWID_MARKER_$1("spin");');

/** What it prints with a thread on each of these CPUs. */
export function reportOf(cpus: number[]): string {
  return `${cpus.map((cpu, thread) => `thread ${thread} on [${cpu}]; `).join("")}done`;
}

/** Skips the test in a job that has only one. */
export async function twoCpus(test: Mocha.Context): Promise<[number, number]> {
  const [first, second] = (await cli(["pin", "-c", "N", "--print"])).stdout.split(",").map(Number);
  return second === undefined ? test.skip() : [first, second];
}
