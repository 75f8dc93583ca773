// Reads the programs of a CMake or Meson project, which both tools list before anything is compiled.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import * as z from "zod";
import { tolerateMissing } from "../../log/tolerated-errors";
import { buildFolders } from "../../model/builds";
import type { BuiltProgram } from "../machine";
import { namesInFolder } from "../optional-files";

const cmakeApi = path.join(buildFolders.CMake, ".cmake/api/v1");

function readJson<Shape>(file: string, schema: z.ZodType<Shape>): Promise<Shape | undefined> {
  return readFile(file, "utf8")
    .then((text) => schema.parse(JSON.parse(text)))
    .catch(tolerateMissing(`Cannot read ${file}`));
}

/** CMake's file API answers whenever it configures a build folder that has this file. */
export async function askCMakeForTargets(root: string): Promise<void> {
  await mkdir(path.join(root, cmakeApi, "query"), { recursive: true });
  await writeFile(path.join(root, cmakeApi, "query/codemodel-v2"), "");
}

const paths = z.array(z.object({ path: z.string() })).default([]);
const cmakeTargetSchema = z.object({
  id: z.string(),
  name: z.string(),
  type: z.string(),
  artifacts: paths,
  sources: paths,
  dependencies: z.array(z.object({ id: z.string() })).default([]),
});

async function cmakePrograms(root: string): Promise<BuiltProgram[]> {
  const replies = path.join(root, cmakeApi, "reply");
  const targets = new Map<string, z.infer<typeof cmakeTargetSchema>>();
  for (const name of (await namesInFolder(replies)).filter((each) => each.startsWith("target-"))) {
    const target = await readJson(path.join(replies, name), cmakeTargetSchema);
    if (target) targets.set(target.id, target);
  }
  return [...targets.values()].flatMap((target) => {
    const [artifact] = target.artifacts;
    if (target.type !== "EXECUTABLE" || artifact === undefined) return [];
    const libraries = target.dependencies
      .flatMap(({ id }) => targets.get(id) ?? [])
      .filter(({ type }) => type.endsWith("_LIBRARY"));
    return {
      name: target.name,
      program: path.relative(root, path.resolve(root, buildFolders.CMake, artifact.path)),
      goal: target.name,
      sources: [target, ...libraries]
        .flatMap(({ sources }) => sources)
        .map((source) => path.relative(root, path.resolve(root, source.path))),
    };
  });
}

const mesonTargetsSchema = z.array(
  z.object({
    name: z.string(),
    type: z.string(),
    filename: z.array(z.string()),
    target_sources: z.array(z.object({ sources: z.array(z.string()).default([]) })),
  }),
);

async function mesonPrograms(root: string): Promise<BuiltProgram[]> {
  const folder = path.join(root, buildFolders.Meson);
  const targets = (await readJson(path.join(folder, "meson-info/intro-targets.json"), mesonTargetsSchema)) ?? [];
  return targets.flatMap(({ name, type, filename: [file], target_sources: groups }) =>
    type === "executable" && file !== undefined
      ? {
          name,
          program: path.relative(root, file),
          goal: path.relative(folder, file),
          sources: groups.flatMap(({ sources }) => sources).map((source) => path.relative(root, source)),
        }
      : [],
  );
}

export async function declaredPrograms(root: string): Promise<BuiltProgram[]> {
  return [...(await cmakePrograms(root)), ...(await mesonPrograms(root))];
}
