// A region of an MPI job by rank, memory domain and node, for the terminal, the hover and the HTML page alike.
import { listOf } from "../../analysis/audit/wording";
import { partKeys } from "../../analysis/job/merge-region";
import { highest, total } from "../../metrics/arithmetic";
import { declarationOf } from "../../metrics/catalog";
import { formatCount, formatMetric, formatValue } from "../../metrics/format";
import { mpiTimeOf, waitsInMpi } from "../../metrics/mpi-time";
import type { Metric } from "../../model/metric";
import { pinList } from "../../model/node/cpu-list";
import type { MergedJob, Region, RegionRank, Run } from "../../model/run";
import { formatVerdict } from "../text/verdict-text";
import type { NotedTable } from "./text-table";
import { callsCell } from "../text/metric-text";

type Part = Pick<Region, "metrics" | "groups">;

interface Column<Row> {
  heading: string;
  isNumeric: boolean;
  cell: (row: Row) => string;
}

const label = <Row>(heading: string, cell: (row: Row) => string): Column<Row> => ({ heading, isNumeric: false, cell });

const timeOf = ({ metrics }: Part): number => metrics.time?.value ?? 0;

/** The time, then the groups' headlines or else the usual values. */
function valueColumns({ groups = [] }: Run): Column<Part>[] {
  const column = (heading: string, pick: (part: Part) => Metric | undefined): Column<Part> => ({
    heading,
    isNumeric: true,
    cell: (part) => {
      const metric = pick(part);
      return metric ? formatMetric(metric) : "";
    },
  });
  const chosen = groups.flatMap(({ name, headline }) =>
    headline.map((key) => column(key, (part) => part.groups?.[name]?.[key])),
  );
  // The sampled time in MPI says nothing beside a measured one.
  const usual = partKeys.map((key) =>
    column(declarationOf(key).label, ({ metrics }) =>
      key === "mpiWaitTime" && metrics.mpiTime ? undefined : metrics[key],
    ),
  );
  return chosen.length > 0 ? [...usual.slice(0, 1), ...chosen] : usual;
}

/** Of too many rows, the slowest. A column without any value is left out. */
function tableOf<Row extends Part>(all: Row[], noun: string, columns: Column<Row>[], limit: number): NotedTable {
  const shown = all.length > limit ? all.toSorted((a, b) => timeOf(b) - timeOf(a)).slice(0, limit) : all;
  const filled = columns.filter(({ cell }) => shown.some((row) => cell(row) !== ""));
  return {
    columns: filled.map(({ heading, isNumeric }) => ({ heading, isNumeric })),
    rows: shown.map((row) => filled.map(({ cell }) => cell(row))),
    ...(shown.length < all.length && {
      note: `These are the slowest ${limit} of ${formatCount(all.length, noun)}. The stored run has each one.`,
    }),
  };
}

function hostOf(job: MergedJob, node: number | undefined): string {
  return job.nodes[node ?? -1]?.hostName ?? "?";
}

/** Each has at most `limit` rows. Domains and nodes are listed where they say more than the ranks or the whole. */
export function jobTables({ ranks, domains = [], nodes = [] }: Region, run: Run, limit: number): NotedTable[] {
  const { job } = run;
  if (job === undefined || ranks === undefined) return [];
  const locations = new Map(job.ranks.map((location) => [location.rank, location]));
  const values = valueColumns(run);
  const where = label("Node", ({ node }: { node: number }) => hostOf(job, node));
  const who = label("Ranks", (part: { ranks: number[] }) => pinList(part.ranks));
  const ofRanks = tableOf(
    ranks,
    "rank",
    [
      label("Rank", ({ rank }) => String(rank)),
      label("Node", ({ rank }) => hostOf(job, locations.get(rank)?.node)),
      label("CPUs", ({ rank }) => pinList(locations.get(rank)?.cpus ?? [])),
      { heading: "Calls", isNumeric: true, cell: ({ calls }) => callsCell(calls) },
      ...values,
    ],
    limit,
  );
  const ofDomains = tableOf(
    domains,
    "memory domain",
    [
      where,
      label("NUMA", ({ numaNodes }) => pinList(numaNodes)),
      who,
      ...values,
      label("Verdict", ({ verdict }) => (verdict ? formatVerdict(verdict) : "")),
    ],
    limit,
  );
  return [
    ofRanks,
    ...(domains.length > 1 ? [ofDomains] : []),
    ...(nodes.length > 1 && nodes.length < domains.length
      ? [tableOf(nodes, "node", [where, who, ...values], limit)]
      : []),
  ];
}

export function hostsOf({ job, topology }: Run): string {
  return listOf((job?.nodes ?? [topology]).map(({ hostName }) => hostName));
}

/** Each rank has one thread, so a table of threads would repeat that of the ranks. */
export function threadsAreRanks({ ranks, threads }: Region): boolean {
  return ranks !== undefined && threads.length <= ranks.length;
}

/** `4 ranks on 2 nodes`, or `1 of 4 ranks on 1 node`. */
export function describeRanks({ ranks, nodes = [] }: Region, { job }: Run): string[] {
  if (job === undefined || ranks === undefined) return [];
  const some = ranks.length < job.size ? `${ranks.length.toLocaleString("en-US")} of ` : "";
  return [`${some}${formatCount(job.size, "rank")} on ${formatCount(nodes.length, "node")}`];
}

/** With less than this share of the longest time in MPI, a rank is one that the others wait for. */
const lateShare = 0.7;

function describeWaiting(ranks: RegionRank[]): string[] {
  const [longest, shortest] = [highest(ranks, mpiTimeOf), highest(ranks, (rank) => -mpiTimeOf(rank))];
  if (longest === undefined || shortest === undefined || ranks.length < 2) return [];
  const [most, least] = [formatValue(mpiTimeOf(longest), "s"), formatValue(mpiTimeOf(shortest), "s")];
  return [
    mpiTimeOf(shortest) < lateShare * mpiTimeOf(longest)
      ? `Rank ${longest.rank} spends ${most} in MPI, and rank ${shortest.rank} only ${least}. So rank ${shortest.rank} is probably the one that is waited for: look at what it does before its calls of MPI, also outside this region.`
      : `Every rank spends between ${least} and ${most} in MPI, so no one rank holds up the others.`,
  ];
}

export function describeSlowest({ ranks = [], balance, metrics }: Region, { job }: Run): string[] {
  if (waitsInMpi({ metrics })) return describeWaiting(ranks);
  const slowest = ranks.find(({ rank }) => rank === balance?.slowest);
  if (job === undefined || balance === undefined || slowest === undefined) return [];
  const host = hostOf(job, job.ranks.find(({ rank }) => rank === slowest.rank)?.node);
  const [time, mean] = [timeOf(slowest), total(ranks.map(timeOf)) / ranks.length].map((each) => formatValue(each, "s"));
  return [
    `The slowest is rank ${slowest.rank} on ${host}, with ${time ?? ""}: ${formatMetric(balance.imbalance)} above the ranks' mean of ${mean ?? ""}.`,
  ];
}

/** The most ranks that a report lists. Tables that are cut to it are sorted by time. */
export const rankLineLimit = 64;
