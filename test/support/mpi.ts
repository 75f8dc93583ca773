// MPI programs for the tests, and the runs of synthetic ranks.
import { assembleRun } from "../../server/analysis/assemble-run";
import type { ScheduledGroup } from "../../server/metrics/group-readings";
import type { Recording, Tally } from "../../server/model/recording";
import type { Run, Setup } from "../../server/model/run";
import type { Topology } from "../../server/model/node/topology";
import { compile } from "./programs";
import { counts, recording, setup } from "./samples/recordings";

export const jobSource = "test/programs/mpi_job.c";

export const jobProgram = (mpi: "openmpi" | "mpich"): string =>
  compile(jobSource, { compiler: `mpicc.${mpi}`, flags: ["-fopenmp"] });

/** Of all ranks of that program. */
export const flopsOfJob = (ranks: number): number => ranks * (ranks + 1) * 1e6;

/** Of one rank of test/programs/mpi_triad.c, in its 20 sweeps. */
export const flopsOfTriad = 20 * 2 * 2 ** 21;

/** The tests may run as root, and have no network to probe. */
export const openMpiEnvironment = {
  OMPI_ALLOW_RUN_AS_ROOT: "1",
  OMPI_ALLOW_RUN_AS_ROOT_CONFIRM: "1",
  OMPI_MCA_pml: "ob1",
  OMPI_MCA_btl: "self,vader",
};

/** Each socket is a NUMA node. */
export function twoSocketNode(hostName: string, cpusPerSocket = 4): Topology {
  const all = [...Array(2 * cpusPerSocket).keys()];
  const sockets = [all.slice(0, cpusPerSocket), all.slice(cpusPerSocket)];
  const numaNodes = sockets.map((cpus, id) => ({ id, cpus }));
  return {
    ...setup.topology,
    hostName,
    sockets,
    dies: sockets,
    cores: all.map((cpu) => [cpu]),
    numaNodes,
    allowedCpus: all,
  };
}

export interface SyntheticRank {
  host?: string;
  cpus?: number[];
  time?: number;
  flops?: number;
  /** From the cache model. */
  bytes?: number;
  timed?: Partial<Tally>;
  schedule?: ScheduledGroup[];
  /** Changes the timed pass. */
  edit?: (recording: Recording) => void;
}

export function runOfRank(index: number, size: number, rank: SyntheticRank = {}): Run {
  const { host = "node1", cpus = [index], time = 1, flops = 1e9, bytes = 1e9, schedule = [] } = rank;
  const timed = recording([{ time, ...rank.timed }]);
  const counted = recording([
    { time, readings: counts({ flopsDoubleScalar: flops, memoryReadBytes: bytes, loadBytes: bytes }) },
  ]);
  counted.cacheModel = { machine: "CPU", foreign: false, sampled: false, threads: 1, levels: [], assumptions: [] };
  for (const { processes } of [timed, counted]) processes[0].threads[0].cpu = cpus[0];
  rank.edit?.(timed);
  const own: Setup = {
    ...setup,
    topology: twoSocketNode(host),
    pins: { expression: cpus.join(), cpus },
    rank: { index, size },
  };
  return assembleRun(own, { recording: timed, schedule, cancelled: false }, { state: "done", recording: counted });
}
