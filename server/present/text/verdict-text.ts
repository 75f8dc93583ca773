// A region's roofline verdict in words: the roof that limits it, and how near it comes.
import { levelNames, nearShare, type BottleneckKind, type Roofs, type Verdict } from "../../model/node/roofs";
import { formatCount, formatShare } from "../../metrics/format";

const bottleneckNames: Record<BottleneckKind, string> = {
  kernel: "kernel",
  waiting: "wait",
  recurrence: "dependency",
  reduction: "dependency",
  divides: "divide",
  "narrow-vectors": "width",
  instructions: "instruction",
  latency: "latency",
  branches: "branch",
};

/** `compute`, `memory`, a cache such as `L2`, or a bottleneck. Nothing where no limit is known. */
function boundName({ bound, share, bottleneck }: Verdict): string | undefined {
  if (bottleneck) return bottleneckNames[bottleneck.kind];
  if (share.value < nearShare) return undefined;
  return bound === "compute" || bound === "memory" ? bound : levelNames[bound];
}

/** `memory-bound, ~93% of roof`, `divide-bound, ~5% of roof` or `at ~20% of roof`. The roof is always the nearest. */
export function formatVerdict(verdict: Verdict): string {
  const name = boundName(verdict);
  return `${name === undefined ? "at" : `${name}-bound,`} ${formatShare(verdict)} of roof`;
}

/** `memory ~93%`, `divide-bound` or `~20% of roof`, where there is little room. */
export function briefVerdict(verdict: Verdict): string {
  const name = boundName(verdict);
  if (name === undefined) return `${formatShare(verdict)} of roof`;
  return verdict.bottleneck ? `${name}-bound` : `${name} ${formatShare(verdict)}`;
}

/** Why the share is far from 100%, if it is. */
export function explainVerdict({ share, bottleneck }: Verdict): string[] {
  if (bottleneck) return [`${bottleneck.evidence} ${bottleneck.share.note ?? ""}`];
  if (share.value > 1.1) {
    return [
      "It is above its roof. The caches may keep more than the model's do, or the roofs are low: measure them again.",
    ];
  }
  return share.value < nearShare ? ["No roof is near, and no one cause explains half of its time."] : [];
}

export function describeRoofs({ cpus, hostName, date, busy, domains }: Roofs): string {
  if (domains !== undefined) {
    const sum = `The job's roofs add up those of its ${formatCount(domains, "memory domain")}, which were measured on ${hostName}.`;
    return busy === undefined ? sum : `${sum} ${busy} They may be low.`;
  }
  const origin = `The roofs were measured for ${formatCount(cpus.length, "thread")} on ${hostName}, on ${date.slice(0, 10)}.`;
  return busy === undefined ? origin : `${origin} ${busy} They may be low.`;
}
