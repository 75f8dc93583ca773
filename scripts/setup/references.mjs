// Other people's files that ours are tested against.
import { join } from "node:path";
import { run } from "../shell.mjs";
import { fetchFromDebian } from "./debian-archive.mjs";

/** The kernel's tables of events, by architecture and CPU. */
export function fetchKernelEvents() {
  const source = "linux-source-6.12";
  const tables = `${source}/tools/perf/pmu-events/arch`;
  const keep = async (root) => {
    await run(["tar", "--extract", "--file", `usr/src/${source}.tar.xz`, tables], { cwd: root });
    return join(root, tables);
  };
  return fetchFromDebian("kernel-events-6.12", { choose: () => [source], keep });
}

/** LIKWID's group files, by CPU. They are under the GPL: input for our checker, and no source for our own. */
export function fetchLikwidGroups() {
  const keep = (root) => join(root, "usr/share/likwid");
  return fetchFromDebian("likwid", { choose: () => ["likwid"], keep }).then((folder) => join(folder, "perfgroups"));
}

/** Resolves to the path of likwid-bench, and the environment that it runs in without being installed. */
export async function fetchLikwidBench() {
  const choose = async (dependenciesOf) =>
    ["likwid", /liblua\S+/.exec(await dependenciesOf("likwid"))?.[0]].filter(Boolean);
  const root = await fetchFromDebian("likwid-bench", { choose });
  const env = {
    LD_LIBRARY_PATH: ["usr/lib", "usr/lib/x86_64-linux-gnu"].map((folder) => join(root, folder)).join(":"),
    // It looks for its access daemon, which it never starts.
    PATH: `${join(root, "usr/sbin")}:${process.env.PATH}`,
  };
  return { program: join(root, "usr/bin/likwid-bench"), env };
}
