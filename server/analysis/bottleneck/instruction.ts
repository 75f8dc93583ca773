// What an x86-64 instruction of a listing reads and writes, and about how long it takes.
// The cycles are typical of Intel's cores since Skylake and of AMD's since Zen 2. Any one core is within about a third.

/** `base + index * scale + displacement`. */
export interface Address {
  terms: { register: string; scale: number }[];
  displacement: number;
}

export interface Instruction {
  text: string;
  /** Without the `v` of AVX. */
  mnemonic: string;
  /** Registers by their widest name, and `flags`. Those of an address are apart. */
  reads: string[];
  writes: string[];
  address?: Address;
  loads: boolean;
  stores: boolean;
  /** What it adds to the register that it writes, if it does nothing else. */
  step?: number;
  /** Cycles from its operands to its result, without a load. */
  latency: number;
  /** Cycles for which it holds the divider. */
  divider: number;
}

const latencies: [RegExp, number][] = [
  [/^sqrt[sp]d/, 18],
  [/^(?:sqrt[sp]s|div[sp]d|i?div$)/, 13],
  [/^div[sp]s/, 10],
  [/^(?:fn?m(?:add|sub)|cvt|round|pmul)/, 4],
  [/^(?:(?:add|sub|mul|min|max)[sp][sd]|i?mulx?$|popcnt|crc32|perm|extract|insert|broadcast)/, 3],
  [/^mov(?:[au]p[sd]|dq[au]\d*)?$/, 0],
];

const dividerCycles: [RegExp, number][] = [
  [/^(?:sqrt[sp]d|i?div$)/, 7],
  [/^(?:sqrt[sp]s|div[sp]d)/, 4.5],
  [/^div[sp]s/, 3],
];

const comparison = /^(?:cmp$|p?test|u?comis[sd]|bt$|kortest|push$|j|prefetch|nop)/;
/** They take no notice of what their destination held. So does all of AVX but its multiply-adds. */
const overwriting =
  /^(?:mov|lea$|cvt|sqrt|set|pop|pshuf|pmov|s[ah][lr]x|rorx|andn$|bzhi|pdep|pext|[lt]zcnt|bs[fr]|kmov)/;
const zeroing = /^(?:p?xor|sub$)/;
const setsFlags = /^(?:add|adc|sub|sbb|inc|dec|neg|and|or|xor|s[ah][lr]|imul|cmp|p?test|u?comis[sd]|bt)$/;

function registersIn(operand: string): string[] {
  const names =
    operand.match(/\b(?:[xyz]mm\d+|k\d|r\d+[dwb]?|[re]?[abcd]x|[abcd][lh]|[re]?(?:[sd]i|[sb]p)l?)\b/g) ?? [];
  return names.map((name) =>
    name
      .replace(/^[xy]mm/, "zmm")
      .replace(/^(r\d+)[dwb]$/, "$1")
      .replace(/^[re]?([abcd])[xlh]$/, "r$1x")
      .replace(/^[re]?([sd]i|[sb]p)l?$/, "r$1"),
  );
}

function addressIn(operands: string): Address | undefined {
  const inside = /\[(.*)\]/.exec(operands)?.[1];
  if (inside === undefined) return undefined;
  const terms = inside
    .split(/[+-]/)
    .flatMap((term) => registersIn(term).map((register) => ({ register, scale: Number(term.split("*")[1] ?? 1) })));
  const [, sign, number = "0"] = /(-?)(0x[\da-f]+)$/i.exec(inside) ?? [];
  return { terms, displacement: (sign === "-" ? -1 : 1) * Number(number) };
}

function stepOf(mnemonic: string, amount = ""): number | undefined {
  // A negative number may be spelt as its 64 bits.
  const value = /^0x[\da-f]+$/i.test(amount) ? Number(BigInt.asIntN(64, BigInt(amount))) : undefined;
  return new Map([
    ["inc", 1],
    ["dec", -1],
    ["add", value],
    ["sub", value && -value],
  ]).get(mnemonic);
}

const lookUp = (table: [RegExp, number][], mnemonic: string): number | undefined =>
  table.find(([names]) => names.test(mnemonic))?.[1];

/** `text` is in Intel's syntax, with the destination first. */
export function parseInstruction(text: string): Instruction {
  const [, avx = "", mnemonic = "", list = ""] = /^(?:(?:lock|notrack|rep\w*) )*(v?)(\w+) ?(.*)/.exec(text) ?? [];
  const operands = list.split(", ");
  const [first = [], ...others] = operands.map((operand) => (operand.includes("[") ? [] : registersIn(operand)));
  const sources = others.flat();
  const isWide = /^i?(?:div|mul)$/.test(mnemonic) && operands.length === 1;
  const implicit = isWide ? ["rax", "rdx"] : /^(?:cdq|cqo)$/.test(mnemonic) ? ["rdx"] : undefined;
  const isCompared = comparison.test(mnemonic) || isWide;
  const isOverwritten =
    !isCompared &&
    (avx === ""
      ? overwriting.test(mnemonic) || (mnemonic === "imul" && operands.length === 3)
      : !/^fn?m/.test(mnemonic));
  const inputs = [...(isOverwritten ? first.slice(1) : first), ...sources, ...(implicit ? ["rax"] : [])];
  const isZeroed = zeroing.test(mnemonic) && operands.at(-1) === operands.at(-2);
  const address = addressIn(list);
  const isToMemory = operands[0]?.includes("[") ?? false;
  const touchesMemory = address !== undefined && !/^(?:lea$|nop|prefetch)/.test(mnemonic);
  return {
    text,
    mnemonic,
    reads: isZeroed ? [] : [...inputs, ...(/^(?:cmov|set|adc|sbb)/.test(mnemonic) ? ["flags"] : [])],
    writes: [...(implicit ?? (isCompared ? [] : first.slice(0, 1))), ...(setsFlags.test(mnemonic) ? ["flags"] : [])],
    address,
    loads: touchesMemory && !(isToMemory && isOverwritten),
    stores: touchesMemory && isToMemory && !isCompared,
    step: stepOf(mnemonic, operands[1]),
    latency: lookUp(latencies, mnemonic) ?? (touchesMemory && mnemonic.startsWith("mov") ? 0 : 1),
    divider: (lookUp(dividerCycles, mnemonic) ?? 0) * (list.includes("zmm") ? 2 : 1),
  };
}
