// A benchmark sets our figure beside a peer's, taken in the same run, so that the machine's speed cancels out.
import { median } from "../../server/metrics/arithmetic";

export interface Comparison {
  name: string;
  /** In `unit`, as is `peer`. */
  ours: number;
  peer: number;
  peerName: string;
  /** A base SI unit, such as `s` or `B`. */
  unit: string;
  /** The largest acceptable `ours / peer`. With neither this nor the smallest, the row is only reported. */
  target?: number;
  least?: number;
}

/** The default export of every `*.bench.ts`. */
export type Benchmark = () => Promise<Comparison[]>;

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

/** The turn with the median ratio. Its two halves are close in time, which matters where the machine's speed drifts. */
export async function medianTurn(
  ours: Sample,
  peer: Sample,
  repeats: number,
): Promise<Pick<Comparison, "ours" | "peer">> {
  const turns = [];
  while (turns.length < repeats) turns.push({ peer: await peer(), ours: await ours() });
  return turns.sort((a, b) => a.ours / a.peer - b.ours / b.peer)[Math.floor(repeats / 2)];
}
