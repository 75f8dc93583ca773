// The build of a project, as its settings describe it.
import { createHash } from "node:crypto";
import path from "node:path";
import type { Isolation, Machine } from "../../machine/machine";
import { bytesIfPresent } from "../../machine/optional-files";
import type { Config } from "../../model/config";
import { buildSlot } from "./build-slot";
import type { Build } from "./programs";
import { projectToolchain } from "./toolchain";

export type BuildSettings = Pick<Config, "build" | "configure" | "isolated" | "program">;

/** These tools know every header and flag that an object depends on. */
const generatedBuild = /^(?:cmake --build|ninja|meson compile)\b/;

/** Run in the project itself, such a build would leave objects that the user's own `make` cannot link. */
async function putsFlagsOnCompilers(root: string, { build = "", program = "" }: BuildSettings): Promise<boolean> {
  if (!/^make [^;&|]*\w="[^"]* -g \$RIDGELINE_FLAGS"[^;&|]*$/.test(build)) return false;
  // A script or a launcher looks for what was built in the project.
  if (!program.includes("/") || path.isAbsolute(program) || program.endsWith(".py")) return false;
  const start = await bytesIfPresent(path.resolve(root, program));
  return start?.toString("latin1", 0, 2) !== "#!";
}

/** Nothing for a build that runs in the project itself. */
export async function isolationOf(root: string, settings: BuildSettings): Promise<Isolation | undefined> {
  const { build, configure, isolated } = settings;
  if (build === undefined) return undefined;
  if (!(isolated ?? (configure !== undefined || (await putsFlagsOnCompilers(root, settings))))) return undefined;
  const slot = await buildSlot(createHash("sha256").update(root).digest("hex").slice(0, 8));
  return { slot, configure, tracksInputs: generatedBuild.test(build) };
}

/** `file` is that of the settings. */
export async function projectBuild(
  machine: Machine,
  file: string,
  settings: BuildSettings,
): Promise<Build | undefined> {
  const { build, configure } = settings;
  if (build === undefined) return undefined;
  const cwd = path.dirname(file);
  const isolation = await isolationOf(cwd, settings);
  const text = isolation || configure === undefined ? build : `${configure} && ${build}`;
  const { variables: env } = await projectToolchain(machine);
  return { argv: ["sh", "-c", text], cwd, env, text, origin: file, isolation };
}
