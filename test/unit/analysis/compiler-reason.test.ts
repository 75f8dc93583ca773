import assert from "node:assert/strict";
import { compilerReason, type HotNest } from "../../../server/analysis/advice/compiler-reason";
import { RemarkReader } from "../../../server/machine/compilers/remark-reader";
import { codeOptions, sourceOptions } from "../../../server/machine/compilers/safe-options";
import type { VectorisationReport } from "../../../server/model/vectorisation-report";

function reasonFor(printed: string, report: Partial<VectorisationReport> = {}, nest: Partial<HotNest> = {}) {
  const reader = new RemarkReader((file) => file === "a.c");
  for (const line of printed.split("\n")) reader.read(line.trim());
  const { loops, calls } = reader;
  const usual = { compiler: { name: "gcc", version: 12 }, known: "all", isLinkTimeOptimised: false } as const;
  const reason = compilerReason(
    { line: 10, endLine: 20, hottest: 12, ...nest },
    { ...usual, options: ["-O3"], loops, calls, ...report },
  );
  return reason ? `${reason.line}: ${reason.text}` : "none";
}

const missed = (line: number, ...messages: string[]) =>
  [
    `Analyzing loop at a.c:${line}`,
    ...[...messages, "couldn't vectorize loop"].map((text) => `a.c:${line}:5: missed:  ${text}`),
    "",
  ].join("\n");

describe("the compiler's reason", () => {
  it("is that of the inner loop round the hottest line, and of the attempt that came furthest", () => {
    const printed =
      missed(10, "not vectorized: multiple nested loops.") +
      missed(
        11,
        "not vectorized, possible dependence between data-refs *_4 and *_7",
        "not vectorized: no vectype for stmt: _5",
      ) +
      missed(15, "not vectorized: control flow in loop.");
    assert.match(reasonFor(printed), /^11: gcc 12 did not .* \("possible dependence between data-refs"\); [^.]+\.$/);
    assert.match(reasonFor(printed, {}, { hottest: 16 }), /^15: .* it branches/);
  });

  it("blames the order of a sparse product's sum, and not the index that GCC can gather by", () => {
    const printed = missed(
      12,
      "failed: evolution of base is not affine.",
      "multiple types in double reduction or fold-left reduction.",
    );
    assert.match(reasonFor(printed), /^12: .* order of a floating-point sum \("fold-left reduction"\)/);
  });

  it("sees through the branch that guards sqrt", () => {
    const printed = `${missed(10, "not vectorized: control flow in loop.")}a.c:12:9: missed: statement clobbers memory: _17 = sqrt (_4);`;
    assert.match(reasonFor(printed), /because sqrt may set errno .* -fno-math-errno\.$/);
  });

  it("says that a loop's vector version did not run", () => {
    const printed = `Analyzing loop at a.c:10
      a.c:10:5: note: trying to apply versioning to outer loop 0
      a.c:10:5: optimized: loop vectorized using 32 byte vectors
      a.c:10:5: optimized:  loop versioned for vectorization because of possible aliasing`;
    assert.match(reasonFor(printed), /vectorised this loop \("versioned .* aliasing"\), but its scalar version ran/);
    assert.equal(reasonFor(printed, { known: "code" }), "none");
  });

  it("blames no call that link-time optimisation may have inlined", () => {
    const printed = missed(
      10,
      "not vectorized: loop contains function calls or data references that cannot be analyzed",
    );
    assert.equal(reasonFor(printed, { isLinkTimeOptimised: true }), "none");
    assert.match(reasonFor(printed, { isLinkTimeOptimised: true }, { hasCall: true }), /it calls a function/);
  });

  it("quotes what it cannot translate, and says where the options are assumed", () => {
    const printed = `b.h:3:1: remark: loop not vectorized: something new [-Rpass-analysis=loop-vectorize]
      a.c:11:3: remark: loop not vectorized [-Rpass-missed=loop-vectorize]`;
    assert.equal(
      reasonFor(printed, { compiler: { name: "clang", version: 19 }, known: "none" }),
      '11: At -O2, clang 19 did not vectorise this loop, and says "something new".',
    );
  });

  it("says where the compiler does not try", () => {
    const old = { name: "gcc", version: 11 } as const;
    assert.equal(reasonFor("", { options: [] }), "10: gcc 12 does not try to vectorise at -O0; compile with -O3.");
    assert.match(reasonFor("", { options: ["-O3", "-O1"] }), /at -O1;/);
    assert.match(reasonFor("", { options: ["-O2"], compiler: old }), /gcc 11 does not try to vectorise at -O2/);
    assert.match(reasonFor("", { options: ["-O3", "-fno-tree-vectorize"] }), /with -fno-tree-vectorize;/);
    assert.equal(reasonFor("", { options: ["-O2", "-ftree-vectorize"], compiler: old }), "none");
    assert.equal(reasonFor("", { options: ["-O2"] }), "none");
  });
});

describe("the options with which a source is compiled again", () => {
  const kept = (line: string) => [...codeOptions(line.split(" ")), ...sourceOptions(line.split(" "), "/p")].join(" ");

  it("are those that shape the code", () => {
    assert.equal(
      kept("-O2 -march=znver3 --param l1-cache-size=32 -fno-math-errno -std=c++20 -D N=1 -I inc -Jmod -Werror -c a.c"),
      "-O2 -march=znver3 --param=l1-cache-size=32 -fno-math-errno -std=c++20 -DN=1 -I/p/inc -I/p/mod",
    );
  });

  it("load no code and write no file", () => {
    const refused = [
      "-fplugin=a.so -fpass-plugin=a.so -B x -Bx -specs=x --config=x -wrapper x @file -D @file -Xclang -load -Xclang -O1",
      "-mllvm -load=a.so -mllvm=-x -o -O1 -MD -MF x -save-temps -fdump-tree-all -fopt-info-all=x -fprofile-generate",
      "-Wp,-MD,x -Wa,-a=x -ftime-trace -fmodules -module x -fsanitize-ignorelist=x -flto",
    ];
    assert.equal(kept(refused.join(" ")), "");
  });
});
