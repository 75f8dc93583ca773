// The interface through which expand.ts writes assembly for one architecture. Each method returns lines of assembly.
import type { Arithmetic } from "./kernel";

/** Vector registers go by their numbers. */
export type Register = number;

/** An offset from a stream's pointer, from the routine's constants or from its results. */
export interface Address {
  base: number | "constants" | "results";
  offset: number;
}

export interface Frame {
  /** The label of the constants. */
  constants: string;
  streams: number;
  /** How far each pointer moves after a round. */
  advance: number;
  before: string[];
  round: string[];
  after: string[];
}

export interface Emitter {
  load(target: Register, source: Address): string[];
  store(target: Address, source: Register): string[];
  storeNonTemporal(target: Address, source: Register): string[];
  /** `fma` adds the product to `target`. */
  compute(operation: Arithmetic | "fma", target: Register, left: Register, right: Register | Address): string[];
  /** Replaces the stream's pointer with the one that it points at. */
  chase(stream: number): string[];
  /** The whole function: the loops over sweeps and rounds, within the calling convention. */
  frame(frame: Frame): string[];
}

/** An emitter may use this register within one method. */
export const scratch: Register = 0;
