// Whether the program may run a second time. A rerun repeats its side effects, so `auto` is cautious.
import { total } from "../metrics/arithmetic";
import { clockGroup } from "../metrics/events";
import { formatValue } from "../metrics/format";
import { gatherRegions, hasMarkers } from "../metrics/tallies";
import type { Obstacle } from "../model/problem";
import type { Recording } from "../model/recording";
import { describeExit } from "../model/run";
import type { Topology } from "../model/topology";
import type { Plan } from "./plan";

export const insist = 'To count anyway, use --counting flops or traffic, or set "counting" in ridgeline.json.';

export const allowMoreTime = 'Raise --counting-limit, or "countingLimit" in ridgeline.json; 0 means no limit.';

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
  { architecture }: Pick<Topology, "architecture">,
  environment: NodeJS.ProcessEnv,
): Obstacle | undefined {
  if (architecture !== "x86_64") return { reason: `The counting engine runs on x86-64, and this is ${architecture}.` };
  if (counting === "off") return { reason: "Counting is turned off.", remedy: insist };
  if (counting !== "auto") return undefined;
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

/** Without markers, the counts would be those of a shell or a launcher alone, and quietly low. */
function unfollowedProgram(timed: Recording): Obstacle | undefined {
  const started = 1 + total(timed.processes.map(({ startedPrograms }) => startedPrograms));
  if (hasMarkers(timed) || timed.processes.filter(({ forked }) => !forked).length >= started) return undefined;
  return {
    reason:
      "The command started a program that cannot be counted: it is statically linked or set-user-ID, or its environment was cleared.",
    remedy: "Link it dynamically, and keep LD_PRELOAD and RIDGELINE_RUN in its environment.",
  };
}

/** What the timed pass showed that makes a rerun useless or unwelcome. */
export function obstacleAfterTiming(
  { counting, countingLimit }: Pick<Plan, "counting" | "countingLimit">,
  timed: Recording,
): Obstacle | undefined {
  const unfollowed = timed.unprobed ?? unfollowedProgram(timed);
  if (unfollowed) return unfollowed;
  const completed = gatherRegions(timed).filter(({ calls }) => calls > 0);
  if (completed.length === 0) return { reason: "No region was completed." };
  if (completed.every(({ time, calls }) => time / calls > countingLimit)) {
    return {
      reason: `Not one call would end within the counting pass's limit of ${formatValue(countingLimit, "s")}, so it was not started.`,
      remedy: allowMoreTime,
    };
  }
  if (counting !== "auto") return undefined;
  // A script may have started the launcher.
  const launcher = timed.processes.find(({ program }) => mpiLaunchers.test(program));
  if (launcher) return launchedByMpi(launcher.program);
  if (!stopSignals.includes(timed.exit.signal ?? "")) return undefined;
  return { reason: `The program ${describeExit(timed.exit)}, so it was not started again.`, remedy: insist };
}
