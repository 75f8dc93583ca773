import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { eventually } from "../../support/eventually";
import { machine, record, recordedRegion } from "../../support/local-runs";
import { compile, scratchFolder, startCli } from "../../support/programs";

const source = "test/programs/probe/regions.c";
const stubbornDaemon = "trap '' TERM; (setsid sleep 600 & echo $! started); sleep 600";

describe("the launcher", () => {
  it("names what is wrong with a program", async () => {
    const cwd = scratchFolder();
    writeFileSync(path.join(cwd, "text"), "");
    writeFileSync(path.join(cwd, "my-script"), "#!/no/such/shell\n", { mode: 0o755 });
    const messages = {
      "./absent": /"\.\/absent" was not found\./,
      "my-script": /not found on PATH\. Write \.\/my-script/,
      "./my-script": /interpreter/,
      "./text": /chmod/,
      "./": /is a directory/,
    };
    for (const [program, message] of Object.entries(messages)) {
      await assert.rejects(record([program], { cwd }), { name: "Problem", message });
    }
    await assert.rejects(record(["true"], { cwd: path.join(cwd, "absent") }), /working directory/);
    await assert.rejects(record(["true"], { pins: "99999" }), /there is no CPU 99999/);
  });

  it("measures a static program as a whole", async () => {
    const run = await record([compile(source, { flags: ["-static", "-w"] }), "work"]);
    assert.match(run.unprobed?.reason ?? "", /statically linked/);
    assert.ok((run.total.readings["page-faults"]?.value ?? 0) >= 1000);
  });

  it("tells a process that had no room for its journal from one that was killed before it wrote any", async () => {
    const faultsAfter = async (script: string) =>
      (await record(["sh", "-c", script])).processes.flatMap(({ faults }) => faults.map(({ reason }) => reason));
    assert.deepEqual(await faultsAfter("ulimit -f 1; /bin/true"), [
      "The probe could not write its file for a process.",
    ]);
    assert.deepEqual(
      await faultsAfter('touch "$RIDGELINE_RUN/9-1.journal"; truncate -s 64K "$RIDGELINE_RUN/9-2.journal"'),
      [],
    );
  });

  it("keeps the user's preloads, and preloads nothing into builds", async () => {
    const command = { argv: ["printenv", "LD_PRELOAD"], cwd: scratchFolder(), env: { LD_PRELOAD: "libm.so.6" } };
    assert.match((await record(command.argv, { env: command.env })).output, /libridgeline\.so:libm\.so\.6\n$/);
    let output = "";
    await machine.exec(command, { input: "none", output: (text) => (output += text) });
    assert.equal(output, "libm.so.6\n");
  });

  it("keeps the results of a cancelled run", async () => {
    const program = compile(source, { flags: ["-fopenmp", "-pthread"] });
    const run = await record([program, "work", "wait"], { cancelOn: "waiting" });
    assert.equal(run.exit.signal, "SIGTERM");
    assert.equal(recordedRegion(run, "work").tallies[0]?.calls, 1);
  });

  it("ends a daemon that ignores SIGTERM when cancelled", async () => {
    const run = await record(["sh", "-c", stubbornDaemon], { cancelOn: "started" });
    assert.equal(run.exit.signal, "SIGKILL");
    assert.equal(existsSync(`/proc/${String(parseInt(run.output))}/stat`), false);
  });

  it("does not wait for a daemon that is to be kept, and holds the output open", async () => {
    const run = await record(["sh", "-c", "sleep 600 & echo $!"], { env: { RIDGELINE_KEEP_DAEMONS: "1" } });
    assert.ok(process.kill(parseInt(run.output)));
  });

  it("ends the tree and removes its files when its parent is killed", async () => {
    const temporary = scratchFolder();
    const { child: parent } = startCli(["run", "--counting", "off", "--", "sh", "-c", stubbornDaemon], {
      env: { TMPDIR: temporary },
    });
    const daemon = parseInt(String(await once(parent.stdout ?? assert.fail(), "data")));
    assert.ok(existsSync(`/proc/${String(daemon)}`));
    parent.kill("SIGKILL");
    // The files can go before the program's time of grace is over.
    await eventually(() =>
      assert.deepEqual([readdirSync(temporary), existsSync(`/proc/${String(daemon)}`)], [[], false]),
    );
  });
});
