// Lists the files that a project's build may read.
import { existsSync, type Stats } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { Problem } from "../../model/problem";
import { lstatIfPresent, namesInFolder } from "../optional-files";

/** By path. A folder that is `isLinked` is used where it is, and its contents are not listed. */
export type Listing = Map<string, { status: Stats; isLinked: boolean }>;

const linkedNames = new Set([".git", ".hg", ".svn", "node_modules"]);
/** A folder with one of these is a Python environment, or a build folder that is tied to its own path. */
const signsOfLinkedFolder = ["pyvenv.cfg", "conda-meta", "CMakeCache.txt", "meson-private"];
const mostFiles = { checkout: 50_000, project: 500_000 };

/** Nothing if there are more than `most`. */
export async function listFiles(
  top: string,
  { isLeftOut, isLinked, most = Infinity }: ListingRules = {},
): Promise<Listing | undefined> {
  const listing: Listing = new Map();
  const folders = [top];
  for (const folder of folders) {
    const names = await namesInFolder(folder);
    const own = listing.get(folder);
    if (own && isLinked?.(folder, names)) {
      own.isLinked = true;
      continue;
    }
    if (listing.size + names.length > most) return undefined;
    const files = names.map((name) => path.join(folder, name)).filter((file) => !isLeftOut?.(file));
    const statuses = await Promise.all(files.map((file) => lstatIfPresent(file)));
    for (const [index, file] of files.entries()) {
      const status = statuses[index];
      if (status?.isDirectory()) folders.push(file);
      if (status?.isDirectory() || status?.isFile() || status?.isSymbolicLink())
        listing.set(file, { status, isLinked: false });
    }
  }
  return listing;
}

interface ListingRules {
  isLeftOut?: (file: string) => boolean;
  isLinked?: (folder: string, names: string[]) => boolean;
  most?: number;
}

function checkoutAround(folder: string): string | undefined {
  if (folder === homedir() || folder === path.dirname(folder)) return undefined;
  return existsSync(path.join(folder, ".git")) ? folder : checkoutAround(path.dirname(folder));
}

/** A build may reach for `../lib`, so the listing is of the whole checkout, unless that is huge. */
export async function listProject(root: string, copies: string): Promise<{ top: string; listing: Listing }> {
  const rules: ListingRules = {
    isLeftOut: (file) =>
      file === copies || [".ridgeline", "CMakeCache.txt", "CMakeFiles"].includes(path.basename(file)),
    isLinked: (folder, names) =>
      !(root + path.sep).startsWith(folder + path.sep) &&
      (linkedNames.has(path.basename(folder)) || signsOfLinkedFolder.some((name) => names.includes(name))),
  };
  const checkout = checkoutAround(root) ?? root;
  const whole = checkout === root ? undefined : await listFiles(checkout, { ...rules, most: mostFiles.checkout });
  if (whole) return { top: checkout, listing: whole };
  const listing = await listFiles(root, { ...rules, most: mostFiles.project });
  if (listing) return { top: root, listing };
  throw new Problem(
    `${root} has too many files for Ridgeline to build in a copy of it.`,
    "Move its data out of it. A symbolic link may take their place.",
  );
}
