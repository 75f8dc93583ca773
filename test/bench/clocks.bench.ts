// What recording the clock values for replay costs the timed pass.
import { execFileSync } from "node:child_process";
import { record } from "../support/local-runs";
import { compile, scratchFolder } from "../support/programs";
import { medians, type Comparison } from "./harness";

/** Few enough that every read is recorded. */
const pairs = "10000";

export default async function clocks(): Promise<Comparison[]> {
  const program = compile("test/programs/probe/pairs.c", { flags: ["-DPAIR_OF_CLOCKS"], probe: false });
  const times = await medians(
    async () =>
      Number(
        (await record([program, pairs], { events: [], replay: { mode: "record", directory: scratchFolder() } })).output,
      ) / 2,
    () => Number(execFileSync(program, [pairs])) / 2,
  );
  return [{ name: "clock_gettime, recorded", peerName: "native", unit: "s", ...times }];
}
