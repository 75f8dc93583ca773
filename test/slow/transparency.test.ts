import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import path from "node:path";
import type { Pass } from "../../server/machine/machine";
import { confirmationVariables } from "../../server/metrics/counting/confirmation";
import { record } from "../support/local-runs";
import { compile, scratchFolder, type CompileOptions } from "../support/programs";

const fixture = (name: string, options: CompileOptions = {}) =>
  compile(`test/programs/counting/${name}`, { probe: false, ...options });

function textFile(): string {
  const file = path.join(scratchFolder(), "lines.txt");
  writeFileSync(file, Array.from({ length: 20_000 }, (_, line) => `${String((line * 7919) % 10_007)} x\n`).join(""));
  return file;
}

const plugin = (answer: number) => fixture("plugin.c", { flags: ["-shared", "-fPIC", `-DANSWER=${String(answer)}`] });
const numpy = "import numpy as n; a = n.arange(90000.).reshape(300, 300) % 7; print((a @ a).sum(), n.fft.fft(a)[3, 5])";

/** Each with a sign that the native run did what it is there for. */
const programs: Record<string, [argv: () => string[], shows: RegExp]> = {
  "C++ exceptions and std::thread": [() => [fixture("exceptions_and_threads.cpp")], /bottom/],
  "gcc's OpenMP": [() => [fixture("openmp.c", { flags: ["-fopenmp"] })], /^2584\n\d+ 4/],
  "clang's OpenMP": [() => [fixture("openmp.c", { compiler: "clang-19", flags: ["-fopenmp"] })], /^2584\n\d+ 4/],
  AddressSanitizer: [() => [fixture("openmp.c", { flags: ["-fsanitize=address"] })], /^2584/],
  gfortran: [() => [fixture("arrays.f90", { compiler: "gfortran" })], /E\+0/],
  "signals and siglongjmp": [() => [fixture("signals.c")], /timer: 0\n[^]*cancelled in read/],
  "alignment checks": [
    () => [fixture("alignment_check.c", { flags: ["-mno-red-zone"] })],
    /checked: 1, in the handler: 1/,
  ],
  "a signal handler that preempts the code": [() => [fixture("preemption.c")], /^lost: 0/],
  "a thread pointer of the program's own": [() => [fixture("own_thread_pointer.c")], /^sum: 1048576/],
  "fork, vfork and exec": [() => [fixture("processes.c")], /^fork: 100\n[^]*FROM EXEC/],
  "dlopen, dlclose and generated code": [() => [fixture("changing_code.c"), plugin(1), plugin(2)], /^1 1 2 2 .* 44/],
  OpenBLAS: [() => [fixture("dgemm.c", { probe: true, flags: ["-lopenblas"] }), "300"], /^\d+/],
  // Debian's NumPy belongs to Debian's Python, which need not be the first on PATH.
  "CPython with NumPy": [() => ["/usr/bin/python3", "-c", numpy], /j\)/],
  "an Open MPI rank": [() => [fixture("mpi_rank.c", { compiler: "mpicc" })], /^1 ranks: 2499975000/],
  sort: [() => ["sort", "-n", "--parallel=2", textFile()], /^0 x/],
  gzip: [() => ["sh", "-c", 'gzip -n < "$0" | cksum', textFile()], /^\d+ \d+/],
  "a JIT compiler": [() => [process.execPath, "-p", "let s = 0; for (let i = 0; i < 3e6; i++) s += i % 7; s"], /^\d+/],
  "random instruction sequences": [
    () => [
      fixture("random_sequences.cpp", { flags: ["-std=c++20", "-O1", "-lZydis"] }),
      process.env.SEED ?? "1",
      "400",
    ],
    /sequence 399/,
  ],
};

const passes: Record<string, { pass: Pass; variables?: Record<string, string> }> = {
  counting: { pass: { kind: "counting" } },
  "counting with the cache model": { pass: { kind: "counting", caches: { sampled: true } } },
  confirmation: { pass: { kind: "counting" }, variables: confirmationVariables },
};

const env = { OMPI_MCA_pml: "ob1", OMPI_MCA_btl: "self", OMPI_MCA_ess_singleton_isolated: "1" };

describe("programs under the counting engine", () => {
  for (const [name, [command, shows]] of Object.entries(programs)) {
    it(`behave as they do natively: ${name}`, async () => {
      const argv = command();
      const native = spawnSync(argv[0], argv.slice(1), { encoding: "utf8", env: { ...process.env, ...env } });
      assert.match(native.stdout, shows);

      for (const [way, { pass, variables }] of Object.entries(passes)) {
        const { output, exit, processes } = await record(argv, { pass, env: { ...env, ...variables } });
        assert.equal(output, native.stdout + native.stderr, way);
        assert.deepEqual(exit, { code: native.status, signal: native.signal }, way);
        const instructions = processes.flatMap(({ lifetimes }) => lifetimes.map((each) => each.readings.instructions));
        assert.ok(instructions.length > 0, `${way}: no thread was seen`);
        for (const reading of instructions) assert.ok(reading.value, `${way}: ${JSON.stringify(reading)}`);
      }
    });
  }
});
