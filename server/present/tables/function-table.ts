// The functions of the machine code by their own time, as a flat profile.
import path from "node:path";
import { total } from "../../metrics/arithmetic";
import { formatCount, formatValue } from "../../metrics/format";
import { groupBy } from "../../model/grouping";
import type { CallFrame, CallNode, CallTree } from "../../model/results/call-tree";
import { numbers, words, type NotedTable } from "./text-table";

export type FunctionTime = Pick<CallFrame, "name" | "module"> & Omit<CallNode, "parent" | "frame">;

/** The most work first. Inlined code counts for the function that holds it. */
export function functionTimes({ frames, nodes }: CallTree): FunctionTime[] {
  const holders: Pick<CallFrame, "name" | "module">[] = [];
  for (const { parent, frame } of nodes) {
    const { name = "", module = "", inlined } = frames[frame] ?? {};
    const caller = holders[parent ?? -1];
    // A parallel block is a function of its own, but has no name that tells it from others.
    const told = name.startsWith("#pragma") && caller ? `${caller.name}: ${name}` : name;
    holders.push(inlined && caller ? caller : { name: told, module });
  }
  const held = nodes.map((node, index) => ({ name: "", module: "", ...holders[index], ...node }));
  return [...groupBy(held, ({ name, module }) => `${module}\0${name}`).values()]
    .map((own) => {
      const sumOf = (key: "samples" | "work" | "kernel" | "wait"): number => total(own.map((node) => node[key]));
      const { name = "", module = "" } = own[0] ?? {};
      return {
        name,
        module,
        samples: sumOf("samples"),
        work: sumOf("work"),
        kernel: sumOf("kernel"),
        wait: sumOf("wait"),
      };
    })
    .filter(({ work, kernel, wait }) => work + kernel + wait > 0)
    .sort((a, b) => b.work - a.work || b.kernel + b.wait - a.kernel - a.wait);
}

const mostFunctions = 20;
/** Of all time. A function that spends this much in the kernel or waiting is listed, however little it works. */
const notableShare = 0.02;

export function functionTable(tree: CallTree): NotedTable {
  const all = functionTimes(tree);
  const [working, whole] = [total(all.map(({ work }) => work)), total(all.map((f) => f.work + f.kernel + f.wait))];
  const shown = all.filter(({ kernel, wait }, rank) => rank < mostFunctions || kernel + wait >= notableShare * whole);
  const share = (seconds: number): string => (seconds > 0 ? `~${formatValue(seconds / working, "1")}` : "");
  const time = (seconds: number): string => (seconds > 0 ? `~${formatValue(seconds, "s")}` : "");
  const rest = working - total(shown.map(({ work }) => work));
  const lighter = `${formatCount(all.length - shown.length, "lighter function")}: ${share(rest) || "no work"}. `;
  return {
    columns: [...["Share", "Working", "Kernel", "Waiting", "Samples"].map(numbers), words("Module"), words("Function")],
    rows: shown.map(({ name, module, samples, work, kernel, wait }) => [
      ...[share(work), time(work), time(kernel), time(wait), Math.round(samples).toLocaleString("en-US")],
      ...[path.basename(module), name],
    ]),
    note: `${shown.length < all.length ? lighter : ""}A function's times include what was inlined into it, but not what it calls, and are summed over the threads. The share is of all working time. ~ marks an estimate from samples.`,
  };
}
