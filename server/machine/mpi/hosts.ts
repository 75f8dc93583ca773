// The nodes of a job, and how many ranks go to each.
import { Problem } from "../../model/problem";
import type { JobLayout } from "../machine";
import { readText } from "../text-file";
import type { Block, Variables } from "./launchers";
import { slurmHosts } from "./slurm";

export interface Host {
  name: string;
  /** How many ranks it takes, where a host file or the pins say. */
  slots?: number;
  /** The number of CPUs that a batch job has on this host. */
  cpus?: number;
}

/** Launchers hand names to ssh and to shells as they are, so nothing else may pass. */
const hostEntry = /^(\w[\w.@-]*)(?::([1-9]\d{0,6}))?$/;

/** Takes `name`, `name:4` and `name slots=4`. A name that comes again adds a slot, as in PBS's files. */
export function parseHosts(lines: string[], origin: string): Host[] {
  const hosts = new Map<string, Host>();
  for (const line of lines.map((each) => each.replace(/(?:^|\s)#.*/s, "").trim()).filter(Boolean)) {
    const [, name, count] = hostEntry.exec(line.replace(/\s+max[-_]slots=\d+/, "").replace(/\s+slots=/, ":")) ?? [];
    if (name === undefined) {
      throw new Problem(
        `${JSON.stringify(line)} in ${origin} is not a host.`,
        "Write node1, node1:4 or node1 slots=4. A name has letters, digits, dots and dashes, and no dash in front.",
      );
    }
    const [known, slots] = [hosts.get(name), count === undefined ? undefined : Number(count)];
    hosts.set(name, { name, slots: known ? (known.slots ?? 1) + (slots ?? 1) : slots });
  }
  if (hosts.size === 0) throw new Problem(`There is no host in ${origin}.`, "Name one on each line.");
  return [...hosts.values()];
}

async function readHosts(file: string): Promise<Host[]> {
  const text = await readText(file, `the host file ${file}`, "Check the path.");
  return parseHosts(text.split(/[\r\n]/), file);
}

/** PBS Pro's file has a line for each rank. LSF's and Torque's have one for each CPU. */
async function hostsOfOtherSchedulers(environment: Variables): Promise<Host[] | undefined> {
  const file = environment.PBS_NODEFILE ?? environment.LSB_DJOB_HOSTFILE;
  if (!file) return undefined;
  const hosts = await readHosts(file);
  const isPbsPro = environment.PBS_NODEFILE !== undefined && environment.PBS_NUM_PPN === undefined;
  return isPbsPro ? hosts : hosts.map(({ name, slots = 1 }) => ({ name, cpus: slots }));
}

/** The hosts that were named, or else those of the batch job, or else this node. */
export async function findHosts(
  { hosts, hostfile }: JobLayout,
  environment: Variables,
  signal?: AbortSignal,
): Promise<Host[]> {
  if (hosts) return parseHosts(hosts, "the list of hosts");
  if (hostfile) return readHosts(hostfile.file);
  return (
    (await slurmHosts(environment, signal)) ?? (await hostsOfOtherSchedulers(environment)) ?? [{ name: "localhost" }]
  );
}

const add = (numbers: number[]): number => numbers.reduce((a, b) => a + b, 0);

function fill(hosts: Host[], ranks: number | undefined): Block[] {
  const places = add(hosts.map(({ slots = 1 }) => slots));
  let left = ranks ?? places;
  if (left > places) {
    const where = hosts.length === 1 ? hosts.map(({ name }) => name).join() : `the ${hosts.length} hosts`;
    throw new Problem(
      `${left} ranks were asked for, and there is room for ${places} on ${where}.`,
      "Ask for fewer, or for more on each node, or name more hosts.",
    );
  }
  return hosts.map(({ name, slots = 1 }) => {
    const taken = Math.min(slots, left);
    left -= taken;
    return { name, ranks: taken };
  });
}

function spread(hosts: Host[], ranks: number): Block[] {
  const all = add(hosts.map(({ cpus = 1 }) => cpus));
  let before = 0;
  return hosts.map(({ name, cpus = 1 }) => {
    const first = Math.ceil((ranks * before) / all);
    before += cpus;
    return { name, ranks: Math.ceil((ranks * before) / all) - first };
  });
}

/** Hosts with slots fill up in order. Others share the ranks in proportion to their CPUs. */
export function distribute(hosts: Host[], { ranks, threads = 1 }: Pick<JobLayout, "ranks" | "threads">): Block[] {
  const size = ranks ?? add(hosts.map(({ cpus = 0 }) => Math.floor(cpus / threads)));
  const hasSlots = hosts.some(({ slots }) => slots !== undefined);
  if (!hasSlots && size === 0)
    throw new Problem("Nothing says how many ranks are to run.", 'Give -np, or "ranks" in ridgeline.json.');
  return (hasSlots ? fill(hosts, ranks) : spread(hosts, size)).filter((block) => block.ranks > 0);
}
