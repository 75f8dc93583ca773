// The markers, wrappers and string constants of all source files in some folders. It works in the background.
import path from "node:path";
import { setImmediate } from "node:timers/promises";
import { log } from "../log/log";
import { startStopwatch } from "../log/phases";
import { entriesInFolder, statIfPresent, textIfPresent } from "../machine/optional-files";
import { formatCount } from "../metrics/format";
import { languageOf } from "../source/languages";
import { TextLines, type Position } from "../source/lines";
import type { Marker } from "../source/markers";
import { unpairedMarkersOf, type UnpairedMarkers } from "../source/mistakes";
import { agreedConstants, constantsIn } from "../source/names";
import { outlineOf, type Outline } from "../source/outline";
import type { Language } from "../source/syntax";
import { familyOf, ownWords, type Family, type Vocabulary, type Word } from "../source/vocabulary";

export interface IndexedMarker extends Pick<Marker, "edge"> {
  file: string;
  name: string;
  range: { start: Position; end: Position };
}

interface Entry {
  family: Family;
  constants: Map<string, string | undefined>;
  /** Only for a file that mentions a word. */
  marked?: { words: Map<string, Word>; markers: IndexedMarker[]; looseEnds: UnpairedMarkers };
}

const foreignFolders = /^(?:\..*|node_modules|CMakeFiles|__pycache__|site-packages)$/;
const most = { files: 50_000, fileBytes: 4e6, keptBytes: 100e6, rounds: 12, readers: 4 };
const families: Family[] = ["c", "fortran", "python"];

/** The constants of other C files are their own. */
const isHeader = (file: string): boolean => !/\.(?:c|cc|cpp|cxx|c\+\+|cu)$/i.test(file);

export function markersOf({ regions, looseStops }: Outline): Marker[] {
  return [...regions.flatMap(({ start, stops }) => [start, ...stops]), ...looseStops];
}

/** A slice of a string keeps the whole string in memory. */
const detached = <Value>(value: Value): Value => structuredClone(value);

function mentions(words: Iterable<string>, family: Family): RegExp {
  return new RegExp([...words].map((word) => word.split(".")[0]).join("|") || "(?!)", family === "fortran" ? "i" : "");
}

export class SourceIndex {
  /** It changes whenever an outline or a diagnostic that rests on the index may have. */
  version = 0;
  private readonly entries = new Map<string, Entry>();
  private readonly vocabularies = new Map(
    families.map((family) => [family, { words: ownWords[family], constants: new Map<string, string | undefined>() }]),
  );
  /** Whether each is searched with the folders below it. */
  private readonly folders = new Map<string, boolean>();
  private pending = { folders: [] as string[], files: new Set<string>() };
  private working: Promise<void> | undefined;
  private listing = 0;
  private looseEnds = new Map<string, UnpairedMarkers>();

  /** `unsaved` gives the text of a file that is open in an editor. */
  constructor(
    private readonly unsaved: (file: string) => string | undefined,
    private readonly onChange: () => void,
  ) {}

  /** All folders have been gone through. Single files may still be due. */
  get isComplete(): boolean {
    return this.listing === 0;
  }

  files(): Iterable<string> {
    return this.entries.keys();
  }

  covers(file: string): boolean {
    return [...this.folders].some(([folder, isDeep]) =>
      isDeep ? file.startsWith(path.join(folder, "/")) : path.dirname(file) === folder,
    );
  }

  addFolder(folder: string, isDeep: boolean): void {
    this.folders.set(folder, isDeep);
    this.pending.folders.push(folder);
    this.listing++;
    this.start();
  }

  removeFolder(folder: string): void {
    this.folders.delete(folder);
    for (const file of this.entries.keys()) if (!this.covers(file)) this.update(file);
  }

  /** It was changed, made or removed. */
  update(file: string): void {
    if (languageOf(file) === undefined) return;
    this.pending.files.add(file);
    this.start();
  }

  /** A watcher has seen a change. Of a folder that was moved or removed, it names only the folder. */
  async updateFromDisk(changed: string): Promise<void> {
    const isListed = [...this.folders].some(([folder, isDeep]) => {
      const between = path.relative(folder, changed).split(path.sep).slice(0, -1);
      return isDeep ? !between.some((name) => foreignFolders.test(name)) : between.length === 0;
    });
    if (languageOf(changed) !== undefined) {
      if (isListed || this.entries.has(changed)) this.update(changed);
      return;
    }
    if (!isListed || foreignFolders.test(path.basename(changed))) return;
    if ((await statIfPresent(changed))?.isFile()) return;
    const files = new Set([...this.entries.keys()].filter((file) => file.startsWith(changed + path.sep)));
    await this.list(changed, true, files);
    for (const file of files) this.update(file);
  }

  async settled(): Promise<void> {
    while (this.working) await this.working;
  }

  vocabulary(language: Language): Vocabulary {
    const { words = ownWords.c, constants } = this.vocabularies.get(familyOf(language)) ?? {};
    return { words, constant: (name) => constants?.get(name) };
  }

  markers(): IndexedMarker[] {
    return [...this.entries.values()].flatMap(({ marked }) => marked?.markers ?? []);
  }

  looseEndsOutside(file: string): UnpairedMarkers {
    const others = () =>
      [...this.entries].flatMap(([other, { marked }]) => (other === file ? [] : (marked?.looseEnds ?? [])));
    const gather = (all: UnpairedMarkers[]): UnpairedMarkers => {
      const union = (key: keyof UnpairedMarkers) => new Set(all.flatMap((ends) => [...ends[key]]));
      return { starts: union("starts"), stops: union("stops"), started: union("started") };
    };
    const known = this.looseEnds.get(file) ?? gather(others());
    this.looseEnds.set(file, known);
    return known;
  }

  private start(): void {
    this.working ??= this.work().finally(() => {
      this.working = undefined;
      if (this.pending.files.size + this.pending.folders.length > 0) this.start();
    });
  }

  /** A new wrapper gives other files sites, and perhaps wrappers of their own, so this goes on until none is found. */
  private async work(): Promise<void> {
    const { folders, files } = this.pending;
    const elapsed = startStopwatch();
    this.pending = { folders: [], files: new Set() };
    for (const folder of folders) await this.list(folder, this.folders.get(folder) === true, files);
    const before = this.summary(files);
    const kept = { texts: new Map<string, string>(), bytes: 0 };
    const textOf = async (file: string): Promise<string | undefined> => {
      const text = this.unsaved(file) ?? kept.texts.get(file) ?? (await textIfPresent(file));
      if (text !== undefined && !kept.texts.has(file) && (kept.bytes += text.length) < most.keptBytes)
        kept.texts.set(file, text);
      return text;
    };
    let due: { files: Iterable<string>; matters?: Map<Family, RegExp> } | undefined = { files };
    let rounds = 0;
    for (; due && rounds < most.rounds; rounds++) {
      const [queue, { matters }] = [[...due.files].values(), due];
      const reader = async () => {
        for (const file of queue) await this.read(file, this.covers(file) ? await textOf(file) : undefined, matters);
      };
      await Promise.all(Array.from({ length: most.readers }, reader));
      due = this.gatherVocabularies();
    }
    this.listing -= folders.length;
    if (folders.length > 0)
      log.info(`Indexing read ${formatCount(files.size, "source file")} of ${folders.join(", ")} in ${elapsed()}`);
    if (folders.length === 0 && rounds === 1 && before === this.summary(files)) return;
    this.looseEnds = new Map();
    this.version++;
    this.onChange();
  }

  /** What other files' diagnostics depend on. */
  private summary(files: Set<string>): string {
    const ends = [...files].map((file) => this.entries.get(file)?.marked?.looseEnds);
    return JSON.stringify(ends.map((each) => each && [[...each.starts], [...each.stops], [...each.started]]));
  }

  private async list(folder: string, isDeep: boolean, files: Set<string>): Promise<void> {
    for (const entry of await entriesInFolder(folder)) {
      if (this.entries.size + files.size >= most.files) return;
      const file = path.join(folder, entry.name);
      if (entry.isFile() && languageOf(file) !== undefined) files.add(file);
      else if (isDeep && entry.isDirectory() && !foreignFolders.test(entry.name)) await this.list(file, true, files);
    }
  }

  /** With `matters`, the file is unchanged, and only worth another look if it has one of those words. */
  private async read(file: string, text: string | undefined, matters?: Map<Family, RegExp>): Promise<void> {
    const language = languageOf(file);
    if (text === undefined || language === undefined || text.length > most.fileBytes)
      return void this.entries.delete(file);
    const family = familyOf(language);
    if (matters && !matters.get(family)?.test(text)) return;
    // Texts that are already in memory need no I/O, and would otherwise keep requests waiting.
    await setImmediate();
    const entry: Entry = {
      family,
      constants: family !== "c" || isHeader(file) ? detached(constantsIn(text, language)) : new Map<string, string>(),
    };
    const vocabulary = this.vocabulary(language);
    if (mentions(vocabulary.words.keys(), family).test(text)) {
      const [outline, lines] = [outlineOf(text, language, vocabulary), new TextLines(text)];
      const markers = markersOf(outline).flatMap(({ name, edge, ...span }) =>
        name === undefined ? [] : { file, name, edge, range: lines.range(span) },
      );
      entry.marked = detached({ words: outline.words, markers, looseEnds: unpairedMarkersOf(outline) });
    }
    this.entries.set(file, entry);
  }

  /** Returns what must be read again, if anything has changed. */
  private gatherVocabularies(): { files: string[]; matters: Map<Family, RegExp> } | undefined {
    const matters = new Map<Family, RegExp>();
    for (const [family, old] of this.vocabularies) {
      const entries = [...this.entries.values()].filter((entry) => entry.family === family);
      const words = new Map([...entries.flatMap(({ marked }) => [...(marked?.words ?? [])]), ...ownWords[family]]);
      const constants = agreedConstants(entries.flatMap((entry) => [...entry.constants]));
      const changed = [...new Set([...words.keys(), ...old.words.keys()])].filter(
        (word) => JSON.stringify(words.get(word)) !== JSON.stringify(old.words.get(word)),
      );
      const hasNewConstants =
        constants.size !== old.constants.size ||
        [...constants].some(([name, value]) => old.constants.get(name) !== value);
      if (changed.length === 0 && !hasNewConstants) continue;
      this.vocabularies.set(family, { words, constants });
      matters.set(family, mentions(hasNewConstants ? [...words.keys(), ...changed] : changed, family));
    }
    const files = [...this.entries].filter(([, { family }]) => matters.has(family)).map(([file]) => file);
    return matters.size > 0 ? { files, matters } : undefined;
  }
}
