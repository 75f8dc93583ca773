// How long the counting pass will take, and the limit on it.
import type { CacheRequest } from "../../../machine/machine";

/** In seconds. */
export interface CountingProgress {
  elapsed: number;
  /** A guess from the timed pass. */
  expected: number;
  /** When the pass is stopped; it may be infinite. */
  limit: number;
}

/** Typical of code that keeps the core busy. A program that mostly waits is slowed less. */
const slowdowns = { counts: 1.3, sampled: 5, unsampled: 20 };

export function expectedTime(timedSeconds: number, { caches }: { caches?: CacheRequest }): number {
  return timedSeconds * slowdowns[caches ? (caches.sampled ? "sampled" : "unsampled") : "counts"];
}

function roughly(seconds: number): string {
  if (seconds < 100) return `${Math.max(1, Math.round(seconds))} s`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${Math.round(seconds / 3600)} h`;
}

/** `about 12 s left`. */
export function describeWait({ elapsed, expected, limit }: CountingProgress): string {
  if (elapsed < expected && expected < limit) return `about ${roughly(expected - elapsed)} left`;
  return Number.isFinite(limit) ? `at most ${roughly(limit - elapsed)} left` : "taking longer than expected";
}

/** Calls `report` now and every second. The signal aborts at the limit. */
export function watchWait(
  { expected, limit }: Omit<CountingProgress, "elapsed">,
  report: (wait: CountingProgress) => void,
): { overdue: AbortSignal; end: () => void } {
  const overdue = new AbortController();
  const start = performance.now();
  let timer: NodeJS.Timeout | undefined;
  const tick = (): void => {
    const elapsed = (performance.now() - start) / 1000;
    if (elapsed >= limit) {
      overdue.abort();
      return;
    }
    report({ elapsed, expected, limit });
    timer = setTimeout(tick, 1000 * Math.min(1, limit - elapsed));
  };
  tick();
  return { overdue: overdue.signal, end: () => clearTimeout(timer) };
}
