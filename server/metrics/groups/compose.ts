// A group file and the groups that it includes, as one group.
import type { Group, GroupMetric } from "../../model/results/group";
import type { GroupFile } from "./group-file";

export const longestHeadline = 3;

/** The lines that open each of LIKWID's groups, whatever it is about. */
const isPreamble = ({ label }: GroupMetric): boolean => /^(Runtime\b|Clock$|CPI$)/.test(label);

function headlineOf(own: GroupMetric[], included: Group[], events: string[]): string[] {
  const labels = (metrics: GroupMetric[]): string[] => metrics.map(({ label }) => label);
  const topical = own.filter((metric) => !isPreamble(metric));
  const telling = topical.filter(({ key, unit }) => key === undefined && unit !== "B");
  const candidates = [
    [...included.flatMap(({ headline }) => headline.slice(0, 1)), ...labels(telling)],
    labels(topical),
    labels(own),
  ];
  return [...new Set(candidates.find((candidate) => candidate.length > 0) ?? events)].slice(0, longestHeadline);
}

export function composeGroup(name: string, file: GroupFile, included: Group[]): Group {
  const events = [...new Set([...included.flatMap((group) => group.events), ...file.events.map(({ text }) => text)])];
  const metrics: GroupMetric[] = [];
  const taken = new Set(events);
  const add = (metric: GroupMetric): GroupMetric => {
    let { label } = metric;
    for (let number = 2; taken.has(label); number++) label = `${metric.label} (${number})`;
    taken.add(label);
    metrics.push({ ...metric, label });
    return { ...metric, label };
  };
  // Two included groups may both include a third.
  const inherited = new Map(included.flatMap((group) => group.metrics).map((each) => [JSON.stringify(each), each]));
  for (const metric of inherited.values()) add(metric);
  const headline = headlineOf(file.metrics.map(add), included, events);
  const help = [...new Set([file.help, ...included.map((group) => group.help)])].filter(Boolean).join("\n\n");
  return { name, summary: file.summary, help, events, metrics, headline };
}
