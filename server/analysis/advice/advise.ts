// Applies every rule of advice to the regions of a run.
import { formatPercent } from "../../metrics/format";
import { isSampled } from "../../model/region-id";
import type { Run } from "../../model/run";
import { loadImbalance } from "./balance";
import { nearTheRoof } from "./roof";
import { amount, type Rule } from "./rule";
import { layerCondition, stridedAccess, writeAllocate } from "./traffic";
import { notVectorised } from "./vectorisation";

/** Of a region's time. Less is within the error of its samples. */
const notableKernelShare = 0.1;

/** No change to a loop's instructions or traffic makes its page faults any faster. */
const outsideTheKernel =
  (rule: Rule): Rule =>
  (region, run) => {
    const given = rule(region, run);
    const kernel = amount(region, "kernelTime") / amount(region, "time");
    if (given === undefined || !(kernel >= notableKernelShare)) return given;
    const value = 1 / (kernel + (1 - kernel) / given.gain.value);
    const note = `${given.gain.note ?? ""} The ~${formatPercent(kernel)} of the time that is in the kernel stays.`;
    return { ...given, gain: { ...given.gain, value, note } };
  };

const ofOneLoop = [stridedAccess, layerCondition, writeAllocate, notVectorised].map(outsideTheKernel);
const ofAnyRegion = [loadImbalance, nearTheRoof];

/** Each region's advice, the greatest gain first, in place of any that it had. Verdicts add to what can be said. */
export function withAdvice(run: Run): Run {
  // The sums of a whole program mix its loops, so that one's reuse of another's data would pass for a layer condition.
  const hasCountedLoops = run.regions.some((region) => isSampled(region) && amount(region, "instructions") > 0);
  const regions = run.regions.map((region) => {
    const rules = region.kind === "program" && hasCountedLoops ? ofAnyRegion : [...ofOneLoop, ...ofAnyRegion];
    const advice = rules.flatMap((rule) => rule(region, run) ?? []).sort((a, b) => b.gain.value - a.gain.value);
    return advice.length > 0 || region.advice ? { ...region, advice: advice.length > 0 ? advice : undefined } : region;
  });
  return { ...run, regions };
}
