// `ridgeline scale`.
import { Option, type Command } from "commander";
import { printable } from "../../model/printable";
import { scalingSvg } from "../../present/svg/scaling-chart";
import type { Machine } from "../../machine/machine";
import { parseVariable, type Variable } from "../../model/results/scaling";
import { scalingNotes, scalingTable } from "../../present/tables/scaling-table";
import { scale, type ScaleRequest } from "../../workspace/studies/scale";
import { toCount } from "../options/arguments";
import { textTable } from "../output/grid";
import { hostOption, onMachine, type HostOption } from "../options/host";
import { announceRoofs } from "./roofs";
import { targetOf } from "./run";
import { sideEffectsOption } from "../options/run-options";
import { measureAndShow, type OutputOptions } from "../output/bench-output";
import { printStatus, styleOf } from "../output/terminal";

interface Options extends OutputOptions, HostOption, NonNullable<ScaleRequest["overrides"]> {
  cores?: string;
  define?: Variable;
  parameter?: Variable;
}

const examples = `
Examples:
  ridgeline scale triad.c                           on 1 to all cores
  ridgeline scale -C S0 --cores 1..16:x2 -o socket.svg ./solver
  ridgeline scale -p N=1000..10000000:x10 triad.c {N}
  ridgeline scale -D BLOCK=16,32,64,128 matmul.c    a build for each value`;

function study(machine: Machine, argv: string[], options: Options): Promise<void> {
  const { cores, define, parameter, pins, target, repeat, counting, sideEffects } = options;
  const variable = define ?? parameter ?? { kind: "cores", values: cores };
  const request = {
    target: targetOf(argv),
    variable,
    overrides: { pins, target, repeat, counting, sideEffects },
  };
  const style = styleOf(process.stdout);
  return measureAndShow(
    options,
    ({ signal }) =>
      scale(machine, request, { signal, point: printStatus, notice: printStatus, measuring: announceRoofs }),
    {
      text: (scaling) => [
        ...scaling.regions.flatMap((curve) => [
          style.paint("bold", printable(curve.name)),
          ...textTable(scalingTable(scaling, curve), style),
          "",
        ]),
        ...scalingNotes(scaling).map(printable),
      ],
      svg: (scaling) => scalingSvg(scaling, scaling.regions, { width: 720, height: 360, standalone: true }),
    },
  );
}

export function addScaleCommand(program: Command): void {
  const variable = (flags: string, kind: "define" | "parameter", help: string) =>
    new Option(flags, help).argParser((text) => parseVariable(kind, text)).conflicts("cores");
  program
    .command("scale")
    .description("Run a program on more and more cores, or over a parameter, and set the ECM model beside it.")
    .usage("[options] [--] [program | source file] [arguments...]")
    .argument("[command...]", "as for run; the default is ridgeline.json's program")
    .option("--cores <counts>", "such as 1,2,4 or 1..16 (default: from 1 to all cores)")
    .addOption(
      variable("-p, --parameter <name=values>", "parameter", "vary {name} in the arguments, and that variable"),
    )
    .addOption(
      variable("-D, --define <name=values>", "define", "vary a macro, with a build for each value").conflicts(
        "parameter",
      ),
    )
    .option("-C, --pins <cpus>", "the CPUs in the order in which they are added, or those of every run")
    .option("--target <name>", "the target of ridgeline.json to run")
    .option("--repeat <count>", "time each point this many times, and take the median", toCount(1000))
    .addOption(
      new Option(
        "--counting <mode>",
        "what the counting pass counts; flops and off are quicker than traffic, but give no ECM model",
      ).choices(["off", "flops", "traffic"]),
    )
    .addOption(sideEffectsOption())
    .option("--json", "print JSON")
    .option("-o, --output <file>", "also write a .json file, or the charts as .svg")
    .addOption(hostOption())
    .passThroughOptions()
    .addHelpText("after", examples)
    .action((argv: string[], options: Options) => onMachine(options, (machine) => study(machine, argv, options)));
}
