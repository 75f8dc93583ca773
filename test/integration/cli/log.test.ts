// The log, with --verbose and over the protocol.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import path from "node:path";
import { MessageType } from "vscode-languageserver/node";
import { createProgram } from "../../../server/cli/program";
import { eventually } from "../../support/eventually";
import { tellingProgram } from "../../support/hosts";
import { LanguageClient } from "../../support/language-client";
import { cli, cliPath, scratchFolder, startCli, writeTree } from "../../support/programs";

const firstEntry = /^Ridgeline \d+\.\d+\.\d+, Node v[\d.]+, Linux \S+ \w+, .+ CPUs usable\)$/;
const quick = { counting: "off", roofs: "off" };

const project = (settings: object) =>
  writeTree(scratchFolder(), { "a.c": tellingProgram, "ridgeline.json": JSON.stringify(settings) });

const entriesIn = (stderr: string): string[] =>
  [...stderr.matchAll(/^\d{4}-\d\d-\d\dT[\d:.]+Z \[(?:info|warning|error)\] (.*)$/gm)].map(([, text = ""]) => text);

function assertInOrder(entries: string[], patterns: RegExp[]): void {
  let place = -1;
  for (const pattern of patterns) {
    place = entries.findIndex((entry, index) => index > place && pattern.test(entry));
    assert.notEqual(place, -1, `${String(pattern)} is not at its place in:\n${entries.join("\n")}`);
  }
}

describe("--verbose", () => {
  it("logs each phase with its command and duration, and no variable's value", async () => {
    const cwd = project({ counting: "flops", roofs: "off", repeat: 2, environment: { GREETING: "from-settings" } });
    const env = { INHERITED: "from-shell" };
    const { status, stdout, stderr } = await cli(["run", "--verbose", "a.c", "two words"], { cwd, env });
    assert.equal(status, 0, stderr);
    assert.match(stdout, /greeting from-settings/);
    assert.deepEqual(entriesIn(stdout), []);
    assert.doesNotMatch(stderr, /from-settings|from-shell/);
    assert.match(entriesIn(stderr)[0] ?? "", firstEntry);
    assertInOrder(entriesIn(stderr), [
      /^Command: ridgeline run --verbose a\.c 'two words'$/,
      /^Settings: \/.*\/ridgeline\.json$/,
      /^Build started$/,
      /^\$ cd \S+ && \S+ -O3 .* a\.c /,
      /^Build finished after \d+\.\d{3} s$/,
      /^Timed pass started$/,
      /^\$ cd \S+ && \S+\/a 'two words'$/,
      /^Variables set for it: .*GREETING/,
      /^a exited with status 0 after /,
      /^Repeat 2 of 2 finished after /,
      /^Counting pass finished after /,
      /^Roofs are turned off/,
      /^Storing the run in \S+\.json finished after /,
      /^Ridgeline exited with status 0 after /,
    ]);
  });

  it("says why there was no counting pass, and what went wrong unseen", async () => {
    const cwd = writeTree(project(quick), { ".ridgeline": "a file in the folder's place" });
    const { stderr } = await cli(["--verbose", "run", "false"], { cwd });
    assertInOrder(entriesIn(stderr), [
      /^Cannot prepare \S+\.ridgeline: not a directory\.$/,
      /^false exited with status 1 /,
      /^There is no counting pass\. Counting is turned off\./,
      /^Storing the run in \S+ failed after /,
      /^Ridgeline exited with status 1 /,
    ]);
  });

  it("is the program's after the program's name, and -V is still LIKWID's", async () => {
    const { stdout, stderr } = await cli(["run", "-V", "1", "echo", "--verbose"], { cwd: project(quick) });
    assert.match(stdout, /^--verbose$/m);
    assert.deepEqual(entriesIn(stderr), []);
  });

  it("is an option of every command", () => {
    const lacking = createProgram().commands.filter(
      ({ options }) => !options.some(({ long, required, short }) => long === "--verbose" && !required && !short),
    );
    assert.deepEqual(
      lacking.map((command) => command.name()),
      [],
    );
  });

  it("has the entries of a host under its name, and neither side shows the token", async () => {
    const tokenFile = path.join(scratchFolder(), "token");
    const server = startCli(["serve", "--verbose", "--port", "0", "--token-file", tokenFile]);
    let said = "";
    server.child.stderr?.on("data", (text: string) => (said += text));
    try {
      const port = await eventually(() => Number((/127\.0\.0\.1:(\d+)/.exec(said) ?? assert.fail(said))[1]));
      const token = readFileSync(tokenFile, "utf8").trim();
      const cwd = project({ ...quick, host: "far", hosts: { far: { port, tokenFile } } });
      const { stderr } = await cli(["run", "--verbose", "true"], { cwd });
      assertInOrder(entriesIn(stderr), [
        /^Connecting to far started$/,
        /^\[far\] Ridgeline \d.*Linux/,
        /^Connecting to far finished after /,
        /^\[far\] \$ cd \S+ && true$/,
        /^\[far\] true exited with status 0 after /,
        /^Timed pass finished after /,
      ]);
      await eventually(() => assert.match(said, /true exited with status 0/));
      assert.ok(!(stderr + said).includes(token));
    } finally {
      server.child.kill();
      await once(server.child, "exit");
    }
  });
});

describe("the log over the protocol", () => {
  it("has the index, a run on a host and a failed request, each at its level", async () => {
    const hosts = { far: { launcher: ["env", "FAR_TOKEN=from-launcher"], ridgeline: cliPath } };
    const client = await LanguageClient.start(project({ ...quick, host: "far", hosts }));
    const at = (level: MessageType) =>
      client.logEntries.filter(({ type }) => type === level).map(({ message }) => message);
    try {
      await eventually(() => assertInOrder(at(MessageType.Info), [firstEntry, /^Indexing read 1 source file of /]));
      assert.equal(await client.run(client.save("broken.c", "int main(void) { return nothing; }\n")), null);
      await assert.rejects(client.connection.sendRequest("ridgeline/roofline", { width: "wide" }));
      assertInOrder(at(MessageType.Info), [
        /^\$ env 'FAR_TOKEN=\*\*\*' sh$/,
        /^\[far\] \$ cd .* broken\.c /,
        /^Build failed after /,
      ]);
      assertInOrder(at(MessageType.Error), [
        /^The run of \S+broken\.c failed: The build failed: .*nothing/,
        /^Request ridgeline\/roofline failed after .*width/,
      ]);
      for (const { message } of client.logEntries) assert.doesNotMatch(message, /from-launcher|\p{Cc}/u);
    } finally {
      await client.stop();
    }
  });
});
