// Finds the calls of markers, and of their wrappers, in code.
import { bareExpression, literalText } from "./names";
import { argumentsAt, isFortran, type Span, type Syntax } from "./syntax";
import { familyOf, patternOf, type Vocabulary, type Word } from "./vocabulary";

/** A marker's span is that of the call. */
export interface Marker extends Span, Pick<Word, "edge" | "form"> {
  word: string;
  /** Absent where the source does not spell it out. */
  name?: string;
  /** The expression that gives the name, where it is an argument. */
  argument?: Span & { text: string };
  /** What pairs a START with its STOPs: the name, or else that expression. */
  label: string;
}

/** What stands before a name that is being declared, and not called. */
const declarations = {
  c: /(?:\b(?!return\b|else\b|do\b)(?![A-Z][A-Z\d_]*\s*\n)\w+[\s*&]+|\w+[\s*&]+(?:\w+::)+|~)$/,
  fortran: /(?:subroutine|function|external|procedure|public|only\s*:.*|::)\s*$/,
  python: /\b(?:def|class|import)\s+$/,
};

function callAt(
  { mask, language }: Pick<Syntax, "mask" | "language">,
  start: number,
  wordEnd: number,
  { form, edge }: Word,
) {
  const before = mask.slice(Math.max(0, start - 60), start);
  const isDecorator = language === "python" && edge === "both" && /@[\w.]*$/.test(before);
  const open = (form === "class" ? /^(?:\s+\w+\s*|(?=\())(?=[({])/ : /^\s*(?=\()/).exec(
    mask.slice(wordEnd, wordEnd + 100),
  );
  const isTyped = form === "class" && open?.[0] !== "";
  const isMacro = form.endsWith("macro") || /^[A-Z_]+$/.test(mask.slice(start, wordEnd));
  if (!isTyped && !isMacro && declarations[familyOf(language)].test(before)) return undefined;
  if (form === "bare-macro" || (isDecorator && !open)) return { list: [], end: wordEnd, isDecorator, before };
  const call = open ? argumentsAt(mask, wordEnd + open[0].length) : undefined;
  return call && { ...call, isDecorator, before };
}

export function markersIn(syntax: Pick<Syntax, "code" | "mask" | "language">, vocabulary: Vocabulary): Marker[] {
  const { words, constant } = vocabulary;
  const { code, mask, language } = syntax;
  const markers: Marker[] = [];
  for (const { 0: word, index: start } of mask.matchAll(patternOf(words))) {
    const meaning = words.get(word);
    const call = meaning && callAt(syntax, start, start + word.length, meaning);
    if (meaning === undefined || call === undefined) continue;
    const { edge, form, name: rule } = meaning;
    const span = rule && "argument" in rule ? call.list[rule.argument] : undefined;
    const argument = span && {
      ...span,
      text: bareExpression(code(span).replace(/^\w+\s*=(?!=)\s*/, "")),
    };
    let name = rule && "text" in rule ? rule.text : undefined;
    if (argument)
      name =
        rule && "isQuoted" in rule && rule.isQuoted ? argument.text : literalText(argument.text, language, constant);
    else if (call.isDecorator) name = /\bdef\s+(\w+)/.exec(mask.slice(call.end, call.end + 1000))?.[1];
    // Another class may have a method of the same name, and a constructor is also declared.
    const isAmbiguous =
      form === "class" ? mask[start + word.length] === "(" : form === "function" && /(?:\.|->|%)\s*$/.test(call.before);
    if (name === undefined && (isAmbiguous || (form === "marker" && !argument))) continue;
    const expression = (argument?.text ?? "").replace(/\s/g, "");
    const label =
      name === undefined ? (isFortran(language) ? expression.toLowerCase() : expression) : JSON.stringify(name);
    markers.push({ start, end: call.end, edge, form, word, name, argument, label });
  }
  return markers;
}
