import assert from "node:assert/strict";
import { mistakesIn, type UnpairedMarkers } from "../../../server/source/mistakes";
import type { Language } from "../../../server/source/syntax";
import { applied, read } from "../../support/samples/source-text";

const spellings: Record<string, string> = {
  c: "LIKWID_MARKER_$1",
  python: "ridgeline.$1",
  fortran: "call likwid_marker$1Region",
};
const nothing: UnpairedMarkers = { starts: new Set(), stops: new Set(), started: new Set() };

/** Snippets write `START(` and `STOP(` for the language's markers. */
function spelt(snippet: string, language: Language): string {
  const text = snippet.replace(/\b(START|STOP)(?=\()/g, spellings[language]);
  return language === "python" ? text.replace(/START|STOP/g, (word) => word.toLowerCase()) : text;
}

function mistakesOf(snippet: string, language: Language, elsewhere = nothing) {
  const text = read(spelt(snippet, language), language);
  return {
    text: text.lines.text,
    found: mistakesIn(text, text.outline, elsewhere).map((each) => ({
      ...each,
      line: text.lines.lineOf(each.start) + 1,
    })),
  };
}

/** The one mistake, as its line and code; and the text after its first remedy, which has none. */
function check(title: string, snippet: string, expected: string, mended: string, language: Language = "c") {
  it(title, () => {
    const { text, found } = mistakesOf(snippet, language);
    assert.deepEqual(
      found.map(({ line, code }) => `${line} ${code}`),
      [expected],
    );
    const result = applied(text, found[0].remedies()[0].edits);
    assert.equal(result, spelt(mended, language));
    assert.deepEqual(mistakesOf(result, language).found, []);
  });
}

const inFunction = (...lines: string[]) => `void f(void) {\n${lines.map((line) => `  ${line}\n`).join("")}}\n`;
const inRoutine = (...lines: string[]) =>
  `subroutine f(a)\n  real :: a(9)\n${lines.map((line) => `  ${line}\n`).join("")}end\n`;
const loop = "for (int i = 0; i < n; i++) a[i] = 0;";

describe("mistakes in markers", () => {
  check(
    "a START with no STOP",
    inFunction('START("a");', loop, "g();"),
    "2 unclosed-region",
    inFunction('START("a");', loop, 'STOP("a");', "g();"),
  );
  check("a STOP with no START", inFunction(loop, 'STOP("a");'), "3 unmatched-stop", inFunction(loop));
  check(
    "a misspelt pair",
    inFunction('START("loop");', loop, 'STOP("lop");'),
    "4 misspelt-region",
    inFunction('START("loop");', loop, 'STOP("loop");'),
  );
  check(
    "an early return",
    inFunction('START("a");', "if (bad) return;", loop, 'STOP("a");'),
    "3 early-exit",
    inFunction('START("a");', 'if (bad) { STOP("a"); return; }', loop, 'STOP("a");'),
  );
  check(
    "a continue past the STOP, after a branch that does stop",
    inFunction(
      "while (more()) {",
      'START("a");',
      'if (x) { STOP("a"); break; }',
      "if (y) {",
      "  continue;",
      "}",
      'g(); STOP("a");',
      "}",
    ),
    "6 early-exit",
    inFunction(
      "while (more()) {",
      'START("a");',
      'if (x) { STOP("a"); break; }',
      "if (y) {",
      '  STOP("a");',
      "  continue;",
      "}",
      'g(); STOP("a");',
      "}",
    ),
  );
  check(
    "markers in an innermost loop",
    inFunction(
      "#pragma omp simd",
      "for (int i = 0; i < n; i++) {",
      '  START("a");',
      "  a[i] = sqrt(b[i]);",
      '  STOP("a");',
      "}",
    ),
    "4 markers-in-innermost-loop",
    inFunction(
      'START("a");',
      "#pragma omp simd",
      "for (int i = 0; i < n; i++) {",
      "  a[i] = sqrt(b[i]);",
      "}",
      'STOP("a");',
    ),
  );
  check(
    "a Fortran return under a one-line if",
    inRoutine('START("a")', "if (a(1) < 0) return", 'STOP("a")'),
    "4 early-exit",
    inRoutine('START("a")', "if (a(1) < 0) then", '  STOP("a")', "  return", "end if", 'STOP("a")'),
    "fortran",
  );
  check(
    "Fortran markers in an innermost loop",
    inRoutine("do i = 1, 9", '  START("a")', "  a(i) = 2*a(i)", '  STOP("a")', "end do"),
    "4 markers-in-innermost-loop",
    inRoutine('START("a")', "do i = 1, 9", "  a(i) = 2*a(i)", "end do", 'STOP("a")'),
    "fortran",
  );
  check(
    "a Python return",
    'def f():\n    START("a")\n    if x:\n        return 1\n    STOP("a")\n',
    "4 early-exit",
    'def f():\n    START("a")\n    if x:\n        STOP("a")\n        return 1\n    STOP("a")\n',
    "python",
  );

  it("are not found in a pair that spans two files", () =>
    assert.deepEqual(mistakesOf(inFunction('START("a");'), "c", { ...nothing, stops: new Set(["a"]) }).found, []));
});

describe("correct markers", () => {
  const correct: Record<string, [string, Language?]> = {
    "overlapping regions": [inFunction('START("a"); START("b");', loop, 'STOP("a"); STOP("b");')],
    "two parallel blocks": [
      inFunction("#pragma omp parallel", '{ START("a"); }', loop, "#pragma omp parallel", '{ STOP("a"); }'),
    ],
    "a pair in two functions": [inFunction('START("a");') + inFunction('STOP("a");')],
    "a STOP on an error path, and the usual one elsewhere": [
      inFunction('START("a");', 'if (x) { STOP("a"); return; }') + inFunction('STOP("a");'),
    ],
    "a START in each arm": [inFunction('if (x) START("a"); else START("a");', loop, 'STOP("a");')],
    "a STOP in each arm": [inFunction('START("a");', 'if (x) { STOP("a"); return; } else { STOP("a"); return; }')],
    "markers under one condition": [inFunction('if (on) START("a");', loop, "if (!on) return;", 'STOP("a");')],
    "a STOP under a condition before a return": [
      inFunction('START("a");', 'if (x) { if (on) STOP("a"); return; }', 'STOP("a");'),
    ],
    "a failed START": [inFunction('if (START("a") != 0) return;', loop, 'STOP("a");')],
    "a return from a lambda": [
      inFunction('START("a");', "each(xs, [&](int x) { return x; });", "auto g = [] { return; };", 'STOP("a");'),
    ],
    "breaks that stay inside": [
      inFunction(
        "for (;;) {",
        'START("a");',
        "while (x) { if (y) break; continue; }",
        "switch (k) { case 1: break; }",
        'STOP("a");',
        "}",
      ),
    ],
    "a goto to the STOP": [inFunction('START("a");', "if (x) goto done;", loop, "done:", 'STOP("a");')],
    "a STOP of the turn before": [
      inFunction("for (int r = 0; r < 9; r++) {", 'if (r) STOP("a");', 'START("a");', "g();", "}", 'STOP("a");'),
    ],
    "a call in a loop of repeats": [
      inFunction("for (int r = 0; r < 9; r++) {", 'START("a");', "t[r] = kernel();", 'STOP("a");', "}"),
    ],
    "an array statement in a loop of repeats": [
      inRoutine("do r = 1, 9", 'START("a")', "a = 2*a", 'STOP("a")', "end do"),
      "fortran",
    ],
    "a Fortran function in a loop": [
      inRoutine("do r = 1, 9", 'START("a")', "a(r) = solve(r)", 'STOP("a")', "end do"),
      "fortran",
    ],
    "a finally": [
      'def f():\n    START("a")\n    try:\n        return g()\n    finally:\n        STOP("a")\n',
      "python",
    ],
    "a return from a with": ['def f():\n    with ridgeline.region("a"):\n        return g()\n', "python"],
    "a macro that goes from one region to the next": [
      `#define NEXT(a, b) STOP(a); START(b)\n${inFunction('START("a");', 'NEXT("a", "b");', 'STOP("b");')}`,
    ],
    "a timer that stops by number": [
      `void on(int id, char* n) { START(n); }\nvoid off(int id) { STOP(names[id]); }\n${inFunction('on(1, "a");', loop, "off(1);")}`,
    ],
  };
  for (const [title, [snippet, language = "c"]] of Object.entries(correct)) {
    it(`get no warning: ${title}`, () => assert.deepEqual(mistakesOf(snippet, language).found, []));
  }
});
