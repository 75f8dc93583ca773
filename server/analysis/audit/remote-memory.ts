// Pages that lie on other NUMA nodes than the threads: `remote-memory`.
import { total } from "../../metrics/arithmetic";
import { formatValue } from "../../metrics/format";
import { groupBy } from "../../model/grouping";
import type { NodePages } from "../../model/results/placement";
import type { RecordedProcess } from "../../model/recording";
import type { Finding } from "../../model/run";
import type { Evidence } from "./activity";
import { withFix } from "./fixes";
import { listOf } from "./wording";

/** Less than this may well fit in the caches. */
const leastBytes = 32e6;
/** Data that one thread initialises for a team on two nodes comes to a half. */
const remoteShare = 0.4;

export function pagesOf(processes: RecordedProcess[]): NodePages[] {
  const byNode = groupBy(
    processes.flatMap(({ pages = [] }) => pages),
    ({ node }) => node,
  );
  return [...byNode]
    .map(([node, group]) => ({ node, bytes: total(group.map(({ bytes }) => bytes)) }))
    .sort((a, b) => a.node - b.node);
}

export function remoteMemory({ processes, threads, topology, memory, pins }: Evidence): Finding[] {
  const pages = pagesOf(processes);
  const bytes = total(pages.map((entry) => entry.bytes));
  // Memory without CPUs, such as HBM, is local to those that it is attached to.
  const homeOf = (cpus: number[]) => topology.numaNodes.find((node) => cpus.some((cpu) => node.cpus.includes(cpu)))?.id;
  const homeOfNode = (id: number) => homeOf(topology.numaNodes.find((node) => node.id === id)?.nearCpus ?? []) ?? id;
  const busy = threads.filter((thread) => thread.busy && thread.cpu !== null);
  if (bytes < leastBytes || busy.length === 0 || memory === "interleave") return [];

  // Who uses which page is unknown. At best, each node's threads use an equal share each, and take it locally first.
  const workers = groupBy(busy, ({ cpu }) => homeOf([cpu ?? 0]));
  const bytesAt = (home?: number) => total(pages.filter(({ node }) => homeOfNode(node) === home).map((p) => p.bytes));
  const local = total([...workers].map(([home, { length }]) => Math.min(bytesAt(home) / bytes, length / busy.length)));
  if (1 - local < remoteShare) return [];

  const where = listOf(pages.map((entry) => `${formatValue(entry.bytes, "B")} on node ${entry.node}`));
  const who = listOf([...workers].map(([home, { length }]) => `${length} on node ${home ?? "?"}`));
  const fact = `Much of the memory was remote: at least ${formatValue(1 - local, "1")}, if the threads use equal parts of it. There were ${where}; of the busy threads, ${who}.`;
  if (pins === null)
    return [
      withFix("remote-memory", "warning", `${fact} Pin the threads, so that they stay by their pages.`, undefined),
    ];
  const advice =
    "A page goes to the node that first touches it, so it is best to let each thread initialise its own data.";
  const policy = workers.size > 1 ? "interleave" : "bind";
  return [withFix("remote-memory", "warning", `${fact} ${advice}`, policy === memory ? undefined : { memory: policy })];
}
