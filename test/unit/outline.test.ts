import assert from "node:assert/strict";
import fc from "fast-check";
import type { Span } from "../../server/source/outline";
import type { SourceLanguage } from "../../server/source/outliner";
import { activeCode } from "../../server/source/preprocessor";
import { outliner } from "../support/outliner";

const at = ({ start }: Span) => `${start.line + 1}:${start.character + 1}`;
const lineOf = ({ start }: Span) => start.line + 1;

/** Expects one row for each region: its name, the line and column of its START, the lines of its loop and STOPs. */
function check(title: string, source: string, expected: string[], languages: SourceLanguage[] = ["c", "cpp"]) {
  it(title, async () => {
    for (const language of languages) {
      const rows = (await outliner())(source.replace(/^\n/, ""), language).regions.map(
        ({ name, start, loop, stops }) =>
          `${name ?? "?"} ${at(start)} loop ${loop ? lineOf(loop) : "-"} stop ${stops.map(lineOf).join() || "-"}`,
      );
      assert.deepEqual(rows, expected, language);
    }
  });
}

describe("markers in source", () => {
  check(
    "finds the loop under an OpenMP pragma, not the one around the region",
    `
void f(void) {
  for (int r = 0; r < 9; r++) {
    LIKWID_MARKER_START("triad");
#pragma omp parallel for \\
    schedule(static)
    for (int i = 0; i < n; i++)
      for (int j = 0; j < n; j++) a[i] += j;
    LIKWID_MARKER_STOP("triad");
  }
}`,
    ["triad 3:5 loop 6 stop 8"],
  );

  check(
    "knows the plain calls and Ridgeline's own, but not their declarations",
    `
int likwid_markerStartRegion(const char* tag);
void f(void) {
  if (likwid_markerStartRegion("a") != 0) return;
  while (more()) step();
  likwid_markerStopRegion("a");
  RIDGELINE_START("b");
  do step(); while (more());
  RIDGELINE_STOP("b");
}`,
    ["a 3:7 loop 4 stop 5", "b 6:3 loop 7 stop 8"],
  );

  check(
    "pairs overlapping regions, repeated names and early exits",
    `
void f(void) {
  LIKWID_MARKER_START("a");
  LIKWID_MARKER_START("b");
  LIKWID_MARKER_STOP("a");
  if (bad) { LIKWID_MARKER_STOP("b"); return; }
  for (;;) {}
  LIKWID_MARKER_STOP("b");
  LIKWID_MARKER_START("a");
}`,
    ["a 2:3 loop - stop 4", "b 3:3 loop 6 stop 5,7", "a 8:3 loop - stop -"],
  );

  check(
    "pairs markers in parallel blocks of their own",
    `
void f(void) {
  _Pragma("omp parallel") { LIKWID_MARKER_START("a"); }
  for (;;) {}
#pragma omp parallel
  { LIKWID_MARKER_STOP("a"); }
}`,
    ["a 2:29 loop 3 stop 5"],
  );

  check(
    "takes no loop from another function",
    `
void begin(void) { LIKWID_MARKER_START("a"); }
void other(void) { for (;;) {} }
void end(void) { LIKWID_MARKER_STOP("a"); }`,
    ["a 1:20 loop - stop 3"],
  );

  check(
    "ignores comments, strings, #if 0 and #define",
    `
#define LIKWID_MARKER_START(tag)
#define TIMED(x) \\
  LIKWID_MARKER_START("macro");
void f(void) {
  // LIKWID_MARKER_START("line"); \\
  LIKWID_MARKER_START("continued");
  /* LIKWID_MARKER_START("block");
#if 0
  */
  puts("LIKWID_MARKER_START(\\"string\\"); /*"); putchar('"');
#if 0 // it's off
#ifdef X
#endif
  LIKWID_MARKER_START("off");
#else
  LIKWID_MARKER_START("on");
#endif
#if 1
#else
  LIKWID_MARKER_START("never");
#endif
}`,
    ["on 16:3 loop - stop -"],
  );

  check(
    "looks past an #endif, and pairs a name that is not spelt out",
    `
void f(void) {
#ifdef LIKWID_PERFMON
  LIKWID_MARKER_START(names[k]);
#endif
  for (;;) {}
  LIKWID_MARKER_STOP(names[ k ]);
}`,
    ["? 3:3 loop 5 stop 6"],
  );

  check(
    "survives #ifdef arms that each open a brace",
    `
void f(void) {
  LIKWID_MARKER_START("a");
#ifdef UP
  for (int i = 0; i < n; i++) {
#else
  for (int i = n; i-- > 0;) {
#endif
  }
  LIKWID_MARKER_STOP("a");
}`,
    ["a 2:3 loop 6 stop 9"],
  );

  check(
    "accepts macros without a semicolon",
    `
void f(void) {
  LIKWID_MARKER_START("a")
  for (;;) {}
  LIKWID_MARKER_STOP("a")
}`,
    ["a 2:3 loop 3 stop 4"],
  );

  check(
    "reads names as the compiler does",
    String.raw`
void f(void) {
  LIKWID_MARKER_START("a \"b\"" "-1");
  LIKWID_MARKER_START("größe // <b>");
  LIKWID_MARKER_START(PREFIX "x");
}`,
    ['a "b"-1 2:3 loop - stop -', "größe // <b> 3:3 loop - stop -", "? 4:3 loop - stop -"],
  );

  check(
    "counts columns in UTF-16 with a byte-order mark, CRLF, tabs and emoji",
    '\uFEFF#if 0\r\nLIKWID_MARKER_START("x");\r\n#endif\r\nvoid f(void) {\r\n\t/*🚀*/puts("🚀");LIKWID_MARKER_START("a");\r\n}',
    ["a 5:19 loop - stop -"],
  );

  check(
    "reads C++",
    `
const char* text = R"x(
#if 0
LIKWID_MARKER_START("raw"); )x";
template <class T> void Solver<T>::sweep() {
  auto body = [&] {
    ::likwid_markerStartRegion(R"(a\\b)");
    for (auto& x : xs) x += 1'000;
    ::likwid_markerStopRegion("a\\\\b");
  };
}`,
    ["a\\b 6:5 loop 7 stop 8"],
    ["cpp"],
  );

  it("finds the definition of main alone", async () => {
    const outline = await outliner();
    const declared = "int main(void);\nvoid f(void) { main(); }\n";
    assert.equal(outline(declared, "c").main, null);
    assert.equal(outline("struct A { int main() { return 0; } };", "cpp").main, null);
    assert.equal(outline(`${declared}int\nmain(void) {}`, "c").main?.start.line, 3);
  });

  it("never fails and never moves a position, whatever is typed", async () => {
    const outline = await outliner();
    const pieces = ['LIKWID_MARKER_START("a")', "LIKWID_MARKER_STOP(", "for(;;)", "main(", "#if 0", "#else", "#endif"];
    const piece = fc.constantFrom(...pieces, ...`{ } ) ; " ' \\ /* */ // \n \r\n 🚀 R"(`.split(" "));
    const layout = (text: string) => text.replace(/[^\n]/g, ".");
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 40, size: "max" }), (parts) => {
        const source = parts.join("");
        assert.equal(layout(activeCode(source)), layout(source));
        assert.ok(outline(source, "cpp").regions.length <= parts.filter((part) => part === pieces[0]).length);
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});
