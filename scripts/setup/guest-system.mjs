// What a QEMU guest boots from: Debian's kernel and BusyBox, unpacked into the cache and never installed.
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readdir, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { userCacheDirectory } from "../project.mjs";
import { announce, attempt, Failure, findProgram, run } from "../shell.mjs";

/** With package lists of its own, apt needs no root and can fetch for any architecture. */
async function download(architecture, directory) {
  await mkdir(join(directory, "lists", "partial"), { recursive: true });
  const options = [
    `APT::Architecture=${architecture}`,
    `APT::Architectures=${architecture}`,
    `Dir::State::Lists=${join(directory, "lists")}`,
    `Dir::Cache=${directory}`,
    "Dir::State::Status=/dev/null",
  ].flatMap((option) => ["-o", option]);
  const quietly = { capture: true, cwd: directory, env: { LC_ALL: "C" } };
  await attempt(["apt-get", ...options, "update"], quietly);
  const { output } = await attempt(["apt-cache", ...options, "depends", `linux-image-${architecture}`], quietly);
  const kernel = /Depends: (linux-image-\S+)/.exec(output)?.[1];
  if (kernel === undefined) {
    throw new Failure(`apt's sources have no linux-image-${architecture}. The rigs need Debian's archive.`);
  }
  await run(["apt-get", ...options, "download", kernel, "busybox-static"], quietly);
  return (await readdir(directory)).filter((name) => name.endsWith(".deb")).map((name) => join(directory, name));
}

/** Fetches them on first use. `architecture` is Debian's name, such as amd64. Resolves to the root of their files. */
export async function fetchGuestSystem(architecture) {
  const system = join(userCacheDirectory, `guest-${architecture}`);
  if (existsSync(system)) return system;
  if (findProgram("apt-get") === undefined)
    throw new Failure("The rigs fetch their kernel with apt. Run them on Debian.");
  announce(`Fetching Debian's ${architecture} kernel and BusyBox into ${system}`);
  await mkdir(userCacheDirectory, { recursive: true });
  const work = await mkdtemp(`${system}-`);
  try {
    for (const file of await download(architecture, work))
      await run(["dpkg-deb", "--extract", file, join(work, "root")]);
    await rename(join(work, "root"), system);
  } finally {
    await rm(work, { recursive: true, force: true });
  }
  return system;
}
