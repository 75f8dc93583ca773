// The engine's reuse counts as a curve of traffic over cache size, with its steps and the caches that hold them.
import type { CacheModel } from "../model/node/cache-model";
import type { Level } from "../model/node/roofs";
import type { Readings } from "../model/recording";
import { reuseOctaves, smallestCache, type CacheShare, type Layers, type Step } from "../model/results/layers";
import { total } from "./arithmetic";
import type { CountScaling } from "./counting/counts";
import { readingsOf, type GatheredRegion } from "./tallies";
import { workingThreads } from "./working-threads";

const octaves = Array.from({ length: reuseOctaves }, (_, index) => ({
  start: smallestCache * 2 ** index,
  bytesKey: `reusedBytes${index}`,
  momentKey: `reuseMoment${index}`,
}));

export const reuseKeys = ["unreusedBytes", ...octaves.flatMap(({ bytesKey, momentKey }) => [bytesKey, momentKey])];

/** The engine follows a line of every 4 KiB. These are the fewest such lines that make a curve, and a step. */
const least = { curve: 256 * 4096, step: 64 * 4096 };
/** A step that straddles the edge of an octave arrives as two drops, which lie closer together than this factor. */
const sameStep = 1.5;
/** A step takes at least these shares of the traffic before it, and of the curve's top. */
const leastShare = { ofBefore: 0.03, ofTop: 0.01 };
/** Where in its octave a drop lies if its reuses are spread all over the octave, in multiples of the octave's start. */
const midOctave = { from: 1.3, to: 1.7 };
/** On a slope, the most that a drop's size and bytes exceed the last one's by. It may be two octaves' drops, joined. */
const slopeGrowth = { size: 2.7, bytes: 4 };

/** A cache of `size` avoids these bytes. */
interface Drop {
  size: number;
  bytes: number;
}

type LayerFacts = Omit<Layers, "curve" | "steps" | "caches"> & { caches: Omit<CacheShare, "bytes" | "blockedBytes">[] };

function joined(drops: Drop[]): Drop[] {
  const result: Drop[] = [];
  for (const drop of drops.filter(({ bytes }) => bytes > 0).sort((a, b) => a.size - b.size)) {
    const last = result.at(-1);
    if (last === undefined || drop.size >= sameStep * last.size) {
      result.push({ ...drop });
    } else {
      last.bytes += drop.bytes;
      last.size += ((drop.size - last.size) * drop.bytes) / last.bytes;
    }
  }
  return result;
}

function continuesSlope(last: Drop, next: Drop): boolean {
  const place = 2 ** (Math.log2(last.size / smallestCache) % 1);
  const isSpread = place >= midOctave.from && place <= midOctave.to;
  return isSpread && next.size <= slopeGrowth.size * last.size && next.bytes <= slopeGrowth.bytes * last.bytes;
}

/**
 * The drops that only the octaves make of a steady slope. A layer is reused after one amount of data, whereas random
 * indices come back after any amount up to their range, and so leave a drop in the middle of every octave below it.
 */
function slopesAmong(drops: Drop[]): Set<Drop> {
  const runs: Drop[][] = [];
  for (const drop of drops) {
    const run = runs.at(-1) ?? [];
    const last = run.at(-1);
    if (last && continuesSlope(last, drop)) run.push(drop);
    else runs.push([drop]);
  }
  // Two layers can lie so by chance, but seldom at the very start of the curve.
  const isSlope = (run: Drop[]): boolean => run.length >= ((run[0]?.size ?? 0) < 2 * smallestCache ? 2 : 3);
  return new Set(runs.filter(isSlope).flat());
}

type Curve = Layers["curve"];

function trafficWith(size: number, curve: Curve): number {
  return (curve.findLast((point) => point.size <= size) ?? curve[0])?.bytes ?? NaN;
}

/**
 * One sweep over n bytes moves 2n at most. So a layer shows in that each call reuses more than it holds, and goes on
 * to move more than twice as much that is new: data that a much larger cache would not hold either.
 */
function kindOf({ size, before, after }: Omit<Step, "kind" | "heldBy">, curve: Curve, visits: number): Step["kind"] {
  return before - after > size * visits && trafficWith(4 * size, curve) > 2 * size * visits ? "layer" : "data-set";
}

function layersFrom(unjoined: Drop[], floor: number, facts: LayerFacts): Layers {
  const drops = joined(unjoined);
  const trafficFrom = (index: number): number => floor + total(drops.slice(index).map(({ bytes }) => bytes));
  const top = trafficFrom(0);
  const curve = [
    { size: smallestCache, bytes: top },
    ...drops.map(({ size }, index) => ({ size: Math.round(size), bytes: trafficFrom(index + 1) })),
  ];
  const slopes = slopesAmong(drops);
  const steps = curve.slice(1).flatMap(({ size, bytes: after }, index): Step[] => {
    if (drops[index] && slopes.has(drops[index])) return [];
    const step = { size, before: trafficFrom(index), after };
    if (step.before - after < Math.max(least.step, leastShare.ofBefore * step.before, leastShare.ofTop * top))
      return [];
    const heldBy = facts.caches.find((cache) => cache.size >= size)?.level ?? null;
    return [{ ...step, kind: kindOf(step, curve, facts.visits), heldBy }];
  });
  const caches = facts.caches.map(({ level, size, sharedBy }) => {
    const bytes = trafficWith(size, curve);
    const broken = steps.filter((step) => step.kind === "layer" && step.size > size);
    const blockedBytes = bytes - total(broken.map(({ before, after }) => before - after));
    return { level, size, sharedBy, bytes, blockedBytes };
  });
  return { ...facts, curve, steps, caches };
}

/** Fewer threads than the model has are taken to be spread over its caches. Of unlike caches, the tightest counts. */
function sharesOf(model: CacheModel, threads: number): LayerFacts["caches"] {
  const shares: LayerFacts["caches"] = [];
  for (const level of new Set(model.levels.map((caches) => caches.level))) {
    const alike = model.levels.filter((caches) => caches.level === level);
    const spread = threads < model.threads ? Math.ceil(threads / total(alike.map(({ count }) => count))) : Infinity;
    const candidates = alike.map(({ bytes, victim, sharedBy: most }) => {
      const sharedBy = Math.min(most, spread);
      return { level, size: Math.round(bytes / sharedBy + (victim ? (shares.at(-1)?.size ?? 0) : 0)), sharedBy };
    });
    shares.push(...candidates.sort((a, b) => a.size - b.size).slice(0, 1));
  }
  return shares;
}

/** Nothing where the caches were not modelled, or where the region moved too little to tell. */
export function layersOfReadings(
  all: Readings[],
  { threads, visits }: { threads: number; visits: number },
  { caches, estimate }: CountScaling,
): Layers | undefined {
  if ("reason" in caches) return undefined;
  const sumOf = (key: string): number => total(all.map((readings) => readings[key]?.value ?? NaN));
  const factor = estimate?.factor ?? 1;
  const floor = sumOf("unreusedBytes");
  const drops = octaves.map(({ start, bytesKey, momentKey }) => {
    const bytes = sumOf(bytesKey);
    return { size: bytes > 0 ? start * (1 + sumOf(momentKey) / bytes) : start, bytes };
  });
  if (!(floor + total(drops.map(({ bytes }) => bytes)) >= least.curve)) return undefined;

  return layersFrom(
    drops.map(({ size, bytes }) => ({ size, bytes: bytes * factor })),
    floor * factor,
    {
      ...(estimate ? { source: "estimated", note: estimate.note } : { source: "simulated" }),
      visits: visits * factor,
      caches: sharesOf(caches, Math.max(1, threads)),
    },
  );
}

export function layersOf(region: GatheredRegion, scaling: CountScaling): Layers | undefined {
  // Only data takes room in a cache, so FLOPs have no say here.
  const working = workingThreads(region.workers, ({ readings }) => readings);
  // A thread that worked under serial code's region did so in that code's calls.
  const visits = total(working.map(({ calls }) => calls || region.calls)) || region.calls;
  return layersOfReadings(readingsOf(region), { threads: working.length, visits }, scaling);
}

/** Adds up the layer conditions of two ranks. The caches are those of the rank that has less room. */
export function addLayers(a: Layers, b: Layers): Layers {
  const dropsOf = ({ curve }: Layers): Drop[] =>
    curve.slice(1).map(({ size, bytes }, index) => ({ size, bytes: (curve[index]?.bytes ?? bytes) - bytes }));
  const floorOf = ({ curve }: Layers): number => curve.at(-1)?.bytes ?? 0;
  const roomOf = ({ caches }: Layers): number => caches.at(-1)?.size ?? Infinity;
  const { source, note } = b.source === "estimated" ? b : a;
  return layersFrom([...dropsOf(a), ...dropsOf(b)], floorOf(a) + floorOf(b), {
    source,
    ...(note !== undefined && { note }),
    visits: a.visits + b.visits,
    caches: (roomOf(b) < roomOf(a) ? b : a).caches,
  });
}

/** The level that serves what `cache` misses. */
export function levelBeyond(cache: CacheShare, { caches }: Layers): Level {
  return cache === caches.at(-1) ? "memory" : cache.level === 1 ? "l2" : "l3";
}
