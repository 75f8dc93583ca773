// Finds the projects that a folder may belong to.
import path from "node:path";
import { namesInFolder, textIfPresent } from "../../machine/optional-files";

export type BuildSystem = "CMake" | "Meson" | "Autotools" | "Make";

export interface Project {
  folder: string;
  system: BuildSystem;
}

interface Level {
  folder: string;
  names: string[];
}

const makefileOf = ({ names }: Level) => ["GNUmakefile", "makefile", "Makefile"].find((name) => names.includes(name));

/** From the folder outwards, to the top of its checkout. */
async function levelsAround(folder: string): Promise<Level[]> {
  const names = await namesInFolder(folder);
  const isTop = names.includes(".git") || folder === path.dirname(folder);
  return [{ folder, names }, ...(isTop ? [] : await levelsAround(path.dirname(folder)))];
}

/** It keeps an unrelated Makefile further up from being run. Whether the build really goes there shows when it runs. */
async function mayDescend(outer: Level, inner: Level): Promise<boolean> {
  const text = (await textIfPresent(path.join(outer.folder, makefileOf(outer) ?? ""), "latin1")) ?? "";
  const [child = ""] = path.relative(outer.folder, inner.folder).split(path.sep);
  const listsFolders = outer.folder === path.dirname(inner.folder) && /\bwildcard\b/.test(text);
  return /\bmake\b/i.test(text) && (listsFolders || text.includes(child));
}

/** The outermost first, since it sets the flags of those that it calls. */
async function makeLevels(levels: Level[]): Promise<Level[]> {
  const chain: Level[] = [];
  for (const level of levels.filter(makefileOf)) {
    if (chain[0] === undefined || (await mayDescend(level, chain[0]))) chain.unshift(level);
  }
  return chain;
}

/** The likeliest first. */
export async function projectsAround(folder: string): Promise<Project[]> {
  const levels = await levelsAround(folder);
  const having = (...wanted: string[]) => levels.filter(({ names }) => wanted.some((name) => names.includes(name)));
  const configurable = having("configure", "configure.ac").filter(
    ({ names }) => names.includes("configure.ac") || names.includes("Makefile.in"),
  );
  const inside = (level: Level, outer: Level | undefined) => outer && levels.indexOf(level) <= levels.indexOf(outer);
  // The Makefiles below a configure script are its own.
  const made = (await makeLevels(levels)).filter(
    (level) => !inside(level, configurable[0]) || !level.names.some((name) => /^Makefile\.(?:in|am)$/.test(name)),
  );
  const bySystem: [BuildSystem, Level[], Level | undefined][] = [
    ["CMake", having("CMakeLists.txt").slice(-1), having("CMakeLists.txt")[0]],
    ["Meson", having("meson.build").slice(-1), having("meson.build")[0]],
    ["Autotools", configurable.slice(0, 1), having("Makefile.am", "Makefile.in")[0] ?? configurable[0]],
    ["Make", made, made.at(-1)],
  ];
  // The system with a file nearest to the folder wins.
  const distance = (nearest: Level | undefined) => (nearest ? levels.indexOf(nearest) : levels.length);
  return bySystem
    .sort((a, b) => distance(a[2]) - distance(b[2]))
    .flatMap(([system, tops]) => tops.map((top) => ({ folder: top.folder, system })));
}
