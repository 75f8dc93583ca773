import { Command } from "commander";
import manifest from "../../package.json";
import { checkEncoding, expandHomeInOptions } from "./arguments";
import { addBenchCommand } from "./bench";
import { addCompareCommand } from "./compare";
import { addConfigureCommand } from "./configure";
import { addDoctorCommand } from "./doctor";
import { addEventsCommand } from "./events";
import { addFrequencyCommand } from "./frequency";
import { addGroupsCommand } from "./groups";
import { addMpirunCommand } from "./mpirun";
import { protectInputs } from "./output/inputs";
import { addPinCommand } from "./pin";
import { addPowerCommand } from "./power";
import { addPrefetchCommand } from "./prefetch";
import { addReportCommand } from "./report-command";
import { addRoofsCommand } from "./roofs";
import { addRunCommand } from "./run";
import { addRunsCommand } from "./runs";
import { addScaleCommand } from "./scale";
import { addServeCommand } from "./serve";
import { addToolchainCommands } from "./toolchain";
import { addTopologyCommand } from "./topology";

export function createProgram(): Command {
  const program = new Command("ridgeline")
    .description("Measure the marked loops of a program: time, counters, FLOPs and bytes, with or without a PMU.")
    .version(manifest.version)
    .enablePositionalOptions()
    .hook("preAction", (_, command) => expandHomeInOptions(command))
    .hook("preAction", (_, command) => checkEncoding(command))
    .hook("preAction", (_, command) => protectInputs(command))
    .showHelpAfterError("Add --help to see the usage.")
    .addHelpText(
      "after",
      `
Examples:
  ridgeline run triad.c
  cc -O3 -g -fopenmp solver.c $(ridgeline flags) -o solver
  ridgeline run -C 0-3 -o result.json ./solver 512`,
    );
  const commands = [
    addRunCommand,
    addMpirunCommand,
    addScaleCommand,
    addReportCommand,
    addRunsCommand,
    addCompareCommand,
    addConfigureCommand,
    addGroupsCommand,
    addEventsCommand,
    addTopologyCommand,
    addPinCommand,
    addBenchCommand,
    addRoofsCommand,
    addPowerCommand,
    addFrequencyCommand,
    addPrefetchCommand,
    addDoctorCommand,
    addToolchainCommands,
    addServeCommand,
  ];
  for (const add of commands) add(program);
  return program;
}
