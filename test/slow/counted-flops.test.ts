import assert from "node:assert/strict";
import { flopsIn, runCallgrind } from "../support/callgrind";
import { assertNear } from "../support/near";
import { withoutPerf } from "../support/perf-access";
import { compile, regionNamed, runCli, valueOf } from "../support/programs";

const count = async (argv: string[], env: Record<string, string>) =>
  (await runCli(["--counting", "flops", "--", ...argv], { env, ...withoutPerf() })).run;

for (const threads of [1, 2]) {
  describe(`counted FLOPs on ${String(threads)} thread(s)`, () => {
    const openmp = { OMP_NUM_THREADS: String(threads) };

    for (const compiler of ["gcc", "clang-19"]) {
      it(`equal the analytic count for the triad by ${compiler}, inside and outside the parallel region`, async () => {
        const flags = ["-O3", "-march=native", "-fopenmp"];
        const [elements, repeats] = [1_000_003, 7];
        const program = compile("test/programs/counting/serial_triad.c", { compiler, flags });
        const run = await count([program, String(elements), String(repeats)], openmp);
        for (const region of [regionNamed(run, "triad"), regionNamed(run, "outside")]) {
          assert.deepEqual(region.metrics.flopsDouble, {
            value: 2 * elements * repeats,
            unit: "FLOP",
            source: "counted",
          });
          assert.equal(valueOf(region, "flopsSingle"), 0);
          assertNear(valueOf(region, "storeBytes"), 8 * elements * repeats, 0.01);
          // clang loads the shared scalar again in every iteration.
          if (compiler === "gcc") assertNear(valueOf(region, "loadBytes"), 16 * elements * repeats, 0.01);
          const shares = region.threads.map((thread) => valueOf(thread, "flops") / (2 * repeats));
          assert.deepEqual(shares, threads === 1 ? [elements] : [500_002, 500_001]);
        }
      });
    }

    it("agree with callgrind for the stencil, inside and outside the parallel region", async () => {
      // Valgrind knows no AVX-512.
      const flags = ["-O3", "-march=x86-64-v3", "-fopenmp", "-fno-inline"];
      const program = compile("test/programs/counting/serial_stencil.c", { flags });
      const own = runCallgrind([program], openmp).filter(({ object }) => object === program);
      const sweeps = own.filter((instruction) => instruction.function.startsWith("relax"));
      const run = await count([program], openmp);

      assert.equal(valueOf(regionNamed(run, "stencil"), "flops"), (flopsIn(sweeps) / 3) * 2);
      assert.equal(valueOf(regionNamed(run, "stencil"), "flops"), 2 * 34 * 63 * 31 * 31);
      const instructions = (sweeps.reduce((sum, { times }) => sum + times, 0) / 3) * 2;
      assertNear(valueOf(regionNamed(run, "stencil"), "instructions"), instructions, 2e-4);
      const solving = own.filter((instruction) => /^(relax|solve)/.test(instruction.function));
      assert.equal(valueOf(regionNamed(run, "outside"), "flops"), flopsIn(solving));
    });

    const ways = [
      { markers: "outside OpenBLAS's threads", flags: [], env: { OPENBLAS_NUM_THREADS: String(threads) } },
      { markers: "inside a parallel region", flags: ["-fopenmp"], env: { ...openmp, OPENBLAS_NUM_THREADS: "1" } },
    ];
    for (const { markers, flags, env } of ways) {
      it(`agree with callgrind for dgemm, with markers ${markers}`, async function () {
        // Both must run the same kernel, and one that Valgrind knows.
        const kernel = { ...env, OPENBLAS_CORETYPE: process.env.OPENBLAS_CORETYPE ?? "Haswell" };
        if (/skylakex|cooperlake|sapphire/i.test(kernel.OPENBLAS_CORETYPE)) this.skip();
        const argv = [compile("test/programs/counting/dgemm.c", { flags: [...flags, "-lopenblas"] }), "301"];
        const library = runCallgrind(argv, kernel).filter(({ object }) => object.includes("openblas"));
        const region = regionNamed(await count(argv, kernel), "dgemm");

        // The program calls dgemm twice, and the region has the second call.
        assert.equal(valueOf(region, "flops"), flopsIn(library) / 2);
        assert.ok(valueOf(region, "flops") >= 2 * 301 ** 3);
        assert.equal(region.threads.filter((thread) => valueOf(thread, "flops") > 1e7).length, threads);
      });
    }
  });
}
