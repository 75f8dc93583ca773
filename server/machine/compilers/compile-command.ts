// Finds out how a source of a program was compiled.
import path from "node:path";
import * as z from "zod";
import { tolerate } from "../../log/tolerated-errors";
import type { Obstacle } from "../../model/problem";
import type { VectorisationReport } from "../../model/vectorisation-report";
import type { CompiledUnit } from "../addon";
import { callsFolderOf } from "../builds/copy-paths";
import { runTool } from "../logged-commands";
import type { Command } from "../machine";
import { isFile, textIfPresent } from "../optional-files";
import { codeOptions, sourceOptions } from "./safe-options";

type Compiler = VectorisationReport["compiler"];

export interface CompileCommand extends Omit<VectorisationReport, "loops" | "calls"> {
  /** The compiler, its options and the source, but no output. */
  argv: string[];
}

const producers: [Compiler["name"], RegExp][] = [
  ["gfortran", /^GNU Fortran\d* (\d+)\./],
  ["gcc", /^GNU C[\w+]* (\d+)\./],
  ["clang", /\bclang version (\d+)\./],
];

function compilerOf({ producer }: CompiledUnit): Compiler | undefined {
  const [name, pattern] = producers.find(([, each]) => each.test(producer)) ?? [];
  return name && { name, version: Number(pattern?.exec(producer)?.[1]) };
}

export const sourceOf = ({ directory, name }: CompiledUnit): string => path.resolve(directory, name);

/** The words before the first option are the compiler, with any launcher such as ccache. */
function ofBuild({ argv }: Command): { program: string[]; words: string[] } {
  const options = argv.findIndex((word) => word.startsWith("-"));
  return { program: argv.slice(0, options), words: argv.slice(options) };
}

/** native/programs/compiler_hook records the calls of a build in a copy of the project. */
async function recordedCall(
  unit: CompiledUnit,
  module: string,
): Promise<{ program: string[]; words: string[] } | undefined> {
  const folder = callsFolderOf(module);
  if (folder === undefined) return undefined;
  const [, compiler, ...words] = (await textIfPresent(path.join(folder, sourceOf(unit))))?.split("\0") ?? [];
  return compiler === undefined ? undefined : { program: [compiler], words };
}

const databaseSchema = z.array(
  z.object({
    directory: z.string(),
    file: z.string(),
    arguments: z.array(z.string()).optional(),
    command: z.string().optional(),
  }),
);

function wordsOf(command: string): string[] {
  const words = command.match(/(?:\\.|"(?:\\.|[^"\\])*"|'[^']*'|[^\s"'\\])+/gs) ?? [];
  return words.map((word) =>
    word.replace(
      /\\(.)|"((?:\\.|[^"\\])*)"|'([^']*)'/gs,
      (_, escaped?: string, double?: string, single?: string) =>
        escaped ?? single ?? double?.replace(/\\(["\\$`])/g, "$1") ?? "",
    ),
  );
}

/** CMake, Meson and Bear write the database at the top of a build, which may be some folders above the compiler's. */
async function databaseEntry(unit: CompiledUnit): Promise<{ directory: string; words: string[] } | undefined> {
  const source = sourceOf(unit);
  for (const up of [".", "..", "../..", "../../..", "../../../.."]) {
    const file = path.resolve(unit.directory, up, "compile_commands.json");
    const entries = await textIfPresent(file)
      .then((text = "[]") => databaseSchema.parse(JSON.parse(text)))
      .catch(tolerate(`Cannot use ${file}`));
    const entry = entries?.find((each) => path.resolve(each.directory, each.file) === source);
    if (entry) return { directory: entry.directory, words: entry.arguments ?? wordsOf(entry.command ?? "") };
  }
  return undefined;
}

/** Only a name in the PATH is run, and never a path that a file gives. It must be of the version that built the program. */
async function installed({ name, version }: Compiler, { producer }: CompiledUnit): Promise<string | undefined> {
  const driver = producer.startsWith("GNU C++") ? "g++" : name;
  const folders = (process.env.PATH ?? "").split(path.delimiter).filter((folder) => path.isAbsolute(folder));
  for (const file of [`${driver}-${version}`, driver].flatMap((each) =>
    folders.map((folder) => path.join(folder, each)),
  )) {
    if (!(await isFile(file))) continue;
    const printed = await runTool([file, "-dumpversion"], { timeout: 5000 }).catch(tolerate(`${file} gave no version`));
    if (parseInt(printed ?? "") === version) return file;
  }
  return undefined;
}

const mostFolders = 200;

/** The debug information names the headers, and so shows where to look for them, and for `folder/header.h`. */
function guessedFolders({ files, directory }: CompiledUnit, { name }: Compiler, module: string): string[] {
  const folders = files.map((file) => path.dirname(file)).flatMap((folder) => [folder, path.dirname(folder)]);
  const all = [...new Set([directory, ...folders, path.dirname(module)])].slice(0, mostFolders);
  return all.map((folder) => (name === "gfortran" ? "-I" : "-idirafter") + path.resolve(folder));
}

/** `build` is the command of a single source. */
export async function compileCommand(
  unit: CompiledUnit,
  module: string,
  build?: Command,
): Promise<CompileCommand | Obstacle> {
  const compiler = compilerOf(unit);
  if (compiler === undefined) return { reason: `The reasons of "${unit.producer.slice(0, 40)}" cannot be read.` };
  const commandOf = (
    program: string[],
    words: string[],
    rest: string[],
    known: CompileCommand["known"],
  ): CompileCommand => {
    const options = codeOptions(words);
    const isLinkTimeOptimised =
      words.findLast((word) => /^-f(?:no-)?lto(?:=|$)/.test(word))?.startsWith("-flto") ?? false;
    return { compiler, options, known, isLinkTimeOptimised, argv: [...program, ...options, ...rest, sourceOf(unit)] };
  };
  const own = build ? ofBuild(build) : await recordedCall(unit, module);
  if (own) return commandOf(own.program, own.words, sourceOptions(own.words, unit.directory), "all");

  const [program, entry] = await Promise.all([installed(compiler, unit), databaseEntry(unit)]);
  if (program === undefined) return { reason: `${compiler.name} ${compiler.version} is not in the PATH.` };
  // GCC records the options for the code, and Clang all of them if it is asked to. They are newer than any database.
  const recorded = wordsOf(unit.producer).filter((_, index, all) =>
    all.slice(0, index + 1).some((word) => word.startsWith("-")),
  );
  const words = recorded.length > 0 ? recorded : entry?.words;
  const rest = [
    ...(entry ? sourceOptions(entry.words, entry.directory) : sourceOptions(recorded, unit.directory)),
    ...guessedFolders(unit, compiler, module),
  ];
  if (words === undefined) return commandOf([program], ["-O2"], rest, "none");
  return commandOf([program], words, rest, entry !== undefined || compiler.name === "clang" ? "all" : "code");
}
