// Whether the program may run a second time. A rerun repeats its side effects, so `auto` is cautious.
import { clockGroup } from "../metrics/events";
import { gatherRegions } from "../metrics/tallies";
import type { Obstacle } from "../model/problem";
import type { Recording } from "../model/recording";
import { describeExit } from "../model/run";
import type { Plan } from "./plan";

export const insist = 'To count anyway, use --counting flops, or "counting": "flops" in ridgeline.json.';

const mpiLaunchers = /(?:^|\/)(?:mpirun|mpiexec|orterun|prterun|srun|aprun|jsrun|ibrun)(?:\.\w+)?$/;
const mpiVariables = [
  "OMPI_COMM_WORLD_RANK",
  "PMIX_RANK",
  "PMI_RANK",
  "MV2_COMM_WORLD_RANK",
  "PALS_RANKID",
  "ALPS_APP_PE",
];
const batchVariables = [
  "SLURM_JOB_ID",
  "PBS_JOBID",
  "LSB_JOBID",
  "SGE_TASK_ID",
  "FLUX_JOB_ID",
  "COBALT_JOBID",
  "OAR_JOB_ID",
];

/** Signals that someone sent, as opposed to a fault, which a rerun would meet again at the same place. */
const stopSignals = ["SIGHUP", "SIGINT", "SIGQUIT", "SIGKILL", "SIGTERM", "SIGPIPE", "SIGXCPU"];

function launchedByMpi(program: string): Obstacle {
  return { reason: `A program under an MPI launcher (${program}) is not run twice unasked.`, remedy: insist };
}

/** What rules a rerun out before the program has run at all. */
export function obstacleInAdvance(
  { counting, group, command }: Pick<Plan, "counting" | "group" | "command">,
  environment: NodeJS.ProcessEnv,
): Obstacle | undefined {
  if (counting === "flops") return undefined;
  if (counting === "off") return { reason: "Counting is turned off.", remedy: insist };
  if (group === clockGroup) return { reason: `The group ${clockGroup} is the clock alone.`, remedy: insist };
  const isSet = (name: string): boolean => (environment[name] ?? "") !== "";
  const mpi = mpiVariables.find(isSet);
  if (mpi !== undefined) return launchedByMpi(`${mpi} is set`);
  const [program = ""] = command.argv;
  if (mpiLaunchers.test(program)) return launchedByMpi(program);
  const batch = batchVariables.find(isSet);
  if (batch === undefined) return undefined;
  return {
    reason: `In a batch job (${batch} is set), a second run would spend the allocation and could overwrite checkpoints.`,
    remedy: insist,
  };
}

/** What the timed pass showed that makes a rerun useless or unwelcome. */
export function obstacleAfterTiming({ counting }: Pick<Plan, "counting">, timed: Recording): Obstacle | undefined {
  if (timed.unprobed) return timed.unprobed;
  if (gatherRegions(timed).every(({ calls }) => calls === 0)) return { reason: "No region was completed." };
  if (counting === "flops") return undefined;
  // A script may have started the launcher.
  const launcher = timed.processes.find(({ program }) => mpiLaunchers.test(program));
  if (launcher) return launchedByMpi(launcher.program);
  if (!stopSignals.includes(timed.exit.signal ?? "")) return undefined;
  return { reason: `The program ${describeExit(timed.exit)}, so it was not started again.`, remedy: insist };
}
