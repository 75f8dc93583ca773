// The options of `ridgeline run`. Its short flags are those of likwid-perfctr.
import { InvalidArgumentError, Option, type Command } from "commander";
import { countingModes, roofModes, sideEffectModes } from "../../model/config";
import { parseDuration } from "../../model/duration";
import { Problem } from "../../model/problem";
import type { Overrides } from "../../workspace/run/plan";
import { collect, toCount } from "./arguments";
import { hostOption, type HostOption } from "./host";
import { addPlacementOptions } from "./placement-options";
import { outputHelp } from "../output/output-file";
import { addSettingOptions } from "./setting-options";

export interface RunOptions extends Overrides, HostOption {
  group?: string[];
  output?: string;
  csv?: true;
  marker?: true;
  cpus?: string;
  pid?: number;
  /** In seconds. */
  stethoscope?: number;
  listGroups?: true;
  listEvents?: true;
  findEvents?: string;
  groupHelp?: true;
}

function toSeconds(text: string): number {
  if (!/^\d*\.?\d+$/.test(text)) throw new InvalidArgumentError("Give a number of seconds, such as 90.");
  return Number(text);
}

function toProcessId(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError("Give a process id, as `pgrep` prints it.");
  return Number(text);
}

/** Before LIKWID 4, -t named the OpenMP runtime whose helper threads were to be skipped. */
function toInterval(text: string): string {
  if (!/^(?:intel|gcc|gnu)/.test(text)) return text;
  throw new Problem(
    `-t ${text} is obsolete: -t now gives the interval of a timeline.`,
    "Leave it out, since helper threads are recognised; or skip threads with -s, as in -s 0x1.",
  );
}

function refused(flags: string, problem: (value: string) => Problem): Option {
  return new Option(flags)
    .hideHelp()
    .preset("")
    .argParser((value) => {
      throw problem(value);
    });
}

function obsolete(flags: string, remedy: (value: string) => string): Option {
  return refused(flags, (value) => new Problem(`${flags.slice(0, 2)} is obsolete.`, remedy(value)));
}

const noGpus = () => new Problem("Ridgeline measures no GPUs.", "Leave out -G and -W to measure the CPU regions.");

function addMeasuringOptions(command: Command): void {
  command
    .option(
      "-C, --pins <cpus>",
      "the CPUs in thread order, as a pin expression such as 0,2,4-7 or S0:0-3 (docs/reference/topology.md)",
    )
    .option(
      "-g, --group <group>",
      "a group such as FLOPS_DP, events with commas between, or TIME for the clock alone; may be repeated (default: cycles,instructions)",
      collect,
    )
    .option("--target <name>", "one of the targets of ridgeline.json")
    .addOption(hostOption())
    .option(
      "--repeat <count>",
      "time it so often, each time with its usual effects, and report the median run; a comparison can then tell noise",
      toCount(1000),
    )
    .option("--multiplex", "let several groups share the counters in one run, instead of a run each")
    .addOption(
      new Option("-T, --switch-every <time>", "the same; the kernel chooses how often they take turns")
        .argParser(parseDuration)
        .implies({ multiplex: true }),
    )
    .option("-t, --timeline <interval>", "also record the metrics over time, such as every 50ms", toInterval)
    .addOption(
      new Option("-c, --cpus <cpus>", "count all that runs on these CPUs, with no pinning and no rerun").conflicts(
        "pins",
      ),
    )
    .addOption(new Option("--pid <id>", "count a running process").argParser(toProcessId).conflicts(["pins", "cpus"]))
    .option(
      "-S, --stethoscope <time>",
      "how long to count CPUs or a process without a command, such as 2s",
      parseDuration,
    );
}

export function sideEffectsOption(): Option {
  return new Option(
    "--side-effects <mode>",
    "what a second run may change: none (default); external, which is all but files; or all",
  ).choices(sideEffectModes);
}

function addCountingOptions(command: Command): void {
  command
    .addOption(
      new Option(
        "--counting <mode>",
        "what a second run counts (default: auto, which is traffic within a time limit, where it is of use)",
      ).choices(countingModes),
    )
    .option(
      "--counting-limit <seconds>",
      "stop the second run after this long; 0 is never (default with auto: 60, or a tenth of the first run in a batch job)",
      toSeconds,
    )
    .addOption(sideEffectsOption())
    .option("--topology <machine>", "model the caches and threads of an hwloc XML file or a synthetic description")
    .option("--unsampled", "model every access, which is slow, to check the sampling")
    .addOption(
      new Option(
        "--roofs <mode>",
        "where the roofs come from (default: auto, which measures them on first need)",
      ).choices(roofModes),
    );
}

function addLikwidOptions(command: Command): void {
  command
    .option("-a, --list-groups", "list the groups, as `ridgeline groups` does")
    .option("-H, --group-help", "explain the groups of -g")
    .option("-e, --list-events", "list the events, as `ridgeline events` does")
    .option("-E, --find-events <pattern>", "list the events that match")
    .option("-m, --marker", "needless, since markers are always on; with -c it measures them and pins nothing")
    .option("-f, --force", "needless, since the kernel shares out the counters")
    .addOption(new Option("--stats").hideHelp())
    .addOption(new Option("-V <level>").hideHelp())
    .addOption(obsolete("-i [nothing]", () => "Use `ridgeline doctor` and `ridgeline topology`."))
    .addOption(refused("-G [gpus]", noGpus))
    .addOption(refused("-W [group]", noGpus))
    .addOption(obsolete("-d [interval]", (interval) => `Use -t ${interval || "50ms"} for a timeline.`))
    .addOption(
      obsolete(
        "-M [mode]",
        () => "Leave it out: counters are read through perf_event. `ridgeline doctor` shows what is allowed.",
      ),
    );
}

export function addRunOptions(command: Command): void {
  addMeasuringOptions(command);
  command.option("-o, --output <file>", outputHelp).option("-O, --csv", "print the results as CSV");
  addCountingOptions(command);
  addPlacementOptions(command, { shortFlags: false });
  addSettingOptions(command);
  addLikwidOptions(command);
}
