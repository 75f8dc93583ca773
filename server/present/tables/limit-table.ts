// The roofs that limit a region, and how much of each it reached.
import { formatShare, formatValue } from "../../metrics/format";
import type { Verdict } from "../../model/node/roofs";
import { numbers, words, type TextTable } from "./text-table";

export function limitTable({ limits }: Verdict): TextTable {
  return {
    columns: [words("Roof"), words("Kernel"), numbers("Limit"), numbers("Reached")],
    rows: limits.map((limit) => {
      const { bound, roof, kernel, value } = limit;
      return [roof, kernel, formatValue(value, bound === "compute" ? "FLOP/s" : "B/s"), formatShare(limit)];
    }),
  };
}
