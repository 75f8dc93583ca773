// A rank that waits in MPI polls, which must pass neither for work nor for slowness.
import assert from "node:assert/strict";
import path from "node:path";
import { openMpiEnvironment } from "../support/mpi";
import { cli, compile, readRun, regionNamed, valueOf } from "../support/programs";
import { twoCpus } from "../support/samples/where";

async function waitingRegion(mpi: string, counting: string, argv: string[]) {
  const words = ["mpirun", "-mpi", mpi, "-np", "2", "--counting", counting, "-o", "job.json", "--", ...argv];
  const { status, stdout, stderr, cwd } = await cli(words, { env: openMpiEnvironment });
  assert.equal(status, 0, stderr);
  assert.match(
    stdout.replace(/\s+/g, " "),
    / wait .* [\d.]+% in MPI .* waiting: wait: .* rank 0 is probably the one that is waited/,
  );
  const region = regionNamed(readRun(path.join(cwd, "job.json")), "wait");
  assert.deepEqual([region.metrics.mpiTime?.source, region.verdict, region.advice], ["measured", undefined, undefined]);
  return region;
}

describe("waiting in MPI", () => {
  before(async function () {
    await twoCpus(this);
  });

  for (const mpi of ["openmpi", "mpich"]) {
    it(`is time in MPI, and its polling is counted apart: ${mpi}`, async () => {
      const program = compile("test/programs/mpi_wait.c", { compiler: `mpicc.${mpi}` });
      const region = await waitingRegion(mpi, "traffic", [program]);
      assert.ok(valueOf(region, "runtimeInstructions") > valueOf(region, "instructions"));
    });

    it(`is timed in Fortran: ${mpi}`, async () => {
      await waitingRegion(mpi, "off", [compile("test/programs/mpi_wait.f90", { compiler: `mpif90.${mpi}` })]);
    });
  }

  it("is timed where a plug-in brings MPI with it", async () => {
    const library = compile("test/programs/mpi_wait.c", { compiler: "mpicc.mpich", flags: ["-shared", "-fPIC"] });
    const script = "import ctypes, sys; sys.exit(ctypes.CDLL(sys.argv[1]).main())";
    await waitingRegion("mpich", "off", ["python3", "-c", script, library]);
  });
});
