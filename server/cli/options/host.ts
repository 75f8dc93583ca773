// `--host`: the machine that a command works on.
import { Option } from "commander";
import { localMachine } from "../../machine/local";
import { signOfBatchJob } from "../../machine/job-environment";
import type { Machine } from "../../machine/machine";
import { describeHostState, localHost, type HostState } from "../../model/host";
import { Hosts } from "../../workspace/node/hosts";
import { printStatus } from "../output/terminal";

export interface HostOption {
  host?: string;
}

export function hostOption(): Option {
  return new Option(
    "--host <name>",
    "the host of ridgeline.json to work on, or local for this machine (default: the one that its key host names)",
  );
}

function printState(state: HostState): void {
  if (state.activity !== "disconnected" && state.activity !== "copying") printStatus(describeHostState(state));
}

/**
 * Calls `work` with the machine, then disconnects a host. Without the caller's signal, Ctrl-C ends this process,
 * and the host clears up when its input ends.
 */
export async function onMachine<Result>(
  { host, signal }: HostOption & { signal?: AbortSignal },
  work: (machine: Machine, isLocal: boolean) => Promise<Result>,
): Promise<Result> {
  const hosts = new Hosts({ hasTerminal: process.stderr.isTTY });
  // A job's script has arrived where the settings lead.
  const name = host ?? (signOfBatchJob(process.env) ? localHost : undefined);
  try {
    const machine = await hosts.machineFor(process.cwd(), { host: name, signal, onChange: printState });
    return await work(machine, machine === localMachine());
  } finally {
    await hosts.close();
  }
}
