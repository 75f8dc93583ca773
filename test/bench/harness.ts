// A benchmark sets our figure beside a peer's, taken in the same run, so that the machine's speed cancels out.

export interface Comparison {
  name: string;
  /** In `unit`, as is `peer`. Less is better. */
  ours: number;
  peer: number;
  peerName: string;
  /** A base SI unit, such as `s` or `B`. */
  unit: string;
  /** The largest acceptable `ours / peer`. Without one, the row is only reported. */
  target?: number;
}

/** The default export of every `*.bench.ts`. */
export type Benchmark = () => Promise<Comparison[]>;

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

type Sample = () => number | Promise<number>;

/** The median of each side. They take turns, so that a slow spell of the machine hits both. */
export async function medians(ours: Sample, peer: Sample, repeats = 5): Promise<Pick<Comparison, "ours" | "peer">> {
  const samples = { ours: [] as number[], peer: [] as number[] };
  for (let repeat = 0; repeat < repeats; repeat++) {
    samples.peer.push(await peer());
    samples.ours.push(await ours());
  }
  return { ours: median(samples.ours), peer: median(samples.peer) };
}
