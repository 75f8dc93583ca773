import { availableParallelism } from "node:os";
import { buildDirectory, root } from "../project.mjs";
import { run } from "../shell.mjs";

/** Builds dist/native. CMake remembers `definitions` such as -DRIDGELINE_TESTS=ON for later builds. */
export async function buildNative(definitions = []) {
  await run(["cmake", "-S", root, "-B", buildDirectory, "-G", "Ninja", "--log-level=WARNING", ...definitions]);
  const jobs = process.env.CMAKE_BUILD_PARALLEL_LEVEL ?? String(availableParallelism());
  await run(["cmake", "--build", buildDirectory, "--parallel", jobs]);
}
