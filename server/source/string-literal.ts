import type { Node } from "web-tree-sitter";

const simpleEscapes: Partial<Record<string, string>> = { '"': '"', "'": "'", "?": "?", "\\": "\\", t: "\t", n: "\n" };

function joined(parts: (string | null)[]): string | null {
  return parts.includes(null) ? null : parts.join("");
}

/** The text that an expression spells out, or null where only a compiler could tell. */
export function literalText(node: Node): string | null {
  switch (node.type) {
    case "string_literal":
    case "concatenated_string":
    case "parenthesized_expression":
      return joined(node.namedChildren.map(literalText));
    case "raw_string_literal":
      return node.descendantsOfType("raw_string_content")[0]?.text ?? "";
    case "string_content":
      return node.text;
    case "escape_sequence":
      return simpleEscapes[node.text.slice(1)] ?? null;
    default:
      return null;
  }
}
