import assert from "node:assert/strict";
import fc from "fast-check";
import { decodeText } from "../../../server/machine/text-file";
import { parseConfig } from "../../../server/workspace/config/config";

function check(text: string, ...expected: RegExp[]): void {
  const found = parseConfig("/p/ridgeline.json", text).diagnostics.map((d) => `${d.line}:${d.column} ${d.message}`);
  assert.equal(found.length, expected.length, found.join("\n"));
  expected.forEach((pattern, index) => assert.match(found[index] ?? "", pattern));
}

describe("ridgeline.json", () => {
  it("takes comments, trailing commas, a byte-order mark and CRLF", () => {
    const text = '\uFEFF{\r\n  // why\r\n  "program": "a", /* */\r\n  "arguments": ["//x",],\r\n}\r\n';
    assert.deepEqual(parseConfig("f", decodeText(Buffer.from(text))), {
      config: { program: "a", arguments: ["//x"] },
      diagnostics: [],
    });
  });
  it("may be empty", () => check("// nothing yet\n"));
  it("places a syntax error", () => check('{\r\n  "pins": "0"\r\n  "group": "TIME"\r\n}', /^3:3 Comma expected\.$/));
  it("places an unknown key", () =>
    check(decodeText(Buffer.from('\uFEFF{ "args": [] }')), /^1:3 "args" is not a setting.* arguments,/));
  it("places each wrong value", () => {
    check('{\n"counting": "yes",\n"arguments": ["a", 2]\n}', /^2:13 "counting".*"auto"/, /^3:20 "arguments.1".*string/);
  });
  it("wants an object", () => check("[]", /^1:1 .*expected object/));
  it("wants a program with a build", () => check('{ "build": "make" }', /^1:3 "build" needs "program"/));
  it("refuses a NUL, which no command line can hold", () => check('{ "arguments": ["a\\u0000"] }', /^1:17 .*NUL/));
  it("never throws", () => {
    fc.assert(
      fc.property(fc.oneof(fc.string(), fc.json()), (text) => Array.isArray(parseConfig("f", text).diagnostics)),
    );
  });
});
