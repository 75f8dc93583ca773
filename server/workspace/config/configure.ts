// Finds out which programs a project builds, and writes the settings that build them with markers.
import path from "node:path";
import { tolerate } from "../../log/tolerated-errors";
import type { BuiltProgram, Machine } from "../../machine/machine";
import { quoteWord } from "../../machine/shell";
import { buildFolders } from "../../model/builds";
import { configFileName, type ProposedTarget, type SettingsChange } from "../../model/config";
import { Problem } from "../../model/problem";
import { build } from "../build/build";
import { projectBuild } from "../build/project-build";
import { type BuildSystem, type Project, projectsAround } from "../build/projects";
import type { Observer } from "../run/observer";

export interface ProposalOptions {
  /** The commands to try, in place of the usual ones. */
  build?: string;
  configure?: string;
  observer?: Observer;
  signal?: AbortSignal;
}

interface Commands {
  configure?: string;
  /** Each is tried until one makes a program. Where the tool declares its programs, a program's goal follows it. */
  builds: string[];
  declaresPrograms?: boolean;
}

const usualCommands: Record<BuildSystem, Commands> = {
  CMake: {
    configure: `cmake -S . -B ${buildFolders.CMake} -DCMAKE_BUILD_TYPE=Release`,
    builds: [`cmake --build ${buildFolders.CMake} --parallel 4 --target`],
    declaresPrograms: true,
  },
  Meson: {
    configure: `meson setup ${buildFolders.Meson} --buildtype=release`,
    builds: [`ninja -C ${buildFolders.Meson}`],
    declaresPrograms: true,
  },
  Autotools: { configure: "{ test -f configure || autoreconf --install; } && sh ./configure", builds: ["make"] },
  // A Makefile's first rule may only print its help.
  Make: { builds: ["make", "make all"] },
};

/** The options with which the user has configured their own build. */
async function optionsOfConfigure(machine: Machine, cwd: string, signal?: AbortSignal): Promise<string> {
  let printed = "";
  const output = (text: string, stream: string) => void (printed += stream === "stdout" ? text : "");
  const argv = ["sh", "config.status", "--config"];
  const { code } = await machine.exec({ argv, cwd, env: {} }, { input: "none", output, signal });
  return code === 0 ? printed.trim() : "";
}

async function commandsFor(machine: Machine, { folder, system }: Project, given: ProposalOptions): Promise<Commands> {
  const usual = usualCommands[system];
  const options = system === "Autotools" ? await optionsOfConfigure(machine, folder, given.signal) : "";
  const configure = given.configure ?? (usual.configure && `${usual.configure} ${options}`.trim());
  return given.build === undefined ? { ...usual, configure } : { configure, builds: [given.build] };
}

/** Programs of one name are told apart by their paths. */
function targetsOf(programs: BuiltProgram[], command: string, { configure, declaresPrograms }: Commands) {
  return programs.map(({ name, program, goal }): ProposedTarget => {
    const isUnique = programs.filter((other) => other.name === name).length === 1;
    return {
      name: isUnique ? name : program,
      program: program.includes("/") ? program : `./${program}`,
      build: declaresPrograms && goal !== undefined ? `${command} ${quoteWord(goal)}` : command,
      ...(configure !== undefined && { configure }),
      isolated: true,
    };
  });
}

/** `busyFolders` are those in which the build compiled something. */
async function tryProject(machine: Machine, project: Project, options: ProposalOptions) {
  const commands = await commandsFor(machine, project, options);
  const { configure, builds, declaresPrograms } = commands;
  const file = path.join(project.folder, configFileName);
  for (const command of builds) {
    const candidate = await projectBuild(machine, file, { build: command, configure, isolated: true });
    if (candidate === undefined) continue;
    const remedy = `To build in another way, run \`ridgeline configure --build 'make CC=gcc'\`, or write "build", "program" and "isolated": true into ${configFileName}.`;
    // Nothing need be compiled to learn the programs that the tool declares.
    const step = declaresPrograms
      ? { ...candidate, argv: ["true"], text: `Configuring with ${project.system}.` }
      : candidate;
    await build(machine, { ...step, remedy }, options.observer ?? {}, options.signal).catch((error: unknown) => {
      if (command === builds[0] || !(error instanceof Problem)) throw error;
      tolerate("A further trial build failed, and is passed over")(error);
    });
    if (options.signal?.aborted) throw new Problem("Configuring was cancelled.");
    const { programs, busyFolders } = await machine.inspectBuild(project.folder, candidate.isolation?.slot);
    if (programs.length > 0) return { targets: targetsOf(programs, command, commands), busyFolders };
  }
  return undefined;
}

/** It runs the project's own build, in a copy of the project. */
export async function proposeTargets(
  machine: Machine,
  from: string,
  options: ProposalOptions = {},
): Promise<Project & { targets: ProposedTarget[] }> {
  const projects = await projectsAround(from);
  const [first] = projects;
  if (first === undefined) {
    throw new Problem(
      `There is no Makefile, CMakeLists.txt, meson.build or configure script in or above ${from}.`,
      `A single file needs no settings. For another build, write "build" and "program" into ${configFileName}.`,
    );
  }
  let failure: Problem | undefined;
  let outer: (Project & { targets: ProposedTarget[] }) | undefined;
  for (const [index, project] of projects.entries()) {
    // After a failure, only another build system of the same project is worth a try.
    if ((failure && project.folder !== first.folder) || (outer && project.system !== "Make")) continue;
    const result = await tryProject(machine, project, options).catch((error: unknown) => {
      if (!(error instanceof Problem) || options.signal?.aborted) throw error;
      tolerate(`Cannot build ${project.folder} with ${project.system}`)(error);
      failure ??= error;
    });
    if (!result) continue;
    const proposal = { ...project, targets: result.targets.sort((a, b) => a.name.localeCompare(b.name)) };
    const inner =
      project.system === "Make" ? projects.slice(index + 1).findLast(({ system }) => system === "Make") : undefined;
    const isInInner = (folder: string) =>
      (path.resolve(project.folder, folder) + path.sep).startsWith((inner?.folder ?? "") + path.sep);
    if (inner === undefined || result.busyFolders.some(isInInner)) return proposal;
    // The outer Makefile may leave the inner folder alone, as it often does with examples.
    outer ??= proposal;
  }
  if (outer) return outer;
  throw (
    failure ??
    new Problem(
      `The ${first.system} project in ${first.folder} builds no program.`,
      "Add one that calls its code, or name the goal that builds one, as in `ridgeline configure --build 'make examples'`.",
    )
  );
}

/** One program stands at the top level. Several become named targets, of which the first is chosen. */
export function settingsFor(targets: ProposedTarget[]): SettingsChange {
  const [first, second] = targets;
  const { isolated = null, configure = null } = first ?? {};
  // What all targets share is written once.
  const build = targets.every((target) => target.build === first?.build) ? (first?.build ?? null) : null;
  const { program = null, arguments: words = null } = (second ? undefined : first) ?? {};
  const named = targets.map(({ name, ...own }) => {
    return [
      name,
      { build: build === null ? own.build : undefined, program: own.program, arguments: own.arguments },
    ] as const;
  });
  const target = (second && first?.name) ?? null;
  return {
    isolated,
    configure,
    build,
    program,
    arguments: words,
    target,
    targets: second ? Object.fromEntries(named) : null,
  };
}
