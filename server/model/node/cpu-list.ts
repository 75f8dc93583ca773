// Lists of CPUs, written with ranges.

/** The stretches of ids that count up by one, in the order of the list. */
export function consecutiveRanges(cpus: number[]): { first: number; last: number }[] {
  const ranges: { first: number; last: number }[] = [];
  for (const cpu of cpus) {
    const range = ranges.at(-1);
    if (range?.last === cpu - 1) range.last = cpu;
    else ranges.push({ first: cpu, last: cpu });
  }
  return ranges;
}

/** A pin expression that keeps the order: `4-7,0`. */
export function pinList(cpus: number[]): string {
  return consecutiveRanges(cpus)
    .map(({ first, last }) => (first === last ? first : `${first}-${last}`))
    .join(",");
}

/** A set of CPUs as Linux writes it: `0-5,12-17`. */
export function formatCpuSet(cpus: number[]): string {
  return pinList([...new Set(cpus)].sort((a, b) => a - b));
}
