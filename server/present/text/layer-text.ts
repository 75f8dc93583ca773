// A region's layer conditions in words.
import { describeRoom, trafficName } from "../../analysis/advice/traffic";
import { levelBeyond } from "../../metrics/layers";
import { formatStepSize } from "../../metrics/traffic-format";
import type { Layers, Step } from "../../model/results/layers";
import { formatFactor, formatPercent } from "../../metrics/format";

function describeLayer(step: Step, layers: Layers): string {
  const holder = step.heldBy === null ? "No cache holds" : `L${step.heldBy} holds`;
  const held = `${holder} the reused layers of ${formatStepSize(step)} per thread.`;
  const tight = layers.caches.findLast(({ size }) => size < step.size);
  if (tight === undefined) return held;
  const saving = (step.before - step.after) / tight.bytes;
  return [
    held,
    `${describeRoom(tight)}, so they would have to be ${formatFactor(step.size / tight.size)} smaller to fit there.`,
    `That saves at most ~${formatPercent(saving)} of the ${trafficName(levelBeyond(tight, layers))}.`,
  ].join(" ");
}

/** Which cache holds the reused data, what it would take, and the most that blocking could gain. */
export function describeLayers(layers: Layers): string[] {
  const reused = layers.steps.filter(({ kind }) => kind === "layer");
  const last = layers.caches.at(-1);
  const isMet = last !== undefined && last.blockedBytes === last.bytes;
  if (reused.length === 0) return ["No layers are reused within a sweep, so there is no layer condition to meet."];
  return [
    ...reused.map((step) => describeLayer(step, layers)),
    ...(isMet ? ["Blocking within a sweep cannot lower the memory traffic any further."] : []),
  ];
}

export function layersTitle({ source }: Layers): string {
  return `Traffic by cache size (${source})`;
}
