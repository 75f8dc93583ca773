import { availableParallelism, cpus, machine, release, type } from "node:os";
import manifest from "../../package.json";

/** What every report of a fault needs. It does not ask the backend, whose failure to load may be that fault. */
export function describeProcess(): string {
  const all = cpus();
  const cpu = `${all[0]?.model ?? "unknown CPU"} (${availableParallelism()} of ${all.length} CPUs usable)`;
  return `Ridgeline ${manifest.version}, Node ${process.version}, ${type()} ${release()} ${machine()}, ${cpu}`;
}
