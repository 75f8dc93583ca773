/** A table whose cells are plain text. Each front end lays it out for its medium. */
export interface TextTable {
  columns: { heading: string; isNumeric: boolean }[];
  rows: string[][];
}

/** With sentences that go below it. */
export interface NotedTable extends TextTable {
  note?: string;
}

export const words = (heading: string) => ({ heading, isNumeric: false });
export const numbers = (heading: string) => ({ heading, isNumeric: true });
