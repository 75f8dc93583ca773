import assert from "node:assert/strict";
import { LatestRequest } from "../../../extension/panels/latest-request";
import { crossed, nextInColumn } from "../../../extension/panels/topology/geometry";
import { added, between, coresFirst, threadsByCpu, toggled } from "../../../extension/panels/topology/selection";
import { colourCpus, partOnNode } from "../../../server/present/topology/cpu-colouring";
import { pinSyntaxes } from "../../../server/present/text/pin-syntax";
import { counts, runOf } from "../../support/samples/recordings";

describe("choosing CPUs", () => {
  const cores = [[0, 4], [1, 5], [6]];

  it("keeps the order of the clicks, and closes the gap that a thread leaves", () => {
    assert.deepEqual(added([5], [0, 5, 1, 0]), [5, 0, 1]);
    assert.deepEqual(toggled([5, 0, 1], [0]), [5, 1]);
  });

  it("completes a part before it removes it", () => {
    assert.deepEqual(toggled([4, 6], [0, 4]), [4, 6, 0]);
    assert.deepEqual(toggled([4, 6, 0], [0, 4]), [6]);
  });

  it("takes a part's cores before their siblings, and nothing outside the job", () => {
    assert.deepEqual(coresFirst(cores, [0, 4, 1, 5, 2, 6]), [0, 1, 6, 4, 5]);
  });

  it("takes a range in the direction that it was made in", () => {
    assert.deepEqual(between(cores, 4, 6), [4, 1, 5, 6]);
    assert.deepEqual(between(cores, 5, 4), [5, 1, 4]);
    assert.deepEqual(between(cores, -1, 5), [5]);
  });

  it("knows every thread of a CPU that comes twice", () => {
    assert.deepEqual(threadsByCpu([3, 1, 3]).get(3), [0, 2]);
  });

  const grid = [0, 1, 2, 3, 4, 5].map((n) => ({ n, x: 30 * (n % 3), y: n < 3 ? 0 : 40, width: 28, height: 30 }));

  it("misses no CPU in a quick drag", () => {
    assert.deepEqual(crossed(grid, { x: 80, y: 5 }, { x: 5, y: 5 }), [grid[2], grid[1], grid[0]]);
  });

  it("moves up and down within a column", () => {
    assert.equal(nextInColumn(grid, grid[1], 1), grid[4]);
    assert.equal(nextInColumn(grid, grid[5], -1), grid[2]);
    assert.equal(nextInColumn(grid, grid[5], 1), undefined);
  });

  it("drops an answer that a newer question has overtaken", async () => {
    const latest = new LatestRequest();
    const slow = latest.only(new Promise((resolve) => setImmediate(resolve, "old")));
    assert.deepEqual([await latest.only(Promise.resolve("new")), await slow], ["new", undefined]);
  });
});

describe("pins for other tools", () => {
  const cpus = [4, 5, 6, 0, 68, 4];
  const expected = {
    taskset: "taskset -c 0,4-6,68",
    omp: "OMP_NUM_THREADS=6 OMP_PLACES='{4}:3,{0},{68},{4}' OMP_PROC_BIND=close",
    slurm: "srun --ntasks=1 --cpus-per-task=5 --cpu-bind=mask_cpu:0x100000000000000071",
    "slurm-ranks": "srun --nodes=1 --ntasks=6 --cpu-bind=map_cpu:4,5,6,0,68,4",
  };
  for (const [name, { write }] of Object.entries(pinSyntaxes))
    it(name, () => assert.equal(write(cpus), expected[name]));
});

describe("colouring CPUs", () => {
  const timed = [{ time: 1 }, { time: 4 }];
  const counted = timed.map(() => ({ readings: counts({}) }));
  const cells = (colouring) => colouring.cpus.map(({ cpu, level, text }) => `${cpu}: ${text} ${level}`);

  it("scales from 0 to the highest value, and names the source", () => {
    const colouring = colourCpus(runOf(timed, counted), { region: "gone", metric: "gone" });
    assert.deepEqual(cells(colouring), ["0: 1.00 s 0.25", "1: 4.00 s 1"]);
    assert.deepEqual(colouring.scale, { low: "0 s", high: "4.00 s" });
    assert.match(colouring.notes.join(" "), /^Measured.*not pinned/);
  });

  it("takes only the ranks of a job that ran on the node in view", () => {
    const run = runOf(timed, counted);
    const [here, other] = [run.topology, { ...run.topology, hostName: "other" }];
    run.regions[0].threads[1].rank = 1;
    run.job = { size: 2, nodes: [other, here], ranks: [0, 1].map((rank) => ({ rank, node: rank, cpus: null })) };
    assert.deepEqual(cells(colourCpus(partOnNode(run, here) ?? assert.fail(), {})), ["1: 4.00 s 1"]);
    assert.equal(partOnNode(run, { ...here, hostName: "third" }), undefined);
  });

  it("tells unavailable from 0", () => {
    const run = runOf(timed, counted);
    assert.deepEqual(cells(colourCpus(run, { metric: "flops" })), ["0: 0 FLOP 0", "1: 0 FLOP 0"]);
    const cycles = colourCpus(run, { metric: "cycles" });
    assert.deepEqual([cells(cycles), cycles.scale], [["0: n/a null", "1: n/a null"], undefined]);
  });

  it("shows the highest of the threads that shared a CPU, and lists them all", () => {
    const run = runOf(timed, counted);
    run.regions[0].threads[1].cpu = 0;
    const colouring = colourCpus(run, {});
    assert.deepEqual(cells(colouring), ["0: 4.00 s 1"]);
    assert.equal(colouring.cpus[0].detail, "Thread 0: 1.00 s, measured. Thread 1: 4.00 s, measured.");
  });
});
