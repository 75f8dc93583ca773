// Puts the regions of a run on the lines of a file.
import type { Region, Site } from "../model/run";
import type { MarkedRegion, Outline } from "./outline";

export interface Placement {
  /** By `MarkedRegion.key`. A START has several regions where its name is built at run time, and none if not reached. */
  atMarkers: Map<string, Region[]>;
  /** By 0-based line, where a run saw a START that the text does not show, as under a wrapper macro. */
  atLines: Map<number, Region[]>;
}

const covers = ({ start }: MarkedRegion, line: number) => start.start.line <= line && line <= start.end.line;

/** `outline` is the file as it was built. A recorded site decides; the name serves where no site does. */
export function placeRegions(regions: Region[], outline: Outline, isInFile: (site: Site) => boolean): Placement {
  const placement: Placement = { atMarkers: new Map(outline.regions.map(({ key }) => [key, []])), atLines: new Map() };
  for (const region of regions) {
    const lines = new Set(region.sites.filter(isInFile).map((site) => site.line - 1));
    if (lines.size === 0 && region.sites.length > 0) continue;

    const candidates = outline.regions.filter(({ name }) => name === null || name === region.name);
    const bySite = candidates.filter((marker) => [...lines].some((line) => covers(marker, line)));
    const byName = bySite.length > 0 ? [] : candidates.filter(({ name }) => name !== null);
    for (const { key } of [...bySite, ...byName]) placement.atMarkers.get(key)?.push(region);
    if (byName.length > 0) continue;

    for (const line of lines) {
      if (bySite.some((marker) => covers(marker, line))) continue;
      placement.atLines.set(line, [...(placement.atLines.get(line) ?? []), region]);
    }
  }
  return placement;
}
