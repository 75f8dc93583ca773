// The requests behind the views of runs and regions, and the page that compares two runs.
import path from "node:path";
import * as z from "zod";
import { compareLines } from "../../analysis/compare/lines";
import { compareRuns } from "../../analysis/compare/comparison";
import {
  comparisonSections,
  factsOf,
  linesNote,
  linesTable,
  runWarnings,
  setupTable,
  unmatchedRegions,
} from "../../present/tables/comparison-tables";
import { catalog, inJsonOnly } from "../../metrics/catalog";
import { formatMetric } from "../../metrics/format";
import { marksOf } from "../../present/text/headline";
import { regionTable } from "../../present/tables/region-table";
import { hasChildren, treeRows } from "../../present/tables/region-tree";
import type { Metric } from "../../model/metric";
import { Problem } from "../../model/problem";
import { programName, type Region, type Run, type Site } from "../../model/run";
import { describeCalls, explainMetric } from "../../present/text/metric-text";
import { setBaseline } from "../../workspace/store/history";
import type { IndexedMarker } from "../../workspace/source-index";
import { loadRun } from "../../workspace/store/stored-runs";
import { resultForFile } from "../state/annotations";
import { handleRequest } from "../request-handler";
import { refersTo } from "../state/file-identity";
import { summaryOf } from "./lenses";
import { escapeMarkdown, markdownTextTable } from "../markdown/markdown";
import type { RegionView } from "../protocol";
import type { Result } from "../state/results";
import type { Session } from "../session";

/** Where a region's START is now, in the workspace. `spelt` are the markers that spell out its name. */
async function placeOf(
  session: Session,
  result: Result,
  { kind, sites: [site] }: Region,
  spelt: IndexedMarker[],
): Promise<Site | undefined> {
  const { sources } = session;
  const [only, other] = kind === "marker" ? spelt : [];
  if (only && (!other || !site)) return { file: only.file, line: only.range.start.line + 1 };
  if (site === undefined) return undefined;
  for (const file of [...sources.index.files()].filter((each) => path.basename(each) === path.basename(site.file))) {
    const source = (await refersTo(site.file, file, sources.index))
      ? await sources.current(sources.uriOf(file))
      : undefined;
    const fileResult = source && (await resultForFile(session, source));
    const line = fileResult?.result === result ? fileResult.follow(site) : undefined;
    if (source) return { file, line: typeof line === "number" ? line + 1 : site.line };
  }
  return { ...site, file: path.resolve(result.run.directory, site.file) };
}

/** A view of more would be slow, and of no use. */
const mostRegions = 500;

/** A region whose parent is not among `regions` stands at the top. */
function parentsInTree(regions: Region[]): Map<Region, string | undefined> {
  const nested = treeRows(regions).filter(({ depth, part }) => depth > 0 && !part);
  return new Map(nested.map(({ region }) => [region, region.parent ?? undefined]));
}

export async function regionViews(session: Session, result: Result): Promise<RegionView[]> {
  const reference = session.results.reference(result);
  const regions = result.run.regions.slice(0, mostRegions);
  const starts = new Map<string | undefined, IndexedMarker[]>(regions.map(({ name }) => [name, []]));
  for (const marker of session.sources.index.markers())
    if (marker.edge !== "stop") starts.get(marker.name)?.push(marker);
  const parents = parentsInTree(regions);
  const views = [];
  for (const region of regions) {
    const ownTime = hasChildren(region, result.run.regions) ? region.metrics.ownTime : undefined;
    const rows: { key: string; label: string; region: Metric }[] = regionTable({ ...region, threads: [] }).rows.filter(
      ({ key, detail }) => !detail && !inJsonOnly.includes(key),
    );
    if (ownTime) rows.splice(1, 0, { key: "ownTime", label: catalog.ownTime.label, region: ownTime });
    views.push({
      id: region.id,
      name: region.name,
      summary: summaryOf(region, result.run, reference),
      parent: parents.get(region),
      ownTime: ownTime && formatMetric(ownTime),
      parts: (region.parts ?? []).flatMap(({ parent, calls, time }) =>
        parent === null ? [] : { parent, summary: [formatMetric(time), ...describeCalls({ calls })].join(" · ") },
      ),
      site: await placeOf(session, result, region, starts.get(region.name) ?? []),
      metrics: rows.map(({ key, label, region: metric }) => ({
        label,
        value: formatMetric(metric),
        help: explainMetric(key, metric),
      })),
    });
  }
  return views;
}

function comparisonPage(before: Run, after: Run): string {
  const comparison = compareRuns(before, after);
  const lines = compareLines(before, after) ?? [];
  return [
    `# ${escapeMarkdown(programName(after))}`,
    markdownTextTable(setupTable(before, after)),
    ...runWarnings(before, after).map((warning) => `⚠ ${escapeMarkdown(warning)}`),
    ...comparisonSections(comparison).flatMap((each) => [
      `## ${escapeMarkdown(`${each.name}: ${each.summary}`)}`,
      ...(each.table.rows.length > 0 ? [markdownTextTable(each.table)] : []),
      ...each.notes.map(escapeMarkdown),
    ]),
    ...unmatchedRegions(comparison).map(escapeMarkdown),
    ...(lines.length > 0 ? ["## Lines", markdownTextTable(linesTable(lines, comparison)), linesNote] : []),
  ].join("\n\n");
}

export function addHistoryRequests(session: Session): void {
  const { connection, results } = session;
  const file = z.string();

  handleRequest(connection, "ridgeline/runs", z.object({}), async () => {
    await results.refresh();
    const shown = results.shown();
    return results.all().flatMap((result) => {
      const { run, file: stored, isBaseline } = result;
      const view = {
        program: programName(run),
        date: run.date,
        facts: factsOf(run),
        marks: marksOf(run),
        isStored: result.openedAs === undefined,
        isBaseline,
        isShown: shown.includes(result),
      };
      return stored === undefined ? [] : { file: stored, ...view };
    });
  });
  handleRequest(connection, "ridgeline/regions", z.object({}), async () => {
    await results.settled();
    const [latest] = results.shown();
    return latest ? regionViews(session, latest) : [];
  });
  handleRequest(connection, "ridgeline/regionSite", z.object({ id: z.string() }), async ({ id }) => {
    await Promise.all([results.settled(), session.sources.indexOpenFiles()]);
    const [latest] = results.shown();
    const region = latest?.run.regions.find((each) => each.id === id);
    const starts = session.sources.index
      .markers()
      .filter((marker) => marker.edge !== "stop" && marker.name === region?.name);
    return (latest && region && (await placeOf(session, latest, region, starts))) ?? null;
  });
  handleRequest(connection, "ridgeline/showRun", z.object({ file, others: z.array(file).optional() }), (params) =>
    results.open(params.file, params.others).then(() => null),
  );
  handleRequest(connection, "ridgeline/baseline", z.object({ file, isBaseline: z.boolean() }), async (params) => {
    await setBaseline(params.file, params.isBaseline);
    await results.refresh();
    return null;
  });
  handleRequest(
    connection,
    "ridgeline/compare",
    z.object({ before: file.optional(), after: file.optional() }),
    async (params) => {
      const later =
        params.after === undefined ? results.shown()[0] : results.all().find((each) => each.file === params.after);
      const before = params.before ?? (later && results.reference(later)?.file);
      const file = params.after ?? later?.file;
      const after = file === undefined ? later?.run : await loadRun(file);
      if (before === undefined || after === undefined) {
        throw new Problem(
          "There is no earlier run of this program that finished, to compare with.",
          "Run it again, or select two runs.",
        );
      }
      return comparisonPage(await loadRun(before), after);
    },
  );
}
