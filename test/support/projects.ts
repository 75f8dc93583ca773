import { cpSync, readdirSync } from "node:fs";
import path from "node:path";
import { languageOf } from "../../server/source/languages";
import { repository, scratchFolder } from "./programs";

/** A copy of one of test/projects. */
export function copyProject(name: string, folder = path.join(scratchFolder(), name)): string {
  cpSync(path.join(repository, "test/projects", name), folder, { recursive: true });
  return folder;
}

export function sourcesIn(folder: string): string[] {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return names.filter((name) => languageOf(name) && !name.startsWith(".")).map((name) => path.join(folder, name));
}
