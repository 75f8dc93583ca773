import assert from "node:assert/strict";
import type { Region } from "../../server/model/run";
import { placeRegions } from "../../server/source/placement";
import { outliner } from "../support/outliner";

/** `ran` gives each region's recorded sites as `file:line`; `expected` lists what each line of a.c shows. */
function check(title: string, lines: string[], ran: Record<string, string[]>, expected: Record<number, string[]>) {
  it(title, async () => {
    const outline = (await outliner())(`void f(void) { ${lines.join("\n")} }`, "c");
    const regions = Object.entries(ran).map(([name, sites]) => ({
      name,
      sites: sites.map((site) => site.split(":")).map(([file, line]) => ({ file, line: Number(line) })),
    })) as Region[];
    const { atMarkers, atLines } = placeRegions(regions, outline, (site) => site.file === "a.c");
    const shown = [
      ...outline.regions.map(({ key, start }) => [start.start.line, atMarkers.get(key)] as const),
      ...atLines,
    ];
    const names = shown.map(([line, placed]) => [line + 1, placed?.map((region) => region.name)]);
    assert.deepEqual(Object.fromEntries(names), expected);
  });
}

const start = (argument: string) => `LIKWID_MARKER_START(${argument});`;

describe("placing a run's regions", () => {
  check("shows a name only at the sites that ran", [start('"a"'), start('"a"')], { a: ["a.c:2"] }, { 1: [], 2: ["a"] });
  check("puts run-time names at their site", [start("name")], { x: ["a.c:1"], y: ["a.c:1"] }, { 1: ["x", "y"] });
  check("goes by name without a site", [start('"a"'), start("name")], { a: [], x: [] }, { 1: ["a"], 2: [] });
  check("goes by name where the line is off", [start('"a"'), "g();"], { a: ["a.c:2"] }, { 1: ["a"] });
  check("takes any line of a long call", [start('\n"a"'), start('"a"')], { a: ["a.c:2"] }, { 1: ["a"], 3: [] });
  check("leaves another file's region of the same name", [start('"a"')], { a: ["b.c:1"] }, { 1: [] });
  check("finds a wrapper macro by its site", ["g();", "PROFILE(COPY, copy());"], { COPY: ["a.c:2"] }, { 2: ["COPY"] });
});
