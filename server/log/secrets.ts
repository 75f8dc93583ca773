// No entry is made from a variable's value or a token. But commands and other programs' messages are the user's own
// text, and may hold one, so every entry is searched.

const hidden = "***";

/** An option or a variable that ends in one of these words. `--token-file` and `--tokens` do not. */
const secretName = String.raw`(?:pass(?:word|wd|phrase)|secret|token|credentials?|api-?key|[-_](?:key|auth|pass))`;
/** A value that is hidden already is left alone, since the quotes round it may be those of a whole word. */
const value = String.raw`(?!'?\*{3})(?:"[^"]*"|'[^']*'|[^\s'"])+`;

/** The first group of each is what comes before the secret. */
const patterns = [
  new RegExp(`(${secretName}=)${value}`, "gi"),
  new RegExp(String.raw`((?<![\w-])(?=-)[\w-]{0,40}${secretName} +|\bsshpass +-p *|\bBearer +)${value}`, "gi"),
  /(:\/\/)[^\s/@]+(?=@)/g,
];
const secretOption = new RegExp(String.raw`^(?=-)[\w-]*${secretName}$`, "i");
const secretAssignment = new RegExp(String.raw`^([\w=-]*${secretName}=).+`, "is");
const secretVariable = /passw|passphrase|secret|token|credential|_key|_pass$/i;

/** A shorter value, such as `true`, would be found in other words too. */
const shortestSecret = 6;

const known = new Set<string>();

/** From now on, no entry holds this text. */
export function hideInLog(secret: string): void {
  if (secret.length >= shortestSecret) known.add(secret);
}

/** The same for the values of those variables whose names suggest a secret. */
export function hideSecretVariables(variables: Partial<Record<string, string>>): void {
  for (const [name, text = ""] of Object.entries(variables)) if (secretVariable.test(name)) hideInLog(text);
}

hideSecretVariables(process.env);

export function withoutSecrets(text: string): string {
  const longestFirst = [...known].sort((a, b) => b.length - a.length);
  const rest = longestFirst.reduce((shown, secret) => shown.replaceAll(secret, hidden), text);
  return patterns.reduce((shown, pattern) => shown.replace(pattern, `$1${hidden}`), rest);
}

/** A command's words are searched before they are quoted, while it is still plain where a secret with spaces ends. */
export function wordsWithoutSecrets(argv: string[]): string[] {
  return argv.map((word, index) => {
    const before = argv[index - 1] ?? "";
    if (secretOption.test(before) || (before === "-p" && argv[index - 2] === "sshpass")) return hidden;
    // After `sh -c`, the assignment is only the first word of a script.
    return withoutSecrets(before === "-c" ? word : word.replace(secretAssignment, `$1${hidden}`));
  });
}
