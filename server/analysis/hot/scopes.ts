// The scopes that hold a place or a whole call path.
import type { Place, SourceFrame } from "../../model/profile";
import type { Site } from "../../model/run";
import { distinct, EnclosingLoops } from "./enclosing-loops";
import { pathTo, type PathFrame } from "./path-tree";
import { isOpenMpRuntime, isStub, isSystem, type ProgramCode } from "./program-code";
import { idleOpenMp, ScopeRegistry, type Scope } from "./scope-registry";

/** The scopes of a call path, from the outside. */
export interface Context {
  scopes: Scope[];
  /** The loops that give what they call other data in each pass. */
  feeding: Scope[];
  /** The user's line that called the function at the end of `scopes`. */
  call?: Site;
  /** For a path on which nothing else is hot: its function, from wherever that is called. */
  fallback?: Scope;
}

const siteOf = ({ file, line }: SourceFrame): Site => ({ file, line });

export class Scopes {
  private readonly registry = new ScopeRegistry();
  private readonly loops: EnclosingLoops;
  private readonly ofPlaces = new Map<Place, Scope[]>();
  /** By the place, and then by the one that it called. */
  private readonly feeding = new Map<Place, Map<Place | undefined, Scope[]>>();

  constructor(private readonly code: ProgramCode) {
    this.loops = new EnclosingLoops(code, this.registry);
  }

  /** The loops round a place within its own function, from the outside. For a script, its line. */
  ofPlace(place: Place): Scope[] {
    const { code, loops } = this;
    const scopes =
      this.ofPlaces.get(place) ??
      (code.functionOf(place).isScript
        ? code.ownFrames(place).map((frame) => loops.ofStatement("line", frame))
        : loops.of(place));
    this.ofPlaces.set(place, scopes);
    return scopes;
  }

  ofPath(last: PathFrame): Context {
    const { code, registry } = this;
    const all = pathTo(last).map(({ place }) => place);
    // Of a script's frames, only the innermost of the user's own is a region.
    const line = all.findLastIndex((place) => code.functionOf(place).isScript && code.isOwn(place));
    const places = all.slice(Math.max(0, line));
    const scopes = distinct(places.flatMap((place) => this.ofPlace(place))).filter(
      ({ isShort }, depth) => !isShort || depth === 0,
    );
    const feeding = places.flatMap((place, depth) => this.feedingAt(place, places[depth + 1]));
    const lastOwn = places.findLastIndex((place) => code.isOwn(place));
    const own = places[lastOwn];
    const below = places.slice(lastOwn + 1).map((place) => code.functionOf(place));
    const working = below.filter((each) => !isOpenMpRuntime(each) && !isStub(each));
    const isIdle = below.some(isOpenMpRuntime) && working.every(isSystem);
    if (isIdle) return { scopes, feeding, fallback: idleOpenMp };
    if (own === undefined) {
      const leaf = working.at(-1) ?? below.at(-1);
      return { scopes: leaf ? [registry.ofFunction(leaf)] : [], feeding };
    }
    if (code.functionOf(own).isScript) return { scopes, feeding };

    const [callee] = working;
    // A compiler turns a loop that copies or clears into such a call, and then the call is the loop.
    if (callee && /mem(?:cpy|move|set)/.test(callee.name) && this.feedingAt(own).length > 0) return { scopes, feeding };
    if (callee) {
      const call = code.ownFrames(own).at(-1);
      const routine = call && (code.sources.files.get(call.file)?.routineAt(call.line) ?? call.function);
      const scope = registry.ofFunction(callee, scopes.at(-1)?.id ?? routine);
      return { scopes: [...scopes, scope], feeding, call: call && siteOf(call), fallback: registry.ofFunction(callee) };
    }
    const itself = registry.ofFunction(code.functionOf(own));
    const caller = places.findLast((place) => code.isOwn(place) && place.function !== own.function);
    const call = caller ? code.ownFrames(caller).at(-1) : code.ownFrames(own)[0];
    const isInLoop = this.ofPlace(own).some((scope) => scopes.includes(scope));
    return { scopes: isInLoop ? scopes : [...scopes, itself], feeding, call: call && siteOf(call), fallback: itself };
  }

  private feedingAt(place: Place, next?: Place): Scope[] {
    const byCallee = this.feeding.get(place) ?? new Map<Place | undefined, Scope[]>();
    const known = byCallee.get(next);
    if (known) return known;
    const { isScript, entries = 0 } = this.code.functionOf(place);
    // A loop over the tiles of a domain often has only one.
    const isSinglePass = entries > 0 && this.code.callsAt(place) > 0 && this.code.callsAt(place) <= entries;
    const scopes = isScript || isSinglePass ? [] : this.loops.feeding(place, next);
    this.feeding.set(place, byCallee.set(next, scopes));
    return scopes;
  }
}
