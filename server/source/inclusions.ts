// The other files that a source file takes in, by the names that they are likely to have.
import { isFortran, type Language } from "./syntax";

export interface Inclusion {
  /** Relative to some folder. The first that exists is the one. */
  names: string[];
  /** It is mostly one of the system's, as with `<stdio.h>` and `import numpy`, and so not worth a long search. */
  isOftenForeign: boolean;
}

function inPython(text: string): Inclusion[] {
  const lines = text.matchAll(/^[ \t]*(?:from[ \t]+(\.*)([\w.]*)[ \t]+)?import[ \t]+(\([^)]*|.*)/gm);
  return [...lines].flatMap(([, dots = "", origin = "", list = ""]) => {
    const imported = list.split(",").flatMap((item) => /[\w.]+/.exec(item) ?? []);
    const modules = [origin, ...imported.map((name) => (origin === "" ? name : `${origin}.${name}`))];
    return modules.filter(Boolean).map((module) => {
      const stem = "../".repeat(Math.max(0, dots.length - 1)) + module.replaceAll(".", "/");
      return { names: [`${stem}.py`, `${stem}/__init__.py`], isOftenForeign: true };
    });
  });
}

/** It reads raw text, so one in a comment or under `#if 0` counts too. */
export function inclusionsIn(text: string, language: Language): Inclusion[] {
  if (language === "python") return inPython(text);
  const headers = [...text.matchAll(/^[ \t]*#?[ \t]*include[ \t]*(["'<])([^"'>\n]+)/gim)].map(
    ([, quote, name = ""]) => ({ names: [name], isOftenForeign: quote === "<" }),
  );
  const used = isFortran(language) ? [...text.matchAll(/^[ \t]*use(?:[ \t]+|[ \t]*::[ \t]*)(\w+)/gim)] : [];
  const modules = used.map(([, module = ""]) => {
    const stems = new Set([module, module.toLowerCase(), module.toLowerCase().replace(/_(?:m|mod|module)$/, "")]);
    const names = [...stems].flatMap((stem) => ["f90", "F90", "f", "F"].map((suffix) => `${stem}.${suffix}`));
    return { names, isOftenForeign: false };
  });
  return [...headers, ...modules];
}
