// What the cache model stood for, in words.
import type { CacheModel } from "../../model/node/cache-model";
import { formatCacheSize, formatCount } from "../../metrics/format";

function levelText({ level, bytes, victim, count, sharedBy }: CacheModel["levels"][number]): string {
  const traits = [...(victim ? ["victim"] : []), ...(sharedBy > 1 ? [`shared by ${sharedBy} threads`] : [])];
  return `L${level} ${count > 1 ? `${count} × ` : ""}${formatCacheSize(bytes)}${traits.length > 0 ? ` (${traits.join(", ")})` : ""}`;
}

export function describeCacheModel({ machine, foreign, sampled, threads, levels, assumptions }: CacheModel): string {
  const subject = foreign ? `${machine} with ${formatCount(threads, "thread")}` : `this machine, ${machine}`;
  return [
    `The ${sampled ? "" : "unsampled "}cache model stood for ${subject}: ${levels.map(levelText).join(", ")}.`,
    ...assumptions,
    ...(foreign ? ["Rates are unavailable, because the time is this machine's."] : []),
  ].join(" ");
}
