import { existsSync } from "node:fs";
import path from "node:path";
import { Problem } from "../model/problem";
import type { Toolchain } from "./machine";

/** A path in the native prefix, which lies beside the bundle, or in dist/ when the sources run as they are. */
export function inPrefix(...parts: string[]): string {
  const candidates = [path.join(__dirname, "native"), path.join(__dirname, "..", "..", "dist", "native")];
  const prefix = candidates.find((candidate) => existsSync(path.join(candidate, "include", "ridgeline.h")));
  if (prefix === undefined) throw new Problem("Ridgeline's native part has not been built.", "Run `npm run build`.");
  return path.join(prefix, ...parts);
}

export function prefixToolchain(): Toolchain {
  const include = inPrefix("include");
  const lib = inPrefix("lib");
  return {
    // Not -llikwid, which would find a real LIKWID if the user's own -L came first.
    flags: ["-DLIKWID_PERFMON", `-I${include}`, `-L${lib}`, "-l:ridgeline-markers.o", "-ldl"],
    // Makefiles written for LIKWID put these two on the command line as they are.
    variables: {
      LIKWID_INC: `-I${include}`,
      LIKWID_LIB: `-L${lib}`,
      LIKWID_INCDIR: include,
      LIKWID_LIBDIR: lib,
      RIDGELINE_CMAKE: inPrefix("lib", "cmake", "ridgeline-markers.cmake"),
    },
    searchPaths: { CPATH: include, LIBRARY_PATH: lib, CMAKE_PREFIX_PATH: inPrefix(), PYTHONPATH: inPrefix("python") },
    knownWork: inPrefix("bin", "ridgeline-known-work"),
    bench: inPrefix("bin", "ridgeline-bench"),
    kernels: inPrefix("lib", "ridgeline-kernels.so"),
  };
}
