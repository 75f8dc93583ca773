// Maps paths between the project's folder on this computer and its folder on the host.
import path from "node:path";

/** The keys under which a machine's results hold paths. All other text, such as a region's name, stays as it is. */
const pathKeys = new Set(["file", "program", "module", "directory", "cwd", "source"]);

function mapLeaves(value: unknown, map: (leaf: unknown, key: string) => unknown, key = ""): unknown {
  if (Array.isArray(value)) return value.map((item) => mapLeaves(item, map, key));
  if (typeof value !== "object" || value === null) return map(value, key);
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, mapLeaves(item, map, name)]));
}

function below(folder: string, file: string, separator: string): string[] | undefined {
  if (file === folder) return [];
  return file.startsWith(folder + separator) ? file.slice(folder.length + 1).split(separator) : undefined;
}

export interface ProjectPaths {
  /** The project, here. */
  root: string;
  /** There: as the settings name it, and then with links resolved, which is what compilers record. */
  folders: [string, ...string[]];
  /** Ridgeline's own folder there. Its paths are the host's, even if they look like the project's. */
  installation?: string;
}

export class PathMap {
  /** `clockLead` is how many seconds the host's clock is ahead. `local` is this system's kind of path. */
  constructor(
    private readonly places: ProjectPaths,
    private readonly clockLead = 0,
    private readonly local: Pick<typeof path, "sep"> = path,
  ) {}

  /** Every string that is a path in the project, whether it names a program, an argument or a variable's value. */
  toHost<Value>(value: Value): Value {
    const { root, folders, installation } = this.places;
    return mapLeaves(value, (leaf) => {
      if (typeof leaf !== "string" || (installation !== undefined && below(installation, leaf, "/"))) return leaf;
      const parts = below(root, leaf, this.local.sep);
      return parts ? [folders[0], ...parts].join("/") : leaf;
    }) as Value;
  }

  fromHost(result: unknown): unknown {
    return mapLeaves(result, (leaf, key) => {
      // It is compared with the dates of the sources here.
      if (key === "built" && typeof leaf === "number") return leaf - this.clockLead;
      if (typeof leaf !== "string" || !pathKeys.has(key)) return leaf;
      const parts = this.places.folders.map((folder) => below(folder, leaf, "/")).find(Boolean);
      return parts ? [this.places.root, ...parts].join(this.local.sep) : leaf;
    });
  }

  /** In what a compiler prints. */
  inText(text: string): string {
    const { root, folders } = this.places;
    const anyFolder = folders.map((folder) => folder.replace(/[^\w/]/g, "\\$&")).join("|");
    return text.replace(new RegExp(`(?<![\\w./-])(?:${anyFolder})/`, "g"), () => root + this.local.sep);
  }
}
