// An MPI job: how it is asked for, and what its ranks leave behind.
import * as z from "zod";
import { text } from "./command-strings";

export const mostRanks = 1_000_000;
export const mostThreads = 8192;

export const mpiSettingsSchema = z
  .strictObject({
    ranks: z
      .int()
      .min(1)
      .max(mostRanks)
      .describe("How many ranks run. The default is as many as the pins, perDomain or the hosts have places for."),
    pins: text.describe("A pin expression for each rank of a node, with _ between, such as S0:0-3_S1:0-3."),
    perDomain: text.describe("In place of pins: a kind of domain and the ranks in each, such as S:2."),
    perNode: z.int().min(1).max(mostRanks).describe("The most ranks on one node."),
    threads: z
      .int()
      .min(1)
      .max(mostThreads)
      .describe("The threads of each rank. The default is 1, or as the pins say."),
    launcher: text.describe("openmpi, mpich, intelmpi or slurm, or a launcher's command. The default is mpirun."),
    launcherArguments: z.array(text).describe("Further arguments for the launcher, such as --mpi=pmix."),
    hosts: z.array(text).min(1).describe("The nodes. The default is the batch job's, or else this one."),
    hostfile: text.describe("In place of hosts: a file with a node on each line, from this file's folder."),
  })
  .partial();

export type MpiSettings = z.infer<typeof mpiSettingsSchema>;

/** A process's place in a job. `job` is the same for all ranks of one launch, where the launcher tells. */
export const rankSchema = z.object({ index: z.number().int(), size: z.number().int(), job: z.string().optional() });

export type Rank = z.infer<typeof rankSchema>;
