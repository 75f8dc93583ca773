// Measure This Loop on what real programs have: nests with more than loops in them, directives, jumps and comments.
import assert from "node:assert/strict";
import { markerInsertionAt } from "../../../server/source/marker-insertion";
import type { Language } from "../../../server/source/syntax";
import { applied, read } from "../../support/samples/source-text";

/** `‸` is the cursor, and two of them are a selection. */
function measure(marked: string, language: Language, elsewhere: string[] = []) {
  const text = read(marked.replaceAll("‸", ""), language);
  const start = marked.indexOf("‸");
  const found = markerInsertionAt(
    text,
    text.outline,
    { start, end: Math.max(start, marked.lastIndexOf("‸") - 1) },
    elsewhere,
  );
  return { obstacle: found?.obstacle, result: applied(text.lines.text, found?.edits ?? []) };
}

/** The lines that begin with `+` must be added, and those with `-` go. */
function check(title: string, language: Language, diff: string): void {
  it(title, () => {
    const side = (dropped: string) =>
      diff
        .slice(1)
        .split("\n")
        .filter((line) => !line.startsWith(dropped))
        .map((line) => line.replace(/^[+-]/, ""))
        .join("\n");
    assert.equal(measure(side("+"), language).result, side("-").replaceAll("‸", ""));
  });
}

const inC = (title: string, body: string) => check(title, "c", `\n#include <ridgeline.h>\nvoid f() {${body}}\n`);
const inFortran = (title: string, body: string) => check(title, "fortran", `\nsubroutine f\n+use likwid${body}end\n`);
const [start, stop] = ['RIDGELINE_START("f");', 'RIDGELINE_STOP("f");'];
const [callStart, callStop] = ['call likwid_markerStartRegion("f")', 'call likwid_markerStopRegion("f")'];

describe("the loop that is measured", () => {
  const nests = {
    "a sum":
      "for (int i = 0; i < n; i++) {\n  double sum = 0;\n  for (int k = 0; k < n; k++) ‸sum += A[i][k] * x[k];\n  y[i] = sum;\n}",
    "two inner loops":
      "for (i = 0; i < n; i++) {\n  for (j = 0; j < n; j++) C[i][j] = 0;\n  for (j = 0; j < n; j++) ‸C[i][j] += x[j];\n}",
    "a pointer to the row":
      "for (i = 0; i < n; i++) {\n  double* row = A + i * n;\n  for (k = 0; k < n; k++) ‸row[k] = 0;\n}",
    "a condition": "for (i = 0; i < n; i++) {\n  if (used[i]) {\n    for (k = 0; k < n; k++) ‸A[i][k] = 0;\n  }\n}",
    "scratch space": "for (e = 0; e < n; e++) {\n  gather(e, local);\n  for (k = 0; k < 8; k++) ‸local[k] *= 2;\n}",
    "a running index": "for (i = 0; i < n; i++) {\n  for (k = 0; k < n; k++) ‸x[at++] = 0;\n  at += 2;\n}",
    "a SIMD loop":
      "for (i = 0; i < n; i++) {\n  s = 0;\n#pragma omp simd\n  ‸for (k = 0; k < n; k++) if (A[i][k]) s++;\n}",
    "a range": "for (auto& row : rows) {\n  s = 0;\n  for (double x : row) ‸s += x;\n}",
    "a list": "while (p) {\n  for (k = 0; k < n; k++) ‸p->x[k] = 0;\n  p = p->next;\n}",
    "code for a device": "#pragma omp target\n{\n  g();\n  ‸for (k = 0; k < n; k++) x[k] = 0;\n}",
  };
  for (const [name, nest] of Object.entries(nests))
    inC(`is the whole nest with ${name}`, `\n+${start}\n${nest}\n+${stop}\n`);

  inC(
    "is not the loop over time steps",
    `
for (int t = 0; t < steps; t++) {
+  ${start}
  for (i = 0; i < n; i++) {
    s = 0;
    for (k = 0; k < n; k++) ‸s += A[i][k];
  }
+  ${stop}
  for (i = 0; i < n; i++) x[i] = y[i];
  if (t % 10 == 0) printf("%d", t);
}
`,
  );
  inC(
    "is the inner one where just that is selected",
    `
for (i = 0; i < n; i++) {
+  ${start}
  ‸for (k = 0; k < n; k++) A[i][k] = 0;‸
+  ${stop}
}
`,
  );
  inFortran(
    "is outside DO CONCURRENT",
    `
+${callStart}
do concurrent (i = 1:n)
  s = 0
  ‸do k = 1, n
  end do
end do
+${callStop}
`,
  );
  check(
    "is the outer one of two that share their last statement",
    "fixed-fortran",
    `
      SUBROUTINE F
+      use likwid
+      ${callStart}
      DO 10 IT = 1, 9
      S = 0
      ‸DO 10 K = 1, 9
   10 S = S + X(K)
+      ${callStop}
      END
`,
  );
  check(
    "is the whole nest in Python, whose future imports stay first",
    "python",
    `
r"""Doc."""
from __future__ import annotations
+import ridgeline
-for i, row in enumerate(rows):
-    s = 0
-    for x in row:
-        ‸s += x
+with ridgeline.region("loop"):
+    for i, row in enumerate(rows):
+        s = 0
+        for x in row:
+            s += x
`,
  );
});

describe("the name of a new region", () => {
  const cases: [Language, string, string, string[]?][] = [
    ["c", "void Heat::step() { ‸for (;;) {} }", "Heat::step"],
    ["c", "template <class T> void Grid<T, 2>::step() { ‸for (;;) {} }", "Grid::step"],
    ["c", "template <class T> struct Wave : public Base { void step() { ‸for (;;) {} } };", "Wave::step"],
    ["c", "namespace sim { void step() { FOREACH(x) { ‸for (;;) {} } } }", "step"],
    ["c", "static void step() { ‸for (;;) {} }", "step-3", ["step", "step-2"]],
    ["python", "class Heat:\n  def step(self):\n    ‸for x in y: pass\n", "Heat.step"],
    ["fortran", "submodule (a) b\ncontains\nmodule procedure step\n‸do\nend do\nend procedure\nend\n", "step"],
  ];
  for (const [language, code, name, elsewhere] of cases) {
    it(`is ${name} in ${language}`, () =>
      assert.equal(/(?:START|region)\("(.*?)"/i.exec(measure(code, language, elsewhere).result)?.[1], name));
  }

  it("ends by column 72 in fixed form", () => {
    const code = `      SUBROUTINE ${"A".repeat(40)}\n${" ".repeat(40)}‸DO I = 1, 9\n      END DO\n      END\n`;
    const calls = measure(code, "fixed-fortran")
      .result.split("\n")
      .filter((line) => line.includes("call"));
    assert.deepEqual(
      calls.map(({ length }) => length),
      [72, 72],
    );
  });
});

describe("the place of the markers", () => {
  inC(
    "is outside comments that go on over several lines",
    `
+${start}
/* This is
#pragma no directive */ ‸for (;;) {
} /* and this
     ends later */
+${stop}
`,
  );
  inC("is outside a comment that a backslash continues", `\n+${start}\n‸for (;;) {} // a \\\nb\n+${stop}\n`);
  inC(
    "is above a directive, though more follows the loop",
    `
+${start}
#pragma omp parallel for
-‸for (i = 0; i < n; i++) a[i] = 0; g();
+for (i = 0; i < n; i++) a[i] = 0; ${stop} g();
`,
  );
  inC("is above a macro that stands for a directive", `\n+${start}\nOMP_FOR(collapse(2))\n‸for (;;) {}\n+${stop}\n`);
  inC(
    "is outside a conditional that has the loop's head",
    `\n+${start}\n#ifdef UP\n‸for (i = 0; i < n; i++) {\n#else\nfor (i = n; i--;) {\n#endif\n}\n+${stop}\n`,
  );
  inC("is not between a body and its head", `\n+${start}\nif (x)\n‸{\n}‸\nelse g();\n+${stop}\n`);
  inC("is not within an initialiser", `\n+${start}\nint a[] = {\n‸1,\n2,‸\n};\n+${stop}\n`);
  inC(
    "is also before a jump out of the loop",
    `
+${start}
‸for (;;) {
  if (a) goto next;
  if (b) {
+    ${stop}
    goto done;
  }
next:;
}
+${stop}
done:;
`,
  );
  inFortran(
    "is outside continued directives, and a distant END",
    `
+${callStart}
!$omp parallel do &
!$omp   private(i)
‸do i = 1, n
end do

!$omp end parallel do
+${callStop}
`,
  );
  inFortran(
    "is within a parallel construct",
    `
!$omp parallel &
!$omp   private(i)
+${callStart}
!$omp do
‸do i = 1, n
end do
+${callStop}
call g
!$omp end parallel
`,
  );
  inFortran(
    "is outside a construct for a device",
    `
+${callStart}
!$acc kernels
a = 0
‸do i = 1, n
end do
!$acc end kernels
+${callStop}
`,
  );
  inFortran("is below the declarations", `\n‸integer :: i\n+${callStart}\ni = 1‸\n+${callStop}\n`);
  inFortran("is behind a label", `\n-10 ‸do i = 1, n\n+10 ${callStart}\n+do i = 1, n\nend do\n+${callStop}\ngoto 10\n`);

  it("has its header below the feature macros, and outside the comment of an include", () => {
    const top = "#define _GNU_SOURCE\n#ifdef __linux__\n#include <sched.h> /* a\nb */\n#endif\n";
    assert.ok(measure(`${top}void f() { ‸for (;;) {} }`, "c").result.startsWith(`${top}\n#ifdef LIKWID_PERFMON`));
  });

  it("has its own macros where the project's header is conditional", () => {
    const code = "#ifdef LIKWID_PERFMON\n#include <likwid.h>\n#endif\nvoid f() { ‸for (;;) {} }";
    assert.match(measure(code, "c").result, /#else\n#define LIKWID_MARKER_START/);
  });
});

describe("code that cannot have markers", () => {
  const loop = "\n‸do i = 1, n\nend do\nend\n";
  const cases: [Language, string, RegExp][] = [
    ["fortran", `pure subroutine f${loop}`, /a pure procedure\. Measure the statement or the loop that calls it/],
    ["fortran", `real(8) elemental function f(x)${loop}`, /an elemental procedure/],
    ["fortran", `pure subroutine g\ncontains\nsubroutine f${loop}end\n`, /a pure procedure/],
    [
      "fortran",
      `interface\npure module subroutine f\nend\nend interface\nmodule procedure f${loop}`,
      /a pure procedure/,
    ],
    ["fortran", "subroutine f\ndo concurrent (i = 1:n)\n‸a(i) = 0\nb = 1‸\nend do\nend\n", /construct on line 2/],
    ["fortran", "subroutine f\nwhere (a > 0)\n‸a = 0\nb = 1‸\nend where\nend\n", /construct on line 2/],
    ["fortran", "subroutine f\n‸do\nread (*, *, end=9) x\nend do\n9 continue\nend\n", /jump on line 3/],
    ["c", "constexpr int f() { ‸for (;;) {} }", /a constexpr function/],
    ["c", "void f() {\nOMP_FOR(collapse(2))\nfor (;;)\n‸for (;;) {\n}‸\n}", /construct on line 2/],
    ["c", "__global__ void f() { ‸for (;;) {} }", /code for a GPU/],
    ["python", "@numba.njit(cache=True)\ndef f():\n  ‸for x in y: pass\n", /compiled just in time/],
  ];
  for (const [language, code, reason] of cases) {
    it(`is left alone, with a reason: ${code.split("\n", 3).join("; ")}`, () => {
      const { obstacle, result } = measure(code, language);
      assert.match(obstacle ?? "", reason);
      assert.equal(result, code.replaceAll("‸", ""));
    });
  }

  it("does not include an impure elemental procedure", () =>
    assert.match(measure(`impure elemental subroutine f(x)${loop}`, "fortran").result, /StartRegion/));
});
