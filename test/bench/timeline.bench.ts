// What a longer timeline costs: in Ridgeline's own CPU time, in the stored file, and in the chart's frames.
import { statSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { browsers } from "../../scripts/setup/needs.mjs";
import { findProgram } from "../../scripts/shell.mjs";
import { median } from "../../server/metrics/arithmetic";
import type { Timeline } from "../../server/model/results/monitoring";
import { measure } from "../../server/workspace/run/measure";
import { faultsProgram } from "../support/counters";
import { machine } from "../support/local-runs";
import { repository, scratchFolder, writeTree } from "../support/programs";
import type { Comparison } from "./harness";

/** Of a program that faults all the time, sampled every millisecond. */
async function costOf(samples: number): Promise<{ seconds: number; bytes: number }> {
  const target = { kind: "command" as const, argv: [faultsProgram(), "forever"], folder: scratchFolder() };
  const enough = new AbortController();
  let [seen, bytes] = [0, NaN];
  const before = process.cpuUsage();
  await measure(
    machine,
    { target, overrides: { group: "OS", timeline: "1ms" }, signal: enough.signal },
    {
      timeline: ({ times }) => (seen += times.length) >= samples && enough.abort(),
      result: (_, file) => void (bytes = statSync(file ?? "").size),
    },
  );
  const { user, system } = process.cpuUsage(before);
  // The run ends up to a batch late.
  return { seconds: (((user + system) / 1e6) * samples) / seen, bytes: (bytes * samples) / seen };
}

function timelineOf(from: number, samples: number): Timeline {
  const times = Array.from({ length: samples }, (_, index) => (from + index) / 1000);
  const series = [1, 2, 3, 4].map((pace) => ({
    label: `Series ${pace}`,
    unit: "B/s",
    source: "measured" as const,
    values: times.map((time) => 1e9 * (2 + Math.sin(time * pace) + Math.random() / 5)),
  }));
  return { interval: 0.001, times, series };
}

/** The script's time for one update of the panel's own bundle. */
async function frameTime(samples: number): Promise<number> {
  const assets = pathToFileURL(path.join(repository, "dist/panels/timeline")).href;
  const html = `<link rel="stylesheet" href="${assets}.css"><span id="summary"></span><main id="strips"></main>
<script>acquireVsCodeApi = () => ({ postMessage() {} })</script><script src="${assets}.js"></script>`;
  const browser = await chromium.launch({
    executablePath: findProgram(...browsers),
    args: ["--host-resolver-rules=MAP * ~NOTFOUND"],
  });
  try {
    const page = await browser.newPage();
    await page.goto(pathToFileURL(path.join(writeTree(scratchFolder(), { "page.html": html }), "page.html")).href);
    const send = (kind: string, timeline: Timeline) =>
      page.evaluate<number>(`(async (data) => {
        let begin;
        requestAnimationFrame(() => (begin = performance.now()));
        dispatchEvent(new MessageEvent("message", { data }));
        await new Promise(requestAnimationFrame);
        return (performance.now() - begin) / 1000;
      })(${JSON.stringify({ kind, timeline })})`);
    await send("replace", timelineOf(0, samples));
    const frames: number[] = [];
    while (frames.length < 31) frames.push(await send("extend", timelineOf(samples + 100 * frames.length, 100)));
    if ((await page.locator("canvas").count()) !== 4) throw new Error("The chart was not drawn.");
    return median(frames);
  } finally {
    await browser.close();
  }
}

export default async function timeline(): Promise<Comparison[]> {
  await costOf(1000);
  const [few, many] = [await costOf(1000), await costOf(10_000)];
  const tenfold = { peerName: "1,000 samples", target: 10 };
  return [
    { name: "timeline: CPU time, 10,000 samples", ours: many.seconds, peer: few.seconds, unit: "s", ...tenfold },
    { name: "timeline: file, 10,000 samples", ours: many.bytes, peer: few.bytes, unit: "B", ...tenfold },
    {
      name: "timeline: chart, 4 x 100,000 samples",
      ours: await frameTime(100_000),
      peer: 1 / 60,
      peerName: "a frame",
      unit: "s",
      target: 1,
    },
  ];
}
