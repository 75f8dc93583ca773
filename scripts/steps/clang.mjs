// clang-format and clang-tidy over all our C and C++. Each resolves to whether it found nothing.
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { basename, dirname, join, relative, resolve } from "node:path";
import { buildDirectory, distDirectory, root, userCacheDirectory } from "../project.mjs";
import { installClangTidy } from "../setup/conda.mjs";
import { attempt, inBackground, run } from "../shell.mjs";

const tidyCache = join(userCacheDirectory, "clang-tidy-passed");

async function filesMatching(pattern) {
  const directories = ["native", "test", "examples"].map((name) => join(root, name)).filter(existsSync);
  const listings = await Promise.all(
    directories.map(async (directory) =>
      (await readdir(directory, { recursive: true })).map((entry) => join(directory, entry)),
    ),
  );
  // A release's files must stay as it left them.
  const leftOut = /\/(\.ridgeline|fixtures\/released)\//;
  return listings.flat().filter((file) => pattern.test(basename(file)) && !leftOut.test(file));
}

export async function clangFormat(flags = ["--dry-run", "--Werror"]) {
  const files = await filesMatching(/\.(c|h|cpp|hpp)$/);
  return files.length === 0 || (await attempt(["clang-format-19", ...flags, ...files])).ok;
}

/** Examples and test programs are not in the CMake build; they are compiled as a user would. */
async function userFlags(file) {
  const standard = file.endsWith(".c") ? "-std=gnu17" : "-std=c++20";
  const includes = [join(distDirectory, "native", "include"), join(root, "native")].map((path) => `-I${path}`);
  const mpi = (await run(["pkg-config", "--cflags-only-I", "mpi-c"], { capture: true })).trim().split(" ");
  const kokkos = basename(file) === "kokkos.cpp" ? ["-isystem/usr/include/trilinos"] : [];
  return [standard, "-fopenmp", "-march=native", "-DLIKWID_PERFMON", ...includes, ...mpi, ...kokkos];
}

/** From the root. They are in the rule that the preprocessor wrote. */
async function inputsIn(dependencyFile, directory) {
  const [, ...inputs] = (await readFile(dependencyFile, "utf8")).match(/(?:\\ |[^\s\\])+/g);
  return inputs.map((input) => relative(root, resolve(directory, input.replaceAll("\\ ", " "))));
}

/** A digest of all that the verdict on a file depends on. It is the same in every checkout. */
async function fingerprint(settings, inputs) {
  const hash = createHash("sha256").update(JSON.stringify(settings).replaceAll(root, ""));
  for (const input of inputs) hash.update(await readFile(resolve(root, input)).catch(String));
  return hash.digest("hex");
}

async function tidyFile(program, file, entry, sharedSettings) {
  const stamp = join(tidyCache, relative(root, file));
  const dependencyFile = `${stamp}.${process.pid}.d`;
  const argv = [
    ...[program, "--quiet", "--warnings-as-errors=*", "--extra-arg=-Wno-unknown-warning-option"],
    // libstdc++ 12 calls functions that it deprecates itself. The compiler's warnings cover our own calls.
    "--extra-arg=-Wno-deprecated-declarations",
    file,
    ...(entry === undefined ? ["--", ...(await userFlags(file))] : ["-p", buildDirectory]),
  ];
  const settings = [sharedSettings, argv, entry];
  const [passed, ...inputs] = (await readFile(stamp, "utf8").catch(() => "")).split("\n");
  if (passed === (await fingerprint(settings, inputs))) return true;

  await mkdir(dirname(stamp), { recursive: true });
  const command = argv.toSpliced(1, 0, `--extra-arg=-Wp,-MMD,${dependencyFile}`);
  const { ok, output } = await attempt(inBackground(command), { capture: true });
  if (ok) {
    const read = await inputsIn(dependencyFile, entry?.directory ?? root);
    await writeFile(stamp, [await fingerprint(settings, read), ...read].join("\n"));
  } else console.log(output);
  await rm(dependencyFile, { force: true });
  return ok;
}

/** Needs a build with the tests. A file is skipped while nothing that it depends on has changed since it passed. */
export async function clangTidy() {
  const program = await installClangTidy();
  const database = JSON.parse(await readFile(join(buildDirectory, "compile_commands.json"), "utf8"));
  const entries = new Map(database.map((entry) => [entry.file, entry]));
  const configs = [join(root, ".clang-tidy"), ...(await filesMatching(/^\.clang-tidy$/))];
  const sharedSettings = [
    await run([program, "--version"], { capture: true }),
    ...(await Promise.all(configs.map((config) => readFile(config, "utf8")))),
  ];
  // A source under native/ that the build leaves out is for another architecture.
  const isCompiledHere = (file) => entries.has(file) || !/^(test\/)?native\//.test(relative(root, file));
  const queue = (await filesMatching(/\.(c|cpp)$/)).filter(isCompiledHere).values();

  let clean = true;
  const work = async () => {
    for (const file of queue) if (!(await tidyFile(program, file, entries.get(file), sharedSettings))) clean = false;
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return clean;
}
