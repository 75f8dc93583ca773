// The loops, functions and script lines that hold a piece of code or a call path. The hot ones among them become regions.
import path from "node:path";
import type { MachineFunction, MachineLoop, Place, SourceFrame } from "../../model/profile";
import type { RegionIdentity } from "../../model/region-id";
import type { Site } from "../../model/run";
import type { Nest, NestIndex } from "../../source/nest-index";
import { isFortran } from "../../source/syntax";
import { pathTo, type PathFrame } from "./path-tree";
import { displayName, isOpenMpRuntime, isStub, isSystem, shortName, type ProgramCode } from "./program-code";

export interface Scope extends RegionIdentity {
  /** A function has none: its sites are those of its calls. */
  site?: Site;
  endLine?: number;
}

/** The time of threads that spin between or after the program's parallel blocks. */
export const idleOpenMp: Scope = { id: "function:OpenMP runtime", kind: "function", name: "OpenMP runtime" };

/** Makes each scope once, so that both passes' code leads to the same objects. */
export class ScopeRegistry {
  private readonly byPlace = new Map<string, Scope>();
  private readonly ids = new Set<string>();

  inSource(kind: "loop" | "line", file: string, { line, endLine, routine, key }: Nest): Scope {
    const base = path.basename(file);
    return this.intern(`${kind} ${file} ${key}`, () => ({
      // Two folders may each have a file of this name.
      id: this.ids.has(`${kind}:${base}:${key}`) ? `${kind}:${file}:${key}` : `${kind}:${base}:${key}`,
      kind,
      name: `${routine === "" ? kind : routine} at ${base}:${line}`,
      site: { file, line },
      endLine,
    }));
  }

  /** `within` sets apart the calls of a library's function from different parts of the program. */
  ofFunction(callee: MachineFunction, within?: string): Scope {
    const name = displayName(callee);
    const id = `function:${name}${within === undefined ? "" : ` in ${within}`}`;
    return this.intern(id, () => ({ id, kind: "function", name }));
  }

  private intern(key: string, make: () => Scope): Scope {
    const scope = this.byPlace.get(key) ?? make();
    this.byPlace.set(key, scope);
    this.ids.add(scope.id);
    return scope;
  }
}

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

const distinct = <Item>(items: Item[]): Item[] => [...new Set(items)];

/** Where there is no text to look at. */
function nestWithoutSource({ line, function: routine }: SourceFrame): Nest {
  return { line, endLine: line, routine: shortName(routine).replace(/\..*/, ""), key: `${routine}:${line}` };
}

export class Scopes {
  private readonly ofPlaces = new Map<Place, Scope[]>();
  private readonly feeding = new Map<Place, Scope[]>();

  constructor(
    private readonly code: ProgramCode,
    private readonly registry: ScopeRegistry,
  ) {}

  /** The loops round a place within its own function, through all inlining, from the outside. For a script, its line. */
  ofPlace(place: Place): Scope[] {
    const scopes = this.ofPlaces.get(place) ?? this.find(place);
    this.ofPlaces.set(place, scopes);
    return scopes;
  }

  ofPath(last: PathFrame): Context {
    const { code, registry } = this;
    const all = pathTo(last).map(({ place }) => place);
    // Of a script's frames, only the innermost of the user's own is a region.
    const line = all.findLastIndex((place) => code.functionOf(place).isScript && code.isOwn(place));
    const places = all.slice(Math.max(0, line));
    const scopes = distinct(places.flatMap((place) => this.ofPlace(place)));
    const feeding = places.flatMap((place) => this.feedingAt(place));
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
    if (callee) {
      const call = code.ownFrames(own).at(-1);
      const routine = call && (this.indexOf(call)?.routineAt(call.line) ?? call.function);
      const scope = registry.ofFunction(callee, scopes.at(-1)?.id ?? routine);
      return { scopes: [...scopes, scope], feeding, call: call && siteOf(call), fallback: registry.ofFunction(callee) };
    }
    const itself = registry.ofFunction(code.functionOf(own));
    const caller = places.findLast((place) => code.isOwn(place) && place.function !== own.function);
    const call = caller ? code.ownFrames(caller).at(-1) : code.ownFrames(own)[0];
    const isInLoop = this.ofPlace(own).length > 0;
    return { scopes: isInLoop ? scopes : [...scopes, itself], feeding, call: call && siteOf(call), fallback: itself };
  }

  private indexOf({ file }: Site): NestIndex | undefined {
    return this.code.sources.files.get(file);
  }

  private nestsOf(holder: Pick<Place, "frames">): Scope[] {
    return distinct(
      this.code
        .ownFrames(holder)
        .flatMap((frame) =>
          (this.indexOf(frame)?.nestsAt(frame.line) ?? []).map((nest) =>
            this.registry.inSource("loop", frame.file, nest),
          ),
        ),
    );
  }

  private feedingAt(place: Place): Scope[] {
    const scopes = this.feeding.get(place) ?? this.findFeeding(place);
    this.feeding.set(place, scopes);
    return scopes;
  }

  private findFeeding(place: Place): Scope[] {
    if (this.code.functionOf(place).isScript) return [];
    return this.code.ownFrames(place).flatMap((frame) => {
      const index = this.indexOf(frame);
      const nests = index?.nestsAt(frame.line) ?? [];
      return nests
        .filter((nest) => (nest === nests.at(-1) ? index?.feedsLine(frame.line) : index?.feedsInnerNests(nest.line)))
        .map((nest) => this.registry.inSource("loop", frame.file, nest));
    });
  }

  private find(place: Place): Scope[] {
    const { code } = this;
    if (code.functionOf(place).isScript) {
      return code.ownFrames(place).map((frame) => this.ofStatement("line", frame));
    }
    const nests = this.nestsOf(place);
    const loop = place.loop === undefined ? undefined : code.table.loops[place.loop];
    if (loop === undefined) return nests;
    // A compiler gives some of a loop's instructions the line of a declaration, or of another loop with the same code.
    const ofLoop = this.nestsOf(loop);
    const within = ofLoop.every((nest, depth) => nests[depth] === nest) ? nests : ofLoop;
    return distinct([...ofLoop, ...this.unwrittenLoop(loop, place), ...within]);
  }

  private ofStatement(kind: "loop" | "line", frame: SourceFrame): Scope {
    const nest = this.indexOf(frame)?.statementAt(frame.line) ?? nestWithoutSource(frame);
    return this.registry.inSource(kind, frame.file, nest);
  }

  /** A machine loop with no `for` of its own: an array expression, a macro, a library's algorithm, or code without source. */
  private unwrittenLoop(loop: MachineLoop, place: Place): Scope[] {
    const { code } = this;
    // A library's parallel loop has none of the user's frames round it, only the user's lambda inside.
    const frame = code.ownFrames(loop).at(-1) ?? code.ownFrames(place)[0];
    if (frame === undefined) return [];
    const index = this.indexOf(frame);
    if (index === undefined) return [this.ofStatement("loop", code.ownFrames(this.outermostOf(loop)).at(-1) ?? frame)];
    const isOwnLine = frame === loop.frames[0];
    if (index.nestsAt(frame.line).length > 0) {
      const mayBeOfNest = isOwnLine && (index.controlsLoop(frame.line) || !isFortran(index.language));
      if (mayBeOfNest || index.controlsLoop(frame.line) || index.feedsLine(frame.line)) return [];
    }
    return [this.ofStatement("loop", frame)];
  }

  /** Without the source, a nest is taken to end where a loop holds several different ones. */
  private outermostOf(inner: MachineLoop): MachineLoop {
    const { loops } = this.code.table;
    const outer = inner.parent === undefined ? undefined : loops[inner.parent];
    const siblings = loops.filter(({ parent }) => parent === inner.parent);
    const isOnlyChild = siblings.every(({ frames }) => frames[0]?.line === inner.frames[0]?.line);
    const isInSameRoutine = outer?.frames.length === inner.frames.length;
    return outer && isOnlyChild && isInSameRoutine ? this.outermostOf(outer) : inner;
  }
}

const siteOf = ({ file, line }: SourceFrame): Site => ({ file, line });
