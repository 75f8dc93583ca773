import assert from "node:assert/strict";
import { markerInsertionAt } from "../../../server/source/marker-insertion";
import type { Language } from "../../../server/source/syntax";
import { applied, read } from "../../support/samples/source-text";

/** `‸` is the cursor, and two of them are a selection. The lines that begin with `+` are those that must be added. */
function check(title: string, language: Language, snippet: string, expected = snippet.replace(/^\+|‸/gm, "")) {
  it(title, () => {
    const marked = snippet.replace(/^\+.*\n/gm, "").replace(/^\n/, "");
    const text = read(marked.replaceAll("‸", ""), language);
    const start = marked.indexOf("‸");
    const remedy = markerInsertionAt(text, text.outline, { start, end: Math.max(start, marked.lastIndexOf("‸") - 1) });
    assert.equal(applied(text.lines.text, remedy?.edits ?? []), expected.replace(/^\n/, ""));
  });
}

describe("measuring a loop", () => {
  check(
    "keeps the ordinary build working, and the pragma with its loop",
    "c",
    `
#include <stdio.h>
+
+#ifdef LIKWID_PERFMON
+#include <likwid-marker.h>
+#else
+#define LIKWID_MARKER_START(name)
+#define LIKWID_MARKER_STOP(name)
+#endif
void scale(void) {
+  LIKWID_MARKER_START("scale");
#ifdef _OPENMP
#pragma omp parallel for \\
    collapse(2)
#endif
  for (int j = 0; j < n; j++)
    ‸for (int i = 0; i < n; i++) a[j][i] *= 2;
+  LIKWID_MARKER_STOP("scale");
}
`,
  );
  check(
    "takes the whole nest from within its body, and a new name",
    "c",
    `
#include <ridgeline.h>
void f(void) {
  RIDGELINE_START("f"); g(); RIDGELINE_STOP("f");
+  RIDGELINE_START("f-2");
  for (int j = 0; j < n; j++) {
    for (int i = 0; i < n; i++) {
      a[j]‸[i] = 0;
    }
  }
+  RIDGELINE_STOP("f-2");
}
`,
  );
  check(
    "stays inside a parallel block, and gives a bare body braces",
    "c",
    `
#include <ridgeline.h>
void f(void) {
#pragma omp parallel
  if (n > 0)
+    {
+    RIDGELINE_START("f");
‸#pragma omp for
    for (int i = 0; i < n; i++) a[i] = 0;
+    RIDGELINE_STOP("f");
+    }
}
`,
  );
  check(
    "widens a selection to whole statements",
    "c",
    `
#include <ridgeline.h>
void f(void) {
  g();
+  RIDGELINE_START("f");
  h(‸1);
  if (x) {
    k();‸
  }
+  RIDGELINE_STOP("f");
}
`,
  );
  check(
    "stops the region before a return",
    "c",
    `
#include <ridgeline.h>
int find(void) {
+  RIDGELINE_START("find");
  ‸for (int i = 0; i < n; i++) {
    if (a[i] == 0) {
+      RIDGELINE_STOP("find");
      return i;
    }
  }
+  RIDGELINE_STOP("find");
}
`,
  );
  check(
    "leaves a loop that has its markers",
    "c",
    'void f(void) {\n  RIDGELINE_START("a");\n  ‸for (;;) {}\n  RIDGELINE_STOP("a");\n}',
  );
  check("offers nothing outside a loop", "c", "void f(void) {\n  ‸g();\n}");
  check(
    "goes around both of Fortran's directives, and adds the module",
    "fortran",
    `
subroutine Smooth(a, &
                  n)
+  use likwid
  implicit none
+  call likwid_markerStartRegion("smooth")
  !$omp parallel do
  ‸do i = 1, n
    a(i) = 0
  enddo
  !$omp end parallel do
+  call likwid_markerStopRegion("smooth")
end subroutine
`,
  );
  check(
    "keeps to the columns of fixed form",
    "fixed-fortran",
    `
      SUBROUTINE F(A)
+      use likwid
      REAL A(9)
+      call likwid_markerStartRegion("f")
      DO 10 I = 1, 9
         ‸A(I) = 0
   10 CONTINUE
+      call likwid_markerStopRegion("f")
      END
`,
  );
  check(
    "indents Python, but not its strings",
    "python",
    '"""Doc."""\nimport numpy\n\ndef f():\n    ‸for x in xs:\n\n        g("""a\nb""")\n    h()\n',
    '"""Doc."""\nimport numpy\nimport ridgeline\n\ndef f():\n    with ridgeline.region("f"):\n        for x in xs:\n\n            g("""a\nb""")\n    h()\n',
  );
});
