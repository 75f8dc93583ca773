// A module file is only good for the compiler that made it, so ours are made on the node, once for each.
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readFile, rename, rm } from "node:fs/promises";
import path from "node:path";
import { tolerateExpected } from "../log/tolerated-errors";
import { Problem } from "../model/problem";
import { runTool } from "./logged-commands";
import { inPrefix } from "./prefix";
import { userFolder } from "./user-folders";

export async function fortranModules([program = "", ...options]: string[]): Promise<string> {
  const cache = userFolder("CACHE", "fortran");
  const compiler = (args: string[], cwd?: string) =>
    runTool([program, ...options, ...args], { cwd }).catch((error: unknown) => {
      throw Problem.from(
        `The Fortran compiler ${program} cannot be used`,
        error,
        "Install gfortran, or name another in FC.",
      );
    });
  const source = inPrefix("include", "ridgeline-markers.f90");
  const version = await compiler(["--version"]);
  const key = createHash("sha256")
    .update(JSON.stringify([program, options, version]))
    .update(await readFile(source));
  const folder = path.join(cache, key.digest("hex").slice(0, 16));
  if (existsSync(folder)) return folder;

  const draft = await mkdir(cache, { recursive: true })
    .then(() => mkdtemp(`${folder}-`))
    .catch((error: unknown) => {
      throw Problem.from(`Cannot keep Fortran modules in ${cache}`, error, "Set XDG_CACHE_HOME to another folder.");
    });
  try {
    await compiler(["-c", source], draft);
    // A parallel build may have been quicker.
    await rename(draft, folder).catch(
      tolerateExpected(["ENOTEMPTY", "EEXIST"], `Cannot keep Fortran modules in ${folder}`),
    );
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
  return folder;
}
