// A cluster in namespaces: the hosts login, node1 and node2 on a private network, with real sshd and real Slurm.
// Its one user has no Node.js on the PATH, and a home folder that the hosts share and that has another path outside.
import assert from "node:assert/strict";
import { execFile, execFileSync, spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { chmodSync, copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import path from "node:path";
import { repository, scratchFolder } from "../../support/programs";

const user = { name: "tester", id: 4242 };

export interface Outcome {
  status: number;
  stdout: string;
  stderr: string;
}

const slurmSettings = `ClusterName=test
SlurmctldHost=login
SlurmUser=root
StateSaveLocation=/run/cluster/state
SlurmdSpoolDir=/run/cluster/spool-%n
SlurmctldPidFile=/run/cluster/slurmctld.pid
SlurmdPidFile=/run/cluster/slurmd-%n.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/affinity
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SlurmdParameters=config_overrides
SchedulerParameters=sched_interval=1,batch_sched_delay=0
ReturnToService=2
KillWait=2
NodeName=node[1-2] CPUs=${availableParallelism()}
PartitionName=main Nodes=ALL Default=YES
PartitionName=closed Nodes=ALL State=DOWN
`;

const trustingSsh = "StrictHostKeyChecking no\nUserKnownHostsFile /dev/null\nLogLevel ERROR\n";

function layOut(folder: string): void {
  const write = (name: string, text: string) => writeFileSync(path.join(folder, name), text);
  for (const name of ["system/slurm", "system/state", "home/.ssh"])
    mkdirSync(path.join(folder, name), { recursive: true });
  const { name, id } = user;
  write("system/passwd", `${readFileSync("/etc/passwd", "utf8")}${name}:*:${id}:${id}::${Cluster.home}:/bin/bash\n`);
  write("system/group", `${readFileSync("/etc/group", "utf8")}${name}:x:${id}:\n`);
  write("system/hosts", "127.0.0.1 localhost\n10.77.0.10 login\n10.77.0.1 node1\n10.77.0.2 node2\n");
  write("system/slurm/slurm.conf", slurmSettings);
  write("home/.ssh/config", trustingSsh);
  for (const key of ["system/host_key", "home/.ssh/id_ed25519"])
    execFileSync("ssh-keygen", ["-q", "-t", "ed25519", "-N", "", "-f", path.join(folder, key)]);
  copyFileSync(path.join(folder, "home/.ssh/id_ed25519.pub"), path.join(folder, "home/.ssh/authorized_keys"));
  copyFileSync(path.join(folder, "home/.ssh/id_ed25519"), path.join(folder, "key"));
  chmodSync(path.join(folder, "key"), 0o600);
}

export class Cluster {
  /** These two are paths inside. The second is the command of this build. */
  static readonly home = `/home/${user.name}`;
  static readonly ridgeline = "/run/cluster/ridgeline";

  /** The user's home folder, as the test sees it. */
  readonly home: string;
  /** For `ssh -F`, from outside. The nodes are reached through login, as a jump host. */
  readonly sshConfig: string;

  private constructor(
    folder: string,
    private readonly namespaces: ChildProcess,
    private readonly init: string,
  ) {
    this.home = path.join(folder, "home");
    this.sshConfig = path.join(folder, "ssh_config");
    const relay = `process.stdin.pipe(require('net').connect(22,'10.77.0.10')).pipe(process.stdout)`;
    const hosts = `Host login\nProxyCommand nsenter -n -t ${init} ${process.execPath} -e "${relay}"\nHost node?\nProxyJump login\n`;
    writeFileSync(this.sshConfig, `User ${user.name}\nIdentityFile ${folder}/key\n${trustingSsh}${hosts}`);
    this.handOver();
  }

  static async start(): Promise<Cluster> {
    assert.equal(process.getuid?.(), 0, "The cluster's namespaces and daemons need root.");
    const folder = scratchFolder();
    layOut(folder);
    const script = [path.join(__dirname, "cluster/login.sh"), folder, path.join(repository, "dist"), process.execPath];
    const namespaces = spawn("unshare", ["-mnupif", "--mount-proc", "--kill-child", "bash", ...script], {
      env: { PATH: "/usr/sbin:/usr/bin:/sbin:/bin" },
      stdio: ["pipe", "pipe", "inherit"],
    });
    const [said] = await Promise.race([once(namespaces.stdout, "data"), once(namespaces, "exit")]);
    assert.equal(String(said), "ready\n", "The cluster did not come up.");
    const init = readFileSync(`/proc/${namespaces.pid}/task/${namespaces.pid}/children`, "utf8").trim();
    return new Cluster(folder, namespaces, init);
  }

  /** Writes a file below the home folder, as the user's own. Returns its path outside. */
  put(name: string, text: string | Buffer): string {
    const file = path.join(this.home, name);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, text);
    this.handOver();
    return file;
  }

  /** Runs a shell script on login, as the user, in the home folder. `ssh node1` and `srun` work from there. */
  run(script: string): Promise<Outcome> {
    const become = ["setpriv", `--reuid=${user.id}`, `--regid=${user.id}`, "--clear-groups", "--reset-env"];
    return this.enter([...become, "bash", "-c", `cd\n${script}`]);
  }

  asRoot(script: string): Promise<Outcome> {
    return this.enter(["bash", "-c", script]);
  }

  /** The command lines of the user's processes, on all hosts. */
  async processes(): Promise<string[]> {
    const { stdout } = await this.asRoot(`ps -u ${user.id} -o stat=,args= | grep -v ^Z`);
    return stdout.split("\n").filter(Boolean);
  }

  async stop(): Promise<void> {
    this.namespaces.stdin?.end();
    await once(this.namespaces, "exit");
  }

  /** Makes all of the home folder the user's own. */
  handOver(): void {
    execFileSync("chown", ["-R", `${user.id}:${user.id}`, this.home]);
  }

  private enter(argv: string[]): Promise<Outcome> {
    return new Promise((resolve) => {
      const child = execFile("nsenter", ["-m", "-n", "-u", "-p", "-i", "-t", this.init, ...argv], (_, stdout, stderr) =>
        resolve({ status: child.exitCode ?? -1, stdout, stderr }),
      );
      child.stdin?.end();
    });
  }
}
