// Where group files lie.
import path from "node:path";
import { namesInFolder } from "../../machine/optional-files";
import { familyOf } from "../../metrics/groups/families";
import { likwidFolder, packageFolder, userFolder } from "../../machine/user-folders";

export interface GroupFolder {
  path: string;
  origin: "workspace" | "user" | "package";
}

export interface GroupLocation {
  name: string;
  file: string;
  origin: GroupFolder["origin"];
}

export const workspaceGroupFolder = "ridgeline-groups";

export const groupEnding = /\.txt$/i;

/** Whether what the user wrote is a file's path, and not a group's name. */
export function isGroupPath(text: string): boolean {
  return text.includes("/") || groupEnding.test(text);
}

export function shippedFolders(model: string): GroupFolder[] {
  return familyOf(model).folders.map((name) => ({ path: path.join(packageFolder("groups"), name), origin: "package" }));
}

/** The first that has a group serves it. */
export function groupFolders(root: string, model: string): GroupFolder[] {
  const own = [userFolder("CONFIG", "groups"), ...familyOf(model).likwid.map((name) => likwidFolder("groups", name))];
  return [
    { path: path.resolve(root, workspaceGroupFolder), origin: "workspace" },
    ...own.map((folder): GroupFolder => ({ path: folder, origin: "user" })),
    ...shippedFolders(model),
  ];
}

export function groupAt(file: string, origin: GroupFolder["origin"]): GroupLocation {
  return { name: path.basename(file).replace(groupEnding, ""), file, origin };
}

/** In the order of the folders, so a name's first entry hides its others. */
export async function groupsIn(folders: GroupFolder[]): Promise<GroupLocation[]> {
  const listings = folders.map(async ({ path: folder, origin }) => {
    const names = await namesInFolder(folder);
    return names.filter((name) => groupEnding.test(name)).map((name) => groupAt(path.join(folder, name), origin));
  });
  return (await Promise.all(listings)).flat();
}
