// The cross-built kernels under qemu-user.
import assert from "node:assert/strict";
import path from "node:path";
import { checkResults, shippedKernels } from "../support/kernels";
import { buildArm64System } from "./arm64/system";

describe("every AArch64 variant", function () {
  this.timeout(600_000);
  let root: string;
  before(async () => (root = await buildArm64System()));

  for (const { name, step } of shippedKernels) {
    it(`of ${name} computes rightly`, () => {
      const command = ["qemu-aarch64", "-L", root, path.join(root, "opt/bin/ridgeline-bench")];
      const cpu = { architecture: "aarch64", features: [] };
      const variants = checkResults(name, cpu, command, path.join(root, "opt/lib/ridgeline-kernels.so"));
      assert.ok(variants >= (step === "line" ? 1 : 4));
    });
  }
});
