// Decides which program is meant by "Run" on a source file of a project.
import path from "node:path";
import type { BuildInventory, BuiltProgram, Machine } from "../../machine/machine";
import { realpathIfPresent, textIfPresent } from "../../machine/optional-files";
import { quoteWord } from "../../machine/shell";
import { type Config, configFileName } from "../../model/config";
import { Problem } from "../../model/problem";
import { languageOf } from "../../source/languages";
import { outlineOf } from "../../source/outline";
import { build } from "./build";
import { findConfig, withTarget } from "../config/config";
import type { Observer } from "../run/observer";
import type { ProgramChoice, Target } from "../run/plan";
import { isScript, isSourceFile } from "./single-file";
import { isolationOf, projectBuild } from "./project-build";
import { isImportedBy } from "./python-imports";

interface Candidate {
  name: string;
  settings: Config;
  choice: ProgramChoice;
}

interface ChoiceContext {
  observer: Pick<Observer, "choose" | "progress" | "buildOutput" | "diagnostics" | "notice">;
  signal?: AbortSignal;
}

const mostOffered = 6;
const resolved = async (file: string) => (await realpathIfPresent(file)) ?? file;

/** What is known of one file and the programs of its project. */
class Chooser {
  /** The choice's build has just run. */
  isBuilt = false;
  private readonly root: string;
  /** The settings' chosen target, which wins wherever the file belongs to it. */
  private readonly chosen: Candidate;
  private readonly listed: Candidate[];

  constructor(
    private readonly machine: Machine,
    private readonly file: string,
    private readonly found: { file: string; config: Config },
    private readonly context: ChoiceContext,
  ) {
    this.root = path.dirname(found.file);
    const candidateOf = (target?: string): Candidate => {
      const settings = withTarget(found.config, target);
      const name = settings.target ?? path.basename(settings.program ?? "");
      return { name, settings, choice: { kind: "target", target: settings.target } };
    };
    this.chosen = candidateOf();
    const others = Object.keys(found.config.targets ?? {}).filter((name) => name !== this.chosen.settings.target);
    this.listed = [this.chosen, ...others.map(candidateOf).filter(({ settings }) => settings.program !== undefined)];
  }

  /** Nothing if the user was asked, and declined. */
  async choose(): Promise<ProgramChoice | undefined> {
    const naming = this.listed.filter(({ settings }) => this.filesNamedBy(settings).includes(this.file));
    if (naming.length > 0) return this.oneOf(naming);
    const language = languageOf(this.file);
    if (language === undefined) return this.chosen.choice;
    const text = (await textIfPresent(this.file, "latin1")) ?? "";
    if (language === "python") return this.forScript(text);
    return this.forSource(isSourceFile(this.file) && outlineOf(text, language).main !== undefined);
  }

  private filesNamedBy({ program = "", arguments: words = [], directory = "." }: Config): string[] {
    return [path.resolve(this.root, program), ...words.map((word) => path.resolve(this.root, directory, word))];
  }

  private async forScript(text: string): Promise<ProgramChoice | undefined> {
    const importers = [];
    for (const candidate of this.listed) {
      const script = this.filesNamedBy(candidate.settings).find(isScript);
      if (script !== undefined && (await isImportedBy(script, this.file, this.root))) importers.push(candidate);
    }
    const hasMain = /^if\s+__name__\s*==/m.test(text);
    if (importers.length > 0) return hasMain ? this.ask(importers, true) : this.oneOf(importers);
    // There is no telling what `python -m` or a shell script goes on to import.
    const opaque = this.listed.filter(({ settings: { program = "" } }) =>
      /(?:^|\/)(?:python[\d.]*|pytest|sh|bash)$|\.sh$/.test(program),
    );
    return opaque.length > 0 ? this.ask(opaque, true) : { kind: "alone" };
  }

  private async forSource(hasMain: boolean): Promise<ProgramChoice | undefined> {
    let { owners, unknown } = await this.lookUp();
    if (owners.length > 0) return this.oneOf(owners);
    if (!hasMain) return this.chosen.choice;
    // The file may be new to the project, or nothing may be built yet.
    const command = await projectBuild(this.machine, this.found.file, this.chosen.settings);
    if (command !== undefined) {
      const wasKnown = unknown.length === 0;
      this.isBuilt = await build(this.machine, command, this.context.observer, this.context.signal).then(
        () => true,
        (error: unknown) => {
          // A broken project is no reason to refuse a file that was never a part of it.
          if (wasKnown && error instanceof Problem) return false;
          throw error;
        },
      );
      if (this.context.signal?.aborted) return undefined;
      ({ owners, unknown } = await this.lookUp());
    }
    if (owners.length > 0) return this.oneOf(owners);
    return unknown.length > 0 ? this.ask(unknown, true) : { kind: "alone" };
  }

  /** `unknown` are the listed programs that tell nothing of their sources. */
  private async lookUp(): Promise<{ owners: Candidate[]; unknown: Candidate[] }> {
    const [owners, unknown]: [Candidate[], Candidate[]] = [[], []];
    const inventories = new Map<number | undefined, BuildInventory>();
    const inventoryOf = async (settings: Config): Promise<BuildInventory> => {
      const slot = (await isolationOf(this.root, settings))?.slot;
      const inventory = inventories.get(slot) ?? (await this.machine.inspectBuild(this.root, slot));
      inventories.set(slot, inventory);
      return inventory;
    };
    for (const candidate of this.listed) {
      const has = await this.isPartOf(candidate.settings, await inventoryOf(candidate.settings));
      if (has && candidate === this.chosen) return { owners: [candidate], unknown };
      if (has !== false) (has ? owners : unknown).push(candidate);
    }
    if (owners.length > 0) return { owners, unknown };
    const inventory = await inventoryOf(this.chosen.settings);
    for (const program of inventory.programs) {
      const candidate = this.unlisted(program, inventory);
      if (await this.isPartOf(candidate.settings, inventory)) owners.push(candidate);
    }
    return { owners, unknown };
  }

  /** A program that the build makes and the settings do not name. It is built as the chosen one is. */
  private unlisted({ name, program, goal }: BuiltProgram, { programs }: BuildInventory): Candidate {
    const { build: usual, configure, isolated } = this.chosen.settings;
    const goals = programs.flatMap((other) => (other.goal === undefined ? [] : ` ${quoteWord(other.goal)}`));
    const ending = goals.find((each) => usual?.endsWith(each));
    const command = ending && goal ? `${usual?.slice(0, -ending.length) ?? ""} ${quoteWord(goal)}` : usual;
    const settings = { build: command, configure, isolated, program: `./${program}` };
    return { name, settings, choice: { kind: "unlisted", name, settings } };
  }

  /** Nothing where that cannot be told. */
  private async isPartOf(settings: Config, inventory: BuildInventory): Promise<boolean | undefined> {
    const fromRoot = (file: string) => path.relative(this.root, file).replaceAll(path.sep, "/");
    const named = this.filesNamedBy(settings).map(fromRoot);
    const declared = inventory.programs.find(({ program }) => named.includes(program))?.sources;
    if (declared?.includes(fromRoot(this.file))) return true;
    let isKnown = declared !== undefined;
    const own = await resolved(this.file);
    for (const program of named) {
      const place = program.startsWith("../")
        ? path.resolve(this.root, program)
        : path.posix.join(inventory.folder, program);
      const { files, unitNames } = await this.machine.programContents(place, inventory.libraryFolders);
      const namesakes = files.map(({ file }) => file).filter((file) => path.basename(file) === path.basename(own));
      if ((await Promise.all(namesakes.map(resolved))).includes(own)) return true;
      // Without debug information, or where it was built in another folder, the file's name is all there is to go by.
      const isElsewhere = (await this.machine.exists(namesakes)).every((exists) => !exists);
      if (isElsewhere && declared === undefined && unitNames.includes(path.basename(own))) return true;
      isKnown ||= files.length > 0 || unitNames.some(isSourceFile);
    }
    return isKnown ? false : undefined;
  }

  private async oneOf(candidates: Candidate[]): Promise<ProgramChoice | undefined> {
    const [first, second] = candidates;
    return first && (first === this.chosen || second === undefined) ? first.choice : this.ask(candidates, false);
  }

  private async ask(candidates: Candidate[], mayRunAlone: boolean): Promise<ProgramChoice | undefined> {
    const name = path.basename(this.file);
    const options = new Map(candidates.slice(0, mostOffered).map((each) => [each.name, each.choice]));
    const names = candidates.map((each) => each.name).join(", ");
    const ambiguity = mayRunAlone
      ? `${name} could run on its own, or as a part of ${names}.`
      : `${name} is a part of several programs: ${names}.`;
    if (mayRunAlone) options.set(`${name} on its own`, { kind: "alone" });
    const { observer } = this.context;
    if (observer.choose === undefined) {
      const alone = mayRunAlone ? ` To run the file on its own, make it a target in ${configFileName}.` : "";
      throw new Problem(ambiguity, `Leave out the file to run the project's program, or choose with --target.${alone}`);
    }
    const answer = await observer.choose(`${ambiguity} Which is to run?`, [...options.keys()]);
    return answer === undefined ? undefined : options.get(answer);
  }

  isChosen(choice: ProgramChoice): boolean {
    return choice === this.chosen.choice;
  }
}

/**
 * Gives a source file the program that it belongs to. It may have to build the project to find out, and then says whether
 * that was the build of the choice. Resolves to nothing if it was cancelled.
 */
export async function chooseProgram(
  machine: Machine,
  { target, overrides }: { target: Target; overrides?: { target?: string } },
  context: ChoiceContext,
): Promise<{ target: Target; isBuilt: boolean } | undefined> {
  const isOpen = target.kind === "source" && target.choice === undefined && overrides?.target === undefined;
  const found = isOpen ? await findConfig(path.dirname(target.file)) : undefined;
  if (!isOpen || found === undefined || withTarget(found.config).program === undefined)
    return { target, isBuilt: false };
  const chooser = new Chooser(machine, target.file, found, context);
  const choice = await chooser.choose();
  if (choice?.kind === "alone")
    context.observer.notice?.(`${path.basename(target.file)} runs on its own, and not as a part of the project.`);
  return choice && { target: { ...target, choice }, isBuilt: chooser.isBuilt && chooser.isChosen(choice) };
}
