// Writes words, paths and commands for a POSIX shell.
/** Quotes a word so that a POSIX shell reads it back unchanged. */
export function quoteWord(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

export function commandLine(argv: string[]): string {
  return argv.map(quoteWord).join(" ");
}

/** The shell expands a leading ~/ and nothing else. A relative path cannot be taken for an option. */
export function quotePath(file: string): string {
  if (file === "~" || file.startsWith("~/")) return `"$HOME"${file === "~" ? "" : quoteWord(file.slice(1))}`;
  return quoteWord(file.startsWith("/") ? file : `./${file}`);
}

/** A command that ends a script with a message. */
export function failWith(message: string): string {
  return `{ printf '%s\\n' ${quoteWord(message)} >&2; exit 1; }`;
}
