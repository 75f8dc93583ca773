import assert from "node:assert/strict";
import fc from "fast-check";
import { decodeText } from "../../../server/machine/text-file";
import { countingModes } from "../../../server/model/config";
import { Problem } from "../../../server/model/problem";
import { parseConfig } from "../../../server/workspace/config/config";
import { withSettings } from "../../../server/workspace/config/config-edit";
import { assertInside, blanks, damaged, lineEnds, quickly, seeded } from "../../support/properties";

const words = fc.oneof(fc.string({ minLength: 1 }), fc.constantFrom("// a", "/* [", "{".repeat(200), "ä 🚀"));
const settings = fc.record(
  {
    program: words,
    arguments: fc.array(words, { minLength: 1 }),
    counting: fc.constantFrom(...countingModes),
    keepDays: fc.double({ min: 0, max: 1e9, noNaN: true }),
    mpi: fc.record({ ranks: fc.integer({ min: 1, max: 99 }), hostfile: words }),
  },
  { requiredKeys: ["program"] },
);
const messagesOf = (text: string) =>
  parseConfig("f", text)
    .diagnostics.map(({ message }) => message)
    .join("\n");

describe("any ridgeline.json", () => {
  it("reads back with any line ends, blanks, comments, trailing commas and byte-order mark", () => {
    const comments = fc.constantFrom("", ' // "{', " /* ] */");
    const property = fc.property(settings, lineEnds, blanks, comments, (config, end, gap, comment) => {
      const lines = JSON.stringify(config, null, gap).replace(/(?<![,{[])\n/g, ",\n");
      const read = parseConfig("f", decodeText(Buffer.from(`\uFEFF${lines.replaceAll("\n", comment + end)}`)));
      assert.deepEqual(read, { config: JSON.parse(JSON.stringify(config)), diagnostics: [] });
    });
    fc.assert(property, seeded);
  });

  it("has its mistakes at places in the text after a slip, and then no settings", () => {
    const property = fc.property(damaged(settings.map((config) => JSON.stringify(config, null, 1))), (text) => {
      const { config, diagnostics } = parseConfig("f", text);
      for (const diagnostic of diagnostics) assertInside(text, diagnostic);
      return diagnostics.length === 0 || Object.keys(config).length === 0;
    });
    fc.assert(property, seeded);
  });

  it("is a mistake, not an overflow, where it nests deeply", () => {
    for (const text of ["[", '{"a":', "[},"].map((piece) => piece.repeat(50_000))) {
      assert.match(
        quickly(() => messagesOf(text)),
        /more than 100 deep/,
      );
      assert.throws(() => withSettings("f", text, { pins: "0" }), Problem);
    }
  });

  it("names a decimal comma, and the wrong kind of quotes", () => {
    assert.match(messagesOf('{ "keepDays": 1,5 }'), /Decimals take a point/);
    assert.match(messagesOf('{ "pins": “0” }'), /^“0” is not JSON.*straight double quotes/);
  });

  it("names a key or a value in another case", () => {
    assert.match(messagesOf('{ "SkipMask": "1" }'), /Did you mean "skipMask"\?$/);
    assert.match(messagesOf('{ "mpi": { "hostFile": "a" } }'), /Did you mean "hostfile"\?$/);
    assert.match(messagesOf('{ "counting": "OFF" }'), /Did you mean "off"\?$/);
    assert.match(messagesOf('{ "targets": { "a": {} }, "target": "A" }'), /Did you mean "a"\?$/);
    assert.match(messagesOf('{ "host": "Local" }'), /Did you mean "local"\?$/);
  });
});
