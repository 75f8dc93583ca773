// `ridgeline run`.
import { access, constants as fileModes, stat } from "node:fs/promises";
import path from "node:path";
import { InvalidArgumentError, Option, type Command } from "commander";
import { localMachine } from "../machine/local";
import { countingModes } from "../model/config";
import { Problem } from "../model/problem";
import { describeWait } from "../workspace/counting-wait";
import { measure, type Observer } from "../workspace/measure";
import type { Overrides, Target } from "../workspace/plan";
import { isFortranFile, isSourceFile } from "../workspace/single-file";
import { writeRun } from "../workspace/store";
import { addPlacementOptions, catchInterruption } from "./launching";
import { renderPreview, renderRun } from "./report";
import { printError, printPassingStatus, printStatus, styleOf } from "./terminal";

interface Options extends Overrides {
  output?: string;
}

const examples = `
Examples:
  ridgeline run triad.c                         build one file and measure it
  ridgeline run -C 0-3 ./solver 512             pin four threads
  ridgeline run -g task-clock,page-faults ./solver
  ridgeline run --topology node.xml -C 0-13 ./solver   the traffic on another machine
  ridgeline run --counting off -o result.json -- ./solver --size 512
  ridgeline run                                 build and run as ridgeline.json says

The exit status is the program's, or 128 plus the number of the signal that ended it.`;

function targetOf(argv: string[]): Target {
  const [first, ...rest] = argv;
  if (first === undefined) return { kind: "project", folder: process.cwd() };
  if (isFortranFile(first)) {
    throw new Problem(
      `${first} is Fortran, and only C and C++ files are built.`,
      `Build it yourself and name the program: gfortran -O3 -g ${first} $(ridgeline flags) && ridgeline run ./a.out`,
    );
  }
  if (!isSourceFile(first)) return { kind: "command", argv, folder: process.cwd() };
  return {
    kind: "source",
    file: path.resolve(first),
    arguments: rest.length > 0 ? rest : undefined,
    folder: process.cwd(),
  };
}

/** A mistake in `-o` should show before the program has run for an hour. */
async function checkOutput(file: string): Promise<void> {
  const existing = await stat(file).catch(() => undefined);
  if (existing?.isDirectory()) throw new Problem(`${file} is a folder.`, "Give -o a file name, such as result.json.");
  if (path.extname(file).toLowerCase() !== ".json" && existing?.isFile() !== false) {
    throw new Problem(`The format of ${file} is unknown.`, "Give -o a name that ends in .json.");
  }
  await access(existing ? file : path.dirname(file), fileModes.W_OK).catch((error: unknown) => {
    throw Problem.from(`Cannot write ${file}`, error, "Give -o a path in a folder that you can write to.");
  });
}

function toSeconds(text: string): number {
  if (!/^\d*\.?\d+$/.test(text)) throw new InvalidArgumentError("Give a number of seconds, such as 90.");
  return Number(text);
}

async function run(argv: string[], { output, ...overrides }: Options): Promise<void> {
  if (output !== undefined) await checkOutput(output);
  const interruption = catchInterruption();

  let hasWaited = false;
  let unsaved: Problem | undefined;
  const observer: Observer = {
    progress(stage, command) {
      if (stage === "build") printStatus(command);
    },
    waiting(wait) {
      const text = `Counting FLOPs and bytes, ${describeWait(wait)}. Ctrl-C keeps what there is.`;
      if (process.stderr.isTTY) printPassingStatus(text);
      else if (!hasWaited) printStatus(text);
      hasWaited = true;
    },
    notice: printStatus,
    buildOutput: (text) => process.stderr.write(text),
    async result(result, file) {
      const pending = result.counting === "pending";
      if (hasWaited && process.stderr.isTTY) printPassingStatus("");
      // A pipe or a device cannot take back the first of two results.
      if (output !== undefined && !(pending && (await stat(output).catch(() => undefined))?.isFile() === false)) {
        unsaved = await writeRun(output, result).then(
          () => undefined,
          (error: unknown) => Problem.from(`Cannot write ${output}`, error, file && `The results are in ${file}.`),
        );
      }
      if (pending) process.stderr.write(renderPreview(result, styleOf(process.stderr)));
      else process.stdout.write(renderRun(result, process.cwd(), styleOf(process.stdout)));
    },
  };
  const request = { target: targetOf(argv), overrides, inheritStdio: true, signal: interruption.signal };
  const result = await measure(localMachine(), request, observer);

  const status = interruption.statusOf(result?.exit);
  if (unsaved) printError(unsaved);
  process.exitCode = unsaved && status === 0 ? 1 : status;
}

export function addRunCommand(program: Command): void {
  const command = program
    .command("run")
    .description("Run a program and report time, counters, FLOPs and bytes for each marked region.")
    .usage("[options] [--] [program | source file] [arguments...]")
    .argument("[command...]", "a program, or a C or C++ file to build; the default is ridgeline.json's program")
    .option(
      "-C, --pins <cpus>",
      "the CPUs in thread order, as a pin expression such as 0,2,4-7 or S0:0-3 (docs/topology.md)",
    )
    .option(
      "-g, --group <events>",
      "TIME for the clock alone, or events with commas between (default: cycles,instructions)",
    )
    .option("-o, --output <file>", "also write the results to this .json file")
    .addOption(
      new Option(
        "--counting <mode>",
        "what a second run counts (default: auto, which is traffic where a second run is safe)",
      ).choices(countingModes),
    )
    .option(
      "--counting-limit <seconds>",
      "stop the second run after this long; 0 is never (default: 60 with auto)",
      toSeconds,
    )
    .option("--topology <machine>", "model the caches and threads of an hwloc XML file or a synthetic description")
    .option("--unsampled", "model every access, which is slow, to check the sampling")
    .option("-m, --marker", "accepted for likwid-perfctr's sake; markers are always on")
    .passThroughOptions()
    .addHelpText("after", examples)
    .action(run);
  addPlacementOptions(command, { shortFlags: false });
}
