// One group file, in LIKWID's format. docs/reference/groups.md describes it.
import type { Formula, GroupMetric } from "../../model/results/group";
import { Problem } from "../../model/problem";
import { inOtherCase, withHint } from "../../model/spelling";
import { parseFormula } from "./formula";
import { amounts, readLabel } from "./labels";

/** Both numbers are 1-based. */
export interface LocatedText {
  text: string;
  line: number;
  column: number;
}

export interface GroupFile {
  summary: string;
  help: string;
  includes: LocatedText[];
  /** As `Machine.resolveEvents` takes them. */
  events: LocatedText[];
  metrics: GroupMetric[];
  mistakes: LocatedText[];
}

/** A line's words. */
type Line = [LocatedText, ...LocatedText[]];

const headings = ["EVENTSET", "METRICS", "LONG"];
const keywords = ["SHORT", "INCLUDE", "REQUIRE_NOHT", ...headings];

const facts = ["time", "inverseClock", "num_sockets", "num_numadomains"] as const;

/** A formula may use LIKWID's fixed counters without listing them. */
const fixedCounters = new Map(Object.entries({ FIXC0: "instructions", FIXC1: "cycles", FIXC2: "ref-cycles" }));

function linesOf(texts: string[]): Line[] {
  return texts
    .map((text, index) =>
      [...text.matchAll(/\S+/g)].map((word) => ({ text: word[0], line: index + 1, column: word.index + 1 })),
    )
    .filter((words): words is Line => words[0] !== undefined && !words[0].text.startsWith("#"));
}

const joined = (words: LocatedText[]): string => words.map(({ text }) => text).join(" ");

/** LIKWID takes the last word for the formula. We also take blanks around its operators and inside its parentheses. */
function startOfFormula(words: Line): number {
  const continues = (index: number): boolean =>
    /[-+*/(]$/.test(words[index - 1]?.text ?? "") || /^([+*/)]|-$)/.test(words[index]?.text ?? "");
  let start = words.length - 1;
  while (start > 1 && continues(start)) start--;
  return start;
}

class Reader {
  readonly file: GroupFile = { summary: "", help: "", includes: [], events: [], metrics: [], mistakes: [] };
  private readonly variables = new Map<string, string>();

  constructor(private readonly texts: string[]) {}

  readHeader([keyword, ...rest]: Line): void {
    if (keyword.text === "SHORT") this.file.summary = joined(rest);
    else if (keyword.text === "INCLUDE" && rest.length === 1) this.file.includes.push(...rest);
    else if (keyword.text === "INCLUDE") this.complain(keyword, "INCLUDE takes the name of one group.");
    else if (keyword.text !== "REQUIRE_NOHT") {
      this.rejectKeyword(keyword);
    }
  }

  rejectKeyword(keyword: LocatedText): void {
    const message = `Expected SHORT, INCLUDE, EVENTSET, METRICS or LONG, but found "${keyword.text}".`;
    this.complain(keyword, withHint(message, keyword.text, keywords));
  }

  readEvent([variable, event, extra]: Line): void {
    const [name = ""] = variable.text.split(":");
    if (event === undefined || !/^[A-Za-z_]\w*$/.test(name)) {
      this.complain(variable, "Expected a counter or a variable, and then an event.");
    } else if (extra !== undefined && !extra.text.startsWith("#")) {
      this.complain(extra, `Expected the end of the line, but found "${extra.text}".`);
    } else if (this.variables.has(name)) {
      this.complain(variable, `${name} already stands for ${this.variables.get(name) ?? ""}.`);
    }
    if (event === undefined || this.variables.has(name)) return;
    const isCounter = !/[a-z]/.test(name);
    const text = event.text + (isCounter ? `:${variable.text}` : variable.text.slice(name.length));
    this.variables.set(name, text);
    this.file.events.push({ ...event, text });
  }

  readMetric(words: Line): void {
    const start = startOfFormula(words);
    const first = words[start];
    if (first === undefined || start === 0) {
      this.complain(words[0], "Expected a label, and then a formula.");
      return;
    }
    const text = this.texts[first.line - 1]?.slice(first.column - 1) ?? "";
    const parsed = parseFormula(
      text,
      (variable) => this.lookUp({ ...first, text: variable }),
      () => [...this.variables.keys(), ...fixedCounters.keys(), ...facts, ...amounts.keys()],
    );
    if (parsed instanceof Problem) {
      this.complain({ ...first, column: first.column + (parsed.span?.start ?? 0) }, parsed.reason);
      return;
    }
    const { factor, ...metric } = readLabel(joined(words.slice(0, start)));
    const formula: Formula =
      factor === 1
        ? parsed
        : { kind: "operation", operator: "*", left: parsed, right: { kind: "number", value: factor } };
    this.file.metrics.push({ ...metric, formula });
  }

  private lookUp(use: LocatedText): Formula | undefined {
    const variable = use.text;
    const fixed = fixedCounters.get(variable);
    if (fixed !== undefined && !this.variables.has(variable)) this.readEvent([use, { ...use, text: fixed }]);
    const event = this.variables.get(variable.split(":")[0] ?? "");
    if (event !== undefined) return { kind: "event", name: event };
    const fact = facts.find((name) => name === variable);
    if (fact !== undefined) return { kind: "fact", name: fact };
    return amounts.has(variable) ? { kind: "metric", key: variable } : undefined;
  }

  private complain({ line, column }: LocatedText, text: string): void {
    this.file.mistakes.push({ text, line, column });
  }
}

/** Never fails: it returns what it could read, and where the mistakes are. */
export function parseGroupFile(contents: string): GroupFile {
  const texts = contents.split(/\r\n|\r|\n/);
  const reader = new Reader(texts);
  const sections = { header: [] as Line[], EVENTSET: [] as Line[], METRICS: [] as Line[] };
  let section = sections.header;
  for (const words of linesOf(texts)) {
    const [first] = words;
    // A heading in another case still begins its section, or each line under it would be a mistake too.
    const meant = words.length === 1 ? inOtherCase(first.text, headings) : undefined;
    if (meant !== undefined) reader.rejectKeyword(first);
    const heading = words.length === 1 ? (meant ?? first.text) : "";
    if (heading === "LONG") {
      reader.file.help = texts.slice(first.line).join("\n").trim();
      break;
    }
    if (heading === "EVENTSET" || heading === "METRICS") section = sections[heading];
    else (first.text === "INCLUDE" ? sections.header : section).push(words);
  }

  for (const words of sections.header) reader.readHeader(words);
  for (const words of sections.EVENTSET) reader.readEvent(words);
  for (const words of sections.METRICS) reader.readMetric(words);
  const { file } = reader;
  if ([file.events, file.metrics, file.includes, file.mistakes].every((list) => list.length === 0)) {
    file.mistakes.push({ text: "The group has no events and no metrics.", line: 1, column: 1 });
  }
  file.mistakes.sort((a, b) => a.line - b.line);
  return file;
}
