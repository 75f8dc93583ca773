// A node's settings in words, alike in the panel, in reports and in the terminal.
import { summarise } from "../../analysis/settings/summary";
import { median } from "../../metrics/arithmetic";
import { formatValue } from "../../metrics/format";
import { formatCpuSet } from "../../model/node/cpu-list";
import type { ClockRange, NodeSettings, SettingsSummary } from "../../model/node/node-settings";
import { Problem } from "../../model/problem";
import type { Run } from "../../model/run";

export interface SettingText {
  label: string;
  text: string;
  /** Why it is unavailable. */
  cause?: string;
}

/** `1.20 to 3.70 GHz`, or one value. */
export function formatRange({ minHertz, maxHertz }: ClockRange): string {
  const gigahertz = (hertz: number): string => (hertz / 1e9).toFixed(2);
  return `${minHertz === maxHertz ? "" : `${gigahertz(minHertz)} to `}${gigahertz(maxHertz)} GHz`;
}

/** Where all are alike, it does not say where. */
function entry<Part>(
  label: string,
  parts: Part[] | undefined,
  what: (part: Part) => string,
  where: (part: Part) => string,
): SettingText[] {
  const texts = parts?.map((part) => (parts.length > 1 ? `${what(part)} on ${where(part)}` : what(part)));
  return texts ? [{ label, text: texts.join("; ") }] : [];
}

export function describeSettings({ clocks, turbo, uncore, prefetchers }: SettingsSummary): SettingText[] {
  const named = (noun: string, ids: number[]): string => `${noun}${ids.length > 1 ? "s" : ""} ${formatCpuSet(ids)}`;
  const cpusOf = ({ cpus }: { cpus: number[] }): string => named("CPU", cpus);
  return [
    ...entry("Clock", clocks, (clock) => `${formatRange(clock)} (${clock.governor})`, cpusOf),
    ...(turbo === undefined ? [] : [{ label: "Turbo", text: turbo ? "on" : "off" }]),
    ...entry("Uncore", uncore, formatRange, ({ packages }) => named("package", packages)),
    ...entry("Prefetchers", prefetchers, ({ off }) => (off.length > 0 ? `${off.join(", ")} off` : "all on"), cpusOf),
  ];
}

/** What the node does not tell comes last, with the cause. */
export function describeNode(settings: NodeSettings): SettingText[] {
  const { policies: Clock, turbo: Turbo, uncore: Uncore, prefetchers: Prefetchers } = settings;
  const missing = Object.entries({ Clock, Turbo, Uncore, Prefetchers }).flatMap(([label, part]) =>
    typeof part === "object" && "reason" in part ? { label, text: "n/a", cause: Problem.of(part).message } : [],
  );
  return [...describeSettings(summarise(settings) ?? {}), ...missing];
}

/** For a report's footnotes. */
export function settingsNotes({ settings, clock = [] }: Run): string[] {
  if (settings === undefined) return [];
  const seen = formatValue(median(clock.map(({ medianHertz }) => medianHertz)), "Hz");
  const sentences = [
    ...(settings.asked ? ["Set for this run."] : []),
    ...describeSettings(settings).map(({ label, text }) => `${label}: ${text}.`),
    ...(clock.length > 0 ? [`Busy CPUs were measured at ${seen}.`] : []),
  ];
  return [sentences.join(" ")];
}
