// Many Makefiles miss a change to a header or to themselves, and count on `make clean`. Nobody runs that in the copy.
import path from "node:path";
import { stemOf } from "./file-kinds";
import type { ProjectFile } from "./project-copy";

/** The products that may be out of date after these changes. */
export function staleProducts(products: ProjectFile[], changed: ProjectFile[]): ProjectFile[] {
  const code = changed.filter(({ kind }) => ["source", "header", "makefile"].includes(kind));
  if (code.length === 0) return [];
  const objects = products.filter(({ kind }) => kind === "object");
  const objectsOf = (source: string) => objects.filter(({ file }) => stemOf(file) === stemOf(source));
  const knowsHeaders = products.some(({ kind }) => kind === "dependencies");
  // A source without an object of its own may be included by any other.
  const affectsAll = code.some(
    ({ file, kind }) => kind === "makefile" || (!knowsHeaders && (kind === "header" || objectsOf(file).length === 0)),
  );
  const stale = affectsAll ? objects : code.flatMap(({ file, kind }) => (kind === "source" ? objectsOf(file) : []));
  return [...new Set(stale), ...products.filter(({ kind }) => kind === "library" || kind === "program")];
}

/** The files that a failed build's output says it did not find. */
export function missedFiles(output: string, files: string[]): string[] {
  const complaints = output
    .split("\n")
    .filter((line) => /No rule to make|No such file|not found|cannot find/.test(line));
  const words = new Set(complaints.flatMap((line) => line.replace(/needed by.*/, "").split(/[^\w.+-]+/)));
  const namesOf = (file: string) => [path.basename(file), `-l${stemOf(file).replace(/^lib/, "")}`];
  return files.filter((file) => namesOf(file).some((name) => words.has(name)));
}
