// The settings that mend a placement, and how a finding offers them.
import { pinList } from "../../model/node/cpu-list";
import type { FindingCode } from "../../model/results/finding-codes";
import type { Finding, Fix } from "../../model/run";
import type { Topology } from "../../model/node/topology";
import type { Activity, Evidence } from "./activity";
import { capitalised } from "./wording";

/** A mask has a bit for each of this many created threads. */
const maskBits = 1024;

export function canBeSkipped({ role, thread }: Activity): boolean {
  return role === "worker" && thread > 0 && thread <= maskBits;
}

/** The run's mask, with the bits of `skip` set and those of `keep` cleared. */
export function skipMaskFor({ skipMask = "0" }: Evidence, skip: Activity[], keep: Activity[] = []): string {
  const bitsOf = (threads: Activity[]) => threads.reduce((bits, { thread }) => bits | (1n << BigInt(thread - 1)), 0n);
  const before = BigInt(`0x${skipMask.replace(/^0x/i, "")}`);
  return `0x${((before | bitsOf(skip)) & ~bitsOf(keep)).toString(16)}`;
}

/** `cpus` without repeats, then others of the job, on unused cores first. Undefined if it has fewer than `count`. */
export function extendPins(cpus: number[], count: number, { cores, allowedCpus }: Topology): string | undefined {
  const [chosen, allowed] = [new Set(cpus), new Set(allowedCpus)];
  const spare = cores
    .flatMap((core) => {
      const taken = core.filter((cpu) => chosen.has(cpu)).length;
      return core.filter((cpu) => allowed.has(cpu) && !chosen.has(cpu)).map((cpu, at) => ({ cpu, rank: taken + at }));
    })
    .sort((a, b) => a.rank - b.rank);
  const all = [...chosen, ...spare.map(({ cpu }) => cpu)];
  return all.length < count ? undefined : pinList(all.slice(0, Math.max(count, chosen.size)));
}

function fixOf(settings: Fix["settings"]): { fix: Fix; options: string } {
  const { pins, skipMask, memory } = settings;
  const policies = {
    interleave: { title: "interleave the memory", option: "--interleave" },
    bind: { title: "bind the memory", option: "--membind" },
    "first-touch": undefined,
  };
  const parts = [
    pins === undefined ? undefined : { title: `pin to ${pins}`, option: `-C ${pins}` },
    skipMask === undefined ? undefined : { title: `set the skip mask to ${skipMask}`, option: `-s ${skipMask}` },
    memory && policies[memory],
  ].filter((part) => part !== undefined);
  const title = parts.map((part) => part.title).join(" and ");
  return {
    fix: { title: capitalised(title), settings },
    options: parts.map(({ option }) => option).join(" "),
  };
}

export function withFix(
  code: FindingCode,
  severity: Finding["severity"],
  message: string,
  settings: Fix["settings"] | undefined,
): Finding {
  if (settings === undefined) return { code, severity, message };
  const { fix, options } = fixOf(settings);
  return { code, severity, message: `${message} ${fix.title} (${options}).`, fix };
}
