// Reads the git commit that a run records.
import { log } from "../../log/log";
import { runTool } from "../../machine/logged-commands";
import type { Setup } from "../../model/run";

/** A checkout that takes longer to look through is not worth the wait. */
const patienceMilliseconds = 3000;

/** Nothing outside a checkout, or without git. */
export async function revisionOf(folder: string): Promise<Setup["git"]> {
  const args = ["--no-optional-locks", "status", "--porcelain=v2", "--branch", "--untracked-files=no"];
  const stdout = await runTool(["git", ...args], { cwd: folder, timeout: patienceMilliseconds }).catch(
    (error: unknown) => {
      const { stderr, message } = error as Error & { stderr?: string };
      log.info(`That does no harm, but the run will name no commit. ${stderr?.trim() ? stderr : message}`);
      return "";
    },
  );
  const commit = /^# branch\.oid ([\da-f]+)$/m.exec(stdout)?.[1];
  return commit === undefined ? undefined : { commit, modified: /^[^#\n]/m.test(stdout) };
}
