// Decides whether two paths mean the same file.
import path from "node:path";
import { realpathIfPresent } from "../../machine/optional-files";
import type { SourceIndex } from "../../workspace/source-index";

const resolved = (file: string) => realpathIfPresent(file);

export async function isSameFile(a: string, b: string): Promise<boolean> {
  const real = await resolved(a);
  return a === b || (real !== undefined && real === (await resolved(b)));
}

/** How many names two paths share at their ends. */
function commonEnd(a: string, b: string): number {
  const [first, second] = [a, b].map((each) => each.split(path.sep === "/" ? "/" : /[\\/]/).reverse()) as [
    string[],
    string[],
  ];
  const differs = first.findIndex((name, index) => name !== second[index]);
  return differs < 0 ? first.length : differs;
}

/**
 * Whether the path that a compiler or a program recorded means `file`. Where that path is relative, or lies outside the
 * workspace because the program was built elsewhere, it means the workspace's files whose paths end most like it.
 */
export async function refersTo(recorded: string, file: string, index: SourceIndex): Promise<boolean> {
  const real = path.isAbsolute(recorded) ? await resolved(recorded) : undefined;
  if (real !== undefined && real === (await resolved(file))) return true;
  if (real !== undefined && (index.covers(recorded) || index.covers(real) || real.startsWith("/usr/"))) return false;
  const [shared, name] = [commonEnd(recorded, file), path.sep + path.basename(file)];
  return shared > 0 && ![...index.files()].some((other) => other.endsWith(name) && commonEnd(recorded, other) > shared);
}
