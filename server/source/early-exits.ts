// The ways out of a region that pass no STOP. Where a path's state depends on a condition, nothing is said of it.
import type { MarkedRegion } from "./outline";
import { covers, lineage, scopeOf, statementAt, type Statement } from "./syntax";

/** What is known of the region after some statements. `gone` is for a path that has left them. */
type State = "open" | "gone" | "settled";

export function labelIn(outer: Statement, name: string | undefined): Statement | undefined {
  if (outer.kind === "label" && outer.name === name) return outer;
  for (const child of outer.children) {
    const found = labelIn(child, name);
    if (found) return found;
  }
  return undefined;
}

/** The loop or the switch that a `break` or a `continue` belongs to. */
function leftBy(exit: Statement): Statement | undefined {
  return lineage(exit).find(
    ({ kind, name }) =>
      (kind === "loop" && (exit.target ?? name) === name) || (kind === "switch" && exit.name === "break"),
  );
}

/** The exits within some consecutive statements that lead out of them. */
export function exitsFrom(statements: Statement[]): Statement[] {
  const span = { start: statements[0]?.start ?? 0, end: statements.at(-1)?.end ?? 0 };
  const within = (each: Statement): Statement[] =>
    each.kind === "exit" ? [each] : each.kind === "routine" ? [] : each.children.flatMap(within);
  return statements.flatMap(within).filter((exit) => {
    if (exit.name === "return") return true;
    const destination = exit.name === "goto" ? labelIn(scopeOf(exit), exit.target) : leftBy(exit);
    return destination !== undefined && !covers(span, destination.start);
  });
}

export function earlyExits({ start, stops }: MarkedRegion, root: Statement): Statement[] {
  const last = stops.at(-1)?.start ?? 0;
  const exits: Statement[] = [];
  const hasStop = (statement: Statement): boolean => stops.some((stop) => covers(statement, stop.start));

  const skipsStop = (exit: Statement): boolean => {
    if (exit.name === "return") return true;
    if (exit.name === "goto") return (labelIn(scopeOf(exit), exit.target)?.start ?? 0) > last;
    const left = leftBy(exit);
    return left !== undefined && covers(left, start.start) && covers(left, last);
  };

  const through = (statements: Statement[]): State => {
    for (const statement of statements) {
      const state = statement.start > last ? "settled" : after(statement);
      if (state !== "open") return state;
    }
    return "open";
  };

  const after = (statement: Statement): State => {
    const { kind, children } = statement;
    if (kind === "block") {
      const state = through(children);
      return children.at(-1)?.kind === "exit" ? "gone" : state;
    }
    if (kind === "exit" && !hasStop(statement)) {
      if (skipsStop(statement)) exits.push(statement);
      return "gone";
    }
    if (kind === "branch") return children.map(after).includes("settled") ? "settled" : "open";
    if (hasStop(statement)) return "settled";
    if (kind === "loop" || kind === "guard") through(children);
    // Each case is reached anew.
    if (kind === "switch") for (const inner of children.flatMap((body) => body.children)) after(inner);
    return "open";
  };

  // Outwards only through plain blocks: a START under a condition may share that with the exit.
  for (let own = statementAt(root, start.start); own.parent && !own.isBare; own = own.parent) {
    const { kind, children, parent } = own.parent;
    if (kind === "branch" || kind === "guard" || kind === "switch") break;
    if (parent?.kind === "guard" && hasStop(parent)) break;
    if (through(children.slice(children.indexOf(own) + 1)) !== "open" || kind !== "block") break;
  }
  return exits;
}
