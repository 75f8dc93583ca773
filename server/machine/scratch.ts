// Private temporary directories, which go even if this process is killed.
import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { mkdir, rm } from "node:fs/promises";
import type { Socket } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { log } from "../log/log";
import { tolerate } from "../log/tolerated-errors";
import { Problem } from "../model/problem";
import { runTool } from "./logged-commands";

const releases = new Map<string, () => void>();

/** A program in the sandbox may leave directories that even their owner cannot enter or change. */
const unlocking = 'find "$1" -type d ! -perm -700 -exec chmod u+rwx {} \\;';
const removal = `${unlocking}; rm -rf -- "$1"`;

/** The script's input ends with this process. It removes twice, since a launcher that is ending may still write. */
const janitorScript = `trap "" TERM HUP; read -r _; ${removal}; sleep 1; ${removal}`;

/** Until the returned function is called. Call this before making the file or folder, so that no moment is unguarded. */
export function removeIfKilled(file: string): () => void {
  const janitor = spawn("/bin/sh", ["-c", janitorScript, "ridgeline-janitor", path.resolve(file)], {
    cwd: "/",
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  janitor.on("error", tolerate(`Cannot start the process that removes ${file} after a kill`)).unref();
  (janitor.stdin as Socket | undefined)?.unref();
  return () => void janitor.kill("SIGKILL");
}

/** `stem` is the beginning of its path. A job script's `rm -rf $TMPDIR/*` spares a name with a dot in front. */
export async function createScratch(stem = path.resolve(tmpdir(), ".ridgeline-run-")): Promise<string> {
  const directory = stem + randomBytes(6).toString("hex");
  const release = removeIfKilled(directory);
  await mkdir(directory, { mode: 0o700 }).catch((error: unknown) => {
    release();
    throw Problem.from(
      `There is no place for the run's files in ${path.dirname(stem)}`,
      error,
      "Set TMPDIR to a directory that you can write to.",
    );
  });
  releases.set(directory, release);
  return directory;
}

export async function removeScratch(directory: string): Promise<void> {
  await rm(directory, { recursive: true, force: true, maxRetries: 3 }).catch((error: unknown) => {
    log.info(Problem.from(`Cannot remove ${directory} before its folders are unlocked`, error).reason);
    return runTool(["/bin/sh", "-c", removal, "sh", directory]);
  });
  releases.get(directory)?.();
  releases.delete(directory);
}
