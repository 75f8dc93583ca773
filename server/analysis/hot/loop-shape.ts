// How often a nest was entered, how long its innermost loop is, and how well that fits its vectors.
import { highest, total } from "../../metrics/arithmetic";
import { catalog } from "../../metrics/catalog";
import type { CountScaling } from "../../metrics/counting/counts";
import { groupBy } from "../../model/grouping";
import type { Metrics } from "../../model/metric";
import type { Cost, MachineLoop, Place, SourceFrame } from "../../model/profile";
import type { Site } from "../../model/run";
import type { ProgramCode } from "./program-code";
import type { Scope } from "./scope-registry";
import type { Scopes } from "./scopes";

/** A machine loop of the counting pass. */
export interface CountedLoop extends MachineLoop {
  /** Without those of its inner loops. */
  instructions: number;
  /** No other machine loop of the scope lies round it. */
  isOutermost: boolean;
}

/** The machine loops that ran, by the source nests that hold them. `counted` are the counting pass's places. */
export function countedLoopsOf(code: ProgramCode, counted: Place[], scopes: Scopes): Map<Scope, CountedLoop[]> {
  const placesIn = groupBy(counted, ({ loop }) => loop);
  const holders = code.table.loops.map((loop, index) => {
    const places = placesIn.get(index) ?? [];
    if (places.length === 0 && loop.tailIterations === undefined) return [];
    const control = scopes.ofPlace({ function: loop.function, frames: loop.frames, loop: index, cost: {} });
    // A library's loop has none of the user's lines, but the lambda that it runs has.
    const bodies = places.filter((place) => code.isOwn(place)).map((place) => scopes.ofPlace(place));
    const common = bodies[0]?.filter((scope) => bodies.every((each) => each.includes(scope))) ?? [];
    return [...new Set([...control, ...common])];
  });
  const byScope = new Map<Scope, CountedLoop[]>();
  for (const [index, loop] of code.table.loops.entries()) {
    const instructions = total((placesIn.get(index) ?? []).map(({ cost }) => cost.instructions ?? 0));
    for (const scope of holders[index] ?? []) {
      const loops = byScope.get(scope) ?? [];
      byScope.set(scope, loops);
      loops.push({ ...loop, instructions, isOutermost: !holders[loop.parent ?? -1]?.includes(scope) });
    }
  }
  return byScope;
}

type ShapeKey = "entries" | "tripCount" | "vectorWidth" | "remainderShare";

/** It is counted, unless there is a doubt. */
function shapeMetric(key: ShapeKey, value: number, doubt: string | undefined): Metrics {
  const { unit } = catalog[key];
  return { [key]: doubt ? { value, unit, source: "estimated", note: doubt } : { value, unit, source: "counted" } };
}

const inferredEntries = "The compiler has left no place in the code that every entry of the loop passes exactly once.";
const inferredIterations =
  "The iterations that one pass of vectorised or unrolled code does are inferred from that code.";

const keyOf = (frames: SourceFrame[]): string => frames.map(({ file, line }) => `${file}:${line}`).join("\0");

/** Where the compiler has peeled an iteration off the outer loop, a copy of the inner loop lies outside it. */
function isPeeledFrom(outer: MachineLoop, { function: holder, frames }: MachineLoop): boolean {
  const [control, ...callers] = outer.frames;
  const [within, ...rest] = frames.slice(-outer.frames.length);
  if (holder !== outer.function || !control || !within || keyOf(callers) !== keyOf(rest)) return false;
  return control.file === within.file && control.line < within.line + (frames.length > outer.frames.length ? 1 : 0);
}

function entriesOf(loops: CountedLoop[], sites: Site[], estimate: CountScaling["estimate"]): Metrics {
  const outermost = loops.filter(({ isOutermost }) => isOutermost);
  const roots = outermost.filter((loop) => !outermost.some((other) => isPeeledFrom(other, loop)));
  const entries = total(roots.map((loop) => loop.entries ?? 0));
  if (entries === 0) return {};
  // A loop that was unrolled completely leaves only its inner loops. OpenMP's loop may have the line of its directive.
  const isAtSite = ({ frames }: MachineLoop): boolean =>
    frames.some(({ file, line }) => sites.some((site) => site.file === file && Math.abs(site.line - line) <= 1));
  const isExact = roots.every((loop) => !loop.areEntriesEstimated && isAtSite(loop));
  return shapeMetric(
    "entries",
    entries * (estimate?.factor ?? 1),
    estimate?.note ?? (isExact ? undefined : inferredEntries),
  );
}

/** `versions` are the machine loops of one source loop. */
function tripsOf(versions: CountedLoop[], caveat: string | undefined): Metrics {
  const entries = total(versions.map((loop) => loop.entries ?? 0));
  if (entries === 0 || versions.some(({ iterations }) => iterations === undefined)) return {};
  const tails = total(versions.map((loop) => loop.tailIterations ?? 0));
  const all = tails + total(versions.map((loop) => loop.iterations ?? 0));
  const left = tails + total(versions.map((loop) => (loop.role === "remainder" ? (loop.iterations ?? 0) : 0)));
  const doubt =
    caveat ??
    (versions.some(({ elements }) => elements !== 1) ? inferredIterations : undefined) ??
    (versions.some((loop) => loop.areEntriesEstimated) ? inferredEntries : undefined);
  const hasRemainder = left > 0 || versions.some(({ role }) => role === "vector");
  return {
    ...shapeMetric("tripCount", all / entries, doubt),
    ...(hasRemainder && shapeMetric("remainderShare", left / all, doubt)),
  };
}

/** A few vector instructions ahead of a scalar loop do not give it a width. */
const leastVectorShare = 0.05;

/** That which did the most FLOPs. Where there are none, that of the busiest machine loop. */
function widthOf(cost: Cost, versions: CountedLoop[]): number | undefined {
  const flopsAt = (width: number | "Scalar") => (cost[`flopsDouble${width}`] ?? 0) + (cost[`flopsSingle${width}`] ?? 0);
  const width = highest([512, 256, 128], flopsAt) ?? 0;
  if (flopsAt(width) > leastVectorShare * flopsAt("Scalar")) return width;
  return flopsAt("Scalar") > 0 ? undefined : highest(versions, ({ instructions }) => instructions)?.vectorBits;
}

/** A metric that has no meaning for the code, or that the code does not tell, is left out. */
export function shapeMetrics(scope: Scope, loops: CountedLoop[], cost: Cost, { estimate }: CountScaling): Metrics {
  const innermost = groupBy(
    loops.filter(({ role }) => role !== "outer"),
    ({ frames }) => keyOf(frames),
  );
  const hottest = highest([...innermost.values()], (each) => total(each.map(({ instructions }) => instructions))) ?? [];
  const width = widthOf(cost, hottest);
  return {
    ...(scope.kind === "loop" && {
      ...entriesOf(loops, scope.sites ?? [], estimate),
      ...tripsOf(hottest, estimate?.note),
    }),
    ...(width !== undefined && shapeMetric("vectorWidth", width, estimate?.note)),
  };
}
