const bars = "▁▂▃▄▅▆▇█";

/** From 0 to the largest value, in at most `width` characters. Each is the mean of its values, or blank without any. */
export function sparkline(values: (number | null)[], width: number): string {
  const count = Math.min(width, values.length);
  const means = Array.from({ length: count }, (_, column) => {
    const [from, to] = [column, column + 1].map((edge) => Math.floor((edge * values.length) / count));
    const known = values.slice(from, to).filter((value) => value !== null);
    return known.length === 0 ? null : known.reduce((a, b) => a + b) / known.length;
  });
  const top = Math.max(Number.MIN_VALUE, ...means.map((mean) => mean ?? 0));
  return means.map((mean) => (mean === null ? " " : bars.charAt(Math.round((Math.max(0, mean) / top) * 7)))).join("");
}
