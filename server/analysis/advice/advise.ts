// Applies every rule of advice to the regions of a run.
import type { Run } from "../../model/run";
import { loadImbalance } from "./balance";
import { nearTheRoof } from "./roof";
import { layerCondition, stridedAccess, writeAllocate } from "./traffic";
import { notVectorised } from "./vectorisation";

const rules = [loadImbalance, stridedAccess, layerCondition, writeAllocate, notVectorised, nearTheRoof];

/** Each region's advice, the greatest gain first, in place of any that it had. Verdicts add to what can be said. */
export function withAdvice(run: Run): Run {
  const regions = run.regions.map((region) => {
    const advice = rules.flatMap((rule) => rule(region, run) ?? []).sort((a, b) => b.gain.value - a.gain.value);
    return advice.length > 0 || region.advice ? { ...region, advice: advice.length > 0 ? advice : undefined } : region;
  });
  return { ...run, regions };
}
