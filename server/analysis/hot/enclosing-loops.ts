// The loops of the source that hold a place of the machine code, within the place's own function and through all inlining.
import type { MachineLoop, Place, SourceFrame } from "../../model/profile";
import type { Nest, NestIndex } from "../../source/nest-index";
import { isFortran } from "../../source/syntax";
import { shortName, type ProgramCode } from "./program-code";
import type { Scope, ScopeRegistry } from "./scope-registry";

/** A place or a machine loop. */
type Code = Pick<Place, "function" | "frames">;

/** A nest at one of the frames of some code. */
interface FramedNest {
  frame: SourceFrame;
  nest: Nest;
  isInnermost: boolean;
  scope: Scope;
}

export const distinct = <Item>(items: Item[]): Item[] => [...new Set(items)];

/** Where there is no text to look at. */
function nestWithoutSource({ line, function: routine }: SourceFrame): Nest {
  return { line, endLine: line, routine: shortName(routine).replace(/\..*/, ""), key: `${routine}:${line}` };
}

/** Tells one copy of a nest from those that inlining and templates have made. */
function copyKey({ function: holder, frames }: Code, frame: SourceFrame, nest: Nest): string {
  const callers = frames.slice(frames.indexOf(frame) + 1).map(({ file, line }) => `${file}:${line}`);
  return [holder, frame.file, nest.key, ...callers].join("\0");
}

export class EnclosingLoops {
  private readonly nests = new Map<Code, FramedNest[]>();
  /** By `copyKey`: the frame of the lambda that a generic loop runs. */
  private readonly bodies = new Map<string, SourceFrame>();

  constructor(
    private readonly code: ProgramCode,
    private readonly registry: ScopeRegistry,
  ) {
    for (const place of code.table.places) {
      const frames = code.ownFrames(place);
      for (const [depth, frame] of frames.entries()) {
        const [next, index] = [frames[depth + 1], this.indexOf(frame)];
        const routine = next && this.lambdaAt(next)?.routine;
        // A lambda of the loop's own routine is only a helper.
        if (next === undefined || !routine || routine === index?.routineAt(frame.line)) continue;
        const nest = index?.nestsAt(frame.line).at(-1);
        if (nest) this.bodies.set(copyKey(place, frame, nest), next);
      }
    }
  }

  /** From the outside. */
  of(place: Place): Scope[] {
    const scopesOf = (code: Code): Scope[] => distinct(this.nestsOf(code).map(({ scope }) => scope));
    const nests = scopesOf(place);
    const loop = place.loop === undefined ? undefined : this.code.table.loops[place.loop];
    if (loop === undefined) return nests;
    // A compiler gives some of a loop's instructions the line of a declaration, or of another loop with the same code.
    const ofLoop = scopesOf(loop);
    const within = ofLoop.every((nest, depth) => nests[depth] === nest) ? nests : ofLoop;
    return distinct([...ofLoop, ...this.unwrittenLoop(loop, place), ...within]);
  }

  /** Those that give the place, and so whatever it calls, other data in each pass. `next` is the place that it called. */
  feeding(place: Place, next?: Place): Scope[] {
    const frames = [place, next ?? []].flat().flatMap((each) => this.code.ownFrames(each));
    const feeds = ({ frame, nest, isInnermost }: FramedNest) => {
      if (!isInnermost) return this.indexOf(frame)?.feedsInnerNests(nest.line);
      const called = frames[frames.indexOf(frame) + 1];
      return this.indexOf(frame)?.feedsLine(frame.line, called && this.indexOf(called)?.calleeAt(called.line));
    };
    return this.nestsOf(place)
      .filter(feeds)
      .map(({ scope }) => scope);
  }

  ofStatement(kind: "loop" | "line", frame: SourceFrame): Scope {
    const nest = this.indexOf(frame)?.statementAt(frame.line) ?? nestWithoutSource(frame);
    return this.registry.inSource(kind, frame.file, nest);
  }

  private indexOf({ file }: SourceFrame): NestIndex | undefined {
    return this.code.sources.files.get(file);
  }

  private lambdaAt(frame: SourceFrame): { line: number; routine: string } | undefined {
    return frame.function.startsWith("operator()") ? this.indexOf(frame)?.lambdaAt(frame.line) : undefined;
  }

  private nestsOf(code: Code): FramedNest[] {
    const nests = this.nests.get(code) ?? this.code.ownFrames(code).flatMap((frame) => this.nestsAt(frame, code));
    this.nests.set(code, nests);
    return nests;
  }

  /** A lambda runs where it is called, and not in the loops round its text. */
  private nestsAt(frame: SourceFrame, code: Code): FramedNest[] {
    const begin = this.lambdaAt(frame)?.line ?? 0;
    const nests = (this.indexOf(frame)?.nestsAt(frame.line) ?? []).filter(({ line }) => line >= begin);
    return nests.map((nest) => {
      // The source gives an operator no name.
      const own = this.registry.inSource("loop", frame.file, {
        ...nest,
        routine: nest.routine || shortName(frame.function),
      });
      const body = this.bodies.get(copyKey(code, frame, nest));
      const scope = body ? this.registry.withBody(own, this.ofStatement("loop", body)) : own;
      return { frame, nest, isInnermost: nest === nests.at(-1), scope };
    });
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
