// Whether the program may run a second time. A rerun repeats its side effects, so `auto` is cautious.
import { isMpiLauncher, isRank, rankVariables, signOfBatchJob } from "../machine/launched-by";
import { formatValue } from "../metrics/format";
import { gatherRegions, hasMarkers, isOneOfSeveral, lostProgram } from "../metrics/tallies";
import type { Obstacle } from "../model/problem";
import type { Recording } from "../model/recording";
import { describeExit } from "../model/run";
import type { Topology } from "../model/topology";
import type { Plan } from "./plan";

export const insist = 'To count anyway, use --counting flops or traffic, or set "counting" in ridgeline.json.';

export const allowMoreTime = 'Raise --counting-limit, or "countingLimit" in ridgeline.json; 0 means no limit.';

/** Signals that someone sent, as opposed to a fault, which a rerun would meet again at the same place. */
const stopSignals = ["SIGHUP", "SIGINT", "SIGQUIT", "SIGKILL", "SIGTERM", "SIGPIPE", "SIGUSR1", "SIGUSR2", "SIGXCPU"];

function launchedByMpi(program: string): string {
  return `A program under an MPI launcher (${program}) is not run twice unasked.`;
}

/** The other ranks would not be there for its MPI_Init. */
const alone: Obstacle = {
  reason: "A rank that an MPI launcher started is never run again on its own.",
  remedy: "`ridgeline mpirun --counting flops` runs the whole job again.",
};

/** Why a second run would be unwelcome here, if it would. */
export function costOfRerun(
  { argv: [program = ""] }: Plan["command"],
  environment: NodeJS.ProcessEnv,
): string | undefined {
  const mpi = rankVariables.find((name) => environment[name]);
  if (mpi !== undefined) return launchedByMpi(`${mpi} is set`);
  if (isMpiLauncher(program)) return launchedByMpi(program);
  const batch = signOfBatchJob(environment);
  if (batch === undefined) return undefined;
  return `In a batch job (${batch} is set), a second run would spend the allocation and could overwrite checkpoints.`;
}

/** Why the timed pass speaks against another run, if it does. */
export function warningAgainstRerun(recording: Recording): string | undefined {
  const { processes, exit } = recording;
  if (isOneOfSeveral(recording)) return alone.reason;
  // A script may have started the launcher.
  const launcher = processes.find(({ program }) => isMpiLauncher(program));
  if (launcher) return launchedByMpi(launcher.program);
  if (!stopSignals.includes(exit.signal ?? "")) return undefined;
  return `The program ${describeExit(exit)}, so it was not started again.`;
}

/** What rules the counting pass out before the program has run at all. `needless` is why the groups do without. */
export function obstacleInAdvance(
  { counting, command }: Pick<Plan, "counting" | "command">,
  { architecture }: Pick<Topology, "architecture">,
  environment: NodeJS.ProcessEnv,
  needless?: string,
): Obstacle | undefined {
  if (architecture !== "x86_64") return { reason: `The counting engine runs on x86-64, and this is ${architecture}.` };
  if (counting === "off") return { reason: "Counting is turned off.", remedy: insist };
  if (isRank(environment)) return alone;
  const reason = counting === "auto" ? (needless ?? costOfRerun(command, environment)) : undefined;
  return reason === undefined ? undefined : { reason, remedy: insist };
}

/** Without markers, the counts would be those of a shell or a launcher alone, and quietly low. */
function unfollowedProgram(timed: Recording): Obstacle | undefined {
  if (hasMarkers(timed) || !lostProgram(timed)) return undefined;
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
  const reason = counting === "auto" ? warningAgainstRerun(timed) : undefined;
  return reason === undefined ? undefined : { reason, remedy: insist };
}
