import assert from "node:assert/strict";
import fc from "fast-check";
import { markerInsertionAt } from "../../../server/source/marker-insertion";
import { mistakesIn } from "../../../server/source/mistakes";
import type { Language, Statement } from "../../../server/source/syntax";
import { damaged, quickly, seeded } from "../../support/properties";
import { read } from "../../support/samples/source-text";

/** Statements, with a blank wherever a line may break, and what the scanner should find in them. */
interface Code {
  lines: string[];
  shape: string;
  regions: number;
}

const [start, stop] = ["call likwid_markerStartRegion( 'a' )", "call likwid_markerStopRegion( 'a' )"];

function around(bodies: fc.Arbitrary<Code>, head: string, foot: string, shape: (inner: string) => string) {
  return bodies.map((body) => ({
    lines: [head, ...body.lines, foot],
    shape: shape(body.shape),
    regions: body.regions + Number(head === start),
  }));
}

const { bodies } = fc.letrec<{ bodies: Code; part: Code }>((tie) => ({
  bodies: fc.array(tie("part"), { maxLength: 3 }).map((parts) => ({
    lines: parts.flatMap(({ lines }) => lines),
    shape: parts.map(({ shape }) => shape).join(""),
    regions: parts.reduce((sum, { regions }) => sum + regions, 0),
  })),
  part: fc.oneof(
    { maxDepth: 4, depthSize: "large" },
    fc
      .constantFrom("x = x + 1", "do = 1", "enddo_x = 2", "print *, 'it''s!;enddo'", 'print *, "&"')
      .map((line) => ({ lines: [line], shape: "simple()", regions: 0 })),
    fc.constant({ lines: ["if ( x > 1 ) return"], shape: "branch(exit())", regions: 0 }),
    around(tie("bodies"), "do i = 1, n", "end do", (inner) => `loop(${inner})`),
    around(tie("bodies"), "if ( f(x) ) then", "endif", (inner) => `branch(block(${inner}))`),
    around(tie("bodies"), start, stop, (inner) => `simple()${inner}simple()`),
  ),
}));
const routines = around(bodies, "subroutine work( x, n )", "end subroutine", (inner) => `block(routine(${inner}))`);

const layouts = fc.record({
  language: fc.constantFrom<Language>("fortran", "fixed-fortran"),
  end: fc.constantFrom("\n", "\r\n"),
  isUpper: fc.boolean(),
  comment: fc.constantFrom("", " ! end do '"),
  between: fc.constantFrom([], [""], ["! do i = 1, n", "  "]),
  breakEvery: fc.integer({ min: 1, max: 9 }),
});

const sources = fc.tuple(routines, layouts).map(([code, { language, end, isUpper, comment, between, breakEvery }]) => {
  const [indent, goesOn, continued] = language === "fortran" ? ["", " &", "  & "] : ["      ", "", "     + "];
  const lineEnd = [comment, ...between, ""].join(end);
  let gaps = 0;
  const broken = (line: string) => line.replace(/ /g, () => (++gaps % breakEvery ? " " : goesOn + lineEnd + continued));
  const text = code.lines.map((line) => indent + broken(line) + lineEnd).join("");
  return { code, language, text: isUpper ? text.toUpperCase() : text };
});

const shapeOf = ({ kind, children }: Statement): string => `${kind}(${children.map(shapeOf).join("")})`;

function assertNested({ start: from, end, children }: Statement): void {
  let at = from;
  for (const child of children) {
    assert.ok(at <= child.start && child.start <= child.end && child.end <= end);
    assertNested(child);
    at = child.end;
  }
}

describe("any Fortran", () => {
  it("has the same statements and regions in either form, case and line end, however it is continued", () => {
    const property = fc.property(sources, ({ code, language, text }) => {
      const { syntax, outline } = read(text, language);
      assert.equal(shapeOf(syntax.tree()), code.shape);
      assert.equal(outline.regions.length, code.regions);
    });
    fc.assert(property, seeded);
  });

  it("has statements that lie in order within their parents after a slip", () => {
    const property = fc.property(damaged(sources.map(({ text }) => text)), (text) => {
      for (const language of ["fortran", "fixed-fortran"] as const) assertNested(read(text, language).syntax.tree());
    });
    fc.assert(property, seeded);
  });

  const repeated: [Language, string, number][] = [
    ["fortran", "do i = 1, 2\n", 10_000],
    ["fortran", "if (a) then\nend do\n", 10_000],
    ["fortran", "if(a)", 10_000],
    ["fortran", "!", 200_000],
    ["fortran", "a &\n", 10_000],
    ["fixed-fortran", "C a comment\n", 40_000],
    ["fixed-fortran", "\n", 60_000],
  ];
  for (const [language, piece, count] of repeated) {
    it(`is read quickly and within the stack with ${count} times ${JSON.stringify(piece)}`, () => {
      const source = `      ${start}\n${piece.repeat(count)}x\n      ${stop}\n`;
      const [none, middle] = [new Set<string>(), source.length >> 1];
      quickly(() => {
        const text = read(source, language);
        assert.equal(text.outline.regions.length, 1);
        mistakesIn(text, text.outline, { starts: none, stops: none, started: none });
        markerInsertionAt(text, text.outline, { start: middle, end: middle });
      });
    });
  }
});
