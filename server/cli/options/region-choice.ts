// Finds the regions that `--region` means.
import { highest } from "../../metrics/arithmetic";
import { shortened } from "../../metrics/format";
import { Problem } from "../../model/problem";
import type { Region, Site } from "../../model/run";
import { didYouMean } from "../../model/spelling";

const mostListed = 8;

function listed(regions: Region[]): string {
  const names = regions.slice(0, mostListed).map(({ name }) => `"${shortened(name, 60)}"`);
  return names.join(", ") + (regions.length > mostListed ? `, and ${regions.length - mostListed} more` : "");
}

/** The regions that begin at `file.c:42`, or else the innermost loop round that line. */
function atLine(regions: Region[], text: string): Region[] {
  const [, name, digits] = /^(?:\.\/)?(.+):(\d+)$/.exec(text) ?? [];
  if (name === undefined) return [];
  const line = Number(digits);
  const inFile = ({ sites }: Region): Site[] => sites.filter(({ file }) => file === name || file.endsWith(`/${name}`));
  const beginning = regions.filter((region) => inFile(region).some((site) => site.line === line));
  const round = regions.filter((region) =>
    inFile(region).some((site) => site.line < line && line <= (region.endLine ?? 0)),
  );
  const innermost = highest(round, ({ sites }) => sites[0]?.line ?? 0);
  return beginning.length > 0 || innermost === undefined ? beginning : [innermost];
}

/** `text` is an id, a name, a place such as `file.c:42`, or a part of just one name. */
function regionsMeant(regions: Region[], text: string): Region[] {
  const exact = [
    regions.filter(({ id }) => id === text),
    regions.filter(({ name }) => name === text),
    atLine(regions, text),
  ].find((found) => found.length > 0);
  if (exact) return exact;
  const partly = regions.filter(({ name }) => name.toLowerCase().includes(text.toLowerCase()));
  if (new Set(partly.map(({ name }) => name)).size === 1) return partly;
  if (partly.length > 1)
    throw new Problem(`"${text}" is a part of several regions' names.`, `Choose one of ${listed(partly)}.`);
  const hint = didYouMean(
    text,
    regions.map(({ name }) => name),
  );
  throw new Problem(
    `The run has no region "${text}".`,
    hint ?? (regions.length > 0 ? `Choose one of ${listed(regions)}.` : undefined),
  );
}

export function chooseRegions(regions: Region[], texts: string[]): Region[] {
  return [...new Set(texts.flatMap((text) => regionsMeant(regions, text)))];
}
