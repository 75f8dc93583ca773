import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { distDirectory, root } from "../project.mjs";
import { Failure } from "../shell.mjs";

async function noticeOf(packagePath) {
  const directory = join(root, packagePath);
  const { name, version, license } = JSON.parse(await readFile(join(directory, "package.json"), "utf8"));
  const file = (await readdir(directory)).find((entry) => /^licen[cs]e/i.test(entry));
  if (file === undefined) throw new Failure(`${name} would be shipped, but has no licence file.`);
  return `${name} ${version} (${license})\n\n${(await readFile(join(directory, file), "utf8")).trim()}\n`;
}

/** Gathers the licence of each npm package that one of the bundled `files` came from. */
export async function writeLicences(files) {
  const packages = new Set(files.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []));
  const notices = await Promise.all([...packages].sort().map(noticeOf));
  await writeFile(join(distDirectory, "THIRD-PARTY-LICENSES.txt"), notices.join(`\n${"-".repeat(79)}\n\n`));
}
