// Where a rank ran: its node, and the memory that it drew on.
import type { Metrics } from "../../model/metric";
import type { Run } from "../../model/run";

export interface RankLocation {
  rank: number;
  /** An index into the job's nodes. */
  node: number;
  /** OS ids, ascending. Where the rank read socket-wide counters, they are all those of the sockets that it read. */
  numaNodes: number[];
}

const hasSocketWide = (metrics: Metrics): boolean =>
  Object.values(metrics).some((metric) => metric.value !== null && metric.socketWide);

export function locateRank({ regions, pins, topology }: Run, rank: number, node: number): RankLocation {
  const completed = regions.filter(({ calls }) => calls !== null && calls > 0);
  const readsSockets = completed
    .slice(0, 1)
    .some(({ metrics, groups = {} }) => [metrics, ...Object.values(groups)].some(hasSocketWide));
  let cpus = pins?.cpus ?? topology.allowedCpus;
  if (readsSockets) {
    const own = new Set(cpus);
    cpus = topology.sockets.filter((socket) => socket.some((cpu) => own.has(cpu))).flat();
  } else if (pins === null) {
    // The launcher may have bound it.
    const seen = completed.flatMap(({ threads }) => threads.flatMap(({ cpu }) => cpu ?? []));
    if (seen.length > 0) cpus = seen;
  }
  const used = new Set(cpus);
  const numaNodes = topology.numaNodes.filter((each) => each.cpus.some((cpu) => used.has(cpu))).map(({ id }) => id);
  return { rank, node, numaNodes };
}
