// A list of CPUs in the words of other tools. Each text goes in front of a program, on a shell's command line.
import { consecutiveRanges, formatCpuSet } from "../../model/node/cpu-list";
import type { PinChoice } from "../../model/node/topology";

/** `{0}:4,{8}`, where `{0}:4` is four places of one CPU each, counting up from 0. */
function places(cpus: number[]): string {
  return consecutiveRanges(cpus)
    .map(({ first, last }) => (first === last ? `{${first}}` : `{${first}}:${last - first + 1}`))
    .join(",");
}

const mask = (cpus: number[]) => cpus.reduce((bits, cpu) => bits | (1n << BigInt(cpu)), 0n).toString(16);

export const pinSyntaxes = {
  taskset: {
    label: "taskset",
    description: "The threads share these CPUs, in no order.",
    write: (cpus: number[]) => `taskset -c ${formatCpuSet(cpus)}`,
  },
  omp: {
    label: "OMP_PLACES",
    description: "An OpenMP thread on each CPU, in this order.",
    write: (cpus: number[]) => `OMP_NUM_THREADS=${cpus.length} OMP_PLACES='${places(cpus)}' OMP_PROC_BIND=close`,
  },
  slurm: {
    label: "Slurm",
    description: "One task, whose threads share these CPUs.",
    write: (cpus: number[]) =>
      `srun --ntasks=1 --cpus-per-task=${new Set(cpus).size} --cpu-bind=mask_cpu:0x${mask(cpus)}`,
  },
  "slurm-ranks": {
    label: "Slurm ranks",
    description: "A task on each CPU, in this order.",
    write: (cpus: number[]) => `srun --nodes=1 --ntasks=${cpus.length} --cpu-bind=map_cpu:${cpus.join(",")}`,
  },
};

export type PinSyntax = keyof typeof pinSyntaxes;

/** The CPUs in every syntax. There is no command for an empty list. */
export function pinCommands(cpus: number[]): PinChoice["commands"] {
  if (cpus.length === 0) return [];
  return Object.values(pinSyntaxes).map(({ write, ...names }) => ({ ...names, text: write(cpus) }));
}
