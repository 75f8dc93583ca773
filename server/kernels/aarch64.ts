// AAPCS64: x0 holds the rounds, x1 the streams, x2 the sweeps and x3 the results.
import { scratch, type Address, type Emitter, type Register } from "./emitter";
import type { Variant } from "./variants";

const counter = "x4";
const constantsBase = "x5";
const pointer = (stream: number): string => `x${6 + stream}`;

/** The low halves of v8 to v15 belong to the caller. */
const savedPairs = [8, 10, 12, 14].map((register) => `d${register}, d${register + 1}`);

function memory({ base, offset }: Address): string {
  return `[${base === "constants" ? constantsBase : base === "results" ? "x3" : pointer(base)}, #${offset}]`;
}

export function aarch64({ set: { vectorBytes }, precision }: Variant): Emitter {
  const isScalar = vectorBytes === undefined;
  const [scalar, lanes] = precision === "double" ? ["d", "2d"] : ["s", "4s"];
  const whole = (register: Register): string => `${isScalar ? scalar : "q"}${register}`;
  const name = (register: Register): string => (isScalar ? whole(register) : `v${register}.${lanes}`);
  const load: Emitter["load"] = (target, source) => [`ldr ${whole(target)}, ${memory(source)}`];

  const compute: Emitter["compute"] = (operation, target, left, right) => {
    if (typeof right !== "number") return [...load(scratch, right), ...compute(operation, target, left, scratch)];
    const operands = [target, left, right].map(name).join(", ");
    if (operation !== "fma") return [`f${operation} ${operands}`];
    return [isScalar ? `fmadd ${operands}, ${name(target)}` : `fmla ${operands}`];
  };

  return {
    load,
    compute,
    store: (target, source) => [`str ${whole(source)}, ${memory(target)}`],
    storeNonTemporal: (target, source) => [
      `mov d${scratch}, v${source}.d[1]`,
      `stnp d${source}, d${scratch}, ${memory(target)}`,
    ],
    chase: (stream) => [`ldr ${pointer(stream)}, [${pointer(stream)}]`],
    frame({ constants, streams, advance, before, round, after }) {
      const used = Array.from({ length: streams }, (_, stream) => pointer(stream));
      return [
        ...savedPairs.map((pair) => `stp ${pair}, [sp, #-16]!`),
        `adrp ${constantsBase}, ${constants}`,
        `add ${constantsBase}, ${constantsBase}, :lo12:${constants}`,
        ...before,
        "1:",
        ...used.map((register, stream) => `ldr ${register}, [x1, #${8 * stream}]`),
        `mov ${counter}, x0`,
        ".p2align 5",
        "2:",
        ...round,
        ...(advance === 0 ? [] : used.map((register) => `add ${register}, ${register}, #${advance}`)),
        ...[`subs ${counter}, ${counter}, #1`, "b.ne 2b", "subs x2, x2, #1", "b.ne 1b"],
        ...after,
        ...savedPairs.toReversed().map((pair) => `ldp ${pair}, [sp], #16`),
        "ret",
      ];
    },
  };
}
