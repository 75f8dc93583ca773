// `ridgeline frequency`. Its short flags are those of likwid-setFrequencies.
import { Option, type Command } from "commander";
import { inGigahertz, mergeSettingsRequests, type ChangeRequest } from "../../analysis/settings/changes";
import { alike, settingsOn } from "../../analysis/settings/summary";
import { formatCpuSet } from "../../model/node/cpu-list";
import { formatRange } from "../../present/text/settings-text";
import { numbers, words } from "../../present/tables/text-table";
import type { Machine } from "../../machine/machine";
import { known, type NodeSettings, type Policy, type UncoreDomain } from "../../model/node/node-settings";
import { Problem } from "../../model/problem";
import { changeNode } from "../../workspace/node/node-settings";
import { textTable } from "../output/grid";
import { hostOption, onMachine, type HostOption } from "../options/host";
import { toGigahertz, toGovernor, toSwitch } from "../options/setting-options";
import { printLines, printStatus, styleOf, unavailableNote, type Style } from "../output/terminal";

interface Options extends HostOption, Pick<ChangeRequest, "governor" | "turbo" | "umin" | "umax" | "reset" | "ureset"> {
  cpus?: string;
  freq?: number;
  min?: number;
  max?: number;
  print?: true;
  list?: true;
  governors?: true;
  restore?: true;
  json?: true;
}

export const changedNote =
  "The change stays until it is undone or the node restarts. Roofs from before need --measure.";

function formatSpread(values: (number | undefined)[]): string {
  const seen = values.filter((hertz) => hertz !== undefined);
  return seen.length > 0 ? formatRange({ minHertz: Math.min(...seen), maxHertz: Math.max(...seen) }) : "n/a";
}

function policyTable(policies: Policy[], eachApart: boolean, style: Style): string[] {
  const entries = policies.map((policy): [string[], number[]] => [
    [policy.driver, policy.governor, formatRange(policy), formatRange(policy.limits), formatSpread([policy.baseHertz])],
    policy.cpus,
  ]);
  const rows = (eachApart ? entries : (alike(entries) ?? [])).map(([cells, cpus]) => {
    const members = policies.filter((policy) => policy.cpus.some((cpu) => cpus.includes(cpu)));
    return [formatCpuSet(cpus), ...cells, formatSpread(members.map(({ currentHertz }) => currentHertz))];
  });
  const columns = [...["CPUs", "Driver", "Governor"].map(words), ...["Set to", "Hardware", "Base", "Now"].map(numbers)];
  return textTable({ columns, rows }, style);
}

function uncoreTable(domains: UncoreDomain[], style: Style): string[] {
  const rows = domains.map((domain) => [
    `Package ${domain.package}`,
    typeof domain.target === "string" ? domain.target : `MSR 0x620 of CPU ${domain.target}`,
    formatRange(domain),
    domain.limits ? formatRange(domain.limits) : "n/a",
    formatSpread([domain.currentHertz]),
  ]);
  const columns = [...["Uncore", "Through"].map(words), ...["Set to", "Hardware", "Now"].map(numbers)];
  return textTable({ columns, rows }, style);
}

function settingsLines({ policies, turbo, uncore }: NodeSettings, eachApart: boolean, style: Style): string[] {
  return [
    ...(Array.isArray(policies) ? policyTable(policies, eachApart, style) : unavailableNote("Clock", policies, style)),
    ...(Array.isArray(uncore) ? uncoreTable(uncore, style) : unavailableNote("Uncore", uncore, style)),
    ...(typeof turbo === "boolean"
      ? ["", `Turbo is ${turbo ? "on" : "off"}.`]
      : unavailableNote("Turbo", turbo, style)),
  ];
}

function choiceLines(policies: Policy[], choicesOf: (policy: Policy) => string): string[] {
  const groups = alike(policies.map((policy) => [choicesOf(policy), policy.cpus])) ?? [];
  return groups.map(([text, cpus]) => (groups.length > 1 ? `CPUs ${formatCpuSet(cpus)}: ${text}` : text));
}

const clocksOf = ({ steps, limits }: Policy): string =>
  steps ? `${steps.map(inGigahertz).join(" ")} GHz` : `Any from ${formatRange(limits)}`;

export async function chosenCpus(machine: Machine, expression: string | undefined): Promise<number[]> {
  return expression === undefined ? (await machine.topology()).allowedCpus : machine.resolvePins(expression);
}

async function frequency(machine: Machine, options: Options): Promise<void> {
  const cpus = await chosenCpus(machine, options.cpus);
  const { freq, min, max, reset, ureset, list, governors } = options;
  const requested = mergeSettingsRequests({ ...options, frequency: freq, minFrequency: min, maxFrequency: max });
  const changes = requested !== undefined || (reset ?? ureset) === true;
  if (options.restore) await machine.changeSettings([]);
  const all = await (changes
    ? changeNode(machine, { ...requested, reset, ureset }, cpus, { notice: printStatus })
    : machine.settings(true));
  const { policies, turbo, uncore } = settingsOn(all, cpus);
  if (!Array.isArray(policies) && ((list ?? governors) || !Array.isArray(uncore)))
    throw new Problem(`The clock can be neither shown nor set. ${policies.reason}`, policies.remedy);
  if (options.json) printLines([JSON.stringify({ policies, turbo, uncore })]);
  else if (list ?? governors) {
    if (list) printLines(choiceLines(known(policies), clocksOf));
    if (governors) printLines(choiceLines(known(policies), (policy) => policy.governors.join(" ")));
  } else printLines(settingsLines({ ...all, policies, uncore }, options.print === true, styleOf(process.stdout)));
  if (changes) printStatus(changedNote);
}

const examples = `
Examples:
  ridgeline frequency                           show the settings
  ridgeline frequency -c S0 -f 2.0 -t off       fix the clock of a socket
  ridgeline frequency --umin 1.6 --umax 2.0     the uncore's range
  ridgeline frequency --reset --ureset -t on    the whole ranges again
  ridgeline run --frequency 2.0 ./solver        for one run only`;

export function addFrequencyCommand(program: Command): void {
  program
    .command("frequency")
    .description("Show or set the governor, the clock's range, turbo and the uncore's range.")
    .option("-c, --cpus <cpus>", "a pin expression (default: all CPUs of this job)")
    .option("-p, --print", "print a row for each CPU, instead of one row for all CPUs with the same settings")
    .option("-l, --list", "list the clocks that can be set")
    .option("-m, --governors", "list the governors")
    .option("-g, --governor <name>", "set the governor", toGovernor)
    .addOption(
      new Option("-f, --freq <GHz>", "fix the clock").argParser(toGigahertz).conflicts(["min", "max", "reset"]),
    )
    .option("-x, --min <GHz>", "set the lowest clock", toGigahertz)
    .option("-y, --max <GHz>", "set the highest clock", toGigahertz)
    .option("-t, --turbo <on|off>", "turn the whole node's turbo on or off; 1 and 0 are accepted too", toSwitch)
    .option("--umin <GHz>", "set the lowest uncore clock of the CPUs' sockets", toGigahertz)
    .option("--umax <GHz>", "set the highest uncore clock of the CPUs' sockets", toGigahertz)
    .option("--reset", "let the CPUs use the hardware's whole range of clocks again")
    .option("--ureset", "give the uncore the range of clocks that it had at boot")
    .option("--restore", "undo the settings of a run that was killed together with its helper")
    .option("--json", "print JSON")
    .addOption(new Option("-V <level>").hideHelp())
    .addOption(hostOption())
    .addHelpText("after", examples)
    .action((options: Options) => onMachine(options, (machine) => frequency(machine, options)));
}
