import type { CallTree } from "../../../server/model/results/call-tree";

const inSolver = { module: "/project/solver", file: "/project/solver.cpp" };

/** `main` calls `sweep`, into which `stencil<double>` is inlined, and waits in MPI. */
export const smallCallTree: CallTree = {
  frames: [
    { name: "main", ...inSolver, line: 30 },
    { name: "sweep", ...inSolver, line: 12 },
    { name: "stencil<double>", ...inSolver, file: "/project/stencil.hpp", line: 5, inlined: true },
    { name: "MPI_Wait", module: "/usr/lib/libmpi.so.40" },
  ],
  nodes: [
    { parent: null, frame: 0, samples: 1, work: 0.1, kernel: 0, wait: 0 },
    { parent: 0, frame: 1, samples: 2, work: 0.2, kernel: 0.3, wait: 0 },
    { parent: 1, frame: 2, samples: 2, work: 6, kernel: 0, wait: 0 },
    { parent: 0, frame: 3, samples: 1, work: 0, kernel: 0, wait: 2 },
  ],
  traces: [
    { rank: 1, pid: 70, thread: 0, times: [0], nodes: [0] },
    { rank: 0, pid: 70, thread: 0, times: [0, 0.001, 0.002, 0.003, 0.1], nodes: [2, 2, 1, 3, 0] },
    { rank: 0, pid: 70, thread: 1, times: [0.0005], nodes: [1] },
  ],
};
