// `-o` never replaces a file that its command reads.
import assert from "node:assert/strict";
import { existsSync, openSync, readFileSync, symlinkSync } from "node:fs";
import path from "node:path";
import { cli, readRun, scratchFolder, writeTree } from "../../support/programs";

const files = {
  "ridgeline.json": '{ "program": "cat", "input": "in.txt", "directory": "data", "arguments": ["mesh.json"] }',
  "in.txt": "1 2 3",
  "data/mesh.json": "[1]",
  "other.json": "[2]",
  "node.xml": "<topology/>",
  "ridgeline-groups/MINE.txt": "SHORT Mine",
};

describe("the output file", () => {
  const refusals: [string[], RegExp][] = [
    ...["run", "mpirun", "scale", "report", "bench", "roofs", "power", "topology"].map(
      (command): [string[], RegExp] => [
        [command, "-o", "ridgeline.json", ...(command === "mpirun" ? ["true"] : [])],
        /name of a project's settings/,
      ],
    ),
    [["run", "-o", "link.json"], /link\.json is the project's settings/],
    [["run", "-o", "in.txt"], /in\.txt is named in .*ridgeline\.json/],
    [["run", "-o", "data/mesh.json"], /named in .*ridgeline\.json/],
    [["run", "-o", "other.json", "cat", "--mesh=./other.json"], /named elsewhere in the command/],
    [["run", "-o", "node.xml", "--topology", "node.xml", "true"], /named elsewhere in the command/],
    [["run", "-o", "ridgeline-groups/MINE.txt", "-g", "MINE", "true"], /group's or a kernel's file/],
    [["report", "other.json", "-o", "other.json"], /named elsewhere in the command/],
  ];
  for (const [words, message] of refusals) {
    it(`is refused in ${words.join(" ")}`, async () => {
      const cwd = writeTree(scratchFolder(), files);
      symlinkSync("ridgeline.json", path.join(cwd, "link.json"));
      const { status, stderr } = await cli(words, { cwd });
      assert.match(stderr, message);
      assert.deepEqual([status, existsSync(path.join(cwd, ".ridgeline"))], [1, false]);
      for (const [name, text] of Object.entries(files))
        assert.equal(readFileSync(path.join(cwd, name), "utf8"), `${text}\n`);
    });
  }

  it("is not the standard input, but may be any file that is not read", async () => {
    const cwd = writeTree(scratchFolder(), files);
    const file = path.join(cwd, "other.json");
    const words = ["run", "--counting", "off", "-o", "other.json", "true"];
    assert.match((await cli(words, { cwd, input: openSync(file, "r") })).stderr, /is the standard input/);
    await cli(words, { cwd });
    assert.deepEqual(readRun(file).command, ["true"]);
  });
});
