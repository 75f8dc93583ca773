// Finds the project's headers and modules that a source file takes in. Debug information names only those with code, and
// a header with nothing but `#define N 1000` changes a run as much as any.
import path from "node:path";
import { entriesInFolder } from "../../machine/optional-files";
import { inclusionsIn } from "../../source/inclusions";
import type { Language } from "../../source/syntax";

const mostFolders = 200;

/** It belongs to the system or to a compiler. */
export function isSystemSource(file: string): boolean {
  return /^\/usr\/(?:local\/)?(?:include|lib\d*|src\/debug)\/|\/include\/c\+\+\/|\/lib\/(?:gcc|clang)\//.test(file);
}

/** The build's `-I` options are not known, so it looks where projects keep such files, the nearest folders first. */
export class Dependencies {
  private readonly listings = new Map<string, Promise<Map<string, boolean>>>();

  /** It looks no higher than `root`. */
  constructor(private readonly root: string) {}

  async of(file: string, text: string, language: Language): Promise<string[]> {
    const above = [path.dirname(file)];
    for (let [folder = ""] = above; folder.startsWith(path.join(this.root, "/")) && folder !== this.root;)
      above.push((folder = path.dirname(folder)));
    const usual = above.flatMap((folder) => [folder, path.join(folder, "include")]);
    let others: string[] | undefined;
    const found: (string | undefined)[] = [];
    for (const { names, isOftenForeign } of inclusionsIn(text, language)) {
      const near = await this.find(usual, names);
      found.push(near ?? (isOftenForeign ? undefined : await this.find((others ??= await this.below(above)), names)));
    }
    return found.filter((each) => each !== undefined);
  }

  /** Each name in a folder, and whether it is a folder itself. */
  private list(folder: string): Promise<Map<string, boolean>> {
    const listing =
      this.listings.get(folder) ??
      entriesInFolder(folder).then((entries) => new Map(entries.map((entry) => [entry.name, entry.isDirectory()])));
    this.listings.set(folder, listing);
    return listing;
  }

  private async below(folders: string[]): Promise<string[]> {
    const listed = await Promise.all(
      folders.map(async (folder) =>
        [...(await this.list(folder))]
          .filter(([name, isFolder]) => isFolder && !name.startsWith("."))
          .flatMap(([name]) => [path.join(folder, name), path.join(folder, name, "include")]),
      ),
    );
    return listed.flat().slice(0, mostFolders);
  }

  private async find(folders: string[], names: string[]): Promise<string | undefined> {
    for (const file of folders.flatMap((folder) => names.map((name) => path.resolve(folder, name)))) {
      if ((await this.list(path.dirname(file))).get(path.basename(file)) === false) return file;
    }
    return undefined;
  }
}
