// Intel syntax, System V: rdi holds the rounds, rsi the streams, rdx the sweeps and rcx the results.
import { scratch, type Address, type Emitter, type Register } from "./emitter";
import type { Variant } from "./variants";

const pointers = ["r8", "r9", "r10", "r11", "rbx", "rbp", "r12", "r13", "r14"];
const counter = "r15";
export const calleeSaved = [...pointers.slice(4), counter];

function memory({ base, offset }: Address): string {
  const register = base === "constants" ? "rax" : base === "results" ? "rcx" : pointers[base];
  return `[${register ?? ""} + ${offset}]`;
}

export function x86({ set: { vectorBytes }, precision, nonTemporal, fused }: Variant): Emitter {
  const isWide = (vectorBytes ?? 0) > 16;
  // Mixing the two encodings stalls some cores.
  const v = isWide || fused ? "v" : "";
  const type = precision === "double" ? "d" : "s";
  const suffix = (vectorBytes === undefined ? "s" : "p") + type;
  const move = `${v}mov${vectorBytes === undefined ? "" : "u"}${suffix}`;
  const name = (register: Register): string => `${vectorBytes === 64 ? "z" : isWide ? "y" : "x"}mm${register}`;
  const load: Emitter["load"] = (target, source) => [`${move} ${name(target)}, ${memory(source)}`];
  const copy = (target: Register, source: Register): string[] =>
    target === source ? [] : [`movaps ${name(target)}, ${name(source)}`];

  /** SSE overwrites its first operand, and faults on a vector in memory that is not aligned. */
  const computeInPlace: Emitter["compute"] = (operation, target, left, right) => {
    const isInTheWay = typeof right === "number" && right === target && left !== target;
    const operand = typeof right === "number" && !isInTheWay ? right : scratch;
    return [
      ...(typeof right === "number" ? copy(operand, right) : load(operand, right)),
      ...copy(target, left),
      `${operation}${suffix} ${name(target)}, ${name(operand)}`,
    ];
  };

  return {
    load,
    store: (target, source) => [`${move} ${memory(target)}, ${name(source)}`],
    storeNonTemporal(target, source) {
      if (vectorBytes !== undefined) return [`${v}movnt${suffix} ${memory(target)}, ${name(source)}`];
      const [size, integer] = precision === "double" ? ["q", "rax"] : ["d", "eax"];
      return [`${v}mov${size} ${integer}, ${name(source)}`, `movnti ${memory(target)}, ${integer}`];
    },
    compute(operation, target, left, right) {
      if (v === "") return computeInPlace(operation, target, left, right);
      const operand = typeof right === "number" ? name(right) : memory(right);
      return [`v${operation === "fma" ? "fmadd231" : operation}${suffix} ${name(target)}, ${name(left)}, ${operand}`];
    },
    chase: (stream) => [`mov ${pointers[stream] ?? ""}, ${memory({ base: stream, offset: 0 })}`],
    frame({ constants, streams, advance, before, round, after }) {
      // A pointer for each stream: an index would cost Intel's cores their micro-fusion, and some an address unit.
      const used = pointers.slice(0, streams);
      const saved = calleeSaved.filter((register) => register === counter || used.includes(register));
      return [
        ".intel_syntax noprefix",
        ...saved.map((register) => `push ${register}`),
        `lea rax, [rip + ${constants}]`,
        ...before,
        "1:",
        ...used.map((pointer, stream) => `mov ${pointer}, [rsi + ${8 * stream}]`),
        `mov ${counter}, rdi`,
        ".p2align 5",
        "2:",
        ...round,
        ...(advance === 0 ? [] : used.map((pointer) => `add ${pointer}, ${advance}`)),
        ...[`sub ${counter}, 1`, "jnz 2b", "sub rdx, 1", "jnz 1b"],
        ...after,
        ...(nonTemporal ? ["sfence"] : []),
        ...(isWide ? ["vzeroupper"] : []),
        ...saved.toReversed().map((register) => `pop ${register}`),
        "ret",
      ];
    },
  };
}
