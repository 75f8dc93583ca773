// Keeps the private copy of a project up to date. Nothing here writes to the project itself.
import { constants, type Stats } from "node:fs";
import * as fs from "node:fs/promises";
import path from "node:path";
import * as z from "zod";
import { tolerateExpected, tolerateMissing } from "../../log/tolerated-errors";
import { bytesIfPresent, lstatIfPresent, namesInFolder } from "../optional-files";
import type { CopyPlace } from "./copy-paths";
import { type FileKind, isBuildProduct, kindByName, kindOf, stemOf } from "./file-kinds";
import { type Listing, listFiles } from "./project-files";

/** By original path: the versions of the original and of its copy when they were last compared. */
export const versionsSchema = z.record(z.string(), z.object({ original: z.string(), copy: z.string().optional() }));
export type Versions = z.infer<typeof versionsSchema>;

/** Paths are the originals', even for a file that only the copy has. */
export interface ProjectFile {
  file: string;
  kind: FileKind;
}

export interface Update {
  /** The files that the copy had in another version, or that are gone. */
  changed: ProjectFile[];
  /** The user's own libraries, which are copied only if the build cannot make them. */
  libraries: string[];
  /** Both builds have written the same file, differently, so ours can no longer be trusted. */
  hasConflict: boolean;
}

/** Larger data is linked. */
const mostCopiedBytes = 4_000_000;
/** With this date, Make takes what the user's build made for older than its sources, and makes it again if it can. */
const longAgo = new Date("1981-01-01");

const versionOf = (status: Stats): string => (status.isDirectory() ? "folder" : `${status.size} ${status.mtimeMs}`);

export class ProjectCopy {
  /** `top` is the folder that is copied. `versions` is changed in place. */
  constructor(
    private readonly place: CopyPlace,
    private readonly top: string,
    private readonly originals: Listing,
    private readonly versions: Versions,
  ) {}

  pathOf(original: string): string {
    return this.place.tree + original;
  }

  /** The user's programs are left out, unless they are among the `needed`. */
  async update(needed: string[]): Promise<Update> {
    await fs.mkdir(this.pathOf(this.top), { recursive: true });
    const update: Update = { changed: await this.removeVanished(), libraries: [], hasConflict: false };
    const present = await this.list();
    const isFirst = present.size === 0;
    const outdated = [...this.originals].filter(([file, { status }]) => {
      const known = this.versions[file];
      return known?.original !== versionOf(status) || (known.copy !== undefined && !present.has(this.pathOf(file)));
    });
    const files = [];
    for (const [file, { status, isLinked }] of outdated) {
      if (status.isFile()) files.push({ file, status, kind: await kindOf(file, status) });
      else await this.mirrorEntry(file, status, isLinked, present.get(this.pathOf(file))?.status);
    }
    // Later copies get the date of their arrival, in the order of the originals' dates.
    files.sort((a, b) => a.status.mtimeMs - b.status.mtimeMs);
    const stems = new Set([...this.originals.keys()].filter((file) => kindByName(file) === "source").map(stemOf));
    const mayBeInput = (file: string, kind: FileKind) =>
      kind === "object" ? !stems.has(stemOf(file)) : kind !== "program" && !file.endsWith(".log");
    for (const { file, status, kind } of files) {
      const copy = present.get(this.pathOf(file))?.status;
      const wasCopied = this.versions[file]?.copy;
      const isOurs = copy !== undefined && versionOf(copy) !== wasCopied;
      this.versions[file] = { original: versionOf(status) };
      if (isOurs) {
        update.hasConflict ||= !isBuildProduct(kind) && !(await this.hasSameContents(file));
      } else if (!isBuildProduct(kind)) {
        await this.copyFile(file, status, kind, isFirst ? status.mtime : undefined);
        if (copy || kind === "makefile") update.changed.push({ file, kind });
      } else if (kind === "library" && !copy && !needed.includes(file)) {
        update.libraries.push(file);
      } else if (needed.includes(file) || mayBeInput(file, kind)) {
        await this.addPrebuilt(file);
      }
    }
    return update;
  }

  async addPrebuilt(file: string): Promise<void> {
    const { status } = this.originals.get(file) ?? {};
    if (status) await this.copyFile(file, status, await kindOf(file, status), longAgo);
  }

  /** The user's files that the copy does without. */
  leftOut(): string[] {
    return Object.entries(this.versions).flatMap(([file, { copy }]) => (copy === undefined ? file : []));
  }

  /** What builds in the copy have written. */
  async products(): Promise<ProjectFile[]> {
    const products = [];
    for (const [copy, { status }] of await this.list()) {
      const file = copy.slice(this.place.tree.length);
      if (status.isFile() && versionOf(status) !== this.versions[file]?.copy)
        products.push({ file, kind: await kindOf(copy, status) });
    }
    return products;
  }

  /** While `work` goes on, `..` leads to the same files from the copy as from the original. */
  async withSurroundings<Result>(work: () => Promise<Result>): Promise<Result> {
    const [levels, mostEntries] = [3, 1000];
    const links: string[] = [];
    for (let level = 1; level <= levels; level++) {
      const folder = path.resolve(this.top, "../".repeat(level));
      const names = await namesInFolder(folder);
      const files = names.length > mostEntries ? [] : names.map((name) => path.join(folder, name));
      links.push(...files.filter((file) => !(this.top + path.sep).startsWith(file + path.sep)));
    }
    const link = (file: string) =>
      fs.symlink(file, this.pathOf(file)).catch(tolerateExpected(["EEXIST"], `Cannot link ${file} into the copy`));
    const unlink = (file: string) =>
      fs.unlink(this.pathOf(file)).catch(tolerateMissing(`Cannot remove ${this.pathOf(file)}`));
    await Promise.all(links.map(link));
    // Left in place, the links would lead a backup of the cache round in circles.
    return work().finally(() => Promise.all(links.map(unlink)));
  }

  private async list(): Promise<Listing> {
    return (await listFiles(this.pathOf(this.top))) ?? new Map();
  }

  /** The user's `make clean` takes nothing away that our build has made. */
  private async removeVanished(): Promise<ProjectFile[]> {
    const removed: ProjectFile[] = [];
    const folders = [];
    for (const [file, { copy }] of Object.entries(this.versions)) {
      if (this.originals.has(file)) continue;
      Reflect.deleteProperty(this.versions, file);
      const status = await lstatIfPresent(this.pathOf(file));
      if (status?.isDirectory()) folders.push(file);
      if (status === undefined || status.isDirectory() || versionOf(status) !== copy) continue;
      removed.push({ file, kind: await kindOf(this.pathOf(file), status) });
      await fs.unlink(this.pathOf(file));
    }
    const code = removed.filter(({ kind }) => kind === "source" || kind === "makefile");
    for (const folder of folders.filter((each) => code.some(({ file }) => file.startsWith(each + path.sep))))
      await fs.rm(this.pathOf(folder), { recursive: true, force: true });
    return removed;
  }

  /** For a folder or a link. A link to something in the project leads to its copy. */
  private async mirrorEntry(file: string, status: Stats, isLinked: boolean, existing?: Stats): Promise<void> {
    const copy = this.pathOf(file);
    if (existing === undefined || existing.isSymbolicLink()) {
      await fs.rm(copy, { force: true });
      if (status.isSymbolicLink()) {
        const target = path.resolve(path.dirname(file), await fs.readlink(file));
        const isInside = (target + path.sep).startsWith(this.top + path.sep);
        await fs.symlink(isInside ? path.relative(path.dirname(file), target) || "." : target, copy);
      } else await (isLinked ? fs.symlink(file, copy) : fs.mkdir(copy));
    }
    this.versions[file] = { original: versionOf(status), copy: versionOf(await fs.lstat(copy)) };
  }

  private async copyFile(file: string, status: Stats, kind: FileKind, date: Date | undefined): Promise<void> {
    const copy = this.pathOf(file);
    await fs.rm(copy, { force: true, recursive: true });
    try {
      if (status.size > mostCopiedBytes && kind === "other") await fs.symlink(file, copy);
      else {
        if (kind === "makefile" || kind === "dependencies")
          await fs.writeFile(copy, await this.withPathsOfCopy(file), { mode: status.mode });
        else await fs.copyFile(file, copy, constants.COPYFILE_FICLONE);
        if (date) await fs.utimes(copy, date, date);
      }
    } catch (error) {
      if (!["ENOENT", "EACCES"].includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
      // The user's own build could not read such a file either.
      tolerateMissing(`Cannot copy ${file} for the build`)(error);
      return;
    }
    this.versions[file] = { original: versionOf(status), copy: versionOf(await fs.lstat(copy)) };
  }

  /** A makefile that names the project by its full path would send our build there. */
  private async withPathsOfCopy(file: string): Promise<Buffer> {
    const asBytes = (text: string) => Buffer.from(text).toString("latin1");
    const top = asBytes(this.top).replace(/[^\w/]/g, "\\$&");
    const mention = new RegExp(String.raw`(?<=^|[\s=:,"']|-[IL])${top}(?![\w.+-])`, "g");
    const text = await fs.readFile(file, "latin1");
    return Buffer.from(
      text.replace(mention, () => asBytes(this.pathOf(this.top))),
      "latin1",
    );
  }

  private async hasSameContents(file: string): Promise<boolean> {
    const [original, copy] = await Promise.all([file, this.pathOf(file)].map((each) => bytesIfPresent(each)));
    return original !== undefined && copy?.equals(original) === true;
  }
}
