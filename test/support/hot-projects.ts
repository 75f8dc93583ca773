// Programs of several files, built with and without their markers, so that their hot loops can be held against those.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import type { Region, Run } from "../../server/model/run";
import { cliPath, repository, scratchFolder, testEnvironment } from "./programs";

export interface HotProgram {
  /** From the repository's root: a file, or a folder of them. */
  source: string;
  compiler: string;
  flags: string[];
}

export function buildHotProgram({ source, compiler, flags }: HotProgram, { markers }: { markers: boolean }): string {
  const place = path.join(repository, source);
  const files = path.extname(place) ? [place] : readdirSync(place).map((name) => path.join(place, name));
  const asked = compiler === "gfortran" ? ["flags", "--fortran"] : ["flags"];
  const ours = execFileSync(process.execPath, [cliPath, ...asked], { encoding: "utf8", env: testEnvironment() }).trim();
  const cwd = scratchFolder();
  const argv = [compiler, "-g", "-fopenmp", ...flags, ...files.filter((file) => /\.(?:c|cpp|[fF]90)$/.test(file))];
  const script = `"$@" -o program ${ours} ${markers ? "" : "-ULIKWID_PERFMON"} -lm`;
  execFileSync("sh", ["-c", script, "sh", ...argv], { cwd });
  return path.join(cwd, "program");
}

/** The loop of `run` at the first statement after a marker's START, or in the function that this statement calls. */
export function loopOfMarker({ sites: [start] }: Region, run: Run): Region | undefined {
  const following = readFileSync(start.file, "utf8").split("\n").slice(start.line);
  const offset = following.findIndex((text) => !/^\s*(?:#pragma|!\$omp|\{?$)/.test(text));
  const loops = run.regions.filter(({ kind }) => kind === "loop");
  return (
    loops.find(({ sites }) =>
      sites.some(({ file, line }) => file === start.file && line === start.line + 1 + offset),
    ) ?? loops.find(({ name }) => following[offset].includes(` ${name.split(" at ")[0]}(`))
  );
}
