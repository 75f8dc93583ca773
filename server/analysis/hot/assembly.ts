// The machine code in which a region spends its time.
import { total } from "../../metrics/arithmetic";
import { groupBy } from "../../model/grouping";
import type { ListedInstruction, MachineFunction, MachineLoop, Place } from "../../model/profile";
import type { AssemblyBlock } from "../../model/results/assembly";
import { cpuTimeOf, type Sample } from "./path-tree";
import { displayName, type ProgramCode } from "./program-code";

/** Of the region's time. */
const leastShare = 0.005;
/** A block that would take a region beyond this is left out, unless it is the hottest. */
const mostInstructions = 300;

const roles = { outer: "outer loop", scalar: "scalar loop", vector: "vector body", remainder: "remainder" } as const;

function executionsAt({ executions }: MachineFunction, address: number): number | undefined {
  if (executions === undefined) return undefined;
  let next = 0;
  while ((executions.addresses[next] ?? Infinity) <= address) next++;
  return executions.counts[next - 1];
}

function roleOf({ loop: index }: Place, { table: { loops } }: ProgramCode): string {
  const timed = loops[index ?? -1];
  if (timed === undefined) return "outside loops";
  // The counting pass's loops come last, and know more.
  const isSame = (loop: MachineLoop): boolean => loop.function === timed.function && loop.address === timed.address;
  return roles[(loops.findLast(isSame) ?? timed).role ?? "scalar"];
}

function blockOf(listing: ListedInstruction[], shares: number[], code: ProgramCode): AssemblyBlock {
  const first = code.place(listing[0]?.place ?? -1);
  const holder = code.functionOf(first);
  const instructions = listing.map(({ address, text, place }, index) => {
    const frame = code.ownFrames(code.place(place)).at(-1);
    const executions = executionsAt(holder, address);
    return {
      ...{ address, text },
      ...(frame && { file: frame.file, line: frame.line }),
      share: Number((shares[index] ?? 0).toFixed(4)),
      ...(executions !== undefined && { executions }),
    };
  });
  return { function: displayName(holder), role: roleOf(first, code), instructions };
}

/** The hottest block comes first. `own` are the region's samples outside its inner regions, and `cpuTime` is of all. */
export function assemblyOf(own: Sample[], cpuTime: number, code: ProgramCode): AssemblyBlock[] {
  const byPlace = groupBy(own, ({ frame }) => frame.place);
  // Other regions may run the same code, so the region's time in a place is divided as all the samples there are.
  const shareOfSample = new Map(
    [...byPlace].map(([place, here]) => [
      place,
      total(here.map(cpuTimeOf)) / cpuTime / (place.cost.samples ?? Infinity),
    ]),
  );
  const ranked = (code.table.listings ?? [])
    .map((listing) => {
      const shares = listing.map(({ place, samples = 0 }) => samples * (shareOfSample.get(code.place(place)) ?? 0));
      return { listing, shares, share: total(shares) };
    })
    .filter(({ share }) => share >= leastShare)
    .sort((a, b) => b.share - a.share);
  let room = mostInstructions;
  return ranked.flatMap(({ listing, shares }, rank) => {
    if (rank > 0 && listing.length > room) return [];
    room -= listing.length;
    return blockOf(listing, shares, code);
  });
}
