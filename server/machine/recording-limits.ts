// The size of recording that can still be analysed in Node's default heap, and stored in a file that can be read again.
// The backend limits the number of regions, since it would take long to hand them over.
import { Problem } from "../model/problem";
import { isRecordedAnnotation } from "../model/region-id";

const most = { threads: 32_768, tallies: 250_000 };

function refuse(count: number, what: string, limit: number, remedy: string): void {
  if (count <= limit) return;
  const [has, allowed] = [count, limit].map((number) => number.toLocaleString("en-US"));
  throw new Problem(`The program has ${has ?? ""} ${what}, and the limit is ${allowed ?? ""}.`, remedy);
}

/** `regions` has an entry for each region of each process. Annotations that do not fit are left out later instead. */
export function checkSize(regions: { name: string; threads: number }[]): void {
  const threadsOf = new Map<string, number>();
  for (const { name, threads } of regions.filter((each) => !isRecordedAnnotation(each)))
    threadsOf.set(name, (threadsOf.get(name) ?? 0) + threads);
  const counts = [...threadsOf.values()];
  const widest = counts.reduce((a, b) => Math.max(a, b), 0);
  refuse(widest, "threads in one region", most.threads, "Reuse threads, or measure a shorter run.");
  const tallies = counts.reduce((a, b) => a + b, 0);
  refuse(tallies, "pairs of a region and a thread", most.tallies, "Mark fewer regions, or use fewer threads.");
}
