// A region's roofline verdict in words: the roof that limits it, and how near it comes.
import { levelNames, type Roofs, type Verdict } from "../../model/node/roofs";
import { formatCount, formatShare } from "../../metrics/format";

/** `compute`, `memory`, or a cache such as `L2`. */
export const boundName = ({ bound }: Verdict): string =>
  bound === "compute" || bound === "memory" ? bound : levelNames[bound];

/** `memory-bound, ~93% of roof`. */
export function formatVerdict(verdict: Verdict): string {
  return `${boundName(verdict)}-bound, ${formatShare(verdict)} of roof`;
}

/** What a share far from 100% means, if it is. */
export function adviceOn({ share }: Verdict): string[] {
  if (share.value > 1.1) {
    return [
      "It is above its roof. The caches may keep more than the model's do, or the roofs are low: measure them again.",
    ];
  }
  return share.value < 0.4
    ? ["No roof is near. Latency, dependencies, scalar code or threads that wait are the likelier limits."]
    : [];
}

export function describeRoofs({ cpus, hostName, date, busy, domains }: Roofs): string {
  if (domains !== undefined) {
    const sum = `The job's roofs add up those of its ${formatCount(domains, "memory domain")}, which were measured on ${hostName}.`;
    return busy === undefined ? sum : `${sum} ${busy} They may be low.`;
  }
  const origin = `The roofs were measured for ${formatCount(cpus.length, "thread")} on ${hostName}, on ${date.slice(0, 10)}.`;
  return busy === undefined ? origin : `${origin} ${busy} They may be low.`;
}
