import assert from "node:assert/strict";
import fc from "fast-check";
import { bytesInEachCache } from "../../../server/analysis/bench/capacities";
import { parseSize, parseWorkgroup } from "../../../server/analysis/bench/workgroup";
import { parseKernel } from "../../../server/kernels/kernel-file";
import { chooseVariant, variantName } from "../../../server/kernels/variants";
import { shippedKernels } from "../../support/kernels";
import { setup } from "../../support/samples/recordings";

const scale = "streams a b\nconstant s 2\nflops 1\nbytes 16\nloop\n  mul x, s, b\n  store a, x\n";

describe("a kernel file", () => {
  const mistakesIn = (text: string) =>
    parseKernel("k.txt", text).diagnostics.map(({ line, message }) => `${line}: ${message}`);

  it("reads the same with CRLF, a byte-order mark, tabs and comments", () => {
    const saved = `\uFEFF# Scales.\r\n${scale.replaceAll(" ", "\t").replaceAll("\n", " # so\r\n\r\n")}`;
    assert.deepEqual(parseKernel("k.txt", saved), { ...parseKernel("k.txt", scale), diagnostics: [] });
  });

  it("is held to the FLOPs and bytes that it claims", () => {
    assert.deepEqual(mistakesIn(scale.replace("16", "24")), ["4: The loop has 16 bytes per iteration, not 24."]);
  });

  it("places each mistake", () => {
    assert.deepEqual(mistakesIn("streams a\nunroll many\nloop\nload x, b\nadd a, a, a\nstore a, y"), [
      "2: Write a whole number from 1 to 32.",
      "4: b is not among the streams.",
      "5: The stream a cannot stand here. Load it first.",
      "6: y has no value yet.",
    ]);
  });

  it("is never a reason to throw", () => {
    const word = fc.constantFrom(...scale.split(/ +/), "\n", "repeat", "chase", "fma", "accumulator", "-1", "type");
    fc.assert(fc.property(fc.array(word, { maxLength: 40 }), (words) => void parseKernel("k.txt", words.join(" "))));
  });
});

describe("a kernel's name", () => {
  function choose(name: string, features: string[], architecture = "x86_64"): string {
    const [base, ...words] = name.split("_");
    const kernel = shippedKernels.find((each) => each.name === base) ?? assert.fail();
    return variantName(kernel, chooseVariant(kernel, words, { architecture, features }));
  }
  const haswell = ["AVX", "FMA"];

  it("takes the widest variant where it is bare", () => {
    assert.equal(choose("triad", [...haswell, "AVX-512"]), "triad_avx512_fma");
    assert.equal(choose("triad", ["AVX"]), "triad_avx");
    assert.equal(choose("copy_mem", []), "copy_mem_sse");
    assert.equal(choose("stream_sp", [], "aarch64"), "stream_sp_neon_fma");
  });

  it("means what it does to likwid-bench", () => {
    for (const name of ["triad_avx_fma", "triad_avx", "copy_mem_avx", "daxpy_sp_mem_sse_fma", "peakflops_sp_avx"])
      assert.equal(choose(name, haswell), name);
  });

  it("says what the CPU lacks", () => {
    assert.throws(() => choose("load_avx512", haswell), /needs AVX-512, which this CPU lacks\. Choose from load_avx,/);
    assert.throws(() => choose("load_avx", [], "aarch64"), /no variant load_avx for aarch64/);
  });
});

describe("a workgroup", () => {
  it("has a size in decimal or binary units", () => {
    assert.deepEqual(["1kB", "1KiB", "3000000000B", "1.5 GB", "20KB"].map(parseSize), [1000, 1024, 3e9, 1.5e9, 2e4]);
    for (const text of ["100", "0B", "1Gb/s", "GB"]) assert.throws(() => parseSize(text), /is not a size/);
  });

  it("has threads, their spacing, and places for its streams", () => {
    assert.deepEqual(parseWorkgroup("S0:500MB:4:1:2-0:S1,1:S0:8"), {
      domain: "S0",
      bytes: 5e8,
      threads: 4,
      spacing: { chunk: 1, stride: 2 },
      places: [
        { stream: 0, domain: "S1", offset: undefined },
        { stream: 1, domain: "S0", offset: 8 },
      ],
    });
  });

  it("says what is wrong with it", () => {
    const causes = {
      "S0:1GB:0": /"0" in place/,
      "S0:1GB:4:1": /no stride/,
      "S0:1GB-0": /STREAM:DOMAIN\./,
      "N:1GB-0:N,0:N": /twice/,
    };
    for (const [text, cause] of Object.entries(causes)) assert.throws(() => parseWorkgroup(text), cause);
  });
});

describe("the sizes that measure the caches", () => {
  const cores = [0, 1, 2, 3].map((core) => [core, core + 4]);
  const sizes = (cpus: number[], inclusive: boolean) => {
    const caches = [
      { level: 1, type: "data" as const, bytes: 32e3, groups: cores },
      { level: 2, type: "unified" as const, bytes: 1e6, groups: cores },
      { level: 3, type: "unified" as const, bytes: 5e6, groups: [cores.flat()], inclusive },
    ];
    return bytesInEachCache({ ...setup.topology, caches }, cpus).map(({ level, bytes }) => `${level} ${bytes / 1000}`);
  };

  it("divide a cache among the threads that share it", () => assert.deepEqual(sizes([0, 4], true)[0], "l1 16"));
  it("count L2 towards a victim L3", () => assert.deepEqual(sizes([0, 1, 2, 3], false)[2], "l3 6000"));
  it("leave out an L3 that holds little more than L2", () => assert.equal(sizes([0, 1, 2, 3], true).length, 2));
});
