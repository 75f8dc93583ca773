import assert from "node:assert/strict";
import fc from "fast-check";
import type { SettingsChange } from "../../../server/model/config";
import { parseConfig } from "../../../server/workspace/config/config";
import { withSettings } from "../../../server/workspace/config/config-edit";

const edit = (text: string, change: SettingsChange) => withSettings("ridgeline.json", text, change);

describe("changing ridgeline.json", () => {
  const cases: [title: string, before: string, pins: string | null, after: string][] = [
    ["makes a new file", "", "0", '{\n  "pins": "0"\n}\n'],
    ["makes no file for nothing", "", null, ""],
    ["keeps a file of comments", "// hi", "0", '// hi\n{\n  "pins": "0"\n}\n'],
    ["replaces only the value", '{"pins" :  "1" /* a */}', "0", '{"pins" :  "0" /* a */}'],
    ["stays on one line", '{ "quiet": true }', "0", '{ "quiet": true, "pins": "0" }'],
    [
      "leaves a comment beside its key",
      '{\n\t"quiet": true // a\n}',
      "0",
      '{\n\t"quiet": true, // a\n\t"pins": "0"\n}',
    ],
    ["keeps CRLF and a last comma", '{\r\n "quiet": true,\r\n}', "0", '{\r\n "quiet": true,\r\n "pins": "0",\r\n}'],
    ["changes the twin that counts", '{"pins": "1", "pins": "2"}', "0", '{"pins": "1", "pins": "0"}'],
    ["removes a line", '{\n  "quiet": true, // a\n  "pins": "1"\n}', null, '{\n  "quiet": true // a\n}'],
    [
      "removes no comment",
      '{\n  // a\n  "pins": "1", // b\n  "quiet": true\n}',
      null,
      '{\n  // a\n  // b\n  "quiet": true\n}',
    ],
    ["keeps an unknown key", '{ "pnis": 1 }', "0", '{ "pnis": 1, "pins": "0" }'],
  ];
  for (const [title, before, pins, after] of cases) it(title, () => assert.equal(edit(before, { pins }), after));

  it("refuses a broken file, and says where", () => {
    assert.throws(() => edit('{\n"a": 1\n"b": 2 }', { pins: "0" }), /not changed, because line 3 .*Comma expected/);
    assert.throws(() => edit("[]", { pins: "0" }), /not changed/);
  });

  it("keeps every comment and every other setting, whatever the layout", () => {
    const gap = fc.constantFrom("", " ", "\n", "\n  ", " // c, }\n", " /* c, */ ", "\r\n\t");
    const members = fc.shuffledSubarray(['"pins": "1"', '"quiet": true', '"arguments": ["}", ","]']);
    const gaps = fc.array(gap, { minLength: 8, maxLength: 8 });
    const layouts = fc.property(members, gaps, fc.boolean(), fc.constantFrom("0", null), (some, at, comma, pins) => {
      const body = some.map((member, index) => at[2 * index] + member + at[2 * index + 1]).join(",");
      const before = `{${body}${comma && body ? "," : ""}${at[6]}}${at[7]}`;
      const after = edit(before, { pins });
      const { config, diagnostics } = parseConfig("", after);
      assert.deepEqual(diagnostics, [], after);
      assert.deepEqual({ pins: undefined, ...config }, { ...parseConfig("", before).config, pins: pins ?? undefined });
      assert.equal(after.split(" c, ").length, before.split(" c, ").length);
    });
    fc.assert(layouts, { numRuns: 2000 });
  });
});
