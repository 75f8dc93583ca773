// What tests need to watch the runs that follow the first, whose files stay in the sandbox.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";

/** The stored runs or their logs, oldest first. */
export function stored(cwd: string, extension: ".json" | ".log"): string[] {
  const folder = path.join(cwd, ".ridgeline/runs");
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => name.endsWith(extension))
    .map((name) => path.join(folder, name));
}

/** What the program has printed in all runs but the first. */
export const logged = (cwd: string): string =>
  stored(cwd, ".log")
    .map((log) => readFileSync(log, "utf8"))
    .join("");

/** The variables of a Slurm job that ends in so many seconds. With its end known, nothing asks a scheduler. */
export const batchJob = (seconds = 3600): Record<string, string> => ({
  SLURM_JOB_ID: "7",
  SLURM_JOB_END_TIME: String(Math.round(Date.now() / 1000 + seconds)),
});
