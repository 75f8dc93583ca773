// The parameters that the ECM model assumes for each family of cores.
import type { Level } from "../../model/node/roofs";

export interface Core {
  /** LLVM's names for it and for its nearest forebears, the best first. */
  llvmNames: string[];
  /** The most in one cycle. */
  instructions: number;
  loads: number;
  stores: number;
  /** The transfers that hold each other up. */
  serial: Level[];
}

/** On Intel's cores, L1 cannot serve the registers while it exchanges a line, and the outer transfers wait in turn. */
const noOverlap: Level[] = ["l1", "l2", "l3", "memory"];
/** On Zen, only the traffic beyond L2 shares a path. */
const beyondL2: Level[] = ["l3", "memory"];

const intel = (instructions: number, loads: number, stores: number, ...llvmNames: string[]): Core => ({
  llvmNames,
  instructions,
  loads,
  stores,
  serial: noOverlap,
});
const zen = (...facts: Parameters<typeof intel>): Core => ({ ...intel(...facts), serial: beyondL2 });

/** By `CpuModel.name`. A compare and its jump take one slot, so one more instruction than the width may pass. */
const families: [RegExp, Core][] = [
  [/^haswell/, intel(5, 2, 1, "haswell")],
  [/^broadwell/, intel(5, 2, 1, "broadwell")],
  [/^skylake$/, intel(5, 2, 1, "skylake")],
  [/^(?:skylake|cascadelake)-x/, intel(5, 2, 1, "skylake-avx512")],
  [/^icelake/, intel(6, 2, 2, "icelake-server")],
  [/rapids$/, intel(7, 3, 2, "sapphirerapids", "icelake-server")],
  [/^(?:alder|meteor)lake/, intel(7, 3, 2, "alderlake", "icelake-client")],
  [/^zen2/, zen(6, 2, 1, "znver2")],
  [/^zen3/, zen(7, 3, 2, "znver3")],
  [/^zen4/, zen(7, 3, 2, "znver4", "znver3")],
  [/^zen5/, zen(9, 4, 2, "znver5", "znver4", "znver3")],
];

/** An unknown core gets the cautious rule. */
export function coreOf(model: string): Core {
  return families.find(([names]) => names.test(model))?.[1] ?? intel(7, 3, 2, "native");
}
