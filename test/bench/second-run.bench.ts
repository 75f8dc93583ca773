// What keeping originals and seeds costs the first run, and what the sandbox costs a later one.
import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { record, type LocalOptions } from "../support/local-runs";
import { compile, scratchFolder } from "../support/programs";
import { medians, type Comparison } from "./harness";

const turns = 15;

async function checkpoint(how: string): Promise<Comparison[]> {
  const argv = [compile("test/programs/effects/checkpoint.c"), how];
  const cwd = scratchFolder();
  const time = async (isRecorded: boolean): Promise<number[]> => {
    // Otherwise each run would wait for the disk to take the previous one's gigabyte.
    execFileSync("sync");
    const directory = scratchFolder();
    const { output } = await record(argv, {
      cwd,
      events: [],
      replay: isRecorded ? { mode: "record", directory } : undefined,
    });
    rmSync(directory, { recursive: true });
    return output.split(" ").map(Number);
  };
  await time(false);
  const times = { ours: [] as number[][], peer: [] as number[][] };
  for (let turn = 0; turn < turns; turn++) {
    for (const side of turn % 2 === 0 ? (["ours", "peer"] as const) : (["peer", "ours"] as const))
      times[side].push(await time(side === "ours"));
  }
  rmSync(cwd, { recursive: true });
  // The least of each side, since the disk and the neighbours only ever add time.
  const least = (part: number) => ({
    ours: Math.min(...times.ours.map((each) => each[part])),
    peer: Math.min(...times.peer.map((each) => each[part])),
  });
  const row = { peerName: "nothing kept", unit: "s", target: 1.01 };
  return [
    { name: `1 GB checkpoint, ${how}: whole run`, ...row, ...least(1) },
    { name: `1 GB checkpoint, ${how}: region`, ...row, ...least(0) },
  ];
}

async function sandbox(): Promise<Comparison> {
  const time = (options: LocalOptions) => async () =>
    (await record(["/usr/bin/python3", "-c", "import numpy"], { events: [], ...options })).total.time;
  const times = await medians(time({ sideEffects: "none" }), time({}));
  return { name: "import numpy, in the sandbox", peerName: "outside it", unit: "s", ...times };
}

export default async function secondRun(): Promise<Comparison[]> {
  return [...(await checkpoint("overwrite")), ...(await checkpoint("rename")), await sandbox()];
}
