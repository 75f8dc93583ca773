// `ridgeline pin`.
import { type Command, Option } from "commander";
import { localMachine } from "../machine/local";
import { Problem } from "../model/problem";
import type { PinDomain } from "../model/topology";

interface Options {
  topology?: string;
  pins?: string;
  print?: true;
  delimiter: string;
}

const examples = `
Expressions:
  0,2,5-8           OS ids
  S0:0-3@S1:0-3     places in the domains N, S0, D0, C0 and M0, physical cores first
  E:N:4:1:2         4 CPUs of the node: 1 of every 2, in the order of the hardware
  S:scatter:4       4 CPUs, taking turns between the sockets; also balanced and cbalanced

Examples:
  ridgeline pin -p
  ridgeline pin -c S:scatter:4 --print
  ridgeline pin -c E:S1:4 --topology cluster-node.xml --print`;

function domainLines(domains: PinDomain[], delimiter: string): string[] {
  const widest = (key: "name" | "description") => Math.max(...domains.map((domain) => domain[key].length));
  const [nameWidth, descriptionWidth] = [widest("name"), widest("description")];
  return domains.map(({ name, description, cpus }) =>
    [name.padEnd(nameWidth), description.padEnd(descriptionWidth), cpus.join(delimiter) || "no CPU in this job"].join(
      "  ",
    ),
  );
}

async function pin({ topology, pins, print, delimiter }: Options): Promise<void> {
  if (!print) throw new Problem("There is nothing to do.", "Add -p to list the domains, or the CPUs that -c names.");
  const machine = localMachine();
  if (pins === undefined) console.log(domainLines(await machine.pinDomains(topology), delimiter).join("\n"));
  else console.log((await machine.resolvePins(pins, topology)).join(delimiter));
}

export function addPinCommand(program: Command): void {
  const command = program
    .command("pin")
    .description("Print the CPUs that a pin expression names, or the domains that it can choose from.")
    .option("-c, --pins <expression>", "the CPUs, in thread order; -C means the same")
    .addOption(new Option("-C <expression>").hideHelp())
    .option("-p, --print", "print the OS ids of those CPUs; without -c, list the domains")
    .option("-d, --delimiter <text>", "what -p puts between CPUs", ",")
    .option("--topology <source>", "resolve on another machine: an hwloc XML file or a synthetic description")
    .addHelpText("after", examples)
    .action(pin);
  command.on("option:C", (expression: string) => command.setOptionValue("pins", expression));
}
