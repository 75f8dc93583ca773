// The MPI launchers: how each is recognised, and told where the ranks go and to leave their binding to us.
import { execFile } from "node:child_process";
import path from "node:path";
import { log } from "../../log/log";
import { startStopwatch } from "../../log/phases";
import { Problem } from "../../model/problem";
import { describeExit } from "../../model/run";
import { logCommandLine } from "../logged-commands";

export type Variables = Partial<Record<string, string>>;

/** A node and the number of ranks on it. */
export interface Block {
  name: string;
  ranks: number;
}

interface Dialect {
  /** In what `--version` prints. */
  signature: RegExp;
  /** The names under which it is looked for. Debian's have a suffix where several are installed. */
  commands: string[];
  /** Of the file `hosts`, in the launcher's working directory. */
  lines: (block: Block) => string[];
  flags: (size: string) => string[];
  variables?: Variables;
}

const hydraLines = ({ name, ranks }: Block): string[] => [`${name}:${ranks}`];

/** Intel's comes before MPICH's, from which it descends. */
const dialects = {
  openmpi: {
    signature: /Open MPI|OpenRTE/,
    commands: ["mpirun", "mpirun.openmpi"],
    lines: ({ name, ranks }) => [`${name} slots=${ranks}`],
    flags: (size) => ["-np", size, "--hostfile", "hosts", "--map-by", "slot", "--bind-to", "none"],
  },
  intelmpi: {
    signature: /Intel\(R\) MPI/,
    commands: ["mpiexec.hydra", "mpirun"],
    lines: hydraLines,
    flags: (size) => ["-machinefile", "hosts", "-np", size],
    variables: { I_MPI_PIN: "off", I_MPI_JOB_RESPECT_PROCESS_PLACEMENT: "off" },
  },
  mpich: {
    signature: /HYDRA/,
    commands: ["mpirun", "mpirun.mpich", "mpiexec.hydra"],
    lines: hydraLines,
    flags: (size) => ["-f", "hosts", "-bind-to", "none", "-np", size],
  },
  slurm: {
    signature: /^slurm/,
    commands: ["srun"],
    lines: ({ name, ranks }) => Array<string>(ranks).fill(name),
    flags: (size) => [
      ...[`--ntasks=${size}`, "--nodelist=./hosts", "--distribution=arbitrary", "--cpu-bind=none"],
      ...["--overlap", "--overcommit", "--input=0", "--export=ALL"],
    ],
  },
} satisfies Record<string, Dialect>;

export type LauncherKind = keyof typeof dialects;

export interface Launcher extends Dialect {
  kind: LauncherKind;
  command: string;
}

const kinds = Object.keys(dialects) as LauncherKind[];

/** Nothing if there is no such command. */
export function outputOf(command: string, words: string[], signal?: AbortSignal): Promise<string | undefined> {
  logCommandLine({ argv: [command, ...words] });
  const elapsed = startStopwatch();
  return new Promise((resolve) => {
    execFile(command, words, { signal, timeout: 30_000 }, (error, stdout, stderr) => {
      const ending =
        error === null
          ? "answered"
          : typeof error.code === "string"
            ? `did not run (${error.code})`
            : describeExit({ code: error.code ?? null, signal: error.signal ?? null });
      log.info(`${command} ${ending} after ${elapsed()}`);
      resolve(typeof error?.code === "string" ? undefined : stdout + stderr);
    }).stdin?.end();
  });
}

/** `wanted` is a kind or a command. Without it, MPI's own launcher comes before srun, which not every MPI works with. */
export async function findLauncher(wanted: string | undefined, cwd: string, signal?: AbortSignal): Promise<Launcher> {
  const wantedKind = kinds.find((kind) => kind === wanted);
  const named = wanted?.includes("/") ? path.resolve(cwd, wanted) : wanted;
  const commands = wantedKind ? dialects[wantedKind].commands : named ? [named] : ["mpirun", "mpiexec", "srun"];
  let stranger: string | undefined;
  for (const command of commands) {
    const version = await outputOf(command, ["--version"], signal);
    const kind = kinds.find((each) => dialects[each].signature.test(version ?? ""));
    if (kind !== undefined && kind === (wantedKind ?? kind)) return { kind, command, ...dialects[kind] };
    if (version !== undefined) stranger ??= `${command} --version says "${version.trim().split("\n", 1).join()}"`;
  }
  throw new Problem(
    stranger === undefined
      ? `No MPI launcher was found: there is no ${commands.join(" or ")}.`
      : `No launcher of ${wantedKind ?? "Open MPI, MPICH, Intel MPI or Slurm"} was found: ${stranger}.`,
    `Load your MPI's module, or give -mpi ("launcher" in ridgeline.json) a launcher's path or one of ${kinds.join(", ")}.`,
  );
}
