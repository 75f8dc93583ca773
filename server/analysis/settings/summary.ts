// A node's settings in short, and what a clock that varied means for a run.
import { highest } from "../../metrics/arithmetic";
import { formatValue } from "../../metrics/format";
import { known, type ClockSamples, type NodeSettings, type SettingsSummary } from "../../model/node/node-settings";
import type { Finding } from "../../model/run";
import { findingOf } from "../findings/program-findings";

/** Joins the members of entries whose facts are the same. Nothing where there are no entries. */
export function alike<Facts>(entries: [Facts, number[]][]): [Facts, number[]][] | undefined {
  const groups = new Map<string, [Facts, number[]]>();
  for (const [facts, members] of entries) {
    const key = JSON.stringify(facts);
    groups.set(key, [facts, [...new Set([...(groups.get(key)?.[1] ?? []), ...members])].sort((a, b) => a - b)]);
  }
  return groups.size > 0 ? [...groups.values()] : undefined;
}

/** Only what bears on these CPUs. */
export function settingsOn(settings: NodeSettings, cpus: number[]): NodeSettings {
  const chosen = new Set(cpus);
  const { policies, uncore, prefetchers } = settings;
  const touched = (domain: { cpus: number[] }): boolean => domain.cpus.some((cpu) => chosen.has(cpu));
  return {
    ...settings,
    policies: Array.isArray(policies) ? policies.filter(touched) : policies,
    uncore: Array.isArray(uncore) ? uncore.filter(touched) : uncore,
    prefetchers: Array.isArray(prefetchers) ? prefetchers.filter(({ cpu }) => chosen.has(cpu)) : prefetchers,
  };
}

/** Nothing where the node tells nothing. */
export function summarise({ policies, turbo, uncore, prefetchers }: NodeSettings): SettingsSummary | undefined {
  const summary = {
    clocks: alike(
      known(policies).map(({ governor, minHertz, maxHertz, cpus }) => [{ governor, minHertz, maxHertz }, cpus]),
    )?.map(([facts, cpus]) => ({ cpus, ...facts })),
    turbo: typeof turbo === "boolean" ? turbo : undefined,
    uncore: alike(known(uncore).map(({ minHertz, maxHertz, package: id }) => [{ minHertz, maxHertz }, [id]]))?.map(
      ([facts, packages]) => ({ packages, ...facts }),
    ),
    prefetchers: alike(known(prefetchers).map(({ cpu, off }) => [off, [cpu]]))?.map(([off, cpus]) => ({ cpus, off })),
  };
  return Object.values(summary).some((part) => part !== undefined) ? summary : undefined;
}

export const clockTolerance = 0.05;

export function clockFindings(clock: ClockSamples = [], settings: SettingsSummary = {}): Finding[] {
  const warn = (reason: string, remedy: string) => [findingOf("clock-varied", "warning", { reason, remedy })];
  const show = (hertz: number): string => formatValue(hertz, "Hz");
  const hot = clock.find(({ throttled = 0 }) => throttled > 0);
  if (hot) return warn(`Heat throttled CPU ${hot.cpu} during the run.`, "Let the machine cool, or fix a lower clock.");
  const rangeOf = (cpu: number) => settings.clocks?.find(({ cpus }) => cpus.includes(cpu));
  const lower = "A power limit or wide vector instructions can do that. Fix a lower clock.";
  const worst = highest(clock, ({ lowHertz, highHertz }) => 1 - lowHertz / highHertz);
  if (worst && worst.lowHertz < (1 - clockTolerance) * worst.highHertz) {
    const range = rangeOf(worst.cpu);
    return warn(
      `The clock of CPU ${worst.cpu} varied from ${show(worst.lowHertz)} to ${show(worst.highHertz)} while it was busy, so times may not repeat.`,
      range && range.minHertz === range.maxHertz ? lower : "Fix it with --frequency, or try --turbo off.",
    );
  }
  for (const { cpu, medianHertz } of clock) {
    const least = rangeOf(cpu)?.minHertz ?? 0;
    if (medianHertz < (1 - clockTolerance) * least)
      return warn(`CPU ${cpu} ran at ${show(medianHertz)}, below its minimum of ${show(least)}.`, lower);
  }
  return [];
}
