import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import type { InlayHint, MarkupContent } from "vscode-languageserver/node";
import { LanguageClient } from "../../support/language-client";
import { repository } from "../../support/programs";

const fixture = (name: string) => readFileSync(path.join(repository, "test/programs/lines", name), "utf8");
const [loops, header] = [fixture("loops.c"), fixture("square.h")];

describe("line hints over the protocol", () => {
  let client: LanguageClient;
  let uri: string;

  function hints(of = uri, lastLine = 1000): Promise<InlayHint[]> {
    const range = { start: { line: 0, character: 0 }, end: { line: lastLine, character: 0 } };
    return client.connection.sendRequest("textDocument/inlayHint", { textDocument: { uri: of }, range });
  }

  /** The FLOPs in each hint, after the comment that the hint follows in `text`. */
  async function flopsAfterComments(text: string, of = uri): Promise<string[]> {
    return (await hints(of)).flatMap(({ position: { line, character }, label }) => {
      const flops = /[\d.]+ MFLOP/.exec(label as string);
      return flops ? [`${text.split("\n")[line]?.slice(0, character).split("// ")[1]}: ${flops[0]}`] : [];
    });
  }

  const expected = ["triad: 8.39 MFLOP", "first caller: 1.05 MFLOP", "second caller: 2.10 MFLOP"];

  before(async () => {
    client = await LanguageClient.start();
    client.save("square.h", header);
    uri = await client.open("loops.c", loops);
    assert.deepEqual(await hints(), []);
    await client.run(uri);
  });
  afterEach(() => client.type(uri, loops));
  after(() => client.stop());

  it("sit at the end of the lines that matter, and explain each value", async () => {
    assert.deepEqual(await flopsAfterComments(loops), expected);
    const hint = (await hints()).find(({ label }) => (label as string).includes("1.05 MFLOP"));
    assert.match(hint?.label as string, /MFLOP · \d+-bit/);
    assert.match(
      (hint?.tooltip as MarkupContent).value,
      /FLOPs .*\*\*1\.05&nbsp;MFLOP\*\*.*counted.*per vector lane[^]*inlined here/,
    );
    assert.deepEqual(await hints(uri, 5), []);
  });

  it("show in a header that is opened later", async () => {
    assert.deepEqual(await flopsAfterComments(header, await client.open("square.h", header)), ["square: 2.10 MFLOP"]);
  });

  it("follow their lines through an edit, and leave a line that changed", async () => {
    const edited = `\n\n${loops.replace("    a[i] = b[i]", "a[i] = b[i]").replace("square(c[i]);", "c[i];\n")}`;
    await client.type(uri, edited);
    assert.deepEqual(await flopsAfterComments(edited), [expected[0], expected[2]]);
    assert.match(((await hints())[0]?.tooltip as MarkupContent).value, /edited since/);
  });
});
