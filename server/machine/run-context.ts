// What this node, and the batch job round this process, allow a run to do.
import { machine as architectureOfNode } from "node:os";
import { isRank, signOfBatchJob } from "./job-environment";
import type { RunContext } from "./machine";
import { outputOf, type Variables } from "./mpi/launchers";
import { statIfPresent } from "./optional-files";

export function runContext(environment: Variables, architecture = architectureOfNode()): RunContext {
  return {
    engineObstacle:
      architecture === "x86_64"
        ? undefined
        : { reason: `The counting engine runs on x86-64, and this is ${architecture}.` },
    isRank: isRank(environment),
    batchJobVariable: signOfBatchJob(environment),
  };
}

const squeueMilliseconds = 5000;

/** These variables give the end of the job in seconds since 1970. Slurm has had its own since 23.02. */
const endVariables = ["SLURM_JOB_END_TIME", "COBALT_ENDTIME"];

/** Torque and OAR give the job's length in seconds. They write its list of nodes as it starts. */
const lengthVariables = [
  { length: "PBS_WALLTIME", nodeFile: "PBS_NODEFILE" },
  { length: "OAR_JOB_WALLTIME_SECONDS", nodeFile: "OAR_NODEFILE" },
];

const positive = (text = ""): number | undefined => (/^[1-9]\d*$/.test(text) ? Number(text) : undefined);

/** Takes `1-02:03:04`, `2:03:04` and `3:04`. A job without a limit has a word instead. */
export function parseTimeLeft(text: string): number | undefined {
  const [, days = 0, hours = 0, minutes, seconds] = /^(?:(?:(\d+)-)?(\d+):)?(\d+):(\d+)$/m.exec(text) ?? [];
  if (seconds === undefined) return undefined;
  return ((Number(days) * 24 + Number(hours)) * 60 + Number(minutes)) * 60 + Number(seconds);
}

export async function secondsLeftInJob(environment: Variables): Promise<number | undefined> {
  const end = endVariables.map((name) => positive(environment[name])).find(Boolean);
  if (end !== undefined) return end - Date.now() / 1000;
  for (const { length, nodeFile } of lengthVariables) {
    const seconds = positive(environment[length]);
    if (seconds === undefined) continue;
    const start = await statIfPresent(environment[nodeFile] ?? "");
    if (start) return seconds - (Date.now() - start.mtimeMs) / 1000;
  }
  const job = positive(environment.SLURM_JOB_ID);
  if (job === undefined) return undefined;
  const words = ["--noheader", `--jobs=${job}`, "--states=RUNNING", "--format=%L"];
  return parseTimeLeft((await outputOf("squeue", words, AbortSignal.timeout(squeueMilliseconds))) ?? "");
}
