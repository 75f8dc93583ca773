// Gives each value of a kernel its vector registers.
import { scratch, type Register } from "./emitter";
import type { Kernel } from "./kernel";

/** Holds the product of a multiply-add that is split in two. */
export const product: Register = scratch + 1;

/** A divisor of `updates`, so that every chain is as long as the others. */
function chainsFor(updates: number, most: number): number {
  let chains = Math.max(1, Math.min(updates, most));
  while (updates % chains !== 0) chains--;
  return chains;
}

/**
 * A constant has one register, and so has a temporary, since the CPU renames it. An accumulator carries a dependency
 * that renaming cannot break, so the accumulators share all that are left, and take turns with theirs.
 */
export function allocateRegisters(kernel: Kernel, available: number): Map<string, Register[]> {
  const targets = kernel.loop.flatMap((instruction) => ("target" in instruction ? [instruction.target] : []));
  const registers = new Map<string, Register[]>();
  let next = product + 1;
  for (const name of new Set([...kernel.constants.keys(), ...targets])) {
    if (!kernel.accumulators.has(name)) registers.set(name, [next++]);
  }
  const share = Math.floor((available - next) / kernel.accumulators.size);
  for (const name of kernel.accumulators.keys()) {
    const updates = kernel.unroll * targets.filter((target) => target === name).length;
    const length = chainsFor(updates, Math.min(share, kernel.chains));
    registers.set(
      name,
      Array.from({ length }, () => next++),
    );
  }
  return registers;
}
