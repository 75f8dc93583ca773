// Tells a program whose markers were compiled to nothing from one that has none, which is the usual case.
import path from "node:path";
import { findingOf } from "../../analysis/findings/program-findings";
import { findingWith, type Finding, type Run } from "../../model/run";
import { languageOf } from "../../source/languages";
import { outlineOf } from "../../source/outline";
import type { Snapshots } from "../store/snapshots";

/** The project's own come first. */
const mostFiles = 100;

export async function unusedMarkers({ findings, compiled }: Run, snapshots: Snapshots): Promise<Finding[]> {
  if (compiled === undefined || compiled.hasMarkers || !findingWith(findings, "no-markers")) return [];
  for (const { file } of compiled.files.slice(0, mostFiles)) {
    const [language, { text = "" } = {}] = [languageOf(file), await snapshots.textOf(file)];
    // Searching is much quicker than parsing.
    if (!language || !/likwid_marker|ridgeline_/i.test(text) || outlineOf(text, language).regions.length === 0)
      continue;
    return [
      findingOf("markers-off", "note", {
        reason: `${path.basename(file)} has markers, but they were compiled to nothing.`,
        remedy: "Build it with the flags of `ridgeline flags`, which turn them on.",
      }),
    ];
  }
  return [];
}
