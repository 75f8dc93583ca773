// The chosen CPUs are a list in thread order. One may come twice, if an expression said so.

export function added(chosen: number[], cpus: number[]): number[] {
  const present = new Set(chosen);
  return [...chosen, ...new Set(cpus.filter((cpu) => !present.has(cpu)))];
}

export function removed(chosen: number[], cpus: number[]): number[] {
  const gone = new Set(cpus);
  return chosen.filter((cpu) => !gone.has(cpu));
}

/** Completes a set that is partly chosen, and removes one that is wholly chosen. */
export function toggled(chosen: number[], cpus: number[]): number[] {
  const next = added(chosen, cpus);
  return next.length > chosen.length ? next : removed(chosen, cpus);
}

/** Those of `cpus` that are in `cores`, as a domain orders them: one of each core, then the SMT siblings. */
export function coresFirst(cores: number[][], cpus: number[]): number[] {
  const wanted = new Set(cpus);
  return cores
    .flatMap((core) => core.filter((cpu) => wanted.has(cpu)).map((cpu, sibling) => ({ cpu, sibling })))
    .sort((a, b) => a.sibling - b.sibling)
    .map(({ cpu }) => cpu);
}

/** From one CPU to another as they are drawn, in that direction. */
export function between(cores: number[][], from: number, to: number): number[] {
  const order = cores.flat();
  const [start, end] = [order.indexOf(from), order.indexOf(to)];
  if (start < 0 || end < 0) return end < 0 ? [] : [to];
  return start <= end ? order.slice(start, end + 1) : order.slice(end, start + 1).reverse();
}

export function threadsByCpu(chosen: number[]): Map<number, number[]> {
  const threads = new Map<number, number[]>();
  for (const [thread, cpu] of chosen.entries()) threads.set(cpu, [...(threads.get(cpu) ?? []), thread]);
  return threads;
}
