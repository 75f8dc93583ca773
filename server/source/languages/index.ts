// Tells a file's language from its suffix, and chooses the scanner for it.
import { isFortran, type Language, type Syntax } from "../syntax";
import { scanC } from "./c";
import { scanFortran } from "./fortran";
import { scanPython } from "./python";

const inBothCases = (words: string): string[] => `${words} ${words.toUpperCase()}`.split(" ");

const languages = new Map<string, Language>([
  ..."c C cc cpp cxx c++ cu h H hh hpp hxx cuh inl tcc ipp".split(" ").map((suffix) => [suffix, "c"] as const),
  ...inBothCases("f90 f95 f03 f08 f18").map((suffix) => [suffix, "fortran"] as const),
  ...inBothCases("f for f77 ftn").map((suffix) => [suffix, "fixed-fortran"] as const),
  ["py", "python"],
]);

export const sourceSuffixes = [...languages.keys()];

export function languageOf(file: string): Language | undefined {
  return languages.get(/\.([^./]+)$/.exec(file)?.[1] ?? "");
}

/** Never fails: broken code gives what can still be recognised. */
export function scan(text: string, language: Language): Syntax {
  if (isFortran(language)) return scanFortran(text, language);
  return language === "c" ? scanC(text) : scanPython(text);
}
