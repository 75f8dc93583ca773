// Reads from a program, and from its project's shared libraries, what was compiled into them.
import { existsSync } from "node:fs";
import path from "node:path";
import { encodeLines } from "../../model/builds";
import { withAddon } from "../addon";
import type { ProgramContents } from "../machine";
import { statIfPresent } from "../optional-files";
import { originalOf } from "./copy-paths";

/** The debug information of a larger file would hold each run up for many seconds. */
const mostBytes = 300_000_000;

export async function programContents(program: string, libraryFolders: string[]): Promise<ProgramContents> {
  const lines = new Map<string, number[]>();
  const unitNames = new Set<string>();
  let hasMarkers = false;
  const modules = new Set([program]);
  for (const module of modules) {
    const status = await statIfPresent(module);
    if (!status?.isFile() || status.size > mostBytes) continue;
    const contents = await withAddon((addon) => addon.programContents(module));
    hasMarkers ||= contents.hasMarkers;
    for (const name of contents.unitNames) unitNames.add(path.basename(name));
    for (const source of contents.sources) {
      const file = originalOf(source.file);
      lines.set(file, (lines.get(file) ?? []).concat(Array.from(source.lines)));
    }
    for (const name of contents.libraries) {
      const library = libraryFolders.map((folder) => path.join(folder, name)).find((file) => existsSync(file));
      if (library !== undefined) modules.add(library);
    }
  }
  const files = [...lines].map(([file, numbers]) => ({ file, lines: encodeLines(numbers) }));
  return { files, unitNames: [...unitNames], hasMarkers };
}
