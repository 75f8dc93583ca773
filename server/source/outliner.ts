import { Language, Parser } from "web-tree-sitter";
import { mayHaveOutline, outlineOfTree } from "./c-outline";
import type { Outline } from "./outline";
import { activeCode } from "./preprocessor";

export type SourceLanguage = "c" | "cpp";

/** Never fails: broken code gives the markers that can still be recognised. */
export type Outliner = (text: string, language: SourceLanguage) => Outline;

/** `locate` gives the path of the WebAssembly file of a package, such as `tree-sitter-c`. */
export async function loadOutliner(locate: (packageName: string) => string): Promise<Outliner> {
  await Parser.init({ locateFile: () => locate("web-tree-sitter") });
  const parserFor = async (language: SourceLanguage) =>
    new Parser().setLanguage(await Language.load(locate(`tree-sitter-${language}`)));
  const parsers = { c: await parserFor("c"), cpp: await parserFor("cpp") };

  return (text, language) => {
    const code = activeCode(text);
    const tree = mayHaveOutline(code) ? parsers[language].parse(code) : null;
    if (tree === null) return { regions: [], main: null };
    try {
      return outlineOfTree(tree.rootNode, code);
    } finally {
      tree.delete();
    }
  };
}
