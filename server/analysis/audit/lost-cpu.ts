// A thread that was ready to run while something outside the program had its CPU: `cpu-lost`.
import { highest } from "../../metrics/arithmetic";
import { formatPercent, formatValue } from "../../metrics/format";
import type { Finding } from "../../model/run";
import type { Activity, Evidence } from "./activity";
import { capitalised, nameThreads } from "./wording";

/** An ordinary desktop takes less than this from a thread. */
const least = { seconds: 0.025, share: 0.2 };

/** A new thread's first wait for a CPU lies before its lifetime, and delays none of its regions. */
const lostTime = ({ begin, end, cpuTime, waitTime }: Activity): number => Math.min(waitTime, end - begin - cpuTime);
const lostShare = (thread: Activity): number => lostTime(thread) / (thread.end - thread.begin);

/** `found` are the audit's findings. Threads that took the CPU from each other are the program's own matter. */
export function cpuLost({ threads, processes }: Evidence, found: Finding[]): Finding[] {
  if (found.some(({ code, severity }) => ["cpu-shared", "oversubscribed"].includes(code) && severity !== "note"))
    return [];
  const losers = threads.filter(
    (thread) => thread.busy && lostTime(thread) >= least.seconds && lostShare(thread) >= least.share,
  );
  const worst = highest(losers, lostShare);
  if (worst === undefined) return [];
  const name = (some: Activity[]) => capitalised(nameThreads(some, processes.length > 1));
  const others = losers.filter((thread) => thread !== worst);
  const cpuShare = 1 - lostShare(worst);
  const sentences = [
    `${name([worst])} had its CPU only ${formatPercent(cpuShare)} of the time, so times are too long and rates too low.`,
    `It waited ${formatValue(lostTime(worst), "s")} for other processes, or for a CPU quota.`,
    ...(others.length > 0 ? [`${name(others)} waited too.`] : []),
    "Run it again on CPUs that are idle.",
  ];
  return [{ code: "cpu-lost", severity: "warning", message: sentences.join(" "), cpuShare }];
}
