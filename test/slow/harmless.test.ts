// test/rigs/harmless.test.ts runs the same suite for other users, and cuts the second run off.
import assert from "node:assert/strict";
import { groupOn } from "../support/counters";
import { effects, mpiIo, refuse, scenarios, treeOf, World, type Scenario } from "../support/effects";
import {
  assertCounted,
  harmlessSuite,
  measure,
  nativeOutcome,
  reach,
  start,
  strangers,
  type User,
} from "../support/harmless-suite";
import { cli, readRun, regionNamed, valueOf } from "../support/programs";

const user: User = { prefix: () => [] };
const restart = scenarios["a restart file that is present"];

async function measureBesideNative(scenario: Scenario, options: string[], as = user) {
  const native = nativeOutcome(scenario, user);
  const world = new World(scenario);
  const { run } = await measure(world, as, options);
  assert.deepEqual(world.takeState(), native.state);
  return { run, flops: native.flops };
}

describe("a second run", () => {
  harmlessSuite(user);

  for (const mode of ["flops", "traffic"]) {
    it(`is contained with --counting ${mode}`, async () => {
      const { run, flops } = await measureBesideNative(restart, ["--counting", mode]);
      assertCounted(run, flops);
    });
  }

  it("is contained where a group gets a run of its own", async () => {
    const group = (event: string) => groupOn(event, "Count PMC0");
    const files = {
      "ridgeline-groups/TIMED.txt": group("task-clock"),
      "ridgeline-groups/FAULTS.txt": group("page-faults"),
    };
    const { run } = await measureBesideNative({ ...restart, files }, ["-g", "TIMED", "-g", "FAULTS"]);
    assert.deepEqual(
      run.groups?.map(({ method }) => method),
      ["first-run", "rerun"],
    );
  });

  it("is contained with an MPI launcher inside it", async () => {
    const argv = () => ["mpirun.openmpi", "-np", "2", mpiIo("openmpi")];
    const { run, flops } = await measureBesideNative({ argv, files: { state: "AB" } }, []);
    assertCounted(run, flops);
  });

  it("has the MPI launcher spawn nothing", async () => {
    const world = new World({ argv: () => [mpiIo("openmpi"), "spawn"], files: { state: "AB" }, mpi: "openmpi" });
    const { run } = await measure(world, {
      prefix: () => [
        "env",
        "OMPI_MCA_rmaps_base_oversubscribe=1",
        "OMPI_MCA_btl=self,tcp",
        "OMPI_MCA_btl_tcp_if_include=lo",
      ],
    });
    assert.match(treeOf(world.cwd).spawned, /^\d+ once\n$/);
    assert.match(run.findings.find(({ code }) => code === "counting-stopped")?.message ?? "", /MPI_Comm_spawn/);
  });

  for (const address of ["@ridgeline-test", String(20_000 + (process.pid % 10_000))]) {
    it(`reaches the program's own server at ${address.replace(/\d+/, "a fixed port")}`, async () => {
      const { run, flops } = await measureBesideNative({ argv: () => [effects(), "serve", address] }, []);
      assertCounted(run, flops);
    });
  }

  it("leaves no second core file", async () => {
    const world = new World({
      argv: () => ["sh", "-c", 'ulimit -c unlimited; "$0" crash; ls | wc -l > count', effects()],
    });
    const { run } = await measure(world, user);
    const { count, ...others } = treeOf(world.cwd);
    assert.equal(Object.keys(others).length + 1, Number(count.split(" ")[1]));
    assertCounted(run, 300);
  });

  it("does not happen where there can be no sandbox, and says so", async () => {
    const { run } = await measureBesideNative(restart, [], { prefix: () => [refuse(), "ptrace"] });
    const { flops, time } = regionNamed(run, "work").metrics;
    assert.equal(time?.source, "measured");
    assert.match(flops?.value === null ? `${flops.reason} ${flops.remedy}` : "", /needs ptrace.*--side-effects all/);
  });

  it("is named by the doctor as impossible there", async () => {
    const { stdout } = await cli(["doctor"], { prefix: [refuse(), "ptrace"] });
    assert.match(stdout, /^ +no +Sandbox +There can be no second run/m);
  });

  describe("with --side-effects", () => {
    it("external reaches a server again, and is counted", async () => {
      const { run, received } = await reach(await strangers["a TCP server"](user), user, [
        "--side-effects",
        "external",
      ]);
      assert.equal(received, 2);
      assertCounted(run, 200);
    });

    it("external still keeps its files to itself", async () => {
      const { run, flops } = await measureBesideNative(restart, ["--side-effects", "external"]);
      assertCounted(run, flops);
    });

    it("all needs no ptrace, and repeats everything", async () => {
      const world = new World(restart);
      const { done, result } = start(world, { prefix: () => [refuse(), "ptrace"] }, ["--side-effects", "all"]);
      await done;
      assert.match(treeOf(world.cwd).restart, / 40\n$/);
      assert.equal(valueOf(regionNamed(readRun(result), "work"), "flops"), 4000);
    });
  });
});
