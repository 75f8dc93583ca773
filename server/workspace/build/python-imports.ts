// Which of a project's Python files a script uses.
import path from "node:path";
import { textIfPresent } from "../../machine/optional-files";

const importLine = /^[ \t]*(?:from[ \t]+(\.*)([\w.]*)[ \t]+)?import[ \t]+(\([^)]*|[^\n#;]*)/gm;

/** The files that the imports of a text may mean. */
function importedFiles(text: string, ownFolder: string, searched: string[]): string[] {
  return [...text.matchAll(importLine)].flatMap(([, dots = "", from = "", list = ""]) => {
    const folders = dots === "" ? searched : [path.resolve(ownFolder, "../".repeat(dots.length - 1))];
    const names = list.split(",").map((item) => `${from}.${/[\w.]+/.exec(item)?.[0] ?? ""}`);
    const modules = names.flatMap((name) =>
      name
        .split(".")
        .filter(Boolean)
        .map((_, index, parts) => path.join(...parts.slice(0, index + 1))),
    );
    return folders.flatMap((folder) =>
      modules.flatMap((module) => [path.join(folder, `${module}.py`), path.join(folder, module, "__init__.py")]),
    );
  });
}

/** Directly or through other modules, which are looked for beside the script, in `root` and in its `src`. */
export async function isImportedBy(script: string, module: string, root: string): Promise<boolean> {
  const searched = [path.dirname(script), root, path.join(root, "src")];
  const files = new Set([script]);
  for (const file of files) {
    const text = (await textIfPresent(file, "latin1")) ?? "";
    for (const imported of importedFiles(text, path.dirname(file), searched)) files.add(imported);
  }
  return files.has(module);
}
