// The time that a region spent in calls of MPI, where a rank communicates or waits.
import type { Metrics } from "../model/metric";
import { total } from "./arithmetic";
import { measuredTime } from "./group-readings";

interface Part {
  metrics: Metrics;
}

/** From this share of a region's time on, the ranks' times tell more about their waiting than about their work. */
const notableShare = 0.1;
/** From this share on, the region's rates say nothing about its code. */
const dominantShare = 0.5;

export const mpiTimeOf = ({ metrics }: Part): number => metrics.mpiTime?.value ?? 0;
/** A hot loop has only its samples to tell by. */
export const timeOutsideMpi = ({ metrics }: Part): number =>
  (metrics.time?.value ?? 0) - (metrics.mpiTime?.value ?? metrics.mpiWaitTime?.value ?? 0);

export const waitsInMpi = ({ metrics }: Part): boolean => (metrics.mpiShare?.value ?? 0) >= notableShare;
export const isMostlyMpi = ({ metrics }: Part): boolean => (metrics.mpiShare?.value ?? 0) >= dominantShare;

/** Nothing for a region that called no MPI. */
export function mpiMetrics(mpiTime: number, time: number): Metrics {
  if (!(mpiTime > 0)) return {};
  return { mpiTime: measuredTime(mpiTime), mpiShare: { value: mpiTime / time, unit: "1", source: "measured" } };
}

export function mpiMetricsOfRanks(ranks: Part[]): Metrics {
  return mpiMetrics(total(ranks.map(mpiTimeOf)), total(ranks.map(({ metrics }) => metrics.time?.value ?? 0)));
}
