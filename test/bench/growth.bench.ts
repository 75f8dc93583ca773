// What ten times the regions, threads or both cost a whole `ridgeline run`, with its counting pass, and a report of it.
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { cliPath, compile, scratchFolder, testEnvironment } from "../support/programs";
import type { Comparison } from "./harness";

type Size = [regions: number, threads: number];

const steps: [Size, Size][] = [
  [
    [1000, 1],
    [10_000, 1],
  ],
  [
    [10, 102],
    [10, 1024],
  ],
  [
    [100, 64],
    [1000, 64],
  ],
];

/** The CPU time includes all children, and moves less than the elapsed time on a busy machine. The memory is Node's peak. */
function costOf(args: string[], cwd: string): { time: number; memory: number } {
  const hook = path.join(cwd, "peak.cjs");
  writeFileSync(
    hook,
    'process.on("exit", () => require("fs").writeFileSync("peak", String(process.resourceUsage().maxRSS)));',
  );
  const argv = [
    "-c",
    'TIMEFORMAT="%U %S"; time "$@" >/dev/null 2>errors',
    "bash",
    process.execPath,
    "--require",
    hook,
    cliPath,
    ...args,
  ];
  const { status, stderr } = spawnSync("bash", argv, {
    cwd,
    env: testEnvironment({ LC_ALL: "C" }),
    encoding: "utf8",
    input: "",
  });
  if (status !== 0) throw new Error(readFileSync(path.join(cwd, "errors"), "utf8"));
  const [user, system] = stderr.split(" ").map(Number);
  return { time: user + system, memory: 1024 * Number(readFileSync(path.join(cwd, "peak"), "utf8")) };
}

export default function growthBenchmark(): Promise<Comparison[]> {
  const program = compile("test/programs/regions_by_threads.c", { flags: ["-fopenmp"] });
  // With roofs, the regions get verdicts, and the page has a roofline to lay out.
  costOf(["roofs", "--threads", "1"], scratchFolder());
  const costsOf = (size: Size) => {
    const cwd = scratchFolder();
    return {
      run: costOf(["run", "--roofs", "cached", program, ...size.map(String)], cwd),
      report: costOf(["report"], cwd),
      html: costOf(["report", "-o", "page.html"], cwd),
    };
  };
  const nameOf = ([regions, threads]: Size) => `${regions} regions x ${threads} threads`;
  const rows = steps.flatMap(([small, large]) => {
    const [peer, ours] = [costsOf(small), costsOf(large)];
    return (["run", "report", "html"] as const).flatMap((command) =>
      (["time", "memory"] as const).map((key) => ({
        name: `${command}, ${key}: ${nameOf(large)}`,
        ours: ours[command][key],
        peer: peer[command][key],
        peerName: nameOf(small),
        unit: key === "time" ? "s" : "B",
        target: 11,
      })),
    );
  });
  return Promise.resolve(rows);
}
