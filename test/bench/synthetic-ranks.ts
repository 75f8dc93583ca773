// The runs of a large job's ranks, each with 50 regions.
import { markerIdentity } from "../../server/model/region-id";
import type { Run } from "../../server/model/run";
import { runOfRank, twoSocketNode } from "../support/mpi";

const ranksPerNode = 32;

const model = runOfRank(0, 1);
const regions = Array.from({ length: 50 }, (_, index) => ({
  ...model.regions[0],
  ...markerIdentity(`region ${index}`),
}));
const text = JSON.stringify({ ...model, topology: twoSocketNode("", ranksPerNode / 2), regions });

/** Objects of its own, as when it is read from a file. */
export function runOf(index: number, size: number): Run {
  const run = JSON.parse(text) as Run;
  const cpu = index % ranksPerNode;
  run.topology.hostName = `node${Math.floor(index / ranksPerNode)}`;
  for (const { threads, metrics } of run.regions) {
    Object.assign(threads[0], { rank: index, cpu });
    metrics.time.value = 1 + index / size;
  }
  return { ...run, rank: { index, size }, pins: { expression: String(cpu), cpus: [cpu] } };
}
