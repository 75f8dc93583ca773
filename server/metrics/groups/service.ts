// Decides whether hardware counters, the counting engine, both or neither can supply a group's metrics on a node.
import type { Formula, Group, OfferedGroup } from "../../model/results/group";
import { counts } from "../counting/counts";

type Service = OfferedGroup["servedBy"];

type Supplier = "counters" | "counting" | "nobody";

export function serviceOf(group: Group, canCount: (event: string) => boolean, hasEngine: boolean): Service {
  const byEngine = (key?: string): Supplier[] => [
    hasEngine && counts.some((count) => count.key === key) ? "counting" : "nobody",
  ];
  const byEvent = (name: string): Supplier[] => [canCount(name) ? "counters" : "nobody"];
  const byKey = new Map<string, Supplier[]>();
  const suppliersOf = (formula: Formula): Supplier[] => {
    if (formula.kind === "operation") return [...new Set([formula.left, formula.right].flatMap(suppliersOf))];
    if (formula.kind === "metric") return byKey.get(formula.key) ?? byEngine(formula.key);
    return formula.kind === "event" ? byEvent(formula.name) : [];
  };

  const serving = group.metrics.length === 0 ? group.events.flatMap(byEvent) : [];
  for (const { formula, key } of group.metrics) {
    const direct = suppliersOf(formula);
    const suppliers = direct.includes("nobody") ? byEngine(key) : direct;
    if (key !== undefined) byKey.set(key, suppliers);
    serving.push(...suppliers);
  }
  if (serving.includes("counters")) return serving.includes("counting") ? "both" : "counters";
  return serving.includes("counting") ? "counting" : "nothing";
}
