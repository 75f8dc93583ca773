// From what the user pointed at, and the project's settings, to what is built and run.
import { createHash } from "node:crypto";
import { mkdir, readFile, stat } from "node:fs/promises";
import path from "node:path";
import type { Command, Machine } from "../machine/machine";
import { configFileName, type Config, type PlacementSettings, type RoofMode } from "../model/config";
import { parseInterval } from "../model/duration";
import { Problem } from "../model/problem";
import { findConfig } from "./config";
import { countingPlan, type CountingPlan } from "./counting-plan";
import { commandLine } from "./shell";
import { isSourceFile, singleFileCommand } from "./single-file";
import { dataFolder } from "./store";

/** Paths are absolute. */
export type Target =
  /** The program that the nearest `ridgeline.json` names, or else this file, built on its own and run in `folder`. */
  | { kind: "source"; file: string; arguments?: string[]; folder?: string }
  /** The program that the nearest `ridgeline.json` names. */
  | { kind: "project"; folder: string }
  /** A finished program. Nothing is built. */
  | { kind: "command"; argv: string[]; folder: string }
  /** One of our own programs, to which the project's settings do not apply. */
  | { kind: "tool"; argv: string[]; folder: string };

/** Settings that win over those of `ridgeline.json`. */
export type Overrides = PlacementSettings &
  Pick<
    Config,
    | "pins"
    | "quiet"
    | "group"
    | "multiplex"
    | "timeline"
    | "counting"
    | "countingLimit"
    | "topology"
    | "unsampled"
    | "roofs"
  >;

export interface Build extends Command {
  /** As the user would type it. */
  text: string;
  /** Where an error that names no line is shown. */
  origin: string;
}

export interface Plan extends CountingPlan {
  /** The folder that holds `.ridgeline/`. */
  root: string;
  configFile?: string;
  build?: Build;
  command: Command;
  inputFile?: string;
  pins?: string;
  placement: PlacementSettings;
  quiet?: boolean;
  /** As `-g` gave them. */
  groups: string[];
  multiplex: boolean;
  /** Of the timeline, in seconds. */
  interval?: number;
  roofs: RoofMode;
}

interface Program {
  argv: string[];
  build?: Build;
}

async function exists(file: string): Promise<boolean> {
  return (await stat(file).catch(() => undefined)) !== undefined;
}

async function singleFileProgram(machine: Machine, file: string, root: string): Promise<Program> {
  if (!isSourceFile(file)) {
    throw new Problem(
      `${path.basename(file)} is not a C or C++ file that can be built on its own.`,
      `Name the project's "build" and "program" in ${configFileName}.`,
    );
  }
  const text = await readFile(file, "latin1").catch((error: unknown) => {
    throw Problem.from(`Cannot read ${file}`, error);
  });
  // Files of one name in different folders must not share a program.
  const tag = createHash("sha256").update(file).digest("hex").slice(0, 8);
  const program = path.join(dataFolder(root), "build", tag, path.parse(file).name);
  await mkdir(path.dirname(program), { recursive: true }).catch((error: unknown) => {
    throw Problem.from(
      `Cannot create ${path.dirname(program)}`,
      error,
      "Copy the file to a folder that you can write to.",
    );
  });
  const nearby = (to: string): string => path.relative(root, to).replace(/^[-@]/, "./$&");
  const { flags } = await machine.toolchain();
  const argv = singleFileCommand(
    { file: nearby(file), text, program: nearby(program), probeFlags: flags },
    process.env,
  );
  return { argv: [program], build: { argv, cwd: root, env: {}, text: commandLine(argv), origin: file } };
}

async function configuredProgram(file: string, program: string, build: string | undefined): Promise<Program> {
  const root = path.dirname(file);
  const beside = path.resolve(root, program);
  // A bare name is a command in PATH unless the project has, or is about to build, a file of that name.
  const inPath = async (): Promise<boolean> => {
    const folders = (process.env.PATH ?? "").split(path.delimiter);
    return (await Promise.all(folders.map((folder) => exists(path.join(folder, program))))).includes(true);
  };
  const isCommand = !program.includes("/") && !(await exists(beside)) && (await inPath());
  return {
    argv: [isCommand ? program : beside],
    build:
      build === undefined ? undefined : { argv: ["sh", "-c", build], cwd: root, env: {}, text: build, origin: file },
  };
}

export async function makePlan(machine: Machine, target: Target, overrides: Overrides): Promise<Plan> {
  const folder = target.kind === "source" ? path.dirname(target.file) : target.folder;
  const found = target.kind === "tool" ? undefined : await findConfig(folder);
  const config = found?.config ?? {};
  const root = found ? path.dirname(found.file) : folder;
  const env = config.environment ?? {};
  const timeline = overrides.timeline ?? config.timeline;
  const settings = {
    root,
    configFile: found?.file,
    pins: overrides.pins ?? config.pins,
    placement: {
      skipMask: overrides.skipMask ?? config.skipMask,
      memory: overrides.memory ?? config.memory,
      sweep: overrides.sweep ?? config.sweep,
    },
    quiet: overrides.quiet ?? config.quiet,
    groups: [...new Set([overrides.group ?? config.group ?? []].flat())],
    multiplex: overrides.multiplex ?? config.multiplex ?? false,
    interval: timeline === undefined ? undefined : parseInterval(timeline),
    roofs: overrides.roofs ?? config.roofs ?? "auto",
    ...countingPlan(config, overrides, root),
  };
  if ("argv" in target) return { ...settings, command: { argv: target.argv, cwd: folder, env } };

  let program: Program;
  if (found && config.program !== undefined)
    program = await configuredProgram(found.file, config.program, config.build);
  else if (target.kind === "source") program = await singleFileProgram(machine, target.file, root);
  else {
    throw new Problem(
      found
        ? `${found.file} names no "program".`
        : `There is no program to run, and no ${configFileName} in or above ${folder}.`,
      "Name a program or a source file: ridgeline run ./a.out",
    );
  }
  const programArguments = (target.kind === "source" ? target.arguments : undefined) ?? config.arguments ?? [];
  // Paths among the arguments mean what they meant where the user typed them.
  const usualFolder = (config.program === undefined ? target.folder : undefined) ?? root;
  const cwd = config.directory === undefined ? usualFolder : path.resolve(root, config.directory);
  return {
    ...settings,
    build: program.build,
    command: { argv: [...program.argv, ...programArguments], cwd, env },
    inputFile: config.input === undefined ? undefined : path.resolve(root, config.input),
  };
}
