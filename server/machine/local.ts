import { mkdtemp, rm } from "node:fs/promises";
import { constants, tmpdir } from "node:os";
import path from "node:path";
import { Problem } from "../model/problem";
import type { Recording } from "../model/recording";
import { type PlanRequest, withAddon } from "./addon";
import { launch } from "./launcher";
import type { Command, Connection, Machine } from "./machine";
import { unpackProcesses } from "./packed-recording";
import { prefixToolchain } from "./prefix";

type Measurement = Omit<PlanRequest, "directory" | "program" | "cwd">;

function signalName(number: number): string {
  return Object.entries(constants.signals).find(([, value]) => value === number)?.[0] ?? `SIG${String(number)}`;
}

function makeRunDirectory(): Promise<string> {
  return mkdtemp(path.resolve(tmpdir(), "ridgeline-run-")).catch((error: unknown) => {
    throw new Problem(
      `There is no place for the run's files (${(error as Error).message}).`,
      "Set TMPDIR to a directory that you can write to.",
    );
  });
}

function removeDirectory(directory: string): Promise<void> {
  return rm(directory, { recursive: true, force: true, maxRetries: 3 });
}

/** A run that was cancelled before the launcher could start the program. */
function neverStarted(): Recording {
  return {
    exit: { code: null, signal: "SIGTERM" },
    total: { time: 0, readings: {} },
    processes: [],
    unprobed: { reason: "The run was cancelled before the program started." },
  };
}

async function supervise(command: Command, measurement: Measurement, connection: Connection): Promise<Recording> {
  const directory = await makeRunDirectory();
  try {
    return await withAddon(async (addon) => {
      const run = await addon.planRun({ ...measurement, directory, program: command.argv[0] ?? "", cwd: command.cwd });
      if (connection.signal?.aborted) return neverStarted();
      // The launcher only dies of the cancelling signal in its first moment, before it has started anything.
      if ((await launch(directory, command, connection)) === "SIGUSR1") return neverStarted();
      const { exitCode, exitSignal, readingNames, processes, ...results } = await run.collect();
      const exit = { code: exitCode, signal: exitSignal === null ? null : signalName(exitSignal) };
      return { exit, processes: unpackProcesses(processes, readingNames), ...results };
    });
  } finally {
    await removeDirectory(directory);
  }
}

/** The command's own variables win, and its search paths come after ours. */
function withToolchain(command: Command): Command {
  const { variables, searchPaths } = prefixToolchain();
  const env = { ...variables, ...command.env };
  for (const [name, directory] of Object.entries(searchPaths)) {
    env[name] = [directory, command.env[name] ?? process.env[name]].filter(Boolean).join(path.delimiter);
  }
  return { ...command, env };
}

/** The node that this process runs on. */
export function localMachine(): Machine {
  return {
    topology: (source) => withAddon((addon) => addon.topology(source)),
    toolchain: () => Promise.resolve().then(prefixToolchain),
    resolvePins: (expression, source) => withAddon((addon) => addon.resolvePins(expression, source)),
    expressPins: (cpus, source) => withAddon((addon) => addon.expressPins(cpus, source)),
    pinDomains: (source) => withAddon((addon) => addon.pinDomains(source)),
    measureClock: () => withAddon((addon) => addon.measureClock()),
    cpuModel: (cpu) => withAddon((addon) => addon.cpuModel(cpu)),
    listEvents: (cpu) => withAddon((addon) => addon.listEvents(cpu)),
    encodeEvents: (names, cpu) => withAddon((addon) => addon.encodeEvents(names, cpu)),
    resolveEvents: (names) => withAddon((addon) => addon.resolveEvents(names)),
    exec: async (command, connection) =>
      (await supervise(withToolchain(command), { pass: "build", pins: undefined, events: [] }, connection)).exit,
    createScratch: makeRunDirectory,
    removeScratch: removeDirectory,
    run: ({ pins, placement, pass, clocks = "", env, ...command }, connection) =>
      supervise(
        { ...command, env: { ...env, RIDGELINE_CLOCKS: clocks } },
        { events: [], ...pass, ...placement, pass: pass.kind, pins },
        connection,
      ),
  };
}
