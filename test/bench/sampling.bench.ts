import { record } from "../support/local-runs";
import { compile } from "../support/programs";
import { medians, type Comparison } from "./harness";

/** The triad in L1, where no wait for memory can hide an interrupt. */
async function time(sampleLines: boolean): Promise<number> {
  const argv = [compile("examples/triad.c", { flags: ["-O3"] }), "1000", "1000000"];
  return (await record(argv, { pass: { kind: "timed", events: [], sampleLines } })).total.time;
}

export default async function sampling(): Promise<Comparison[]> {
  const times = await medians(
    () => time(true),
    () => time(false),
    9,
  );
  return [{ name: "Timed pass with samples per line", peerName: "without", unit: "s", ...times }];
}
