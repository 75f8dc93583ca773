import assert from "node:assert/strict";
import { analyseCode } from "../../../server/machine/llvm-mca";
import { compile, regionNamed, runCli, valueOf } from "../../support/programs";

describe("the ECM model of a real program", () => {
  it("gets a loop's dependencies from llvm-mca, and of other code only its throughput", async () => {
    // addsd %xmm1, %xmm0 has a latency of 3 on Haswell, and one port. Then dec %rax and a jne to the beginning.
    const add = "f20f58c1";
    const analysis = await analyseCode([`${add}${add}48ffc875f3`, add + add], ["no-such-cpu", "haswell"]);
    assert.ok("cycles" in analysis, JSON.stringify(analysis));
    assert.deepEqual([analysis.cpu, analysis.cycles.map(Math.round)], ["haswell", [6, 2]]);
  });

  it("sees that a sum waits for its additions, and falls back on a bound without llvm-mca", async () => {
    const args = ["-C", "N:0", compile("test/programs/ecm_kernels.c"), "16000", "8e8", "norm"];
    const measure = async (env = {}) => regionNamed((await runCli(args, { env, roofs: true })).run, "norm");
    const [region, bare] = [await measure(), await measure({ PATH: "/nowhere" })];
    assert.match(region.ecm?.inCore.note ?? "", /llvm-mca's .* (?:99|100)% of the instructions/);
    assert.match(bare.ecm?.inCore.note ?? "", /lower bound.*llvm-mca is not installed/);
    assert.equal(region.ecm?.singleCoreTime.source, "estimated");
    // No x86 core adds in under two cycles, or runs faster than 7 GHz.
    assert.ok(Number(region.ecm?.inCore.value) > (2 * valueOf(region, "flops")) / 2 / 7e9);
  });
});
