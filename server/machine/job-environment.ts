// What the environment says of the launcher and the scheduler that started this process.

type Environment = Partial<Record<string, string>>;

/** An MPI launcher's own. Under Slurm, all ranks of a node may inherit one SLURM_PROCID. */
export const rankVariables = [
  "OMPI_COMM_WORLD_RANK",
  "PMIX_RANK",
  "PMI_RANK",
  "MV2_COMM_WORLD_RANK",
  "PALS_RANKID",
  "ALPS_APP_PE",
];

const sizeVariables = ["OMPI_COMM_WORLD_SIZE", "PMI_SIZE", "MV2_COMM_WORLD_SIZE", "SLURM_STEP_NUM_TASKS"];

export const jobIdVariables = ["SLURM_JOB_ID", "PBS_JOBID", "LSB_JOBID", "FLUX_JOB_ID", "COBALT_JOBID", "OAR_JOB_ID"];

/** The variable that shows a batch job. Grid Engine's JOB_ID is too common a name to tell. */
export function signOfBatchJob(environment: Environment): string | undefined {
  return [...jobIdVariables, "SGE_TASK_ID"].find((name) => environment[name]);
}

/** A launcher started this process, and not as the only one. */
export function isRank(environment: Environment): boolean {
  const size = sizeVariables.map((name) => environment[name]).find(Boolean);
  return size === undefined ? rankVariables.some((name) => environment[name]) : Number(size) > 1;
}

export const isMpiLauncher = (program: string): boolean =>
  /(?:^|\/)(?:mpirun|mpiexec|orterun|prterun|srun|aprun|jsrun|ibrun)(?:\.\w+)?$/.test(program);
