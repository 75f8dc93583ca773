import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import path from "node:path";
import { PassThrough } from "node:stream";
import { ErrorCodes, LSPErrorCodes, type ResponseMessage } from "vscode-languageserver/node";
import { addLogSink, log } from "../../../server/log/log";
import { logPhase } from "../../../server/log/phases";
import { hideSecretVariables } from "../../../server/log/secrets";
import { RequestLog } from "../../../server/lsp/request-log";
import { logCommandLine, pastableCommand, runTool } from "../../../server/machine/logged-commands";
import { namesInFolder, textIfPresent } from "../../../server/machine/optional-files";
import { Problem } from "../../../server/model/problem";
import { awkwardWords } from "../../support/hosts";
import { scratchFolder } from "../../support/programs";

/** The entries that `work` causes, with T in place of each duration. */
async function entriesOf(work: () => unknown): Promise<string[]> {
  const entries: string[] = [];
  const remove = addLogSink((level, text) =>
    entries.push(`${level}: ${text.replace(/after \d+\.\d{3} s/, "after T")}`),
  );
  try {
    await work();
  } finally {
    remove();
  }
  return entries.slice(1);
}

describe("the log", () => {
  it("keeps an entry on one line, with no control character", async () => {
    assert.deepEqual(await entriesOf(() => log.info("a\r\n  b\x1b[2J\u202e\rc")), [
      "info: a | b\\u001b[2J\\u202e\\u000dc",
    ]);
  });

  it("has the start and the outcome of a phase, and passes its result or its error on", async () => {
    const problem = new Problem("No room.", "Make some.");
    const entries = await entriesOf(async () => {
      assert.equal(
        await logPhase(
          "Adding",
          () => Promise.resolve(3),
          (sum) => `gave ${sum}`,
        ),
        3,
      );
      await assert.rejects(
        logPhase("Storing", () => Promise.reject(problem)),
        problem,
      );
    });
    assert.deepEqual(entries, [
      "info: Adding started",
      "info: Adding gave 3 after T",
      "info: Storing started",
      "warning: Storing failed after T: No room.",
    ]);
  });

  it("has commands that a shell reads back word for word", () => {
    const words = [...awkwardWords, "two\nlines, it's \\n", "\x1b[31m\t1"];
    const line = pastableCommand({ argv: ["printf", "%s\\0", ...words], cwd: scratchFolder() });
    assert.doesNotMatch(line, /\p{Cc}/u);
    assert.deepEqual(execFileSync("bash", ["-c", line], { encoding: "utf8" }).split("\0"), [...words, ""]);
  });

  it("tells a tool that failed from one that did not start", async () => {
    const entries = await entriesOf(async () => {
      await assert.rejects(runTool(["sh", "-c", "echo why >&2; exit 3"]), { stderr: "why\n" });
      await assert.rejects(runTool(["no-such-tool"]), { code: "ENOENT" });
    });
    assert.equal(entries[1], "info: sh exited with status 3 after T");
    assert.match(entries[3] ?? "", /^warning: no-such-tool failed after T: .*ENOENT/);
  });

  const commands: [string[], string][] = [
    [["./a", "--password", "two words", "-n", "3"], "./a --password '***' -n 3"],
    [["./a", "--api-key=two words"], "./a '--api-key=***'"],
    [["env", "DB_PASSWORD=it's two", "./a"], "env 'DB_PASSWORD=***' ./a"],
    [["sh", "-c", "GH_TOKEN='a b' make --secret x all"], "sh -c 'GH_TOKEN=*** make --secret *** all'"],
    [["sshpass", "-p", "two words", "ssh", "-p", "22"], "sshpass -p '***' ssh -p 22"],
    [["curl", "https://me:pw@example.org/a@b"], "curl 'https://***@example.org/a@b'"],
    [["./a", "--token-file", "t.txt", "--tokens=512", "token", "x"], "./a --token-file t.txt --tokens=512 token x"],
  ];
  for (const [argv, shown] of commands) {
    it(`shows ${shown}`, async () =>
      assert.deepEqual(await entriesOf(() => logCommandLine({ argv })), [`info: $ ${shown}`]));
  }

  it("hides the value of a secret variable in any message", async () => {
    hideSecretVariables({ SITE_TOKEN: "q7-w8-e9-r0", CC: "/usr/bin/cc" });
    assert.deepEqual(await entriesOf(() => log.error("/usr/bin/cc: q7-w8-e9-r0 was refused")), [
      "error: /usr/bin/cc: *** was refused",
    ]);
  });

  it("says once why a file cannot be read, and nothing of one that is missing", async () => {
    const loop = path.join(scratchFolder(), "loop");
    symlinkSync(loop, loop);
    const entries = await entriesOf(async () => {
      assert.deepEqual(await namesInFolder(`${loop}-missing`), []);
      for (const file of [loop, loop, `${loop}-missing`]) assert.equal(await textIfPresent(file), undefined);
    });
    assert.deepEqual(entries, [`warning: Cannot read ${loop}: too many symbolic links encountered.`]);
  });

  it("has the requests that were slow, refused or failed, and no others", async () => {
    let now = 0;
    const requests = new RequestLog(new PassThrough(), () => now);
    const answer = (method: string, milliseconds: number, response: Partial<ResponseMessage>) => {
      requests.received({ jsonrpc: "2.0", id: 1, method, params: { textDocument: { uri: "file:///a.c" } } });
      now += milliseconds;
      return requests.write({ jsonrpc: "2.0", id: 1, ...response } as ResponseMessage);
    };
    const entries = await entriesOf(async () => {
      await answer("quick", 999, { result: null });
      await answer("slow", 1500, { result: null });
      await answer("workspace/executeCommand", 9000, { result: null });
      await answer("refused", 1, { result: { obstacle: { reason: "No such CPU." } } });
      await answer("cancelled", 1, { error: { code: LSPErrorCodes.RequestCancelled, message: "Cancelled." } });
      await answer("broken", 1, { error: { code: ErrorCodes.InternalError, message: "A bug." } });
    });
    assert.deepEqual(entries, [
      "info: Request slow for file:///a.c took 1.500 s",
      "warning: Request refused for file:///a.c was refused after T: No such CPU.",
      "error: Request broken for file:///a.c failed after T: A bug.",
    ]);
  });
});
