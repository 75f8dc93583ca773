// What a roofline shows of a run.
import { bytesAt, precisionOf } from "../../analysis/roofline";
import { derive } from "../../metrics/arithmetic";
import { formatCount, formatMetric, formatShare, formatValue } from "../../metrics/format";
import { levelNames, levels, type ComputeRoof, type Level, type Roofs } from "../../model/node/roofs";
import { indexOfRegion, type Region, type Run } from "../../model/run";
import { formatVerdict } from "../text/verdict-text";

export interface RooflinePoint {
  level: Level;
  /** In FLOP/B and FLOP/s. */
  intensity: number;
  rate: number;
  /** Lines of text. */
  tooltip: string;
}

export interface PlottedRegion {
  name: string;
  /** Among the run's regions. */
  index: number;
  /** `main` is the dot of the level whose roof is nearest. It gets the label and the trail. */
  main: RooflinePoint;
  others: RooflinePoint[];
  /** Where that dot was in earlier runs, the oldest first. */
  trail: RooflinePoint[];
}

export interface Roofline {
  roofs: Roofs;
  /** The compute roofs of the precisions that the regions use. */
  compute: ComputeRoof[];
  /** The longest first, since labels go to the first where room is short. */
  regions: PlottedRegion[];
}

/** With `roofs`, the tooltip tells why the dot can lie further below its line than its share suggests. */
function dotOf(region: Region, level: Level, heading: string, roofs?: Roofs): RooflinePoint | undefined {
  const { flops, flopRate } = region.metrics;
  const bytes = bytesAt(region, level);
  if (!bytes || !flops?.value || !flopRate?.value) return undefined;
  const intensity = derive([flops, bytes], "FLOP/B", () => flops.value / bytes.value);
  const { verdict } = region;
  const limit = verdict?.limits.find(({ bound }) => bound === level);
  const drawn = roofs?.memory.find((roof) => roof.level === level)?.value ?? 0;
  const lines = [
    heading,
    `${formatMetric(flopRate)} at ${formatMetric(intensity)} of ${level === "memory" ? level : levelNames[level]}`,
    limit && `${formatShare(limit)} of the ${formatValue(limit.value, "B/s")} that ${limit.kernel} reaches there`,
    limit &&
      drawn > limit.value &&
      `The line is at ${formatValue(drawn, "B/s")}, which a kernel with another share of writes reaches`,
    verdict && formatVerdict(verdict),
  ];
  return {
    level,
    intensity: flops.value / bytes.value,
    rate: flopRate.value,
    tooltip: lines.filter(Boolean).join("\n"),
  };
}

/** A level that has less than this share of the loaded and stored bytes would only stretch the axis. */
const leastShare = 0.02;

function plot(region: Region, index: number, earlier: Run[], roofs?: Roofs): PlottedRegion[] {
  const shareAt = ({ level }: RooflinePoint) =>
    region.verdict?.limits.find(({ bound }) => bound === level)?.share.value ?? 0;
  const [main, ...others] = levels
    .flatMap((level) => dotOf(region, level, region.name, roofs) ?? [])
    .sort((a, b) => shareAt(b) - shareAt(a));
  if (main === undefined) return [];
  const trail = earlier.flatMap(({ regions, date }) => {
    const then = regions[indexOfRegion(regions, region.id)];
    return (then && dotOf(then, main.level, `${region.name}, ${new Date(date).toLocaleString()}`)) ?? [];
  });
  const greatest = (dotOf(region, "l1", "")?.intensity ?? Infinity) / leastShare;
  return [{ name: region.name, index, main, others: others.filter(({ intensity }) => intensity < greatest), trail }];
}

/** Why a region has no dot, if it has none. */
function whyUnplotted(region: Region, { roofs }: Run): string | undefined {
  const { flops, flopRate, memoryBytes } = region.metrics;
  if (flops?.value === 0) return "A roofline plots the FLOP rate, and no floating-point operation was counted.";
  const unknown = [flops, flopRate, memoryBytes].find((metric) => metric?.value === null);
  if (region.verdict && roofs?.[region.verdict.roofs] && plot(region, 0, []).length > 0) return undefined;
  if (unknown?.value === null) return unknown.reason;
  if (levels.every((level) => !bytesAt(region, level))) return "No loads or stores were counted to give an intensity.";
  return "There are no roofs for the threads that did the work.";
}

const mostNamed = 5;

/** A sentence for each reason that keeps some of a run's regions off its rooflines. */
export function unplottedNotes(run: Run): string[] {
  const byReason = new Map<string, string[]>();
  for (const region of run.regions) {
    const reason = whyUnplotted(region, run);
    if (reason === undefined) continue;
    const names = byReason.get(reason) ?? [];
    byReason.set(reason, names);
    names.push(region.name);
  }
  return [...byReason].map(([reason, names]) => {
    const rest = names.length > mostNamed ? ` and ${formatCount(names.length - mostNamed, "other region")}` : "";
    return `Not shown: ${names.slice(0, mostNamed).join(", ")}${rest}. ${reason}`;
  });
}

export function bareRoofline(roofs: Roofs): Roofline {
  return { roofs, compute: roofs.compute, regions: [] };
}

/** One for each of the run's roofs that has any of the `chosen` regions under it. `earlier` has the oldest first. */
export function rooflinesOf(run: Run, { chosen = run.regions, earlier = [] as Run[] } = {}): Roofline[] {
  const timeOf = ({ metrics }: Region): number => metrics.time?.value ?? 0;
  return (run.roofs ?? []).flatMap((roofs, index) => {
    const under = chosen.filter(({ verdict }) => verdict?.roofs === index).sort((a, b) => timeOf(b) - timeOf(a));
    if (under.length === 0) return [];
    const precisions = new Set(under.filter(({ metrics }) => metrics.flops?.value).map(precisionOf));
    return {
      roofs,
      compute: roofs.compute.filter(({ precision }) => precisions.has(precision) || precisions.size === 0),
      regions: under.flatMap((region) => plot(region, indexOfRegion(run.regions, region.id), earlier, roofs)),
    };
  });
}
