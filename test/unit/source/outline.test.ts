import assert from "node:assert/strict";
import fc from "fast-check";
import { decodeText } from "../../../server/machine/text-file";
import { scan } from "../../../server/source/languages";
import { markerInsertionAt } from "../../../server/source/marker-insertion";
import { mistakesIn } from "../../../server/source/mistakes";
import type { Language, Span } from "../../../server/source/syntax";
import { read } from "../../support/samples/source-text";

/** Expects one row for each region: its name, the line and column of its START, the lines of its loop and STOPs. */
function check(title: string, source: string, expected: string[], language: Language = "c") {
  it(title, () => {
    const { outline, lines } = read(source, language);
    const lineOf = ({ start }: Span) => lines.lineOf(start) + 1;
    const rows = outline.regions.map(({ start, loop, stops }) => {
      const at = `${lineOf(start)}:${lines.position(start.start).character + 1}`;
      return `${start.name ?? "?"} ${at} loop ${loop ? lineOf(loop) : "-"} stop ${stops.map(lineOf).join() || "-"}`;
    });
    assert.deepEqual(rows, expected);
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
    ["a 1:20 loop - stop -"],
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
    ["a 2:3 loop 4 stop 9"],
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
    decodeText(
      Buffer.from(
        '\uFEFF#if 0\r\nLIKWID_MARKER_START("x");\r\n#endif\r\nvoid f(void) {\r\n\t/*🚀*/puts("🚀");LIKWID_MARKER_START("a");\r\n}',
      ),
    ),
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
    ["a\\b 6:7 loop 7 stop 8"],
  );

  check(
    "sees through aliases, fixed names and macros of macros",
    `
#define BEGIN LIKWID_MARKER_START
#define SETUP BEGIN("setup")
#define TIMED(name, call) do { BEGIN(#name); call; LIKWID_MARKER_STOP(#name); } while (0)
#define TIMED_TWICE(call, name) TIMED(name, call; call)
void f(void) {
  SETUP;
  TIMED_TWICE(g(1, 2), twice);
}`,
    ["setup 6:3 loop - stop -", "twice 7:3 loop - stop -"],
  );

  check(
    "takes a timer's callers for its sites, but not another class's method of that name",
    `
struct Timer {
  void start(const std::string& name) const { LIKWID_MARKER_START(name.c_str()); }
};
void kernel(const char* name) { LIKWID_MARKER_START(name); for (;;) {} LIKWID_MARKER_STOP(name); }
void f() {
  timer.start("a");
  engine.start(speed);
  kernel("b");
}`,
    ["? 4:33 loop 4 stop 4", "a 6:9 loop - stop -"],
  );

  check(
    "takes no parameter for the constant of its name",
    `
static const char* name = "constant";
void on(const char* name) { LIKWID_MARKER_START(name); }
void f() { on("a"); on(name); }`,
    ["a 3:12 loop - stop -", "constant 3:21 loop - stop -"],
  );

  check(
    "reads free-form Fortran",
    `
pure real(kind=8) function f(x)
  character(*), parameter :: tag = 'it''s'
  print *, "call likwid_markerStartRegion('string') ! no comment"
  ! call likwid_markerStartRegion("comment")
  x = 1; CALL Likwid_MarkerStartRegion( &
    ! between
    & "a " // 'b  ')
  rows: do while (x > 0)
    if (x > 1) exit rows
  end do rows
  call likwid_markerStopRegion("a b")
end function`,
    ["a b 5:15 loop 8 stop 11"],
    "fortran",
  );

  check(
    "reads Python",
    `
from ridgeline import region as timed
NAME = "constant"
"""ridgeline.start("string")"""
@timed
def f(xs):
    with ridgeline.region(NAME), open(
        "x") as file:
        for x in xs: g(x)
    pylikwid.markerstartregion(f"{xs}")`,
    ["f 4:2 loop - stop -", "constant 6:10 loop 8 stop -", "? 9:14 loop - stop -"],
    "python",
  );

  it("finds the definition of main alone", () => {
    const declared = "int main(void);\nvoid f(void) { main(); }\n";
    assert.equal(read(declared).outline.main, undefined);
    assert.equal(read("struct A { int main() { return 0; } };").outline.main, undefined);
    assert.equal(read(`${declared}int\nmain(void) {}`).outline.main?.start, declared.length + 4);
  });

  const pieces: Record<Language, string> = {
    c: 'LIKWID_MARKER_START("a")|LIKWID_MARKER_STOP(|for(;;)|main(|#if 0|#else|#endif|#define X |{|}|;|/*|*/|//|R"(|if(x)|else |do |return |case ',
    fortran:
      "call likwid_markerStartRegion('a')|call likwid_markerStopRegion(|do |end do|if (x) | then|else|end|subroutine f|&|!|;|10 |return",
    "fixed-fortran": "      |     &|C|call likwid_markerStartRegion('a')|DO 10 I=1,2|   10 |END|SUBROUTINE F|!",
    python:
      'ridgeline.start("a")|ridgeline.stop(|with ridgeline.region("a"):|@|for x in y:|def f():|else:|return|    |#|"""|[',
  };
  for (const [language, own] of Object.entries(pieces) as [Language, string][]) {
    it(`never fails and never moves a position, whatever is typed: ${language}`, () => {
      const piece = fc.constantFrom(...own.split("|"), ...`( ) " ' \\ \n \n \r\n 🚀 İ`.split(" "));
      const property = fc.property(
        fc.array(piece, { maxLength: 40, size: "max" }),
        fc.nat(),
        fc.nat(),
        (parts, a, b) => {
          const source = `x${parts.join("")}`;
          assert.equal(scan(source, language).mask.length, source.length);
          const text = read(source, language);
          const [start, end] = [a % source.length, b % source.length].sort((x, y) => x - y);
          const none = new Set<string>();
          const remedies = mistakesIn(text, text.outline, { starts: none, stops: none, started: none }).flatMap(
            (each) => each.remedies(),
          );
          const edits = [...remedies, markerInsertionAt(text, text.outline, { start, end })].flatMap(
            (remedy) => remedy?.edits ?? [],
          );
          assert.ok(edits.every((edit) => edit.start >= 0 && edit.start <= edit.end && edit.end <= source.length));
        },
      );
      fc.assert(property, { seed: 1, numRuns: 1000 });
    });
  }
});
