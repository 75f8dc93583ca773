// `ridgeline prefetch`. Its short flags are those of likwid-features.
import type { Command } from "commander";
import { alike, settingsOn } from "../../analysis/settings/summary";
import { formatCpuSet } from "../../model/node/cpu-list";
import { words } from "../../present/tables/text-table";
import type { Machine } from "../../machine/machine";
import { prefetchers, type Prefetcher } from "../../model/node/node-settings";
import { Problem } from "../../model/problem";
import { changeNode } from "../../workspace/node/node-settings";
import { changedNote, chosenCpus } from "./frequency";
import { textTable } from "../output/grid";
import { hostOption, onMachine, type HostOption } from "../options/host";
import { toPrefetchers } from "../options/setting-options";
import { printLines, printStatus, styleOf } from "../output/terminal";

interface Options extends HostOption {
  cpus?: string;
  all?: true;
  enable?: Prefetcher[];
  disable?: Prefetcher[];
  json?: true;
}

const meanings: Record<Prefetcher, string> = {
  HW_PREFETCHER: "Streams of lines, into L2",
  CL_PREFETCHER: "The other line of each 128-byte pair, into L2",
  DCU_PREFETCHER: "The next line, into L1",
  IP_PREFETCHER: "The stride of each load instruction, into L1",
};

function printNames(): void {
  const rows = prefetchers.map((name) => [name, meanings[name]]);
  printLines(textTable({ columns: ["Prefetcher", "Fetches"].map(words), rows }, styleOf(process.stdout)));
}

async function prefetch(machine: Machine, options: Options): Promise<void> {
  const cpus = await chosenCpus(machine, options.cpus);
  const { enable: enablePrefetchers, disable: disablePrefetchers } = options;
  const changes = (enablePrefetchers ?? disablePrefetchers) !== undefined;
  const settings = await (changes
    ? changeNode(machine, { enablePrefetchers, disablePrefetchers }, cpus, { notice: printStatus })
    : machine.settings(true));
  const states = settingsOn(settings, cpus).prefetchers;
  if (!Array.isArray(states))
    throw new Problem(`The prefetchers can be neither shown nor set. ${states.reason}`, states.remedy);
  const rows = (alike(states.map(({ cpu, off }) => [off, [cpu]])) ?? []).map(([off, members]) => [
    formatCpuSet(members),
    ...prefetchers.map((name) => (off.includes(name) ? "off" : "on")),
  ]);
  const table = { columns: ["CPUs", ...prefetchers].map(words), rows };
  printLines(options.json ? [JSON.stringify(states)] : textTable(table, styleOf(process.stdout)));
  if (changes) printStatus(changedNote);
}

const examples = `
Examples:
  ridgeline prefetch                                 show them
  ridgeline prefetch -c 0-3 -d HW_PREFETCHER,CL      turn two off
  ridgeline prefetch -e all                          turn all on
  ridgeline run --disable-prefetchers all ./solver   for one run only`;

export function addPrefetchCommand(program: Command): void {
  program
    .command("prefetch")
    .description("Show the four prefetchers of Intel's cores, or turn them on and off.")
    .option("-c, --cpus <cpus>", "a pin expression (default: all CPUs of this job)")
    .option("-a, --all", "list the prefetchers' names")
    .option("-l, --list", "show which prefetchers are on (the default action)")
    .option("-e, --enable <names>", "turn prefetchers on: all, or a comma-separated list of names", toPrefetchers)
    .option("-d, --disable <names>", "turn prefetchers off: all, or a comma-separated list of names", toPrefetchers)
    .option("--json", "print JSON")
    .addOption(hostOption())
    .addHelpText("after", examples)
    .action((options: Options) =>
      options.all ? printNames() : onMachine(options, (machine) => prefetch(machine, options)),
    );
}
