// What a metric's label says: its unit, and whether it is an amount that the catalog knows.
import { declarations } from "../catalog";

/** What adds up over threads and calls, so that counters and the counting engine can stand in for each other. */
export const amounts = new Map(
  [...declarations].filter(([key, { ratio, unit }]) => ratio === undefined && unit !== "1" && key !== "time"),
);

const prefixes = new Map(
  Object.entries({ n: 1e-9, u: 1e-6, µ: 1e-6, m: 1e-3, k: 1e3, K: 1e3, M: 1e6, G: 1e9, T: 1e12 }).concat(
    Object.entries({ Ki: 2 ** 10, Mi: 2 ** 20, Gi: 2 ** 30, Ti: 2 ** 40 }),
  ),
);

const spellings: [RegExp, string][] = [
  [/^(B|bytes?)$/i, "B"],
  [/^flops?$/i, "FLOP"],
  [/^uops$/i, "uop"],
  [/^(s|sec)$/, "s"],
  [/^Hz$/, "Hz"],
  [/^(J|Joules?)$/, "J"],
  [/^(W|Watts?)$/, "W"],
];

interface Unit {
  unit: string;
  /** Turns a value in the unit as written into one in `unit`. */
  factor: number;
}

function simpleUnit(text: string): Unit | undefined {
  for (const [prefix, factor] of [["", 1] as const, ...prefixes]) {
    const unit = text.startsWith(prefix) && spellings.find(([pattern]) => pattern.test(text.slice(prefix.length)))?.[1];
    if (unit) return { unit, factor };
  }
  return undefined;
}

function baseUnit(text: string): Unit | undefined {
  if (text === "%") return { unit: "1", factor: 0.01 };
  if (text === "count") return { unit: "count", factor: 1 };
  if (text === "1/s") return { unit: "/s", factor: 1 };
  const [above, below, ...more] = text.split("/").map(simpleUnit);
  if (!text.includes("/")) return above;
  if (!above || !below || more.length > 0) return undefined;
  return { unit: `${above.unit}/${below.unit}`, factor: above.factor / below.factor };
}

/** A unit that we do not know stays in the label, and its value stays as it is. */
export function readLabel(text: string): Unit & { label: string; key?: string } {
  const [, label = "", written = ""] = /^(.*\S)\s*\[([^[\]]*)\]$/.exec(text) ?? [];
  const base = baseUnit(written.trim());
  if (base === undefined) return { label: text, unit: "", factor: 1 };
  const key = [...amounts].find(([, amount]) => amount.label === label && amount.unit === base.unit)?.[0];
  return { label, ...base, ...(key === undefined ? {} : { key }) };
}
