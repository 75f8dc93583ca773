import assert from "node:assert/strict";
import { asText, disarm } from "../../../extension/plain-text";

const link = "Cannot run [a.c](command:workbench.action.quit).";
const parted = "Cannot run [a.c]\u2060(command:workbench.action.quit).";

describe("names in VS Code's widgets", () => {
  it("make no icon", () => assert.equal(asText("a $(zap) $(sync~spin)"), "a \\$(zap) \\$(sync~spin)"));

  const messages: Record<string, [(text: string) => object, string]> = {
    "window/showMessage": [(message) => ({ message }), parted],
    "window/showMessageRequest": [(message) => ({ message }), parted],
    "$/progress": [(text) => ({ value: { title: text, message: text } }), parted],
    "window/logMessage": [(message) => ({ message }), link],
  };
  for (const [method, [paramsOf, expected]] of Object.entries(messages)) {
    it(`${expected === link ? "are left alone" : "make no link"} in ${method}`, () => {
      const message = { method, params: paramsOf(link) };
      disarm(message);
      assert.deepEqual(message.params, paramsOf(expected));
    });
  }
});
