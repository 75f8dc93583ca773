// The build of one C or C++ file that has no settings.
import path from "node:path";

const compilers = [
  { extensions: [".c"], variable: "CC", fallback: "cc" },
  { extensions: [".cc", ".cpp", ".cxx", ".c++", ".C"], variable: "CXX", fallback: "c++" },
];

function compilerOf(file: string): (typeof compilers)[number] | undefined {
  return compilers.find(({ extensions }) => extensions.includes(path.extname(file)));
}

export function isSourceFile(file: string): boolean {
  return compilerOf(file) !== undefined;
}

export function isFortranFile(file: string): boolean {
  return /\.(?:f|for|f77|f90|f95|f03|f08)$/i.test(file);
}

export interface SingleFile {
  file: string;
  text: string;
  program: string;
  /** `Toolchain.flags`. */
  probeFlags: string[];
}

export function singleFileCommand(build: SingleFile, environment: NodeJS.ProcessEnv): string[] {
  const { variable = "CC", fallback = "cc" } = compilerOf(build.file) ?? {};
  // As in make, the variable may hold a launcher or flags: "ccache gcc -m64".
  const compiler = environment[variable]?.match(/\S+/g) ?? [fallback];
  const code = build.text.replace(/"(?:\\.|[^"\\\n])*"|\/\/.*|\/\*[^]*?\*\//g, (part) =>
    part.startsWith('"') ? part : " ",
  );
  const openMp = /#\s*pragma\s+omp\b|_Pragma\s*\(\s*"\s*omp\b|#\s*include\s*[<"]omp\.h[>"]/.test(code);
  const threads = /#\s*include\s*<(?:pthread\.h|threads\.h|thread|future)>/.test(code);
  return [
    ...compiler,
    ...["-O3", "-march=native", "-g"],
    ...(openMp ? ["-fopenmp"] : []),
    ...(threads ? ["-pthread"] : []),
    ...[build.file, "-o", build.program],
    ...build.probeFlags,
    "-lm",
  ];
}
