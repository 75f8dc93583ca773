import assert from "node:assert/strict";
import { renameSync } from "node:fs";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import type * as lsp from "vscode-languageserver/node";
import { eventually } from "../../support/eventually";
import { LanguageClient } from "../../support/language-client";
import { scratchFolder, writeTree } from "../../support/programs";

describe("while typing", () => {
  let client: LanguageClient;
  let uri: string;
  const text = 'void f(void) {\n  TIC("solve");\n  g();\n  TOC("solve");\n  TIC("output");\n}\n';
  const at = <Result>(method: string, line: number, character: number, more = {}): Promise<Result> =>
    client.connection.sendRequest(`textDocument/${method}`, {
      textDocument: { uri },
      position: { line: line - 1, character },
      ...more,
    });
  const places = (locations: lsp.Location[]) =>
    locations.map((each) => `${path.basename(each.uri)}:${each.range.start.line + 1}`);

  beforeEach(async () => {
    const folder = writeTree(scratchFolder(), {
      "include/timing.h": "#define TIC(name) LIKWID_MARKER_START(name)\n#define TOC(name) LIKWID_MARKER_STOP(name)\n",
      "src/end.c": 'void end(void) { TOC("output"); }\n',
    });
    client = await LanguageClient.start(folder);
    uri = await client.open("a.c", text);
    await eventually(async () => assert.equal(await client.lenses(uri), "2: Run with counters\n5: Run with counters"));
  });
  afterEach(() => client.stop());

  it("a mistake shows, and its quick fix mends it", async () => {
    await client.type(uri, text.replace('TOC("solve")', 'TOC("slove")'));
    await eventually(() =>
      assert.equal(client.problems(uri), '4: misspelt-region This stops "slove", but line 2 started "solve".'),
    );
    assert.equal(await client.apply(uri, 4, 'Change the STOP to "solve"'), text);
    await eventually(() => assert.equal(client.problems(uri), ""));
  });

  it("a change to another file reaches this one's diagnostics and lenses", async () => {
    const changed = (name: string, contents: string) =>
      client.connection.sendNotification("workspace/didChangeWatchedFiles", {
        changes: [{ uri: client.save(name, contents), type: 2 }],
      });
    await changed("src/end.c", "");
    await eventually(() => assert.match(client.problems(uri), /^5: unclosed-region/));
    await changed("include/timing.h", "");
    await eventually(async () => assert.deepEqual([await client.lenses(uri), client.problems(uri)], ["", ""]));
  });

  it("the index follows a folder that is renamed, and leaves out what comes into a hidden one", async () => {
    const [before, after] = ["src", "lib"].map((name) => path.join(client.folder, name));
    renameSync(before, after);
    const hidden = client.save(".venv/other.c", 'void h(void) { TIC("output"); }');
    const changes = [hidden, ...[before, after].map((each) => pathToFileURL(each).href)].map((each) => ({
      uri: each,
      type: 1,
    }));
    await client.connection.sendNotification("workspace/didChangeWatchedFiles", { changes });
    await eventually(async () => {
      const found = await at<lsp.Location[]>("references", 5, 9, { context: { includeDeclaration: true } });
      const files = found.map((each) => path.relative(client.folder, fileURLToPath(each.uri)));
      assert.deepEqual(files.sort(), ["a.c", "lib/end.c"]);
    });
  });

  it("a STOP is completed with the open region first", async () => {
    await client.type(uri, text.replace("}", '  TOC("");\n}'));
    assert.deepEqual(
      (await at<lsp.CompletionItem[]>("completion", 6, 7)).map(({ label }) => label),
      ["output", "solve"],
    );
  });

  it("a name leads to its partner, and is renamed in every file", async () => {
    assert.deepEqual(places(await at("definition", 2, 8)), ["a.c:4"]);
    assert.deepEqual(places(await at("definition", 5, 8)), ["end.c:1"]);
    const { changes = {} } = await at<lsp.WorkspaceEdit>("rename", 5, 8, { newName: 'say "x"' });
    const edits = Object.entries(changes).map(([file, [{ range, newText }]]) => [
      path.basename(file),
      range.start.character,
      newText,
    ]);
    assert.deepEqual(edits, [
      ["a.c", 7, 'say \\"x\\"'],
      ["end.c", 22, 'say \\"x\\"'],
    ]);
  });

  it("other code is left to the language's own server", async () => {
    for (const method of ["completion", "definition", "prepareRename", "hover", "references"]) {
      assert.deepEqual([await at(method, 3, 2), await at(method, 2, 3)], [null, null], method);
    }
  });

  it("regions are symbols, also in a folder that is added later", async () => {
    assert.deepEqual(
      (await at<lsp.DocumentSymbol[]>("documentSymbol", 1, 0)).map(({ name }) => name),
      ["solve", "output"],
    );
    const other = {
      uri: pathToFileURL(writeTree(scratchFolder(), { "b.py": 'ridgeline.start("resolve")' })).href,
      name: "other",
    };
    await client.connection.sendNotification("workspace/didChangeWorkspaceFolders", {
      event: { added: [other], removed: [] },
    });
    await eventually(async () => {
      const symbols: lsp.SymbolInformation[] = await client.connection.sendRequest("workspace/symbol", {
        query: "SOLV",
      });
      assert.deepEqual(places(symbols.map(({ location }) => location)).sort(), ["a.c:2", "b.py:1"]);
    });
  });
});
