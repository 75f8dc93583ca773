// The results per source line, added up over the ranks.
import { addInto, bare } from "../../metrics/arithmetic";
import { Totals } from "../../metrics/totals";
import type { Lines, SourceLine, UnlinedFunction } from "../../model/results/lines";
import type { KnownMetric, Metrics } from "../../model/metric";

const amountKeys = ["cpuTime", "executions", "instructions", "flops", "loadBytes", "storeBytes", "memoryBytes"];

/** Code that a rank did not run adds nothing, so here a missing term is no gap. */
class CodeTotals {
  private readonly amounts = new Map<string, KnownMetric>();
  private vectorFlops = 0;
  private busiest: { flops: number; width?: Metrics[string] } = { flops: 0 };

  add(metrics: Metrics): this {
    for (const key of amountKeys) {
      const [metric, sum] = [metrics[key], this.amounts.get(key)];
      if (metric === undefined || metric.value === null) continue;
      if (sum) addInto(sum, metric);
      else this.amounts.set(key, { ...metric });
    }
    const flops = (metrics.flops?.value ?? 0) * (metrics.vectorShare?.value ?? 0);
    this.vectorFlops += flops;
    if (flops > this.busiest.flops) this.busiest = { flops, width: metrics.vectorWidth };
    return this;
  }

  /** Only the amounts that are known for the `whole` job. */
  result(whole: Metrics): Metrics {
    const known = new Map([...this.amounts].filter(([key]) => whole[key]?.value !== null));
    const [time, flops, allTime] = [known.get("cpuTime"), known.get("flops"), whole.cpuTime?.value];
    return {
      ...(time && allTime ? { timeShare: { ...time, value: time.value / allTime, unit: "1" } } : {}),
      ...Object.fromEntries(known),
      ...(flops?.value ? { vectorShare: { ...bare(flops), value: this.vectorFlops / flops.value, unit: "1" } } : {}),
      ...(flops && this.busiest.width && { vectorWidth: this.busiest.width }),
    };
  }
}

function weightOf({ metrics }: { metrics: Metrics }, whole: Metrics): number {
  const shares = ["cpuTime", "instructions", "flops", "memoryBytes"].map(
    (key) => (metrics[key]?.value ?? 0) / (whole[key]?.value ?? 0) || 0,
  );
  return Math.max(...shares);
}

export class LinesMerger {
  private ranks = 0;
  private readonly known = new Totals();
  private readonly total = new CodeTotals();
  private readonly omitted = { lines: 0, functions: 0, totals: new CodeTotals() };
  private readonly lines = new Map<string, { place: SourceLine; all: CodeTotals; own: CodeTotals; inlines: boolean }>();
  private readonly functions = new Map<string, { place: UnlinedFunction; all: CodeTotals }>();
  private readonly notes = new Set<string>();

  add({ total, source, functions, omitted, notes }: Lines): void {
    this.ranks++;
    this.known.add(total, (key) => amountKeys.includes(key));
    this.total.add(total);
    for (const place of source) {
      const key = `${place.line}:${place.file}`;
      const entry = this.lines.get(key) ?? { place, all: new CodeTotals(), own: new CodeTotals(), inlines: false };
      entry.all.add(place.metrics);
      entry.own.add(place.own ?? place.metrics);
      entry.inlines ||= place.own !== undefined;
      this.lines.set(key, entry);
    }
    for (const place of functions) {
      const key = `${place.module ?? ""}\0${place.name ?? ""}`;
      this.functions.set(key, { place, all: (this.functions.get(key)?.all ?? new CodeTotals()).add(place.metrics) });
    }
    this.omitted.lines = Math.max(this.omitted.lines, omitted.lines);
    this.omitted.functions = Math.max(this.omitted.functions, omitted.functions);
    this.omitted.totals.add(omitted.metrics);
    for (const note of notes) this.notes.add(note);
  }

  finish(): Lines | undefined {
    if (this.ranks === 0) return undefined;
    const known = this.known.result();
    const total = { ...(known.cpuTime && { timeShare: known.cpuTime }), ...known, ...this.total.result(known) };
    const heaviestFirst = (a: { metrics: Metrics }, b: { metrics: Metrics }) => weightOf(b, total) - weightOf(a, total);
    const { totals, ...counts } = this.omitted;
    return {
      total,
      source: [...this.lines.values()]
        .map(({ place: { file, line, text }, all, own, inlines }) => {
          return { file, line, text, metrics: all.result(total), ...(inlines && { own: own.result(total) }) };
        })
        .sort(heaviestFirst),
      functions: [...this.functions.values()]
        .map(({ place, all }) => ({ ...place, metrics: all.result(total) }))
        .sort(heaviestFirst),
      omitted: { ...counts, metrics: totals.result(total) },
      notes: [...this.notes, "The lines add up all ranks, but for those in which a line was too light to keep."],
    };
  }
}
