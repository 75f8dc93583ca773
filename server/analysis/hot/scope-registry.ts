// A scope is a loop nest, a function or a script's line. The hot ones become regions.
import path from "node:path";
import type { MachineFunction } from "../../model/profile";
import type { RegionIdentity } from "../../model/region-id";
import type { Site } from "../../model/run";
import type { Nest } from "../../source/nest-index";
import { displayName } from "./program-code";

export interface Scope extends RegionIdentity {
  /** A function has none: its sites are those of its calls. */
  sites?: Site[];
  endLine?: number;
  /** A loop of a few passes is only a step in the work of any loop round it. */
  isShort?: boolean;
}

/** The time of threads that spin between or after the program's parallel blocks. */
export const idleOpenMp: Scope = { id: "function:OpenMP runtime", kind: "function", name: "OpenMP runtime" };

/** Makes each scope once, so that both passes' code leads to the same objects. */
export class ScopeRegistry {
  private readonly byPlace = new Map<string, Scope>();
  private readonly ids = new Set<string>();

  inSource(kind: "loop" | "line", file: string, { line, endLine, routine, key, isShort }: Nest): Scope {
    const base = path.basename(file);
    return this.intern(`${kind} ${file} ${key}`, () => ({
      // Two folders may each have a file of this name.
      id: this.ids.has(`${kind}:${base}:${key}`) ? `${kind}:${file}:${key}` : `${kind}:${base}:${key}`,
      kind,
      name: `${routine === "" ? kind : routine} at ${base}:${line}`,
      sites: [{ file, line }],
      endLine,
      isShort,
    }));
  }

  /** A generic loop, such as a template's, is another loop with each lambda that it runs. `body` passes that lambda. */
  withBody(loop: Scope, body: Scope): Scope {
    const id = `${body.id} in ${loop.id}`;
    return this.intern(id, () => ({ ...body, id, sites: [...(body.sites ?? []), ...(loop.sites ?? [])] }));
  }

  /** `within` sets apart the calls of a library's function from different parts of the program. */
  ofFunction(callee: MachineFunction, within?: string): Scope {
    // The C library has a variant of each function for each kind of CPU, and the program called none by its name.
    const name = displayName(callee).replace(
      /^__(?:ieee754_)?([a-z\d]+)_(?:avx|evex|s?sse|fma|erms|sve|simd)\w*$/,
      "$1",
    );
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
