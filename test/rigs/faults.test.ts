// Whatever goes wrong: a clear message, no stray process or temporary file, and no stored run lost.
import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { RunView } from "../../server/lsp/protocol";
import type { Run } from "../../server/model/run";
import { eventually } from "../support/eventually";
import { LanguageClient } from "../support/language-client";
import { jobProgram, openMpiEnvironment } from "../support/mpi";
import { descendantNamed } from "../support/processes";
import {
  cliPath,
  compile,
  readRun,
  regionNamed,
  repository,
  scratchFolder,
  startCli,
  testEnvironment,
  valueOf,
} from "../support/programs";
import { logged } from "../support/reruns";
import { canBecomeStranger, runAsStranger, strangersFolder } from "./support/stranger";

const source = "test/programs/unruly.c";
const unruly = () => compile(source);
const runsOf = (cwd: string) => path.join(cwd, ".ridgeline/runs");
const earlierName = "20200101T000000000Z-000000.json";

function environmentOf(pid: string): string {
  try {
    return fs.readFileSync(`/proc/${pid}/environ`, "latin1");
  } catch {
    return "";
  }
}

describe("faults", () => {
  let earlier: string;
  let cwd: string;
  /** It also marks every process of the case. */
  let TMPDIR: string;
  let client: LanguageClient | undefined;

  const start = (args: string[], env = {}) => startCli(args, { cwd, env: { TMPDIR, ...env } });
  const run = (...args: string[]) => start(["run", "--roofs", "off", ...args]);
  const stored = (): Run[] =>
    fs
      .readdirSync(runsOf(cwd))
      .filter((name) => name.endsWith(".json") && name !== earlierName)
      .sort()
      .map((name) => readRun(path.join(runsOf(cwd), name)));
  const drafts = () =>
    fs
      .readdirSync(cwd, { recursive: true, encoding: "utf8" })
      .filter((name) => /\.tmp$|\/(?:job|scratch|sandbox)-/.test(name));
  const processes = () =>
    fs.readdirSync("/proc").filter((pid) => /^\d+$/.test(pid) && environmentOf(pid).includes(`TMPDIR=${TMPDIR}`));

  /** Until the program and its child both wait, in the timed pass (0) or the counting pass (1). */
  const waiting = (pass = 0) =>
    eventually(() => {
      const said = pass === 0 ? fs.readFileSync(path.join(cwd, "waiting"), "utf8") : logged(cwd);
      assert.equal(said, "waiting\nwaiting\n");
    });

  function keepEarlierRun(folder: string): void {
    cwd = folder;
    fs.mkdirSync(runsOf(cwd), { recursive: true });
    fs.writeFileSync(path.join(runsOf(cwd), earlierName), earlier);
  }

  async function serve(...args: string[]): Promise<{ server: LanguageClient; uri: string }> {
    client = await LanguageClient.start(cwd, { TMPDIR });
    return {
      server: client,
      uri: client.save("ridgeline.json", JSON.stringify({ program: unruly(), arguments: args, roofs: "off" })),
    };
  }

  async function assertTidy(): Promise<void> {
    await client?.stop();
    client = undefined;
    await eventually(() => assert.deepEqual([processes(), fs.readdirSync(TMPDIR), drafts()], [[], [], []]), 20);
    assert.equal(fs.readFileSync(path.join(runsOf(cwd), earlierName), "utf8"), earlier);
  }

  before(async () => {
    const folder = scratchFolder();
    await startCli(["run", "--counting", "off", "-o", "a.json", unruly()], { cwd: folder }).done;
    earlier = fs.readFileSync(path.join(folder, "a.json"), "utf8");
  });
  beforeEach(() => {
    keepEarlierRun(scratchFolder());
    TMPDIR = scratchFolder();
  });
  afterEach(() => {
    client = undefined;
    for (const pid of processes()) spawnSync("kill", ["-9", pid]);
  });

  /** A case that ends with the check that all have in common. */
  function tidily(title: string, body: () => Promise<void>): void {
    it(title, () => body().then(assertTidy));
  }

  describe("kill -9", () => {
    for (const [pass, name] of ["timed", "counting"].entries()) {
      tidily(`of the program in the ${name} pass keeps its completed calls`, async () => {
        const { child, done } = run(unruly(), "stay", String(pass));
        await waiting(pass);
        process.kill(
          descendantNamed("unruly", child.pid ?? NaN) ?? assert.fail("The program is not running."),
          "SIGKILL",
        );
        const { status, stdout } = await done;
        assert.equal(status, pass === 0 ? 137 : 0);
        assert.match(stdout, /was ended by SIGKILL/);
        assert.equal(regionNamed(stored()[0], "before").calls, 1);
      });

      tidily(`of the command in the ${name} pass`, async () => {
        const { child } = run(unruly(), "stay", String(pass));
        await waiting(pass);
        child.kill("SIGKILL");
        assert.equal(stored().length, pass);
      });

      tidily(`of the server in the ${name} pass`, async () => {
        const { server, uri } = await serve("stay", String(pass));
        server.run(uri).catch(() => undefined);
        await waiting(pass);
        server.server.kill("SIGKILL");
        assert.equal(stored().length, pass);
      });
    }

    tidily("of the command at moments all through a build and its run", async () => {
      fs.copyFileSync(path.join(repository, source), path.join(cwd, "a.c"));
      const began = Date.now();
      assert.equal((await run("-o", "out.json", "a.c").done).status, 0);
      const whole = Date.now() - began;
      for (let tenth = 3; tenth < 10; tenth++) {
        const { child, done } = run("-o", "out.json", "a.c");
        await sleep((whole * tenth) / 10);
        child.kill("SIGKILL");
        await done;
        for (const each of [...stored(), readRun(path.join(cwd, "out.json"))]) assert.equal(each.regions.length, 2);
      }
    });

    tidily("in the middle of replacing a file", async () => {
      const script = `
        function* pieces() { yield "half"; process.kill(process.pid, "SIGKILL"); }
        require("./server/workspace/store/store.ts").replaceFile(process.argv[1], pieces());`;
      const argv = ["--require", "tsx/cjs", "-e", script, path.join(runsOf(cwd), earlierName)];
      const writer = spawn(process.execPath, argv, { cwd: repository, stdio: "inherit" });
      assert.deepEqual(await once(writer, "exit"), [null, "SIGKILL"]);
    });

    for (const mpi of ["openmpi", "mpich"] as const) {
      tidily(`of the command in a job of ${mpi}`, async () => {
        const { child } = start(["mpirun", "-mpi", mpi, "-np", "2", jobProgram(mpi), "hangs"], openMpiEnvironment);
        await once(child.stdout ?? child, "data");
        assert.equal(drafts().filter((name) => /job-\w+$/.test(name)).length, 1);
        child.kill("SIGKILL");
      });
    }
  });

  describe("a program that", () => {
    const logs = () =>
      fs
        .readdirSync(runsOf(cwd))
        .filter((name) => name.endsWith(".log"))
        .map((name) => fs.readFileSync(path.join(runsOf(cwd), name), "utf8"));

    tidily("prints 1 GB leaves a log of its start and its end", async () => {
      const argv = [cliPath, "run", "--roofs", "off", unruly(), "flood", "1000"];
      const child = spawn(process.execPath, argv, { cwd, env: testEnvironment({ TMPDIR }), stdio: "ignore" });
      assert.deepEqual(await once(child, "exit"), [0, null]);
      const [log] = logs();
      assert.ok(log.length < 1.1e6, `${log.length} characters`);
      assert.match(log.slice(-30_000), /\[998980011 characters left out\][^]*last words\n$/);
      assert.equal(stored()[0].counting, "done");
    });

    tidily("prints 1 GB does not swell the server", async () => {
      const { server, uri } = await serve("flood", "1000");
      assert.equal((await server.run(uri))?.counting, "done");
      const peak = /VmHWM:\s*(\d+)/.exec(fs.readFileSync(`/proc/${String(server.server.pid)}/status`, "utf8"))?.[1];
      assert.ok(Number(peak) < 400_000, `${String(peak)} kB`);
    });

    tidily("reads standard input gets none of the server's", async () => {
      const { server, uri } = await serve("read");
      assert.equal((await server.run(uri))?.counting, "done");
      assert.match(server.log, /^read -1$/m);
    });

    tidily("closes all descriptors is measured and counted", async () => {
      assert.equal((await run(unruly(), "close").done).status, 0);
      assert.equal(valueOf(regionNamed(stored()[0], "after"), "flops"), 1000);
    });

    tidily("daemonises is told that its daemon was ended", async () => {
      assert.match((await run(unruly(), "daemon").done).stderr, /left processes running, which were ended/);
      assert.equal(valueOf(regionNamed(stored()[0], "after"), "flops"), 1000);
      const { server, uri } = await serve("daemon");
      await server.run(uri);
      assert.match(server.log, /left processes running, which were ended/);
    });

    it("daemonises under `pin` keeps its daemon", async () => {
      const { child } = start(["pin", "-c", "N:0", "sh", "-c", "sleep 100 & echo $! >daemon"]);
      await once(child, "exit");
      assert.ok(processes().includes(fs.readFileSync(path.join(cwd, "daemon"), "utf8").trim()));
    });

    tidily("is outlived by a child has no counts for work that its time leaves out", async () => {
      await run("sh", "-c", "(while kill -0 $$; do sleep 0.05; done; sleep 0.3) 2>/dev/null &").done;
      const { flops } = stored()[0].regions[0].metrics;
      assert.match(flops.value === null ? flops.reason : "", /outlived the program/);
    });

    const scribbles = { zeros: ["0", "0"], ones: ["8", "255"], noise: ["1200", "-1"] };
    for (const [name, args] of Object.entries(scribbles)) {
      tidily(`writes ${name} over the probe's file gets a warning, and no false counts`, async () => {
        const { status, stdout } = await run("--details", unruly(), "scribble", ...args).done;
        assert.equal(status, 0);
        assert.match(stdout, /The probe's file is damaged/);
        assert.doesNotMatch(stdout, /no FLOPs/);
        assert.doesNotMatch(JSON.stringify(stored().flatMap(({ findings }) => findings)), /no-markers/);
      });
    }
  });

  tidily("two runs of one file at once each count their own build", async () => {
    const text = fs.readFileSync(path.join(repository, source), "utf8");
    const gate = 'fclose(fopen("waiting", "a")); while (access("go", F_OK) != 0) usleep(10000); work("before");';
    fs.writeFileSync(path.join(cwd, "a.c"), text.replace('work("before");', gate));
    const first = run("a.c").done;
    await eventually(() => fs.statSync(path.join(cwd, "waiting")));
    const { server } = await serve();
    server.save("ridgeline.json", '{ "roofs": "off" }');
    await server.run(server.save("a.c", text.replace("i < 1000", "i < 3000")));
    server.save("go", "");
    assert.equal((await first).status, 0);
    assert.deepEqual(
      stored().map((each) => valueOf(regionNamed(each, "after"), "flops")),
      [1000, 3000],
    );
  });

  describe("a stored run that is", () => {
    const cases: [string, (text: string) => string, RegExp][] = [
      ["truncated", (text) => text.slice(0, text.length / 2), /is damaged, or is not JSON/],
      ["corrupt", (text) => text.replace('"calls":1', '"calls":"x"'), /is damaged at regions\.0\.calls/],
      ["of a newer format", (text) => text.replace('"format": 1', '"format": 99'), /has format 99.*Update Ridgeline/s],
    ];
    for (const [name, spoil, message] of cases) {
      tidily(`${name} is named, is kept, and hides no other`, async () => {
        const file = path.join(runsOf(cwd), "20210101T000000000Z-000000.json");
        fs.writeFileSync(file, spoil(earlier));
        for (const [command, expected] of [
          ["report", 1],
          ["runs", 0],
        ] as const) {
          const { status, stderr } = await start([command]).done;
          assert.equal(status, expected);
          assert.match(stderr, message);
        }
        const { server, uri } = await serve();
        assert.equal((await server.run(uri))?.counting, "done");
        assert.equal((await server.ask<RunView[]>("ridgeline/runs")).length, 2);
        assert.match(server.log, message);
        assert.equal(fs.readFileSync(file, "utf8"), spoil(earlier));
      });
    }
  });

  describe("without room or rights", () => {
    let disk: string | undefined;

    function smallDisk(): string {
      disk = scratchFolder();
      execFileSync("mount", ["-t", "tmpfs", "-o", "size=256k", "small", disk]);
      return disk;
    }
    const fill = (folder: string) =>
      assert.throws(() => fs.writeFileSync(path.join(folder, "filler"), Buffer.alloc(1e6)), /ENOSPC/);

    before(function () {
      if (!canBecomeStranger) this.skip();
    });
    afterEach(() => {
      if (disk !== undefined) execFileSync("umount", ["--lazy", disk]);
      disk = undefined;
    });

    tidily("a full workspace still shows the results, and keeps the old output file", async () => {
      keepEarlierRun(smallDisk());
      fs.writeFileSync(path.join(cwd, "out.json"), earlier);
      const { server, uri } = await serve();
      fill(cwd);
      const { status, stdout, stderr } = await run("--details", "-o", "out.json", unruly()).done;
      assert.equal(status, 1);
      assert.match(stdout, /^after: .*FLOP/m);
      assert.match(stderr, /not stored in .*no space left[^]*Cannot write out.json: no space left/);
      assert.equal(fs.readFileSync(path.join(cwd, "out.json"), "utf8"), earlier);
      assert.equal((await server.run(uri))?.counting, "done");
      assert.match(server.log, /not stored in .*no space left/);

      fs.rmSync(path.join(cwd, "filler"));
      await server.run(uri);
      assert.equal(fs.readFileSync(path.join(cwd, ".ridgeline/.gitignore"), "utf8"), "*\n");
    });

    tidily("a full TMPDIR is named", async () => {
      TMPDIR = smallDisk();
      fill(TMPDIR);
      const { status, stderr } = await run(unruly()).done;
      assert.equal(status, 1);
      assert.match(stderr, /no space left[^]*TMPDIR/i);
      const { server, uri } = await serve();
      assert.equal(await server.run(uri), null);
      assert.match(server.messages.join(), /no space left[^]*TMPDIR/i);
      fs.rmSync(path.join(TMPDIR, "filler"));
    });

    tidily("a read-only workspace runs a program from the editor, and says why it builds none", async () => {
      keepEarlierRun(smallDisk());
      const { server, uri } = await serve();
      const file = server.save("a.c", "int main(void) {}");
      execFileSync("mount", ["-o", "remount,ro", cwd]);
      assert.equal((await server.run(uri))?.counting, "done");
      assert.match(server.log, /not stored in .*read-only file system/);
      execFileSync("mount", ["-o", "remount,rw", cwd]);
      server.save("ridgeline.json", "{}");
      execFileSync("mount", ["-o", "remount,ro", cwd]);
      assert.equal(await server.run(file), null);
      assert.match(server.messages.join(), /Cannot create .*Copy the project/);
    });

    it("another user's workspace still shows the results", async () => {
      TMPDIR = strangersFolder();
      fs.chmodSync(cwd, 0o755);
      fs.copyFileSync(unruly(), path.join(cwd, "unruly"));
      fs.cpSync(path.dirname(cliPath), path.join(cwd, "dist"), {
        recursive: true,
        filter: (file) => !/headless|\.map$/.test(file),
      });
      fs.copyFileSync(process.execPath, path.join(cwd, "node"));
      const printed = runAsStranger("./node dist/ridgeline.js run --details --roofs off ./unruly 2>&1", {
        env: { HOME: cwd, PATH: "/usr/bin:/bin", TMPDIR },
      });
      assert.match(printed, /not stored in .*permission denied[^]*^after: .*FLOP/m);
      await assertTidy();
    });
  });
});
