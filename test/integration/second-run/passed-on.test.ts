// The program gets what a shell would have given it.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { effects } from "../../support/effects";
import { assertCounted } from "../../support/harmless-suite";
import { cliPath, runCli, scratchFolder, testEnvironment, writeTree } from "../../support/programs";

/** In the script, `$name` is "aé" in Latin-1. */
function inShell(script: string, cwd = scratchFolder()) {
  const start = `name=$(printf 'a\\351'); ridgeline() { "${process.execPath}" "${cliPath}" "$@"; }`;
  return spawnSync("bash", ["-c", `${start}; ${script}`], { cwd, env: testEnvironment(), encoding: "latin1" });
}

const commands = ["ridgeline run -g TIME --roofs off", "ridgeline pin -q -c N:0"];

describe("the caller's descriptors", () => {
  for (const command of commands) {
    it(`reach the program of ${command}, and none of Node's does`, () => {
      const cwd = writeTree(scratchFolder(), { input: "seven" });
      const program = `sh -c 'cat /dev/fd/7 >&3; ls /proc/self/fd >&3' 3>log 7<input 9< <(:)`;
      inShell(`${program}; mv log native; ${command} ${program}`, cwd);
      const [native, measured] = ["native", "log"].map((name) => readFileSync(path.join(cwd, name), "utf8"));
      assert.match(native, /^seven\n0\n/);
      assert.equal(measured, native);
    });
  }

  it("give the second run the same input", async () => {
    const cwd = writeTree(scratchFolder(), { size: "77" });
    const prefix = ["bash", "-c", '"$@" 7<size', "bash"];
    assertCounted((await runCli([effects(), "read", "/dev/fd/7"], { cwd, prefix })).run, 77);
  });
});

describe("bytes that are not UTF-8", () => {
  for (const command of commands) {
    it(`reach the program of ${command} in arguments and variables`, () => {
      const program = `sh -c 'printf "%s|" "$V" "$@"' sh "$name" $'\\xa9\\xff' é $'\\xf4\\x8f\\xbf\\xa9' ""`;
      const { stdout } = inShell(`V=b=$name ${command} ${program}`);
      assert.equal(stdout.split("\n")[0], "b=a\xe9|a\xe9|\xa9\xff|\xc3\xa9|\xf4\x8f\xbf\xa9||");
    });
  }

  it("reach the second run", () => {
    const { stderr, stdout } = inShell(
      `echo 1234 > $name; ridgeline run --details --roofs off ${effects()} read $name`,
    );
    assert.match(stdout + stderr, /1\.23 kFLOP +counted/);
  });

  it("are named as the cause where Ridgeline itself would have to use them", () => {
    const cwd = scratchFolder();
    assert.match(inShell("ridgeline run -o $name.json true", cwd).stderr, /a\\xe9\.json is not UTF-8/);
    assert.match(inShell("ridgeline run ./$name", cwd).stderr, /a\\xe9 is not UTF-8/);
    assert.match(inShell("mkdir $name; cd $name; ridgeline run true", cwd).stderr, /working directory .* is not UTF-8/);
    assert.equal(readdirSync(cwd).length, 1);
  });
});
