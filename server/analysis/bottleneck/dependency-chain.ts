// The longest chain of instructions in which each pass of a loop waits for the pass before it.
import type { Address, Instruction } from "./instruction";

export interface Chain {
  /** For each pass. */
  cycles: number;
  /** In the order of the loop. */
  instructions: Instruction[];
}

/** From L1, or from a store that is still on its way there. */
const loadCycles = 5;
/** A chain has overtaken all others by the middle of so many passes. */
const passes = 24;

/** One execution of an instruction on a core that has no limit but the operands. */
interface Execution {
  instruction: Instruction;
  pass: number;
  /** The cycle in which its result is there. */
  ready: number;
  /** The operand that came last. */
  after?: Execution;
}

/** A register's content: something unknown, and what has been added to it since. */
interface Value {
  origin: string;
  offset: number;
}

class IdealCore {
  /** By register, or by the place in memory. */
  private readonly producers = new Map<string, Execution>();
  private readonly values = new Map<string, Value>();
  private executed = 0;

  execute(instruction: Instruction, pass: number): Execution {
    const { reads, writes, address, loads, stores, step, latency } = instruction;
    const place = address && this.placeOf(address);
    const ofAddress = [...(address?.terms.map(({ register }) => register) ?? []), ...(loads && place ? [place] : [])];
    const execution: Execution = { instruction, pass, ready: latency };
    for (const name of [...reads, ...ofAddress]) {
      const producer = this.producers.get(name);
      const ready = (producer?.ready ?? 0) + (loads && ofAddress.includes(name) ? loadCycles : 0) + latency;
      if (ready >= execution.ready) Object.assign(execution, { ready, after: producer });
    }
    for (const name of writes) {
      const { origin, offset } = this.valueOf(name);
      const fresh = { origin: String(this.executed++), offset: 0 };
      this.values.set(name, step === undefined ? fresh : { origin, offset: offset + step });
      this.producers.set(name, execution);
    }
    if (stores && place) this.producers.set(place, execution);
    return execution;
  }

  private valueOf(register: string): Value {
    return this.values.get(register) ?? { origin: register, offset: 0 };
  }

  /** The same for two addresses that are known to be equal, as `a[i]` and the next pass's `a[i - 1]` are. */
  private placeOf({ terms, displacement }: Address): string {
    const origins = terms.map(({ register, scale }) => `${this.valueOf(register).origin}*${scale}`);
    const offset = terms.reduce(
      (sum, { register, scale }) => sum + scale * this.valueOf(register).offset,
      displacement,
    );
    return `[${origins.join()} ${offset}]`;
  }
}

/** `body` is what one pass runs. */
export function longestChain(body: Instruction[]): Chain {
  const core = new IdealCore();
  const executions = Array.from({ length: passes }, (_, pass) => body.map((each) => core.execute(each, pass)));
  const [middle = [], last = []] = [executions[passes / 2 - 1], executions[passes - 1]];
  const paces = last.map(({ ready }, index) => (ready - (middle[index]?.ready ?? 0)) / (passes / 2));
  const cycles = Math.max(0, ...paces);
  // What only uses the chain's result keeps the same pace, but is not on the way back through the earlier passes.
  const onChain = new Set<Instruction>();
  for (let step = last[paces.indexOf(cycles)]; step && step.pass >= passes / 2; step = step.after)
    if (step.pass < passes - 2) onChain.add(step.instruction);
  return { cycles, instructions: body.filter((instruction) => onChain.has(instruction)) };
}

/** A sum may be split into partial sums, unless the loop also uses the sum so far. */
export function isReduction({ instructions }: Chain, body: Instruction[]): boolean {
  const accumulates = /^(?:(?:add|sub|min|max)[sp][sd]|fn?m(?:add|sub)231)/;
  const arithmetic = instructions.filter(({ mnemonic }) => !mnemonic.startsWith("mov"));
  if (arithmetic.length === 0 || !arithmetic.every(({ mnemonic }) => accumulates.test(mnemonic))) return false;
  const changing = new Set(body.flatMap(({ writes }) => writes));
  // A sum in memory always returns to the same place, which the elements of a prefix sum do not.
  const usesSum = (instruction: Instruction): boolean =>
    instruction.stores
      ? (instruction.address?.terms ?? []).some(({ register }) => changing.has(register))
      : !instructions.includes(instruction);
  const holders = new Set<string>();
  for (const instruction of [...body, ...body]) {
    if (instruction.reads.some((name) => holders.has(name)) && usesSum(instruction)) return false;
    for (const name of instruction.writes) holders[instructions.includes(instruction) ? "add" : "delete"](name);
  }
  return true;
}
