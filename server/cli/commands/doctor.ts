// `ridgeline doctor`.
import type { Command } from "commander";
import { printable } from "../../model/printable";
import {
  describeCapability,
  deviationTable,
  diagnosisHeadings,
  groupsByService,
  titleOf,
} from "../../present/text/diagnosis-text";
import type { Capability, Diagnosis } from "../../model/node/diagnosis";
import { diagnose } from "../../workspace/node/doctor";
import { textTable } from "../output/grid";
import { hostOption, onMachine, type HostOption } from "../options/host";
import { indented, styleOf, withStatus, wrap, type Style } from "../output/terminal";

/** A label, and a text that wraps beside it. */
function entries(pairs: [label: string, text: string][], style: Style): string[] {
  const width = Math.max(...pairs.map(([label]) => label.length)) + 2;
  return pairs.flatMap(([label, text]) =>
    wrap(printable(text), style.width - width - 2, "").map(
      (line, row) => `  ${(row === 0 ? label : "").padEnd(width)}${line}`,
    ),
  );
}

function capabilityEntry(capability: Capability): [string, string] {
  return [`${capability.obstacle ? "no " : "yes"}  ${capability.name}`, describeCapability(capability)];
}

function selfCheckLines({ selfCheck }: Diagnosis, style: Style): string[] {
  if ("reason" in selfCheck) return [`  ${selfCheck.reason}`];
  return textTable(deviationTable(selfCheck), { ...style, width: Infinity }).slice(1);
}

function render(diagnosis: Diagnosis, style: Style): string {
  const sections: [string, string[]][] = [
    [printable(titleOf(diagnosis)), entries(diagnosis.abilities.map(capabilityEntry), style)],
    [
      diagnosisHeadings.groups,
      entries(
        groupsByService(diagnosis).map(({ service, names }) => [service, names]),
        style,
      ),
    ],
    [
      diagnosisHeadings.selfCheck,
      [...selfCheckLines(diagnosis, style), ...diagnosis.notes.flatMap((note) => indented(note, style))],
    ],
  ];
  return sections.map(([heading, lines]) => `${[style.paint("bold", heading), ...lines].join("\n")}\n`).join("\n");
}

export function addDoctorCommand(program: Command): void {
  program
    .command("doctor")
    .description("Show what this machine can measure, why not the rest, and whether its counters count rightly.")
    .option("--no-self-check", "do not run loops of known work under the counters")
    .option("--json", "print the findings as JSON")
    .addOption(hostOption())
    .addHelpText("after", "\nExamples:\n  ridgeline doctor\n  ridgeline doctor --no-self-check --json")
    .action(async ({ selfCheck, json, host }: HostOption & { selfCheck: boolean; json?: true }) => {
      const diagnosis = await onMachine({ host }, (machine) =>
        withStatus("Trying out the machine.", diagnose(machine, process.cwd(), { withSelfCheck: selfCheck })),
      );
      process.stdout.write(
        json ? `${JSON.stringify(diagnosis, null, 2)}\n` : render(diagnosis, styleOf(process.stdout)),
      );
    });
}
