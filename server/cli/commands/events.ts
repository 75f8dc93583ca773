// `ridgeline events`.
import type { Command } from "commander";
import type { Machine } from "../../machine/machine";
import type { EncodedEvent, ListedEvent } from "../../model/node/events";
import { printable } from "../../model/printable";
import { explain, Problem } from "../../model/problem";
import { grid, left } from "../output/grid";
import { hostOption, onMachine, type HostOption } from "../options/host";
import { type Style, styleOf, wrap } from "../output/terminal";

type KnownEvent = Exclude<EncodedEvent, { unknown: unknown }>;

const examples = `
Examples:
  ridgeline events flop                          search names and descriptions
  ridgeline events --cpu icelake-x L2_RQSTS
  ridgeline events memory-read-bytes             show the counters behind a name`;

/** Neither case nor the spelling of separators matters, and `*` and LIKWID's `%` stand for anything. */
export function matcher(pattern: string): (text: string) => boolean {
  const plain = (text: string): string => text.toLowerCase().replace(/[.:]/g, "_");
  const pieces = plain(pattern).split(/[*%]/);
  return (text) => pieces.every((piece) => plain(text).includes(piece));
}

function listing(events: ListedEvent[], style: Style): string[] {
  const width = Math.min(56, Math.max(...events.map(({ name }) => name.length)));
  return [...new Set(events.map(({ pmu }) => pmu))].flatMap((pmu) => [
    "",
    style.paint("bold", printable(pmu)),
    ...events
      .filter((event) => event.pmu === pmu)
      .map(({ name, description }) => printable(`  ${name.padEnd(width)}  ${description}`.trimEnd())),
  ]);
}

function encoding({ name, scope, unit, parts, obstacle }: KnownEvent, style: Style): string[] {
  const title = `${style.paint("bold", printable(name))}: ${scope === "socket" ? "socket-wide" : "per thread"}, in ${unit === "count" ? "counts" : unit}`;
  if (obstacle) return ["", title, ...wrap(printable(`  ${explain(obstacle)}`), style.width, "  ")];
  if (parts.length === 0) return ["", title, "  Which counters it takes, if any, depends on the node."];
  const columns = (["pmu", "config", "config1", "config2"] as const)
    .filter((field) => parts.some((part) => part[field] !== undefined))
    .map((field) =>
      left(
        field,
        parts.map((part) => part[field] ?? ""),
      ),
    );
  return ["", title, ...grid([], columns, style).slice(1)];
}

/** Lists the events that match. A pattern that is itself an event's name gets its encoding too. */
export async function printEvents(machine: Machine, pattern?: string, cpu?: string): Promise<void> {
  const style = styleOf(process.stdout);
  const { description } = await machine.cpuModel(cpu);
  const matches = matcher(pattern ?? "");
  const events = (await machine.listEvents(cpu)).filter((event) => matches(event.name) || matches(event.description));
  const [meaning] = await machine.encodeEvents(pattern === undefined ? [] : [pattern], cpu);
  const isUnknown = meaning !== undefined && "unknown" in meaning;
  if (isUnknown && events.length === 0) throw new Problem(meaning.unknown.reason, meaning.unknown.remedy);
  const lines = [...listing(events, style), ...(meaning === undefined || isUnknown ? [] : encoding(meaning, style))];
  console.log([`Events of ${description}`, ...lines].join("\n"));
}

export function addEventsCommand(program: Command): void {
  program
    .command("events")
    .description("List or search the events of this CPU or another, and show a name's encoding.")
    .argument("[pattern]", "a part of a name or a description, or a whole name in any spelling")
    .option("--cpu <model>", "another CPU, such as icelake-x or zen3")
    .addOption(hostOption())
    .addHelpText("after", examples)
    .action((pattern: string | undefined, options: HostOption & { cpu?: string }) =>
      onMachine(options, (machine) => printEvents(machine, pattern, options.cpu)),
    );
}
