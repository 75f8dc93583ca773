// The values of clocks and prefetchers on a command line, and the options with which a run asks for them.
import { InvalidArgumentError, Option, type Command } from "commander";
import { prefetchers, settingsRequestSchema, type Prefetcher } from "../../model/node/node-settings";

/** A bare number is in the unit that makes it a plausible clock, since scripts for LIKWID use all three. */
export function toGigahertz(text: string): number {
  const [, digits, prefix] = /^(\d*\.?\d+) ?(?:([gmk])hz)?$/i.exec(text) ?? [];
  const number = Number(digits);
  const unit = prefix?.toLowerCase() ?? (number < 100 ? "g" : number < 1e5 ? "m" : "k");
  const gigahertz = number / (unit === "g" ? 1 : unit === "m" ? 1e3 : 1e6);
  if (gigahertz >= 0.001 && gigahertz <= 20) return gigahertz;
  throw new InvalidArgumentError("Give a clock in GHz, such as 2.4, or with its unit, such as 2400MHz.");
}

export function toSwitch(text: string): boolean {
  if (/^(?:0|1|on|off)$/.test(text)) return text === "1" || text === "on";
  throw new InvalidArgumentError("Give on or off, or 1 or 0.");
}

export function toGovernor(text: string): string {
  if (settingsRequestSchema.shape.governor.safeParse(text).success) return text;
  throw new InvalidArgumentError("Give one of those that `ridgeline frequency -m` lists.");
}

export function toPrefetchers(text: string, earlier: Prefetcher[] | undefined): Prefetcher[] {
  const named = text.split(",").flatMap((word) => {
    const name = word.toUpperCase();
    const found = prefetchers.filter((each) => name === "ALL" || each === name || each === `${name}_PREFETCHER`);
    if (found.length > 0) return found;
    throw new InvalidArgumentError(`Give all, or any of ${prefetchers.join(", ")}, with commas between.`);
  });
  return [...new Set([...(earlier ?? []), ...named])];
}

export const settingFlags = settingsRequestSchema
  .keyof()
  .options.map((key) => `--${key.replace(/[A-Z]/g, "-$&").toLowerCase()}`);

/** Each sets the key of `ridgeline.json` that has its name. */
export function addSettingOptions(command: Command): void {
  const add = <Value>(flags: string, help: string, parse: (text: string, earlier: Value) => Value): void => {
    // What is only watched is left as it is.
    command.addOption(new Option(flags, help).argParser(parse).conflicts(["cpus", "pid", "stethoscope"]));
  };
  add(
    "--frequency <GHz>",
    "fix the clock of the run's CPUs, and restore it afterwards (docs/guides/frequency.md)",
    toGigahertz,
  );
  add("--min-frequency <GHz>", "set the lowest clock of the run's CPUs, for this run", toGigahertz);
  add("--max-frequency <GHz>", "set the highest clock of the run's CPUs, for this run", toGigahertz);
  add("--governor <name>", "set the cpufreq governor of the run's CPUs, for this run", toGovernor);
  add("--turbo <on|off>", "turn the whole node's turbo on or off, for this run", toSwitch);
  add("--umin <GHz>", "set the lowest uncore clock of the run's sockets, for this run", toGigahertz);
  add("--umax <GHz>", "set the highest uncore clock of the run's sockets, for this run", toGigahertz);
  add("--enable-prefetchers <names>", "turn prefetchers on for this run: all, or a list such as HW,CL", toPrefetchers);
  add(
    "--disable-prefetchers <names>",
    "turn prefetchers off for this run: all, or a list such as HW,CL",
    toPrefetchers,
  );
}
