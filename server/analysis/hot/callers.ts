// Who called each function, and for how much of its work. The counting engine does not know, so the call paths say.
import { total } from "../../metrics/arithmetic";
import { groupBy } from "../../model/grouping";
import type { Place } from "../../model/profile";
import { cpuTimeOf, pathTo, type PathFrame, type Sample } from "./path-tree";
import { placeKey, type ProgramCode } from "./program-code";

export interface Caller {
  /** The path up to the call. It is absent where the stack began. */
  frame?: PathFrame;
  /** Of the function's work. */
  share: number;
}

/** The samples in a function, or in what it calls, that came by one path. */
interface Arrival {
  frame?: PathFrame;
  seconds: number;
  samples: number;
}

/** Samples scatter by about their root, and a machine's speed by some percent. */
function agree(samples: number, expected: number): boolean {
  return Math.abs(samples - expected) <= 3 * Math.sqrt(Math.max(1, expected)) + 0.1 * expected;
}

export class Callers {
  /** By the function's index. A recursion counts as its outermost call. */
  private readonly arrivals = new Map<number, Map<PathFrame | undefined, Arrival>>();
  private readonly sampledCalls = new Set<string>();
  /** The functions that were sampled in a loop or a recursion, be it a callee's. The work of their calls can differ much. */
  private readonly looping = new Set<number>();
  private readonly known = new Map<number, Caller[]>();

  constructor(
    samples: Sample[],
    private readonly code: ProgramCode,
  ) {
    const calling = new Set<Place>();
    for (const [last, here] of groupBy(samples, ({ frame }) => frame)) {
      const [seconds, count] = [total(here.map(cpuTimeOf)), total(here.map((each) => each.samples))];
      const seen = new Set<number>();
      for (const { place, caller } of seconds > 0 ? pathTo(last) : []) {
        if (caller) calling.add(caller.place);
        const isRecursive = seen.has(place.function);
        seen.add(place.function);
        if (isRecursive || place.loop !== undefined) for (const each of seen) this.looping.add(each);
        if (isRecursive) continue;
        const ofFunction = this.arrivals.get(place.function) ?? new Map<PathFrame | undefined, Arrival>();
        const { seconds: before = 0, samples: earlier = 0 } = ofFunction.get(caller) ?? {};
        ofFunction.set(caller, { frame: caller, seconds: before + seconds, samples: earlier + count });
        this.arrivals.set(place.function, ofFunction);
      }
    }
    for (const place of calling) this.sampledCalls.add(placeKey(place));
  }

  /** Whether any sample shows what is called there. */
  isSampledCall(place: Place): boolean {
    return this.sampledCalls.has(placeKey(place));
  }

  /** One place for each line from which a sample came. */
  callSitesOf(callee: number): (Place | undefined)[] {
    return this.arrivalsBySite(callee).map(([first]) => first?.frame?.place);
  }

  /** The shares add up to 1. A function without samples has one caller, which is unknown. */
  of(callee: number): Caller[] {
    const known = this.known.get(callee);
    if (known) return known;
    // Functions that call each other get no further than this.
    this.known.set(callee, []);
    const sites = this.arrivalsBySite(callee);
    const weights = this.weightsOf(callee, sites);
    const callers = sites.flatMap((arrivals, site) => {
      const shares = this.sharesWithin(arrivals);
      return arrivals.map(({ frame }, index) => ({
        frame,
        share: (((weights[site] ?? 0) / total(weights)) * (shares[index] ?? 0)) / total(shares),
      }));
    });
    this.known.set(callee, callers.length > 0 ? callers : [{ share: 1 }]);
    return this.of(callee);
  }

  private arrivalsBySite(callee: number): Arrival[][] {
    return [
      ...groupBy([...(this.arrivals.get(callee)?.values() ?? [])], ({ frame }) => placeKey(frame?.place)).values(),
    ];
  }

  /** Counted calls are exact, so they are the weights wherever each call may do the same work. */
  private weightsOf(callee: number, sites: Arrival[][]): number[] {
    const calls = sites.map(([first]) => this.code.callsAt(first?.frame?.place));
    const samples = sites.map((arrivals) => total(arrivals.map((each) => each.samples)));
    const samplesPerCall = total(samples) / total(calls);
    const isUniform = calls.every(
      (count, site) => count > 0 && (!this.looping.has(callee) || agree(samples[site] ?? 0, count * samplesPerCall)),
    );
    return isUniform ? calls : sites.map((arrivals) => total(arrivals.map(({ seconds }) => seconds)));
  }

  /**
   * The paths to one call site share as they do in the function which holds it, such as the wrapper of `exp`. Where the
   * samples speak against that, they only get the correction that counted calls gave to that function.
   */
  private sharesWithin(arrivals: Arrival[]): number[] {
    const holder = arrivals[0]?.frame?.place.function;
    if (arrivals.length === 1 || holder === undefined) return arrivals.map(({ seconds }) => seconds);
    const shares = new Map(this.of(holder).map(({ frame, share }) => [frame, share]));
    const inherited = arrivals.map(({ frame }) => shares.get(frame?.caller) ?? NaN);
    const samples = total(arrivals.map((each) => each.samples));
    if (arrivals.every((each, index) => agree(each.samples, samples * (inherited[index] ?? NaN)))) return inherited;
    const sampled = this.arrivals.get(holder);
    const whole = total([...(sampled?.values() ?? [])].map(({ seconds }) => seconds));
    return arrivals.map(({ frame, seconds }) => {
      const [share, ofHolder] = [shares.get(frame?.caller), sampled?.get(frame?.caller)];
      return share === undefined || ofHolder === undefined ? seconds : (seconds * share * whole) / ofHolder.seconds;
    });
  }
}
