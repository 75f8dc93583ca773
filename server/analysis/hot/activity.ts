// What a thread was doing when it was sampled: working, in the kernel, or waiting, and for what.
import type { MachineFunction } from "../../model/profile";
import { cpuTimeOf, type PathFrame, type Sample } from "./path-tree";
import { isMpi, isOpenMpRuntime, isSystem, type ProgramCode } from "./program-code";

export const waitKinds = ["barrier", "lock", "mpi", "io"] as const;
export type WaitKind = (typeof waitKinds)[number];

/** In seconds. */
export type TimeSplit = Record<"work" | "kernel" | WaitKind, number>;

export const noTime = (): TimeSplit => ({ work: 0, kernel: 0, barrier: 0, lock: 0, mpi: 0, io: 0 });

const mpiCall = /^P?MPI_|^p?mpi_\w+_$/;
const barrier = /barrier|^pthread_(?:timed|clock)?join|^thrd_join|thread::join|^wait(?:pid|id|4)$|^_*sched_yield$/;
const lock = /(?:mutex|rwlock|spin)_\w*lock|^_*(?:pthread_cond|sem)_\w*wait|lll_lock_wait|condition_variable::wait/;
const openMpLock = /critical|atomic|ordered|omp_set_\w*lock|acquire_\w*lock/;
/** These hand out work, and wait for nobody. */
const openMpScheduling = /^GOMP_loop_\w*(?:next|start)$|^GOMP_task$|^omp_get_|__kmpc_(?:dispatch|for_static)_/;
/** OpenBLAS's threads spin in these. */
const poolWait = /^(?:blas_thread_server|exec_blas_async_wait)$/;

/** What the thread waits for, whether it spins or sleeps. Only the calls below the user's own code have a say. */
function waitAt(last: PathFrame, code: ProgramCode): WaitKind | undefined {
  const calls: MachineFunction[] = [];
  for (let frame: PathFrame | undefined = last; frame && !code.isOwn(frame.place); frame = frame.caller) {
    calls.push(code.functionOf(frame.place));
  }
  if (calls.some((each) => isMpi(each) || mpiCall.test(each.name))) return "mpi";
  // The runtime is also above all the work of a library that uses OpenMP.
  const working = calls.findIndex((each) => !isSystem(each) && !isOpenMpRuntime(each));
  const support = working < 0 ? calls : calls.slice(0, working);
  const has = (pattern: RegExp): boolean => support.some(({ name }) => pattern.test(name));
  if (support.some(isOpenMpRuntime)) return has(openMpLock) ? "lock" : has(openMpScheduling) ? undefined : "barrier";
  if (has(barrier) || poolWait.test(calls[working]?.name ?? "")) return "barrier";
  return has(lock) ? "lock" : undefined;
}

export class Activities {
  private readonly waits = new Map<PathFrame, WaitKind | undefined>();

  constructor(private readonly code: ProgramCode) {}

  waitAt(frame: PathFrame): WaitKind | undefined {
    if (!this.waits.has(frame)) this.waits.set(frame, waitAt(frame, this.code));
    return this.waits.get(frame);
  }

  splitOf(samples: Sample[]): TimeSplit {
    const split = noTime();
    for (const sample of samples) {
      const wait = this.waitAt(sample.frame);
      split[wait ?? "io"] += sample.blocked;
      if (wait) split[wait] += cpuTimeOf(sample);
      else [split.work, split.kernel] = [split.work + sample.user, split.kernel + sample.kernel];
    }
    return split;
  }
}
