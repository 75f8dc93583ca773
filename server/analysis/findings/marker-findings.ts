// What a region's tallies show about the way its markers are used.
import { total } from "../../metrics/arithmetic";
import type { CountedPass } from "../../metrics/counting/counted-pass";
import { flopKeys } from "../../metrics/counting/counts";
import { formatCount, formatValue } from "../../metrics/format";
import { sumOf, type GatheredRegion } from "../../metrics/tallies";
import type { FindingCode } from "../../model/results/finding-codes";
import type { Finding } from "../../model/run";

/** Markers are worth a warning once they take this share of a region's time, and `noticeableOverhead` in all. */
const overheadShare = 0.1;
const noticeableOverhead = 1e-3;
/** A pair of markers takes some 15 instructions in C and 30 in Fortran. A system call takes few more, but more time. */
const emptyCall = { instructions: 48, seconds: 5e-6 };

function about(region: GatheredRegion, code: FindingCode, severity: Finding["severity"], message: string): Finding {
  return { code, severity, message, region: region.name, regionId: region.id, sites: region.startSites };
}

function unclosed(region: GatheredRegion, cutShort: boolean): Finding[] {
  const threads = region.tallies.filter(({ leftOpen }) => leftOpen).length;
  if (threads === 0) return [];
  const remedy = cutShort ? "" : " Give every path out of the region a STOP with the same name.";
  const message = `Region "${region.name}" was left open on ${formatCount(threads, "thread")}, so its last call is not measured.${remedy}`;
  return [about(region, "unclosed-region", "warning", message)];
}

function unmatched(region: GatheredRegion): Finding[] {
  const stops = total(region.tallies.map(({ unmatchedStops }) => unmatchedStops));
  if (stops === 0) return [];
  const message = `Region "${region.name}" was stopped ${formatCount(stops, "time")} on a thread that had not started it. Check that START and STOP use the same name, on the same thread.`;
  return [{ ...about(region, "unmatched-stop", "warning", message), sites: region.stopSites }];
}

function overhead(region: GatheredRegion): Finding[] {
  const openers = region.tallies.filter(({ calls, markerCost }) => calls > 0 && markerCost !== null);
  const cost = total(openers.map(({ calls, markerCost }) => calls * (markerCost ?? 0)));
  const time = total(openers.map((tally) => tally.time));
  if (cost < noticeableOverhead || cost < overheadShare * time) return [];
  const perCall = (seconds: number): string => formatValue(seconds / region.calls, "s");
  const message = `Region "${region.name}" lasts ${perCall(time)} per call, and a START/STOP pair was measured at ${perCall(cost)}: its ${formatCount(region.calls, "call")} spent ${formatValue(cost, "s")} in markers. Move the markers out to a loop that does more work.`;
  return [about(region, "marker-overhead", "warning", message)];
}

function passesDiffer(region: GatheredRegion, { regions, caveats, stopped, foreign }: CountedPass): Finding[] {
  if (region.calls === 0) return [];
  const caveat = caveats.get(region.id);
  if (caveat) {
    const message =
      `${caveat.reason} The counts and rates of region "${region.name}" are ${caveat.outcome}. ${caveat.remedy ?? ""}`.trimEnd();
    return [about(region, caveat.code, "warning", message)];
  }
  const counted = regions.get(region.id)?.calls ?? 0;
  if (counted === region.calls || stopped || (foreign && counted > 0)) return [];
  const outcome = counted === 0 ? "it has no counts" : "its counts are scaled per call and are estimates";
  const message = `Region "${region.name}" had ${formatCount(region.calls, "call")} in the timed pass and ${formatCount(counted, "call")} in the counting pass, so ${outcome}. A fixed number of calls makes them exact.`;
  return [about(region, "passes-differ", counted === 0 ? "warning" : "note", message)];
}

/** Adjacent markers hold no loop, so whoever wrote them knows that the region is empty. */
function holdsNoLine({ startSites, stopSites }: GatheredRegion): boolean {
  return startSites.some((start) => stopSites.some(({ file, line }) => file === start.file && line === start.line + 1));
}

function noWork(region: GatheredRegion, { regions }: CountedPass): Finding[] {
  const counted = regions.get(region.id);
  if (counted === undefined || region.calls === 0 || region.tallies.length === 0) return [];
  const { workers, calls } = counted;
  const instructions = total(workers.map(({ readings }) => readings.instructions?.value ?? NaN)) / calls;
  const isEmpty = instructions > 0 && instructions <= emptyCall.instructions && sumOf(workers, flopKeys) === 0;
  const isInstant = region.workers.every((tally) => tally.time <= emptyCall.seconds * tally.calls);
  const isInRuntime = sumOf(workers, ["runtimeInstructions"]) > 0;
  if (!isEmpty || !isInstant || isInRuntime || holdsNoLine(region)) return [];
  const message = `Region "${region.name}" ran only ${formatCount(Math.round(instructions), "instruction")} per call, little more than its markers take. If it holds a loop, the compiler removed it or moved it out, or it had no iterations. To keep a loop, store its result in a volatile variable before the STOP, and read its input at run time.`;
  return [about(region, "no-work", "warning", message)];
}

function missingSites(regions: GatheredRegion[]): Finding[] {
  const unplaced = regions.filter(({ calls, startSites }) => calls > 0 && startSites.length === 0);
  const note = (count: number, remedy: string): Finding[] => {
    const message = `The program does not say where ${formatCount(count, "region")} began, so the editor goes by name alone. ${remedy}`;
    return count === 0 ? [] : [{ code: "no-sites", severity: "note", message }];
  };
  const tailCalls = unplaced.filter(({ startStacks }) => startStacks.length > 0).length;
  const withoutLines = unplaced.filter(({ tallies, startStacks }) => tallies.length > 0 && startStacks.length === 0);
  return [
    ...note(withoutLines.length, "Build with -g to place them exactly, and to see time and counts for each line."),
    ...note(
      tailCalls,
      "The START is the last call of an OpenMP block, which the compiler made a jump. Use the macro LIKWID_MARKER_START there, or build with -fno-optimize-sibling-calls.",
    ),
  ];
}

export function markerFindings(
  regions: GatheredRegion[],
  counted: CountedPass | undefined,
  { cutShort }: { cutShort: boolean },
): Finding[] {
  const timed = regions.filter(({ kind }) => kind !== "annotation");
  const each = timed.flatMap((region) => [
    ...unclosed(region, cutShort),
    ...unmatched(region),
    ...overhead(region),
    ...(counted ? [...passesDiffer(region, counted), ...noWork(region, counted)] : []),
  ]);
  return [...each, ...missingSites(timed)];
}
