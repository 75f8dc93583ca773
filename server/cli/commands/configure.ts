// `ridgeline configure`.
import path from "node:path";
import type { Command } from "commander";
import { configFileName } from "../../model/config";
import { Problem } from "../../model/problem";
import { changeSavedSettings } from "../../workspace/config/config-file";
import { proposeTargets, settingsFor } from "../../workspace/config/configure";
import { hostOption, onMachine, type HostOption } from "../options/host";
import { printStatus, withStatus } from "../output/terminal";

async function configure(names: string[], options: HostOption & { build?: string; configure?: string }): Promise<void> {
  const { folder, system, targets } = await onMachine(options, (machine) =>
    withStatus(
      "Asking the build for its programs.",
      proposeTargets(machine, process.cwd(), { build: options.build, configure: options.configure }),
    ),
  );
  const all = targets.map(({ name }) => name);
  const chosen = (names.length > 0 ? names : all).map((name) => {
    const target = targets.find((each) => each.name === name);
    if (target) return target;
    throw new Problem(`The ${system} project builds no program "${name}".`, `Choose from ${all.join(", ")}.`);
  });
  const file = path.join(folder, configFileName);
  await changeSavedSettings(file, settingsFor(chosen));
  printStatus(
    `${file} now builds ${chosen.map(({ name }) => name).join(", ")} with markers. Go on with: ridgeline run`,
  );
}

export function addConfigureCommand(program: Command): void {
  program
    .command("configure")
    .description("Write the build and the programs of a project into ridgeline.json.")
    .argument("[programs...]", "those to measure; the default is all that it builds")
    .option("--build <command>", "build with this shell command, such as 'make CC=gcc examples'")
    .option("--configure <command>", "run this before the first build, such as './configure --enable-openmp'")
    .addOption(hostOption())
    .addHelpText("after", "\nExample:\n  ridgeline configure solver && ridgeline run")
    .action(configure);
}
