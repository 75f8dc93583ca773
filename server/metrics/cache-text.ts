// What the cache model stood for, in words.
import type { CacheModel } from "../model/node/cache-model";
import { formatCount } from "./format";

/** In binary units, as caches are sold. `digits` are the significant ones. */
export function formatSize(bytes: number, digits?: number): string {
  const [divisor, unit] = bytes >= 2 ** 20 ? [2 ** 20, "MiB"] : [2 ** 10, "KiB"];
  const value = bytes / divisor;
  return `${Number(digits === undefined ? value.toFixed(2) : value.toPrecision(digits))} ${unit}`;
}

function levelText({ level, bytes, victim, count, sharedBy }: CacheModel["levels"][number]): string {
  const traits = [...(victim ? ["victim"] : []), ...(sharedBy > 1 ? [`shared by ${sharedBy} threads`] : [])];
  return `L${level} ${count > 1 ? `${count} × ` : ""}${formatSize(bytes)}${traits.length > 0 ? ` (${traits.join(", ")})` : ""}`;
}

export function describeCacheModel({ machine, foreign, sampled, threads, levels, assumptions }: CacheModel): string {
  const subject = foreign ? `${machine} with ${formatCount(threads, "thread")}` : `this machine, ${machine}`;
  return [
    `The ${sampled ? "" : "unsampled "}cache model stood for ${subject}: ${levels.map(levelText).join(", ")}.`,
    ...assumptions,
    ...(foreign ? ["Rates are unavailable, because the time is this machine's."] : []),
  ].join(" ");
}
