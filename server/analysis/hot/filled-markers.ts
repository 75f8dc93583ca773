// Finds the hot loops that are little else than the marked region round them.
import { isSampled } from "../../model/region-id";
import { indexOfRegion, type Region } from "../../model/run";

const fillingShare = 0.9;

/** The marked region that a sampled one all but fills. A view that has the marker need not show the same figures twice. */
export function markerFilledBy(region: Region, regions: Region[]): Region | undefined {
  const parent = regions[indexOfRegion(regions, region.parent ?? undefined)];
  if (!isSampled(region) || parent === undefined || isSampled(parent) || parent.kind === "program") return undefined;
  // The shares come from the same samples, so their ratio has less error. A region that sleeps has only its time.
  const fills = (key: string) =>
    (region.metrics[key]?.value ?? 0) / (parent.metrics[key]?.value ?? NaN) >= fillingShare;
  return fills("timeShare") || fills("time") ? parent : undefined;
}
