// A marker macro records `__FILE__`, which is relative if the compiler was given a relative path.
import path from "node:path";
import { originalOf } from "../../machine/builds/copy-paths";
import { isFile } from "../../machine/optional-files";
import type { Recording } from "../../model/recording";
import type { Site } from "../../model/run";
import { isSystemSource } from "../build/dependencies";
import type { Plan } from "./plan";

/** Where the compiler is likely to have run, the likeliest first. */
function compilerFolders({ build, command }: Pick<Plan, "build" | "command">): string[] {
  const programFolder = path.dirname(path.resolve(command.cwd, command.argv[0] ?? ""));
  return [...(build ? [build.cwd] : []), programFolder, command.cwd];
}

async function locate(file: string, folders: string[]): Promise<string> {
  for (const folder of folders) {
    const candidate = originalOf(path.resolve(folder, file));
    if (await isFile(candidate)) return candidate;
  }
  return file;
}

/** A crash within a library is the fault of the line that called it, as far as the user can do anything about it. */
async function ownFrames(stack: Site[], folders: string[]): Promise<Site[]> {
  const frames = await Promise.all(
    stack.map(async ({ file, line }) => {
      const located = await locate(file, folders);
      return !isSystemSource(located) && (await isFile(located)) ? [{ file: located, line }] : [];
    }),
  );
  return frames.flat();
}

/** Makes the recording's sites absolute, in place. One whose file is not found stays as the compiler saw it. */
export async function anchorSites(recording: Recording, plan: Pick<Plan, "build" | "command">): Promise<void> {
  const folders = compilerFolders(plan);
  for (const process of recording.processes) process.crashStack &&= await ownFrames(process.crashStack, folders);
  const located = new Map<string, string>();
  for (const { startSites, stopSites, startStacks = [] } of recording.processes.flatMap(({ regions }) => regions)) {
    for (const site of [...startSites, ...stopSites].filter(({ file }) => !path.isAbsolute(file))) {
      // Debug information knows where the compiler ran, which in a recursive build is none of the usual folders.
      const ending = `/${site.file.replace(/^(?:\.\.?\/)+/, "")}`;
      const recorded = startStacks.find(([call]) => call?.file.endsWith(ending))?.[0]?.file;
      const file = recorded ?? located.get(site.file) ?? (await locate(site.file, folders));
      located.set(site.file, file);
      site.file = file;
    }
  }
}
