// The timeline of a run that has ended.
import * as z from "zod";
import { Problem } from "../../model/problem";
import { programName } from "../../model/run";
import { loadRun } from "../../workspace/store/stored-runs";
import { handleRequest } from "../request-handler";
import type { Session } from "../session";

export function addStoredTimeline({ connection, results }: Session): void {
  handleRequest(connection, "ridgeline/storedTimeline", z.object({ file: z.string().optional() }), async (params) => {
    await results.settled();
    const latest = [...results.shown().slice(0, 1), ...results.all()].find(({ run }) => run.timeline);
    const file = params.file ?? latest?.file;
    const run = file === undefined ? latest?.run : await loadRun(file);
    if (run?.timeline === undefined) {
      throw new Problem(
        run ? `That run of ${programName(run)} has no timeline.` : "No run has a timeline.",
        "Record one with Ridgeline: Run with Timeline.",
      );
    }
    const series = run.timeline.series.filter(({ cpu }) => cpu === undefined);
    return { title: programName(run), date: run.date, file, timeline: { ...run.timeline, series } };
  });
}
