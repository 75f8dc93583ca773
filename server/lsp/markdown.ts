/** Makes any text, such as a region's name, show as it is: no link, emphasis, HTML, icon or table cell comes of it. */
export function escapeMarkdown(text: string): string {
  return text.replace(/[\\`*_[\]()<>#!|~&$:@]|(?<=www)\.|^[-+=]/gi, "\\$&").replace(/\s*[\r\n]\s*/g, " ");
}

/** The cells are plain text. The first `labelColumns` columns align left, and the numbers after them right. */
export function markdownTable(header: string[], rows: string[][], labelColumns = 1): string {
  const line = (cells: string[]) => `| ${cells.join(" | ")} |`;
  const alignment = header.map((_, column) => (column < labelColumns ? ":--" : "--:"));
  return [header.map(escapeMarkdown), alignment, ...rows.map((row) => row.map(escapeMarkdown))].map(line).join("\n");
}
