import assert from "node:assert/strict";
import type { Region } from "../../../server/model/run";
import { fingerprintsOf, trackLines } from "../../../server/source/line-tracking";
import { placeRegions, placeSampledRegions, type SiteTracker } from "../../../server/source/placement";
import type { Language } from "../../../server/source/syntax";
import { read } from "../../support/samples/source-text";

const follow: SiteTracker = ({ file, line }) => (file === "a.c" ? line - 1 : file === "edited" ? "lost" : undefined);

/** `ran` gives each region's stacks, like `timer.c:3 a.c:2`; `expected` lists what each line of a.c shows. */
function check(title: string, code: string[], ran: Record<string, string[]>, expected: Record<number, string[]>) {
  it(title, () => {
    const { outline, lines } = read(`int main(void) { ${code.join("\n")} }`);
    const regions = Object.entries(ran).map(([name, texts]) => {
      const stacks = texts.map((text) =>
        (text.match(/\S+/g) ?? []).map((site) => ({ file: site.split(":")[0], line: Number(site.split(":")[1]) })),
      );
      return { kind: "marker", name, sites: stacks.flatMap((stack) => stack.slice(0, 1)), stacks } as Region;
    });
    const { atMarkers, atLines } = placeRegions(regions, outline, lines, follow);
    const shown = [
      ...[...atMarkers].map(([{ start }, placed]) => [lines.lineOf(start.start), placed] as const),
      ...atLines,
    ];
    assert.deepEqual(
      Object.fromEntries(shown.map(([line, placed]) => [line + 1, placed.map(({ name }) => name)])),
      expected,
    );
  });
}

const start = (argument: string) => `LIKWID_MARKER_START(${argument});`;

describe("placing a run's regions", () => {
  check("shows a name only at the sites that ran", [start('"a"'), start('"a"')], { a: ["a.c:2"] }, { 1: [], 2: ["a"] });
  check("puts run-time names at their site", [start("name")], { x: ["a.c:1"], y: ["a.c:1"] }, { 1: ["x", "y"] });
  check("goes by name without a site", [start('"a"'), start("name")], { a: [], x: [] }, { 1: ["a"], 2: [] });
  check("goes by name where the line is off", [start('"a"'), "g();"], { a: ["a.c:2"] }, { 1: ["a"] });
  check("goes by name where the line was edited", [start('"a"')], { a: ["edited:7"] }, { 1: ["a"] });
  check(
    "goes by name too where a START is unknown",
    [start('"a"'), start('"a"')],
    { a: ["a.c:1", ""] },
    { 1: ["a"], 2: ["a"] },
  );
  check(
    "knows a name that is not UTF-8",
    [start('"f\uFFFDr"'), start('"für"')],
    { "f\\xf6r": ["a.c:1"], "f\\xfcr": ["a.c:2"] },
    { 1: ["f\\xf6r"], 2: ["f\\xfcr"] },
  );
  check("takes any line of a long call", [start('\n"a"'), start('"a"')], { a: ["a.c:2"] }, { 1: ["a"], 3: [] });
  check("leaves another file's region of the same name", [start('"a"')], { a: ["b.c:1"] }, { 1: [] });
  check("finds an unknown macro by its site", ["g();", "PROFILE(COPY, copy());"], { COPY: ["a.c:2"] }, { 2: ["COPY"] });
  check(
    "finds a library's wrapper by the caller that spells the name",
    ['tic("x");', "g();"],
    { x: ["lib.c:9 a.c:1 a.c:2"] },
    { 1: ["x"] },
  );
});

describe("placing sampled regions", () => {
  /** The text that has the lens, and the text that has the hover too. */
  function spansOf(kind: Region["kind"], sites: number[], code: string[], language: Language): string[][] {
    const text = read(code.join("\n"), language);
    const region = { kind, sites: sites.map((line) => ({ file: "a.c", line })) } as Region;
    return placeSampledRegions([region], text, follow).map(({ top, head }) =>
      [top, head].map(({ start, end }) => text.lines.text.slice(start, end).trim()),
    );
  }

  it("puts a Fortran loop above its directive", () => {
    const code = ["program p", "!$omp parallel do", "do i = 1, n", "a(i) = 0", "end do", "end"];
    assert.deepEqual(spansOf("loop", [3], code, "fortran"), [["!$omp parallel do", "do i = 1, n"]]);
  });

  it("puts a line of a script on that line, and not on the loop round it", () =>
    assert.deepEqual(spansOf("line", [2], ["for _ in range(9):", "    y += x"], "python"), [["y += x", "y += x"]]));

  it("puts a function at each call, and a loop only at its first site", () => {
    const code = ["void f() {", "each(g);", "each(h);", "}"];
    assert.equal(spansOf("function", [2, 3], code, "c").length, 2);
    assert.deepEqual(spansOf("loop", [2, 3], code, "c"), [["each(g);", "each(g);"]]);
  });
});

describe("tracking lines", () => {
  const track = (before: string, after: string) => {
    const { follow: place, edited } = trackLines(fingerprintsOf(before), fingerprintsOf(after));
    return [
      before
        .split("\n")
        .map((_, line) => place(line) ?? "-")
        .join(" "),
      edited,
    ];
  };
  it("follows insertions and deletions, and drops what changed", () =>
    assert.deepEqual(track("a\nb\nc\nd\ne", "x\na\nc\nD\ne"), ["1 - 2 - 4", true]));
  it("takes spaces, blank lines and encodings for no edit", () =>
    assert.deepEqual(track("a = 1;\nb // gr\uFFFD\uFFFDe", "\uFEFF\r\n\ta=1;\r\nb // größe"), ["1 2", false]));
});
