import assert from "node:assert/strict";
import fc from "fast-check";
import { decodeText } from "../../../server/machine/text-file";
import { composeGroup } from "../../../server/metrics/groups/compose";
import { evaluateGroup } from "../../../server/metrics/groups/evaluate";
import { parseFormula } from "../../../server/metrics/groups/formula";
import { parseGroupFile } from "../../../server/metrics/groups/group-file";
import type { Formula } from "../../../server/model/results/group";
import { Problem } from "../../../server/model/problem";
import { groupOf, scopeOf } from "../../support/samples/groups";
import { assertInside, blanks, damaged, lineEnds, quickly, seeded } from "../../support/properties";

const lookUp = (name: string): Formula => ({ kind: "event", name });
const { formulas } = fc.letrec<{ formulas: Formula }>((tie) => ({
  formulas: fc.oneof(
    { maxDepth: 5, depthSize: "large" },
    fc.constantFrom("PMC0", "b").map(lookUp),
    fc.double({ min: 0, noNaN: true, noDefaultInfinity: true }).map((value): Formula => ({ kind: "number", value })),
    {
      weight: 3,
      arbitrary: fc
        .tuple(fc.constantFrom("+", "-", "*", "/"), tie("formulas"), tie("formulas"))
        .map(([operator, left, right]): Formula => ({ kind: "operation", operator, left, right })),
    },
  ),
}));

/** With only those parentheses that precedence and association to the left need. */
function written(formula: Formula, gap = "", least = 0): string {
  if (formula.kind !== "operation")
    return formula.kind === "number" ? String(formula.value) : "name" in formula ? formula.name : formula.key;
  const rank = "+-".includes(formula.operator) ? 1 : 2;
  const text = [written(formula.left, gap, rank), formula.operator, written(formula.right, gap, rank + 1)].join(gap);
  return rank < least ? `(${gap}${text}${gap})` : text;
}

function fileOf(all: Formula[], gap = " ", inFormulas = ""): string[] {
  const head = ["SHORT Some rates", "EVENTSET", "PMC0 INSTR", "b cycles", "METRICS"];
  const metrics = all.map(
    (formula, index) => `Rate ${index} [MBytes/s] `.replaceAll(" ", gap) + written(formula, inFormulas),
  );
  return [...head.map((line) => line.replaceAll(" ", gap)), ...metrics];
}

const lists = fc.array(formulas, { minLength: 1, maxLength: 3 });
const help = ["LONG", "Two", "lines"];
const mistakesIn = (text: string) => parseGroupFile(text).mistakes.map((each) => `${each.line}: ${each.text}`);

describe("any formula", () => {
  it("reads back as its tree, with blanks or without", () => {
    const property = fc.property(formulas, fc.oneof(fc.constant(""), blanks), (formula, gap) =>
      assert.deepEqual(parseFormula(written(formula, gap), lookUp), formula),
    );
    fc.assert(property, seeded);
  });

  for (const piece of ["(", "-", "-(", "1+"]) {
    it(`is a problem, not an overflow, with thousands of "${piece}"`, () => {
      for (const count of [999, 1999, 50_000]) {
        assert.ok(quickly(() => parseFormula(piece.repeat(count), lookUp)) instanceof Problem);
      }
    });
  }

  it("may nest 100 deep, and no deeper", () => {
    const nested = (depth: number) => parseFormula(`${"(".repeat(depth)}b${")".repeat(depth)}`, lookUp);
    assert.deepEqual(nested(100), lookUp("b"));
    assert.match(String(nested(101)), /more than 100 deep/);
  });
});

describe("any group file", () => {
  it("means the same with any line ends, blanks, comments and byte-order mark", () => {
    const between = fc.constantFrom([], [""], ["# METRICS", "\t"]);
    const property = fc.property(lists, lineEnds, blanks, between, fc.boolean(), (all, end, gap, filler, hasMark) => {
      const lines = fileOf(all, gap, gap).flatMap((line) => [gap + line + gap, ...filler]);
      const text = decodeText(Buffer.from((hasMark ? "\uFEFF" : "") + [...lines, ...help].join(end)));
      assert.deepEqual(groupOf(text), groupOf([...fileOf(all), ...help].join("\n")));
    });
    fc.assert(property, seeded);
  });

  it("has its mistakes at places in the text after a slip, and no value that is not finite", () => {
    const property = fc.property(damaged(lists.map((all) => fileOf(all).join("\n"))), (text) => {
      const file = parseGroupFile(text);
      for (const mistake of file.mistakes) assertInside(text, mistake);
      const values = evaluateGroup(composeGroup("G", file, []), scopeOf({ "INSTR:PMC0": 1e300, cycles: 0 }));
      return Object.values(values).every(({ value }) => value === null || Number.isFinite(value));
    });
    fc.assert(property, seeded);
  });

  it("names a word in another case, and nothing else", () => {
    const text = [...fileOf([lookUp("PMC0")]), ...help].join("\n");
    for (const word of ["SHORT", "EVENTSET", "METRICS", "PMC0", "LONG"]) {
      const at = text.lastIndexOf(word);
      const found = mistakesIn(text.slice(0, at) + word.toLowerCase() + text.slice(at + word.length));
      assert.match(found.join("\n"), new RegExp(`^.*Did you mean "${word}"\\?$`));
    }
  });

  it("names a decimal comma", () =>
    assert.match(mistakesIn("METRICS\nRate 1,0E-06*time").join(), /^2: .*take a point/));

  it("is read quickly, whatever repeats", () => {
    for (const piece of ["\n", " ", "a ", "[", "+ ", "a:"])
      quickly(() => mistakesIn(`METRICS\n${piece.repeat(50_000)} 1`));
  });
});
