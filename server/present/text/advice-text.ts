// A piece of advice in words, after its title.
import type { Advice } from "../../model/results/advice";
import { formatFactor } from "../../metrics/format";

export function describeAdvice({ evidence, remedy, gain }: Advice): string {
  return [evidence, remedy, `The speed-up is at most ~${formatFactor(gain.value)}.`, gain.note ?? ""].join(" ").trim();
}
