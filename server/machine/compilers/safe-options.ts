// The options of a compiler's call that shape its code. They may come from a stranger's program, so only those are
// passed on that are known neither to load code nor to write files.
import path from "node:path";

/** Without their `-f` or `-fno-`. */
const features = [
  "(?:fast|unsafe|associative|reciprocal|finite|trapping|rounding)-math[a-z-]*|math-errno|signed-zeros|signaling-nans",
  "fp-contract|fp-model|excess-precision|cx-[a-z-]+|protect-parens|veclib|approx-func|honor-(?:nans|infinities)",
  "tree-(?:loop-|slp-)?vectorize|(?:slp-)?vectorize|(?:vect|simd)-cost-model|tree-(?:pre|loop-[a-z-]+)",
  "unroll-(?:all-)?loops|(?:peel|split|unswitch)-loops|loop-(?:interchange|unroll-and-jam)|predictive-commoning",
  "inline[a-z-]*|builtin[a-z\\d-]*|freestanding|strict-(?:aliasing|overflow)|wrapv|trapv|allow-store-data-races",
  "openmp|openmp-simd|pic|PIC|pie|PIE|semantic-interposition|visibility|sanitize|(?:un)?signed-char|common",
  "exceptions|rtti|permissive|coroutines|concepts|char8_t|ms-extensions|gnu89-inline|template-depth|constexpr-[a-z-]+",
  "default-(?:real|double|integer)-\\d+|(?:real|integer)-\\d-(?:real|integer)-\\d+|(?:free|fixed)-(?:form|line-length-\\w+)",
  "check|bounds-check|stack-arrays|recursive|automatic|implicit-none|cray-pointer|dollar-ok|backslash|range-check",
  "allow-(?:argument-mismatch|invalid-boz)|frontend-optimize|realloc-lhs|repack-arrays|dec[a-z-]*|coarray",
].join("|");

const codeOption = new RegExp(
  [
    "^(?:-O(?:\\d|s|z|g|fast)?|-ansi|-pthread|-(?:no)?cpp|-std(?:lib)?=[\\w+]+|--param=[\\w-]+=\\d+",
    "-m(?!llvm|module|odule|lir|mlir|ain-)\\w[\\w.,=+-]*",
    `-f(?:no-)?(?:${features})(?:=\\w[\\w,-]*)?)$`,
  ].join("|"),
);

const folderOption = /^(-I|-J|-isystem|-iquote|-idirafter|-include|-imacros)(.+)$/s;

/** The word after one of these is its value, and no option. */
const takesValue =
  /^(?:-[DUIJLBoxlz]|-M[FTQJ]|-X\w+|-i(?:system|quote|dirafter|nclude|nclude-pch|macros|sysroot)|-mllvm|-module|-target|--param)$/;

function joined(words: string[]): string[] {
  const options: string[] = [];
  for (let at = 0; at < words.length; at++) {
    const word = words[at] ?? "";
    if (!takesValue.test(word)) options.push(word);
    else options.push(`${word}${word === "--param" ? "=" : word.startsWith("-m") ? " " : ""}${words[++at] ?? ""}`);
  }
  return options;
}

export const codeOptions = (words: string[]): string[] => joined(words).filter((option) => codeOption.test(option));

/** Macros, the language, and the folders of headers and modules. A folder that modules were written to is only read. */
export function sourceOptions(words: string[], directory: string): string[] {
  return joined(words).flatMap((option) => {
    if (/^(?:-[DU][A-Za-z_]|-x(?:c|c\+\+|f77|f95)(?:-cpp-input)?$)/.test(option)) return option;
    const [, name, place] = folderOption.exec(option) ?? [];
    if (name === undefined || place === undefined || place.startsWith("-")) return [];
    return (name === "-J" ? "-I" : name) + path.resolve(directory, place);
  });
}
