import assert from "node:assert/strict";
import { LanguageClient } from "../../support/language-client";
import { compile, runCli } from "../../support/programs";
import { siteOf } from "../../support/source-lines";

const source = "test/programs/probe/crashes.c";
const program = () => compile(source, { flags: ["-O0", "-fopenmp"], probe: false });
const measure = (...command: string[]) => runCli(["--counting", "off", ...command]);

describe("a crash", () => {
  const ways = { store: "SIGSEGV", library: "SIGSEGV", assertion: "SIGABRT", threads: "SIGSEGV", handler: "SIGSEGV" };
  for (const [way, signal] of Object.entries(ways)) {
    it(`has its line and keeps its signal: ${way}`, async () => {
      const { run } = await measure(program(), way);
      assert.equal(run.exit.signal, signal);
      assert.deepEqual(run.findings.find(({ code }) => code === "crashed")?.sites, [siteOf(source, `/* ${way} */`)]);
    });
  }

  it("has its line behind a script", async () => {
    const { stdout } = await measure("sh", "-c", '"$0" store; exit $?', program());
    assert.match(
      stdout,
      new RegExp(String.raw`status 139[^]*at \S*crashes\.c:${siteOf(source, "/* store */").line}\b`),
    );
  });

  it("is watched for without the program seeing a handler", async () => {
    const { stdout, status } = await measure(program());
    assert.deepEqual([status, /^1 1$/m.test(stdout)], [0, true]);
  });

  const inEditor = {
    "a.c": ["int* volatile p;\nint main(void) {\n  *p = 1;\n}\n", /^3: crashed .*SIGSEGV/m],
    "a.f90": ["program a\n  integer, pointer, volatile :: p => null()\n  p = 1\nend\n", /^3: crashed .*SIGSEGV/m],
    "b.f90": ["program b\n  integer :: i\n  open (9, file='none', status='old')\nend\n", /^3: - .*Cannot open file/m],
    "a.py": ["import json\ndef f():\n    json.loads('{')\nf()\n", /^3: - The last run ended here\. .*JSONDecodeError/m],
  } as const;
  for (const [name, [text, expected]] of Object.entries(inEditor)) {
    it(`is on its line in the editor: ${name}`, async () => {
      const client = await LanguageClient.start();
      client.save("ridgeline.json", '{ "counting": "off" }');
      const uri = await client.open(name, text);
      await client.run(uri).finally(() => client.stop());
      assert.match(client.problems(uri), expected);
    });
  }
});
