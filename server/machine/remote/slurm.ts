// The scripts that start a server in a Slurm job, and what Slurm's messages mean.
import type { SlurmSettings } from "../../model/host";
import type { Obstacle } from "../../model/problem";
import { commandLine, failWith, quoteWord } from "../shell";

/** One task that sees all of the job's CPUs on its node, and claims none of them from the job's other steps. */
const stepOptions = [
  ...["--job-name=ridgeline", "--nodes=1", "--ntasks=1", "--overlap", "--whole", "--cpu-bind=none", "--mpi=none"],
  // Without it, output is held back until a line ends.
  "--unbuffered",
];

function allocationOptions({ partition, account, time, nodes = 1, cpus, options = [] }: SlurmSettings): string[] {
  const given = Object.entries({ partition, account, time, nodes }).filter(([, value]) => value !== undefined);
  return [
    "--job-name=ridgeline",
    ...given.map(([key, value]) => `--${key}=${String(value)}`),
    cpus === undefined ? "--exclusive" : `--ntasks-per-node=${cpus}`,
    ...options,
  ];
}

/**
 * salloc reads no input while it waits, so it would stay in the queue after the client has gone. A relay watches for the
 * end of the input instead. It gives a running server a moment to clear up; SIGHUP then ends both a wait and an allocation.
 */
function inNewAllocation(slurm: SlurmSettings, task: string[]): string {
  const salloc = commandLine(["salloc", ...allocationOptions(slurm), "srun", ...stepOptions, ...task]);
  const relay = "exec 2>/dev/null; cat <&3; exec >&-; sleep 2; kill -HUP $$";
  return `exec bash -c ${quoteWord(`exec 3<&0; exec ${salloc} < <(${relay})`)}`;
}

function inExistingJob(job: number | string, task: string[]): string {
  const filter = typeof job === "number" || /^\d+$/.test(job) ? `--jobs=${job}` : `--name=${job}`;
  const complaint = `You have no running job "${job}". \`squeue --me\` lists yours.`;
  return [
    `job=$(squeue --noheader --user="$(id -un)" --states=RUNNING --format=%A ${quoteWord(filter)} 2>/dev/null | head -n 1)`,
    `[ -n "$job" ] || ${failWith(complaint)}`,
    `exec srun --jobid="$job" ${commandLine([...stepOptions, ...task])}`,
  ].join("\n");
}

/** A script that runs `script` on a node. Bash takes over the functions of the login shell, such as `module`. */
export function inSlurmJob(slurm: SlurmSettings, script: string): string {
  const task = ["bash", "-c", script];
  return [
    `command -v srun >/dev/null || { echo "There is no srun on the PATH of $(uname -n). Load Slurm in your login profile: the set-up lines run only inside the job." >&2; exit 1; }`,
    slurm.job === undefined ? inNewAllocation(slurm, task) : inExistingJob(slurm.job, task),
  ].join("\n");
}

export function pendingJobIn(messages: string): string | undefined {
  return /Pending job allocation (\d+)/.exec(messages)?.[1];
}

export function jobIn(messages: string): string | undefined {
  return /(?:[Jj]ob(?: allocation)?|STEP) (\d+)/.exec(messages)?.[1];
}

export function explainSlurmExit(host: string, messages: string): Obstacle | undefined {
  const job = `Job ${jobIn(messages) ?? ""} on ${host}`;
  if (/DUE TO TIME LIMIT|exceeded its time limit/.test(messages)) {
    return {
      reason: `${job} reached its time limit.`,
      remedy: 'Stored runs are kept, and the next run asks for another job. For a longer one, raise "time".',
    };
  }
  // Slurm also calls a step cancelled when it clears up after a task that was killed.
  const isStepCancelled = messages.includes("CANCELLED AT") && !messages.includes("task 0: Killed");
  // And salloc may call a job revoked that it has just given up itself.
  const whileHeld = messages.replace(/Relinquishing job allocation.*/s, "");
  if (!isStepCancelled && !/has been revoked|Job has been cancelled/.test(whileHeld)) return undefined;
  return { reason: `${job} was cancelled.`, remedy: "Stored runs are kept, and the next run asks for another job." };
}
