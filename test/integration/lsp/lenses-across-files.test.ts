import assert from "node:assert/strict";
import { LanguageClient } from "../../support/language-client";
import { scratchFolder, writeTree } from "../../support/programs";

describe("lenses and names across files", () => {
  let client: LanguageClient;
  const start = async (files: Record<string, string>) => {
    client = await LanguageClient.start(
      writeTree(scratchFolder(), { "ridgeline.json": '{ "counting": "off" }', ...files }),
    );
  };
  afterEach(() => client.stop());

  it("give a new region a name that no saved or unsaved file has", async () => {
    await start({ "old/a.c": 'void g(void) { RIDGELINE_START("step"); RIDGELINE_STOP("step"); }' });
    const text = "static void step(void) {\n  for (;;) {}\n}\n";
    assert.match(await client.apply(await client.open("b.c", text), 2, "Measure this loop"), /START\("step-2"\)/);
    assert.match(await client.apply(await client.open("c.c", text), 2, "Measure this loop"), /START\("step-3"\)/);
  });

  it("call results old after an edit to a header that has no code, until it is undone", async () => {
    const size = "#define N 1000\n";
    await start({ "all.h": '#include "config/size.h"', "config/size.h": size, "other.h": "int other;" });
    const uri = await client.open("a.c", '#include "all.h"\nint main(void) { return N == 0; }\n');
    await client.run(uri);
    client.save("other.h", "long other;");
    const header = await client.show(uri.replace(/a\.c$/, "config/size.h"), size);
    assert.doesNotMatch(await client.lenses(uri), /edited/);

    await client.type(header, "#define N 2000\n");
    assert.match(await client.lenses(uri), /^2: Run with counters\n2: size\.h edited since\n2: whole program/);
    assert.match((await client.hover(uri, 2, 5)) ?? "", /^Edited since this run\\: size\.h/);
    await client.type(header, size);
    assert.doesNotMatch(await client.lenses(uri), /edited/);

    client.save("all.h", "#define N 3\n");
    assert.match(await client.lenses(uri), /all\.h edited since/);
  });

  it("offer to run a Python script without markers, and follow its modules", async () => {
    await start({});
    const module = await client.open("work.py", "SIZE = 9\ndef work():\n    return sum(range(SIZE))\n");
    const guarded = await client.open("b.py", 'import work\n\nif __name__ == "__main__":\n    work.work()\n');
    const script = await client.open("a.py", "from work import work\nprint(work())\n");
    assert.deepEqual(await Promise.all([script, guarded, module].map((uri) => client.lenses(uri))), [
      "1: Run with counters",
      "3: Run with counters",
      "",
    ]);
    await client.run(script);
    await client.type(module, "def work(): pass\n");
    assert.match(await client.lenses(script), /^1: work\.py edited since\n1: whole program: /m);
    assert.deepEqual([await client.lenses(guarded), await client.lenses(module)], ["3: Run with counters", ""]);
  });
});
