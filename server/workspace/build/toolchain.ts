// What a build needs for the markers, in any of its languages.
import { log } from "../../log/log";
import type { Machine, Toolchain } from "../../machine/machine";
import { Problem } from "../../model/problem";
import { commandLine, quoteWord } from "../../machine/shell";

/** As in make, the variable may hold a launcher or flags: "ccache gcc -m64". */
export function commandOf(variable: string, fallback: string, environment: NodeJS.ProcessEnv): string[] {
  return environment[variable]?.match(/\S+/g) ?? [fallback];
}

export async function fortranModules(machine: Machine): Promise<string> {
  return machine.fortranModules(commandOf("FC", "gfortran", await machine.environment()));
}

/** For a project's own build. It has the Fortran modules too, unless there is no compiler to make them. */
export async function projectToolchain(machine: Machine): Promise<Toolchain> {
  const toolchain = await machine.toolchain();
  const modules = await fortranModules(machine).catch((error: unknown) => {
    if (!(error instanceof Problem)) throw error;
    log.info(`The build gets no Fortran modules. ${error.reason}`);
  });
  const { variables } = toolchain;
  const includes = modules ? [`-I${modules}`] : [];
  const added = {
    LIKWID_INC: [variables.LIKWID_INC, ...includes.map(quoteWord)].join(" "),
    RIDGELINE_FLAGS: commandLine([...includes, ...toolchain.flags]),
    ...(modules && { RIDGELINE_FORTRAN_MODULES: modules }),
  };
  return { ...toolchain, variables: { ...variables, ...added } };
}
