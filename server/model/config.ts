import * as z from "zod";
import { durationPattern } from "./duration";
import { hostSchema } from "./host";
import { mpiSettingsSchema } from "./mpi";
import { settingsRequestSchema } from "./node/node-settings";
import { text, word } from "./command-strings";

export const configFileName = "ridgeline.json";

export const countingModes = ["auto", "off", "flops", "traffic"] as const;
export type CountingMode = (typeof countingModes)[number];

/** What a run that the user did not ask for may change: nothing, anything but files, or anything. */
export const sideEffectModes = ["none", "external", "all"] as const;
export type SideEffects = (typeof sideEffectModes)[number];

export const roofModes = ["auto", "cached", "measure", "off"] as const;
export type RoofMode = (typeof roofModes)[number];

export const memoryPolicies = ["first-touch", "interleave", "bind"] as const;

export const skipMaskPattern = /^(?:0[xX])?[0-9a-fA-F]{1,256}$/;

const workSchema = z.strictObject({ amount: z.union([text, z.number()]), unit: text });

/** What can differ from target to target. */
const programSettings = {
  build: text.describe(
    "A shell command that builds the program. It runs in this file's folder, or in its copy, before every run.",
  ),
  isolated: z
    .boolean()
    .describe(
      "Whether the build runs in a private copy of the project, where every compiler gets the markers and -g. Configure sets it.",
    ),
  configure: text.describe(
    "A shell command that comes before the first build in a new copy, such as ./configure. It implies isolated.",
  ),
  program: text.describe(
    "The program to measure: a path from this file's folder, or a command in PATH. Without it, the chosen source file is built on its own.",
  ),
  arguments: z.array(word).describe("The program's arguments. No shell sees them."),
  directory: text.describe("The program's working directory. The default is this file's folder."),
  input: text.describe("A file that the program gets as its standard input."),
  environment: z
    .record(z.string().regex(/^[^=]+$/), word)
    .describe("Variables that are added to the program's environment."),
  mpi: mpiSettingsSchema.describe('Runs the program as an MPI job, such as { "ranks": 4 }. See docs/guides/mpi.md.'),
  work: z
    .record(z.string(), workSchema)
    .describe(
      'By region, its work in a unit of your own, such as { "amount": "calls * 1e6", "unit": "LUP" }. See docs/guides/history.md.',
    ),
};

/** The one declaration of `ridgeline.json`. Its JSON schema and its page in the manual are checked against it. */
export const configSchema = z
  .strictObject({
    $schema: z.string().describe("Where editors other than VS Code find this schema."),
    ...programSettings,
    targets: z
      .record(text, z.strictObject(programSettings).partial())
      .describe(
        "Several programs by name, each with any of the settings above. Its own win over those of the top level.",
      ),
    target: text.describe("The name of the target that runs. The default is the first."),
    hosts: z.record(text, hostSchema).describe("Other machines to measure on, by name. See docs/guides/clusters.md."),
    host: text.describe("The name of the host that builds and runs. The default is this machine, also called local."),
    pins: text.describe(
      "The CPUs that threads are pinned to, in thread order: a pin expression such as 0-3, S0:0-3 or S:scatter:8. See docs/reference/topology.md.",
    ),
    skipMask: z
      .string()
      .regex(skipMaskPattern, "A skip mask is a hexadecimal number, such as 0x1")
      .describe(
        "In hexadecimal, the created threads that take no CPU from the pins: 0x1 is the first, 0x2 the second.",
      ),
    memory: z
      .enum(memoryPolicies)
      .describe("Where pages go: near the thread that first touches them, or in turn or only to the pins' NUMA nodes."),
    sweep: z.boolean().describe("Whether the page cache is driven out of the pins' NUMA nodes before the run."),
    ...settingsRequestSchema.shape,
    quiet: z.boolean().describe("Whether the note of where each thread was pinned is left out."),
    group: z
      .union([text, z.array(text).min(1)])
      .describe(
        "A group such as FLOPS_DP, TIME for the clock alone, or events with commas between; or a list of these. See docs/guides/counters.md.",
      ),
    multiplex: z.boolean().describe("Whether several groups share the counters in one run, instead of a run each."),
    timeline: z
      .string()
      .regex(durationPattern, "An interval is a number and a unit, such as 50ms")
      .describe("The interval at which the groups' metrics are recorded over time, such as 50ms."),
    repeat: z
      .int()
      .min(1)
      .max(1000)
      .describe("How often the timed pass runs, so that a change can be told from noise."),
    keepRuns: z
      .int()
      .nonnegative()
      .describe("How many of the newest stored runs are always kept. The default is 100; 0 keeps all."),
    keepDays: z.number().nonnegative().describe("For how many days the older ones are kept. The default is 7."),
    counting: z
      .enum(countingModes)
      .describe("What a second run counts: everything within a time limit, nothing, FLOPs and bytes, or traffic too."),
    countingLimit: z
      .number()
      .nonnegative()
      .describe(
        "Seconds after which the second run is stopped, or 0 for never. Only auto has a limit by default; see docs/reference/cli.md.",
      ),
    sideEffects: z
      .enum(sideEffectModes)
      .describe(
        "What the second run may change: nothing, which is the default; servers, devices and other processes, but no files; or anything.",
      ),
    roofs: z
      .enum(roofModes)
      .describe(
        "Where the roofs come from: measured on first need, only the cache, measured for every run, or nowhere.",
      ),
    topology: text.describe(
      "Another machine whose caches and threads are modelled: an hwloc XML file, from this file's folder, or a synthetic description.",
    ),
    unsampled: z
      .boolean()
      .describe("Whether the cache model follows every access. That is slow, and serves to check the sampling."),
  })
  .partial()
  .meta({ title: "Ridgeline project settings" });

export type Config = z.infer<typeof configSchema>;

/** New values for the settings that the editor writes. Null removes a key. */
export type SettingsChange = { [Key in keyof Config]?: Config[Key] | null };

export type WorkFormula = z.infer<typeof workSchema>;

/** A program that a project's build makes. */
export interface ProposedTarget
  extends Required<Pick<Config, "build" | "program">>, Pick<Config, "arguments" | "configure" | "isolated"> {
  name: string;
}

/** What a pass does about its threads and pages, beyond the pins. */
export type PlacementSettings = Pick<Config, "skipMask" | "memory" | "sweep">;
