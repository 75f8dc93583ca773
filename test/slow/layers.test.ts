// The layer conditions that need programs of full size.
import assert from "node:assert/strict";
import { adviceCodes, layersIn, machineWith, optimised, runOn } from "../support/samples/layers";
import { assertNear } from "../support/near";
import { regionNamed } from "../support/programs";

describe("layer conditions at full size", function () {
  this.timeout(300_000);
  const haswell = machineWith(14, 35 * 2 ** 20);
  const himeno = () => optimised("examples/himeno.c");

  it("is met for Himeno m on a 14-core Haswell", async () => {
    const region = regionNamed(await runOn(haswell, [himeno(), "m", 1]), "stencil");
    assert.equal(layersIn(region).steps.findLast(({ kind }) => kind === "layer")?.heldBy, 3);
    assert.ok(!adviceCodes(region).includes("layer-condition"));
  });

  it("is broken for Himeno l there, and blocking saves near 12%", async () => {
    const region = regionNamed(await runOn(haswell, [himeno(), "l", 1]), "stencil");
    const { steps, caches } = layersIn(region);
    assertNear(steps.findLast(({ kind }) => kind === "layer")?.size ?? NaN, 16 * 4 * 257 * 257, 0.03);
    assertNear(1 - caches[2].blockedBytes / caches[2].bytes, 8 / 68, 0.06);
    assert.ok(adviceCodes(region).includes("layer-condition"));
  });

  it("agree with those of the unsampled model", async () => {
    const argv = [optimised("test/programs/counting/jacobi.c"), 40, 100, 1500];
    const stepsWith = async (options: string[]) =>
      layersIn(regionNamed(await runOn(haswell, argv, options), "jacobi")).steps;
    const [sampled, exact] = [await stepsWith([]), await stepsWith(["--unsampled"])];
    assert.deepEqual([sampled.length, exact.length], [3, 3]);
    for (const [index, { size, before }] of exact.entries()) {
      assertNear(sampled[index].size, size, 0.01 + 4096 / size);
      assertNear(sampled[index].before, before, 0.02);
    }
  });
});
