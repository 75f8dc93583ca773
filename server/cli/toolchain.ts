// `ridgeline flags` and `ridgeline env`: what a build needs in order to use the markers.
import type { Command } from "commander";
import { localMachine } from "../machine/local";
import type { Toolchain } from "../machine/machine";
import { commandLine, quoteWord } from "../workspace/shell";

/** The shell extends each search path, so the output can be saved and sourced later. */
function exportLines({ variables, searchPaths }: Toolchain): string[] {
  return [
    ...Object.entries(variables).map(([name, value]) => `export ${name}=${quoteWord(value)}`),
    ...Object.entries(searchPaths).map(([name, value]) => `export ${name}=${quoteWord(value)}"\${${name}:+:$${name}}"`),
  ];
}

export function addToolchainCommands(program: Command): void {
  program
    .command("flags")
    .description("Print the compile and link flags that turn the markers on.")
    .addHelpText("after", "\nExample:\n  cc -O3 -g solver.c $(ridgeline flags) -o solver")
    .action(async () => {
      console.log(commandLine((await localMachine().toolchain()).flags));
    });
  program
    .command("env")
    .description("Print the shell exports that let an existing LIKWID build find Ridgeline.")
    .addHelpText("after", '\nExample:\n  eval "$(ridgeline env)" && make')
    .action(async () => {
      console.log(exportLines(await localMachine().toolchain()).join("\n"));
    });
}
