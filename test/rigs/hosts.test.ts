// Hosts behind real sshd and real Slurm, through the language server and the command line.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, utimesSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import type { BenchView, PinSettings } from "../../server/lsp/protocol";
import type { HostSettings } from "../../server/model/host";
import type { Run } from "../../server/model/run";
import { eventually } from "../support/eventually";
import { awkwardWords, flops, stallingProgram, tellingProgram } from "../support/hosts";
import { LanguageClient } from "../support/language-client";
import { markedProgram } from "../support/samples/marked-source";
import { cli, regionNamed, runCli, scratchFolder, startCli, valueOf, writeTree } from "../support/programs";
import { logged } from "../support/reruns";
import { Cluster } from "./support/cluster";

describe("hosts", function () {
  this.timeout(120_000);
  let cluster: Cluster;
  let client: LanguageClient | undefined;
  let count = 0;

  before(async () => {
    cluster = await Cluster.start();
    cluster.put(".bash_profile", 'echo "Welcome!"; module() { export GREETING="$2"; }; export -f module\n');
  });
  after(() => cluster.stop());
  afterEach("nothing is left behind", async () => {
    await client?.stop();
    client = undefined;
    await nothingRuns();
    const { stdout } = await cluster.run("for host in login node1 node2; do ssh $host ls /tmp; done");
    assert.doesNotMatch(stdout, /ridgeline/);
  });

  const jobs = async () => (await cluster.run("squeue --noheader --format='%T %P %l'")).stdout.trim();
  const nothingRuns = () =>
    eventually(async () => assert.deepEqual([await jobs(), await cluster.processes()], ["", []]), 15);
  const ssh = (host: string): HostSettings => ({ ssh: host, sshOptions: ["-F", cluster.sshConfig] });

  /** A project on the shared file system, which has another path there. */
  function project(host: HostSettings, settings: object = {}): string {
    const name = `my project ${++count}`;
    const hosts = { far: { folder: `~/${name}`, ...host } };
    cluster.put(`${name}/ridgeline.json`, JSON.stringify({ hosts, host: "far", roofs: "off", ...settings }));
    cluster.put(`${name}/stall.c`, stallingProgram);
    return path.dirname(cluster.put(`${name}/a.c`, tellingProgram));
  }

  async function edit(host: HostSettings, settings?: object) {
    const editor = (client = await LanguageClient.start(project(host, settings)));
    const uri = (name: string) => pathToFileURL(path.join(editor.folder, name)).href;
    /** Resolves once the timed pass is stored and the counting pass is under way. */
    const stall = async () => {
      const running = editor.run(uri("stall.c"));
      await eventually(() => assert.match(logged(editor.folder), /waiting/, editor.log), 30);
      return { running };
    };
    const measure = async () => assertCounted(await editor.run(uri("a.c")), editor.log);
    return { editor, uri, stall, measure };
  }

  function assertCounted(run: Run | null, log: string): Run {
    assert.ok(run, log);
    assert.equal(valueOf(regionNamed(run, "sum"), "flops"), flops);
    return run;
  }

  describe("over ssh", () => {
    it("installs the server on first use, behind a jump host, for an account without Node.js", async () => {
      assert.notEqual((await cluster.run("ssh node1 'bash -lc \"node --version\"'")).status, 0);
      const { editor, uri, measure } = await edit({ ...ssh("node1"), setup: ["module load gcc/14"] });
      const run = await measure();
      assert.equal(run.topology.hostName, "node1");
      assert.match(editor.log, /in \/home\/tester\/my project \d+\ngreeting gcc\/14/);
      assert.deepEqual(
        editor.hostStates.map(({ activity }) => activity),
        ["connecting", "installing", "connected"],
      );
      await editor.show(uri("a.c"), tellingProgram);
      assert.match(await editor.lenses(uri("a.c")), /^4: .*FLOP\/s/m);
      assert.ok(run.lines?.source.some(({ file, text }) => file === path.join(editor.folder, "a.c") && text));
    });

    it("has the topology, groups, benchmarks, roofs, timeline and doctor of the host", async () => {
      const { editor, uri } = await edit(ssh("node2"), { pins: "0" });
      const place = { uri: uri("a.c") };
      assert.match(
        JSON.stringify(await editor.ask("ridgeline/topology", { ...place, width: 600, withValues: false })),
        /node2/,
      );
      assert.ok(!editor.hostStates.some(({ activity }) => activity === "installing"));
      assert.match(JSON.stringify(await editor.ask("ridgeline/groups", place)), /FLOPS_DP/);
      const bench = { ...place, kernel: "copy", workgroups: ["N:16kB:1"], width: 600 };
      assert.match(JSON.stringify((await editor.ask<BenchView>("ridgeline/bench", bench)).tables), /GB\/s/);
      await editor.ask("ridgeline/measureRoofs", place);
      assert.match(
        JSON.stringify(await editor.ask("ridgeline/roofline", { ...place, width: 600, height: 400 })),
        /on node2/,
      );
      assert.match(await editor.ask<string>("ridgeline/doctor", place), /^# node2[^]*✓ \*\*Counting engine/);
      const run = await editor.execute("ridgeline.run", { ...place, timeline: "1ms" });
      assert.ok((run?.timeline?.times.length ?? 0) > 1, editor.log);
    });

    it("builds a changed source again, though it is older than the host's build and there is a stale build here", async () => {
      const hosts = { far: { ...ssh("login"), folder: "~/dates", copy: true } };
      const settings = { hosts, host: "far", build: "make", program: "sh", arguments: ["built"], counting: "off" };
      const files = {
        "ridgeline.json": JSON.stringify(settings),
        Makefile: "built: a.c\n\tcp a.c built",
        built: "echo stale",
      };
      const cwd = writeTree(scratchFolder(), files);
      utimesSync(path.join(cwd, "built"), 9e8, 9e8);
      for (const [index, word] of ["first", "other"].entries()) {
        writeTree(cwd, { "a.c": `echo ${word}` });
        utimesSync(path.join(cwd, "a.c"), 1e9 + index, 1e9 + index);
        assert.match((await cli(["run"], { cwd })).stdout, new RegExp(`^${word}$`, "m"));
      }
    });

    it("copies a project with rsync, configures it there, and puts a build's error on the line here", async () => {
      const cwd = scratchFolder();
      const folder = `~/-${awkwardWords.join().replace(/[;\\]/g, "")}`;
      const write = (name: string, text: string) => writeFileSync(path.join(cwd, name), text);
      write(
        "ridgeline.json",
        JSON.stringify({ hosts: { far: { ...ssh("login"), folder, copy: true } }, roofs: "off" }),
      );
      write("a.c", tellingProgram);
      const { run, stdout } = await runCli(["--host", "far", "a.c", ...awkwardWords], { cwd });
      assert.ok(stdout.includes(awkwardWords.map((word) => `argument <${word}>`).join("\n")), stdout);
      assert.deepEqual(regionNamed(run, "sum").sites, [{ file: path.join(cwd, "a.c"), line: 4 }]);
      assert.equal((await cluster.run("find . -name made")).stdout, "");

      const settings = { hosts: { far: { ...ssh("login"), folder: "~/copy", copy: true } }, host: "far", roofs: "off" };
      write("ridgeline.json", JSON.stringify(settings));
      write("CMakeLists.txt", "cmake_minimum_required(VERSION 3.20)\nproject(a C)\nadd_executable(a a.c)\n");
      assert.match((await cli(["configure"], { cwd })).stderr, /now builds a with/);
      write("a.c", markedProgram("nonsense;"));
      assert.ok((await cli(["run"], { cwd })).stderr.includes(`The build failed: ${cwd}/a.c:3:`));
    });

    for (const name of ["-oProxyCommand=touch made", "$(touch made)", "a b"]) {
      it(`gives ssh the name ${name} as a name`, async () => {
        const cwd = project({ ssh: name, sshOptions: ["-F", "/dev/null", "-o", "ProxyCommand=false"] });
        assert.match((await cli(["topology"], { cwd })).stderr, /ssh did not get to far/);
        assert.ok(!existsSync(path.join(cwd, "made")));
      });
    }

    it("keeps what was measured at Ctrl-C", async () => {
      const cwd = project(ssh("login"));
      const { child, done } = startCli(["run", "stall.c"], { cwd });
      await eventually(() => assert.match(logged(cwd), /waiting/));
      child.kill("SIGINT");
      const { status, stdout } = await done;
      assert.equal(status, 130);
      assert.match(stdout, /counting pass was cancelled/);
    });

    const losses: [string, (editor: LanguageClient) => unknown, RegExp][] = [
      [
        "a dropped connection",
        ({ server }) => execFileSync("pkill", ["-KILL", "-P", String(server.pid)]),
        /connection to far was lost/,
      ],
      ["a killed server", () => cluster.asRoot("pkill -KILL -f 'serve --stdi[o]'"), /its server was killed/],
    ];
    for (const [name, strike, message] of losses) {
      it(`survives ${name}`, async () => {
        const { editor, stall, measure } = await edit(ssh("login"));
        const { running } = await stall();
        await strike(editor);
        assert.equal((await running)?.regions[0]?.calls, 1);
        assert.match(editor.messages.join(), message);
        await nothingRuns();
        await measure();
        assert.equal(
          readdirSync(path.join(editor.folder, ".ridgeline/runs")).filter((each) => each.endsWith(".json")).length,
          2,
        );
      });
    }
  });

  describe("in Slurm", () => {
    const slurm = (settings: HostSettings["slurm"] = {}): HostSettings => ({ ...ssh("login"), slurm: settings });

    it("keeps one allocation for its runs, leaves its CPUs to other steps, and releases it when idle", async () => {
      const host = { ...slurm({ partition: "main", account: "a b", time: "7", idle: "4s" }), setup: ["module load x"] };
      const { editor, uri, measure } = await edit(host);
      const topology = () => editor.ask("ridgeline/topology", { uri: uri("a.c"), width: 600, withValues: false });
      const { topology: node } = await measure();
      assert.match(node.hostName, /^node/);
      assert.equal(node.allowedCpus.length, availableParallelism());
      assert.match(editor.log, /greeting x/);
      await measure();
      await topology();
      assert.equal(await jobs(), "RUNNING main 7:00");
      const step = `srun --immediate=2 --jobid=$(squeue -h -o %A) --ntasks=${availableParallelism()} true`;
      assert.equal((await cluster.run(step)).status, 0);

      await nothingRuns();
      const { host: state } = await editor.ask<PinSettings>("ridgeline/pinSettings", { uri: uri("a.c") });
      assert.match(state?.detail ?? "", /Job \d+ on far was released, since it was idle/);
      await topology();
      assert.equal(await jobs(), "", "a panel that redraws itself asks for no job");
      await measure();
    });

    it("builds on the login node if told to, and sees only the job's CPUs", async () => {
      // The build outlasts the job's patience.
      const settings = { build: 'sleep 5; hostname >built-on && eval "cc a.c $RIDGELINE_FLAGS"', program: "./a.out" };
      const { editor, measure } = await edit({ ...slurm({ cpus: 1, idle: "3s" }), buildOn: "login" }, settings);
      const { topology } = await measure();
      assert.equal(topology.allowedCpus.length, 1);
      assert.match(topology.hostName, /^node/);
      assert.equal(execFileSync("cat", ["built-on"], { cwd: editor.folder }).toString(), "login\n");
    });

    it("asks for no job to show a roofline without a run", async () => {
      const { editor, uri } = await edit(slurm());
      await editor.ask("ridgeline/roofline", { uri: uri("a.c"), width: 600, height: 400 });
      assert.deepEqual(editor.hostStates, []);
    });

    it("uses an existing job by its name, and leaves it running", async () => {
      const cwd = project(slurm({ job: "my job" }));
      assert.match((await cli(["topology"], { cwd })).stderr, /You have no running job "my job"/);
      await cluster.run("sbatch --job-name='my job' --nodelist=node2 --exclusive --wrap 'srun sleep 600'");
      await eventually(async () => assert.match(await jobs(), /RUNNING/));
      const { run, stderr } = await runCli(["a.c"], { cwd });
      assert.equal(assertCounted(run, stderr).topology.hostName, "node2");
      assert.match(await jobs(), /RUNNING/);
      await cluster.run("scancel --me");
    });

    it("works from the login node itself, out of the headless archive", async () => {
      const name = path.basename(project({ slurm: {}, folder: undefined }));
      const script = `cp -r "$(ls -d .cache/ridgeline/servers/* | head -n 1)" own; cd '${name}'; ../own/bin/ridgeline run --details a.c`;
      const { stdout, stderr } = await cluster.run(script);
      assert.match(stderr, /far: connected \(job \d+ on node\d\)/);
      assert.match(stdout, /2\.00 MFLOP/);
    });

    it("passes on Slurm's refusal", async () => {
      assert.match((await cli(["topology"], { cwd: project(slurm({ partition: "no" })) })).stderr, /invalid partition/);
    });

    const waits: [string, (editor: LanguageClient) => unknown, RegExp][] = [
      ["the user cancels", (editor) => editor.execute("ridgeline.cancel"), /The wait for job \d+ on far was cancelled/],
      ["scancel ends it", () => cluster.run("scancel --me"), /Job \d+ on far was cancelled/],
      [
        "the connection drops",
        ({ server }) => execFileSync("pkill", ["-KILL", "-P", String(server.pid)]),
        /connection to far was lost/,
      ],
    ];
    for (const [name, strike, message] of waits) {
      it(`waits in the queue until ${name}`, async () => {
        const { editor, uri } = await edit(slurm({ partition: "closed" }));
        await editor.show(uri("a.c"), tellingProgram);
        const running = editor.run(uri("a.c"));
        await eventually(async () => assert.match(await editor.lenses(uri("a.c")), /Waiting in queue/), 20);
        assert.match(await jobs(), /PENDING/);
        await strike(editor);
        assert.equal(await running, null);
        assert.match(editor.messages.join(), message);
        await nothingRuns();
      });
    }

    it("releases the job when the editor is killed", async () => {
      const { editor, stall } = await edit(slurm());
      (await stall()).running.catch(() => undefined);
      editor.server.kill("SIGKILL");
      await nothingRuns();
    });

    it("says that the server was killed", async () => {
      const { editor, stall } = await edit(slurm());
      const { running } = await stall();
      await cluster.asRoot("pkill -KILL -f 'ridgeline.js serv[e]'");
      assert.equal((await running)?.counting, "failed");
      assert.match(editor.messages.join(), /The server on far exited[^]*Killed/);
    });

    it("says that the job expired, keeps the timed run, and asks for another job", async () => {
      // The limit of auto could end the counting pass before Slurm does.
      const { editor, stall, measure } = await edit(slurm({ time: "5" }), { counting: "flops" });
      const { running } = await stall();
      // Slurm looks at the limits every 30 seconds.
      await cluster.asRoot("scontrol update JobId=$(squeue -h -o %A) EndTime=now+2seconds");
      assert.equal((await running)?.regions[0]?.calls, 1);
      assert.match(editor.messages.join(), /Job \d+ on far reached its time limit/);
      await nothingRuns();
      await measure();
    });
  });
});
