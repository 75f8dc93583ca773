// The groups that a user can choose from: the workspace's, the user's own, and the shipped ones.
import path from "node:path";
import type { Machine } from "../../machine/machine";
import { isFile } from "../../machine/optional-files";
import { withHome } from "../../machine/user-folders";
import { families } from "../../metrics/groups/families";
import { serviceOf } from "../../metrics/groups/service";
import { DiagnosedProblem } from "../../model/diagnostic";
import type { Group, OfferedGroup } from "../../model/results/group";
import { type Obstacle, Problem } from "../../model/problem";
import { groupAt, groupFolders, type GroupLocation, groupsIn, isGroupPath, shippedFolders } from "./group-folders";
import { describeDiagnostic, readGroup } from "./group-reader";

export interface GroupEntry extends OfferedGroup {
  file: string;
  origin: "workspace" | "user" | "package";
}

export interface ChosenGroup {
  group: Group;
  entry: GroupEntry;
}

/** The groups of this node, or of another CPU model. */
class Library {
  private hasEngine?: Promise<boolean>;

  private constructor(
    private readonly machine: Machine,
    private readonly cpu: string | undefined,
    readonly description: string,
    readonly known: GroupLocation[],
  ) {}

  static async open(machine: Machine, root: string, cpu?: string): Promise<Library> {
    const { name, description } = await machine.cpuModel(cpu);
    return new Library(machine, cpu, description, await groupsIn(groupFolders(root, name)));
  }

  /** Where none of a shipped group's events can be counted, the generic file of that name serves. */
  async choose(at: GroupLocation): Promise<{ at: GroupLocation; group: Group; obstacles: Map<string, Obstacle> }> {
    const group = await this.read(at, this.known);
    if (at.origin !== "package") return { at, group, obstacles: new Map() };
    const obstacles = await this.obstaclesOf(group);
    const generics = obstacles.size === group.events.length ? await groupsIn(shippedFolders("generic")) : [];
    const generic = generics.find(({ name }) => name === at.name);
    return generic ? { at: generic, group: await this.read(generic, generics), obstacles } : { at, group, obstacles };
  }

  async describe(location: GroupLocation): Promise<ChosenGroup> {
    const { at, group, obstacles } = await this.choose(location);
    const own = await this.obstaclesOf(group);
    const servedBy = serviceOf(group, (event) => !own.has(event), await (this.hasEngine ??= this.findEngine()));
    const noEngine = { reason: "It needs the counting engine, which runs on x86-64 alone." };
    const [obstacle = servedBy === "nothing" ? noEngine : undefined] = [...obstacles.values(), ...own.values()];
    return { group, entry: { ...at, summary: group.summary, servedBy, ...(obstacle && { obstacle }) } };
  }

  private async read(at: GroupLocation, known: GroupLocation[]): Promise<Group> {
    const { group, diagnostics } = await readGroup(at, known);
    if (diagnostics.length === 0) return group;
    throw new DiagnosedProblem(diagnostics.map(describeDiagnostic).join("\n"), undefined, diagnostics);
  }

  private async obstaclesOf({ events }: Group): Promise<Map<string, Obstacle>> {
    const answers =
      this.cpu === undefined
        ? await this.machine.resolveEvents(events)
        : (await this.machine.encodeEvents(events, this.cpu)).map((event) =>
            "unknown" in event ? { name: event.name, obstacle: event.unknown } : event,
          );
    return new Map(answers.flatMap(({ name, obstacle }) => (obstacle ? [[name, obstacle] as const] : [])));
  }

  private async findEngine(): Promise<boolean> {
    if (this.cpu !== undefined) return !this.cpu.startsWith("neoverse");
    return (await this.machine.runContext()).engineObstacle === undefined;
  }

  async locate(root: string, nameOrPath: string): Promise<GroupLocation | undefined> {
    if (isGroupPath(nameOrPath)) {
      const file = path.resolve(root, withHome(nameOrPath));
      return (await isFile(file)) ? groupAt(file, "workspace") : undefined;
    }
    const found = this.known.find(({ name }) => name === nameOrPath);
    if (found || !/^[A-Z\d_]+$/.test(nameOrPath)) return found;
    const absent = (await this.absent()).find(({ name }) => name === nameOrPath);
    if (absent === undefined) return undefined;
    throw new Problem(absent.obstacle.reason, "`ridgeline groups` lists those that there are.");
  }

  async absent(): Promise<Required<OfferedGroup>[]> {
    const shipped = await groupsIn([...families.keys()].flatMap(shippedFolders));
    return [...new Set(shipped.map(({ name }) => name))]
      .filter((name) => !this.known.some((at) => at.name === name))
      .sort()
      .map((name) => {
        const obstacle = { reason: `There is no group ${name} for ${this.description}.` };
        return { name, summary: "", servedBy: "nothing", obstacle };
      });
  }
}

/** By name. A broken file is listed too, with its mistake as the obstacle. */
export async function listGroups(machine: Machine, root: string, cpu?: string): Promise<GroupEntry[]> {
  const library = await Library.open(machine, root, cpu);
  const visible = library.known.filter((at) => library.known.find(({ name }) => name === at.name) === at);
  const entries: GroupEntry[] = [];
  // The groups try their events one at a time, so that they do not compete for the counters.
  for (const at of visible.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    try {
      entries.push((await library.describe(at)).entry);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      entries.push({ ...at, summary: "", servedBy: "nothing", obstacle: { reason: error.message } });
    }
  }
  return entries;
}

/** The groups that ship for other CPUs alone. */
export async function absentGroups(machine: Machine, root: string): Promise<OfferedGroup[]> {
  return (await Library.open(machine, root)).absent();
}

/** Undefined if no file has that name. Rejects for a broken file, and for a shipped group that this CPU lacks. */
export async function findGroup(machine: Machine, root: string, nameOrPath: string): Promise<Group | undefined> {
  const library = await Library.open(machine, root);
  const at = await library.locate(root, nameOrPath);
  return at && (await library.choose(at)).group;
}

export async function groupNames(machine: Machine, root: string): Promise<string[]> {
  return (await Library.open(machine, root)).known.map(({ name }) => name);
}

/** Like `findGroup`, with the group's entry, and for any CPU model. */
export async function describeGroup(
  machine: Machine,
  root: string,
  nameOrPath: string,
  cpu?: string,
): Promise<ChosenGroup | undefined> {
  const library = await Library.open(machine, root, cpu);
  const at = await library.locate(root, nameOrPath);
  return at && library.describe(at);
}
