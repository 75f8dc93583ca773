// A user with no rights, in a mount namespace of their own. Becoming one takes root.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { chmodSync } from "node:fs";
import path from "node:path";
import { scratchFolder } from "../../support/programs";

const nobody = "65534";

export const canBecomeStranger = process.getuid?.() === 0;

/** A new folder that the stranger can reach, and owns. */
export function strangersFolder(): string {
  const folder = scratchFolder();
  chmodSync(path.dirname(folder), 0o711);
  execFileSync("chown", [`${nobody}:${nobody}`, folder]);
  return folder;
}

interface Surroundings {
  /** The folder that they see as /, with the kernel's file systems in it. */
  root?: string;
  /** Folders that they see as empty. */
  hidden?: string[];
  /** All of their environment. They start in HOME. */
  env: { HOME: string; PATH: string } & Record<string, string>;
}

/** Runs a script, which must succeed. Returns its standard output. */
export function runAsStranger(script: string, { root = "/", hidden = [], env }: Surroundings): string {
  const setUp = `
    root=$1; shift
    if [ "$root" != / ]; then
      for each in dev proc sys; do mkdir -p "$root/$each"; mount --rbind /$each "$root/$each"; done
    fi
    while [ "$1" != -- ]; do mount -t tmpfs hidden "$1"; shift; done; shift
    exec chroot --userspec=${nobody}:${nobody} --groups= "$root" "$@"`;
  const variables = Object.entries(env).map(([name, value]) => `${name}=${value}`);
  const command = ["env", "-i", ...variables, "sh", "-ec", `test "$(id -u)" != 0; cd; ${script}`];
  const argv = ["--mount", "sh", "-ec", setUp, "sh", root, ...hidden, "--", ...command];
  const { status, stdout, stderr } = spawnSync("unshare", argv, { cwd: "/", encoding: "utf8" });
  assert.equal(status, 0, stdout + stderr);
  return stdout;
}
