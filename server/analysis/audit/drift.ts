// Finds threads that did not work where the pins put them: the findings `cpu-idle` and `threads-migrated`.
import { largest, total } from "../../metrics/arithmetic";
import { formatCount, formatValue } from "../../metrics/format";
import { pinList } from "../../model/node/cpu-list";
import type { Finding } from "../../model/run";
import { noticeable, peakConcurrency, pinnedByCpu, type Evidence } from "./activity";
import { canBeSkipped, extendPins, skipMaskFor, withFix } from "./fixes";
import { capitalised, nameCpus, nameThreads } from "./wording";

/** A CPU is idle below this share of the busiest thread's time. */
const idleShare = 0.02;
/** The scheduler may move a thread this often, in all and in each second, at no cost to speak of. */
const harmlessMigrations = 20;

export function cpuIdle(evidence: Evidence): Finding[] {
  const { pins, threads, processes } = evidence;
  if (pins === null || !threads.every(({ observed }) => observed)) return [];
  const busiest = largest(threads.map(({ cpuTime }) => cpuTime));
  if (busiest < noticeable) return [];
  const holders = pinnedByCpu(threads);
  // A main thread that only waits for its workers has a CPU by convention.
  const isUsed = (cpu: number): boolean =>
    (holders.get(cpu) ?? []).some(
      ({ thread, busy, cpuTime, role }) =>
        thread === 0 || busy || (role !== "pool" && cpuTime >= Math.min(noticeable, idleShare * busiest)),
    );
  const listed = [...new Set(pins.cpus)];
  const idle = listed.filter((cpu) => !isUsed(cpu));
  if (idle.length === 0) return [];

  const name = (some: typeof threads) => capitalised(nameThreads(some, processes.length > 1));
  const sleepers = idle.flatMap((cpu) => holders.get(cpu) ?? []).filter(canBeSkipped);
  const skipped = threads.filter(({ role, busy }) => role === "skipped" && busy);
  const fact = `No thread was pinned to work on ${nameCpus(idle)} of the list.`;
  if (skipped.length > 0) {
    const message = `${fact} ${name(skipped)} worked, but the skip mask left that unpinned.`;
    return [withFix("cpu-idle", "warning", message, { skipMask: skipMaskFor(evidence, sleepers, skipped) })];
  }
  const used = listed.filter(isUsed);
  const cause =
    sleepers.length > 0
      ? `${name(sleepers)} ran there for only ${formatValue(total(sleepers.map(({ cpuTime }) => cpuTime)), "s")}.`
      : "The program had fewer working threads than the list has CPUs.";
  // Without the mask, a sleeper would push the threads after it round the shorter list.
  const blocking = sleepers.filter((each) => threads.some(({ busy, thread }) => busy && thread > each.thread));
  const mask = blocking.length > 0 && { skipMask: skipMaskFor(evidence, blocking) };
  return [
    withFix("cpu-idle", "note", `${fact} ${cause}`, used.length > 0 ? { pins: pinList(used), ...mask } : undefined),
  ];
}

export function threadsMigrated(evidence: Evidence): Finding[] {
  const { pins, threads, processes, topology } = evidence;
  const busy = threads.filter((thread) => thread.busy);
  const restless = busy.filter(
    ({ migrations, begin, end }) => migrations > harmlessMigrations * Math.max(1, end - begin),
  );
  if (restless.length === 0) return [];
  const moves = formatCount(total(restless.map(({ migrations }) => migrations)), "time");
  const fact = `${capitalised(nameThreads(restless, processes.length > 1))} changed CPU ${moves}, and each move leaves the caches behind.`;
  const finding = (cause: string, settings?: Parameters<typeof withFix>[3]) => [
    withFix("threads-migrated", "note", `${fact} ${cause}`, settings),
  ];
  if (pins === null) {
    const list = extendPins([], Math.max(1, peakConcurrency(busy)), topology);
    return finding("The run was not pinned.", list === undefined ? undefined : { pins: list });
  }
  const skipped = restless.filter(({ role }) => role === "skipped");
  if (skipped.length === 0) return finding("The program or its runtime undid the pins. Check its affinity calls.");
  return finding("The skip mask left that unpinned.", { skipMask: skipMaskFor(evidence, [], skipped) });
}
