// Which scopes are hot enough to be regions.
import { total } from "../../metrics/arithmetic";
import type { Scope } from "./scope-registry";
import type { Context } from "./scopes";

/** The CPU time of all samples with one context, as shares of the whole. */
export interface WeighedContext extends Context {
  share: number;
  /** Without waiting. */
  workShare: number;
}

/** Of the CPU time. */
export const hotShare = 0.01;
/** In a flat profile, lighter scopes are taken too, until this much of the time is in one. */
export const wantedCoverage = 0.97;
const mostRegions = 60;

function sharesBy(contexts: WeighedContext[], scopesOf: (context: Context) => Scope[]): Map<Scope, number> {
  const shares = new Map<Scope, number>();
  for (const context of contexts)
    for (const scope of scopesOf(context)) shares.set(scope, (shares.get(scope) ?? 0) + context.share);
  return shares;
}

/** The regions of a context, from the outside. The last one owns its time. */
export function regionsOf({ scopes, fallback }: Context, chosen: ReadonlySet<Scope>): Scope[] {
  const kept = scopes.filter((scope) => chosen.has(scope));
  return kept.length === 0 && fallback && chosen.has(fallback) ? [fallback] : kept;
}

/** A loop that only repeats other hot loops, as the time steps do, is nothing to tune. */
function onlyRepeats(loop: Scope, contexts: WeighedContext[], chosen: ReadonlySet<Scope>): boolean {
  const inside = contexts.flatMap((context) => {
    const regions = regionsOf(context, chosen);
    return regions.includes(loop) ? { context, inner: regions.slice(regions.indexOf(loop) + 1) } : [];
  });
  const inLoops = inside.filter(({ inner }) => inner.some(({ kind }) => kind === "loop"));
  const shareOf = (some: typeof inside): number => total(some.map(({ context }) => context.workShare));
  const feeds = shareOf(inLoops.filter(({ context }) => context.feeding.includes(loop))) > shareOf(inLoops) / 2;
  return inLoops.length > 0 && !feeds && shareOf(inside.filter(({ inner }) => inner.length === 0)) < hotShare;
}

/** `hot` is the share from which a scope is a region in any case, and `least` that below which it never is. */
export function chooseScopes(contexts: WeighedContext[], { hot, least }: { hot: number; least: number }): Set<Scope> {
  const above = (shares: Map<Scope, number>, bound: number): Scope[] =>
    [...shares]
      .filter(([, share]) => share >= bound)
      .sort(([, a], [, b]) => b - a)
      .map(([scope]) => scope);
  const chosen = new Set(
    above(
      sharesBy(contexts, ({ scopes }) => scopes),
      Math.max(hot, least),
    ),
  );
  const repeating = new Set<Scope>();
  // From the inside, since a loop that goes leaves its own time to the one round it.
  for (const loop of [...chosen].reverse().filter(({ kind }) => kind === "loop")) {
    if (!onlyRepeats(loop, contexts, chosen)) continue;
    chosen.delete(loop);
    repeating.add(loop);
  }
  const candidatesOf = ({ scopes, fallback }: Context): Scope[] => {
    const innermost = scopes.findLast((scope) => scope.kind !== "function" && !repeating.has(scope));
    return [innermost ?? fallback ?? scopes.at(-1) ?? []].flat();
  };
  while (chosen.size < mostRegions) {
    const left = contexts.filter((context) => regionsOf(context, chosen).length === 0);
    const isCovered = total(left.map(({ share }) => share)) <= 1 - wantedCoverage;
    const [next] = above(sharesBy(left, candidatesOf), isCovered ? Math.max(hot, least) : least);
    if (next === undefined) break;
    chosen.add(next);
  }
  return chosen;
}
