// A QEMU guest that runs shell commands as root, with a real kernel and no network.
import assert from "node:assert/strict";
import { execFileSync, spawn, type ChildProcessWithoutNullStreams } from "node:child_process";
import { chmodSync, copyFileSync, mkdirSync, readdirSync } from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline";
import { fetchGuestSystem } from "../../../scripts/setup/guest-system.mjs";
import { scratchFolder } from "../../support/programs";

export interface Hardware {
  /** Debian's name, such as amd64. */
  architecture: string;
  /** QEMU's program, and its options for the machine, the CPUs and the memory. */
  qemu: string[];
  /** The kernel's name for the first serial port. */
  console: string;
  /** The folder that becomes the guest's root. It is read-only there, apart from a fresh /run. */
  root: string;
}

interface GuestResult {
  status: number;
  stdout: string;
  stderr: string;
}

/** In the order of their dependencies. One that a kernel lacks is built into it. */
const modules =
  "virtio_ring virtio virtio_pci_legacy_dev virtio_pci_modern_dev virtio_pci netfs fscache 9pnet 9pnet_virtio 9p".split(
    " ",
  );

/**
 * QEMU translates code once for each address, and empties its TLB whenever the page tables change. Random addresses and
 * page-table isolation would have it do both all the time.
 */
const kernelOptions = "loglevel=1 panic=-1 norandmaps mitigations=off";

function bootFiles(system: string): { kernel: string; initrd: string } {
  const files = readdirSync(system, { recursive: true, encoding: "utf8" }).map((file) => path.join(system, file));
  const find = (pattern: RegExp) => files.find((file) => pattern.test(file));
  const [kernel, busybox] = [find(/\/boot\/vmlinuz/), find(/\/bin\/busybox$/)];
  if (kernel === undefined || busybox === undefined)
    throw new Error(`${system} is incomplete. Remove it and try again.`);

  const tree = scratchFolder();
  mkdirSync(path.join(tree, "modules"));
  copyFileSync(busybox, path.join(tree, "busybox"));
  copyFileSync(path.join(__dirname, "init.sh"), path.join(tree, "init"));
  chmodSync(path.join(tree, "init"), 0o755);
  for (const [index, name] of modules.entries()) {
    const file = find(new RegExp(`/${name}\\.ko(\\.xz)?$`));
    if (file) copyFileSync(file, path.join(tree, "modules", `${100 + index}-${path.basename(file)}`));
  }
  const initrd = path.join(scratchFolder(), "initrd");
  execFileSync("sh", ["-c", 'find . | cpio --quiet -o -H newc > "$0"', initrd], { cwd: tree });
  return { kernel, initrd };
}

export class Guest {
  private readonly lines: AsyncIterator<string>;
  /** All that was no answer: the kernel's and QEMU's messages. */
  private log = "";
  private lastAnswer: Promise<GuestResult>;

  private constructor(private readonly qemu: ChildProcessWithoutNullStreams) {
    this.lines = createInterface({ input: qemu.stdout })[Symbol.asyncIterator]();
    createInterface({ input: qemu.stderr }).on("line", (line) => {
      if (!line.includes("TCG doesn't support")) this.log += `${line}\n`;
    });
    qemu.on("error", (error) => (this.log += error.message));
    process.on("exit", () => this.stop());
    this.lastAnswer = this.answer();
  }

  static async boot({ architecture, qemu: [program, ...machine], console, root }: Hardware): Promise<Guest> {
    const { kernel, initrd } = bootFiles(await fetchGuestSystem(architecture));
    const guest = new Guest(
      spawn(program, [
        ...machine,
        ...["-nodefaults", "-display", "none", "-serial", "stdio", "-nic", "none", "-no-reboot"],
        ...["-kernel", kernel, "-initrd", initrd, "-append", `console=${console} ${kernelOptions}`],
        ...["-virtfs", `local,path=${root},mount_tag=host,security_model=none,readonly=on,multidevs=remap`],
      ]),
    );
    await guest.lastAnswer;
    return guest;
  }

  /** Commands run one at a time, so the late answer to one that timed out is not taken for the next's. */
  run(command: string): Promise<GuestResult> {
    this.lastAnswer = this.lastAnswer.then(() => {
      this.qemu.stdin.write(`${Buffer.from(command).toString("base64")}\n`);
      return this.answer();
    });
    return this.lastAnswer;
  }

  /** Resolves to the output of commands that must all succeed. */
  async shell(commands: string): Promise<string> {
    const { status, stdout, stderr } = await this.run(`set -e; ${commands}`);
    assert.equal(status, 0, stderr);
    return stdout;
  }

  stop(): void {
    this.qemu.kill("SIGKILL");
  }

  private async answer(): Promise<GuestResult> {
    const decode = (text: string) => Buffer.from(text, "base64").toString();
    for (let line = await this.lines.next(); !line.done; line = await this.lines.next()) {
      const [, status, stdout, stderr] = /@@ (\d+) (\S*) (\S*)$/.exec(line.value) ?? [];
      if (status !== undefined) return { status: Number(status), stdout: decode(stdout), stderr: decode(stderr) };
      this.log += `${line.value}\n`;
    }
    throw new Error(`The guest has stopped:\n${this.log}`);
  }
}
