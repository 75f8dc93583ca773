// Applies every rule of advice to the regions of a run.
import { total } from "../../metrics/arithmetic";
import { formatPercent } from "../../metrics/format";
import { isSampled } from "../../model/region-id";
import type { Run } from "../../model/run";
import { loadImbalance } from "./balance";
import { recurrence } from "./recurrence";
import { nearTheRoof } from "./roof";
import { amount, type Rule } from "./rule";
import { layerCondition, stridedAccess, writeAllocate } from "./traffic";
import { notVectorised } from "./vectorisation";

/** Of a region's time. Less is within the error of its samples. */
const notableShare = 0.1;
/** No change to a loop's instructions or traffic shortens these. Waiting for the loop's other threads does shrink. */
const fixedTimes = ["kernelTime", "ioWaitTime", "mpiWaitTime"];

/** Amdahl's law. */
const ofOwnWork =
  (rule: Rule): Rule =>
  (region, run) => {
    const given = rule(region, run);
    const fixed = total(fixedTimes.map((key) => amount(region, key) || 0)) / amount(region, "time");
    if (given === undefined || !(fixed >= notableShare)) return given;
    const value = 1 / (fixed + (1 - fixed) / given.gain.value);
    const note = `${given.gain.note ?? ""} The ~${formatPercent(fixed)} of its time in the kernel, I/O and MPI stays.`;
    return { ...given, gain: { ...given.gain, value, note } };
  };

/** Less traffic is of no use to a loop that waits for its own results. */
const unlessInCore =
  (rule: Rule): Rule =>
  (region, run) =>
    ["recurrence", "divides"].includes(region.verdict?.bottleneck?.kind ?? "") ? undefined : rule(region, run);

const ofTraffic = [stridedAccess, layerCondition, writeAllocate].map(unlessInCore);
const ofOneLoop = [...ofTraffic, notVectorised, recurrence].map(ofOwnWork);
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
