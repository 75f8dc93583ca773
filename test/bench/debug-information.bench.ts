// What finding the loops costs in a program with 200 MB of debug information, of which 100 source files are hot.
import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import path from "node:path";
import { record } from "../support/local-runs";
import { scratchFolder, writeTree } from "../support/programs";
import { medians, type Comparison } from "./harness";

/** `DEBUG_MEGABYTES=2` checks quickly that the benchmark works. */
const debugBytes = 1e6 * Number(process.env.DEBUG_MEGABYTES ?? 200);
const mostHotFiles = 100;

const unit = `#include <algorithm>
#include <map>
#include <numeric>
#include <regex>
#include <vector>
static double kernel() {
  std::vector<double> values(20000, 1.0);
  for (int step = 0; step < 200; ++step)
    std::transform(values.begin(), values.end(), values.begin(), [](double x) { return 1 / (x + 1); });
  return std::accumulate(values.begin(), values.end(), 0.0);
}
[[gnu::used]] static bool bulk(const char* text) { return std::regex_match(text, std::regex("a+")); }
extern std::vector<double (*)()>& kernels();
static const bool known = (kernels().push_back(kernel), true);
`;

const main = `#include <cstdio>
#include <vector>
std::vector<double (*)()>& kernels() { static std::vector<double (*)()> all; return all; }
int main() {
  double sum = 0;
  for (std::size_t i = 0; i < kernels().size(); i += (kernels().size() + ${mostHotFiles - 1}) / ${mostHotFiles}) sum += kernels()[i]();
  std::printf("%g\\n", sum);
}
`;

/** One object is linked many times. It has no strong global symbols, so each copy stays a source file of its own. */
function build(): { whole: string; stripped: string } {
  const cwd = writeTree(scratchFolder(), { "unit.cpp": unit, "main.cpp": main });
  const run = (program: string, ...args: string[]) => execFileSync(program, args, { cwd, encoding: "utf8" });
  run("c++", "-O2", "-g", "-c", "unit.cpp", "main.cpp");
  // The linker keeps only one copy of the strings.
  const sections = [...run("size", "-A", "unit.o").matchAll(/^\.debug_(?!str|line_str)\w+ +(\d+)/gm)];
  const copies = Math.ceil(debugBytes / sections.reduce((sum, [, size]) => sum + Number(size), 0));
  run("c++", "-o", "whole", "main.o", ...Array<string>(copies).fill("unit.o"));
  run("strip", "--strip-debug", "-o", "stripped", "whole");
  return { whole: path.join(cwd, "whole"), stripped: path.join(cwd, "stripped") };
}

async function secondsOfBothPasses(program: string): Promise<number> {
  const start = performance.now();
  await record([program], { pass: { kind: "timed", events: [], sampleLines: true } });
  await record([program], { pass: { kind: "counting" } });
  return (performance.now() - start) / 1000;
}

export default async function debugInformationBenchmark(): Promise<Comparison[]> {
  const { whole, stripped } = build();
  const { ours, peer } = await medians(
    () => secondsOfBothPasses(whole),
    () => secondsOfBothPasses(stripped),
    3,
  );
  const megabytes = Math.round((statSync(whole).size - statSync(stripped).size) / 1e6);
  const name = `time added by ${megabytes} MB of debug information, both passes`;
  return [{ name, ours: ours - peer, peer: 3, peerName: "budget", unit: "s", target: 1 }];
}
