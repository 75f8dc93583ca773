// A strip is the chart of one metric over time. All strips share their cursor and their zoom.
import uPlot from "uplot";
import { formatMetric, formatValue } from "../../../server/metrics/format";
import type { Series } from "../../../server/model/results/monitoring";
import { element } from "../dom";

const height = 130;
const hues = ["blue", "green", "yellow", "purple", "red"];

/** uPlot calls these as it draws, so a new theme shows at the next drawing. */
const themed = (name: string) => () => getComputedStyle(document.body).getPropertyValue(`--vscode-${name}`) || "gray";

function axis(format: (value: number) => string, size: number): uPlot.Axis {
  return {
    size,
    stroke: themed("descriptionForeground"),
    grid: { stroke: themed("editorIndentGuide-background1"), width: 1 },
    ticks: { show: false },
    font: `11px ${getComputedStyle(document.body).fontFamily}`,
    values: (_, splits) => splits.map(format),
  };
}

export class Strip {
  private readonly plot: uPlot;
  private readonly about = element("span", { className: "about" });
  private readonly value = element("span", { className: "value" });

  /** `times` and `series` grow in place. */
  constructor(
    parent: HTMLElement,
    private readonly times: number[],
    private readonly series: Series,
    index: number,
  ) {
    const caption = element(
      "figcaption",
      {},
      element("span", { className: "label" }, series.label),
      this.about,
      this.value,
    );
    const figure = parent.appendChild(element("figure", {}, caption));
    const options: uPlot.Options = {
      width: parent.clientWidth,
      height,
      legend: { show: false },
      cursor: { y: false, sync: { key: "timeline" } },
      scales: { x: { time: false }, y: { range: (_, low, high) => [Math.min(0, low), high > 0 ? high * 1.05 : 1] } },
      axes: [axis((time) => `${time} s`, 24), axis((value) => formatValue(value, series.unit), 90)],
      series: [
        {},
        { stroke: themed(`charts-${hues[index % hues.length] ?? ""}`), width: 1.5, points: { show: false } },
      ],
      hooks: { setCursor: [({ cursor }) => this.showValue(cursor.idx)] },
    };
    this.plot = new uPlot(options, [times, series.values], figure);
  }

  /** A view that the user has zoomed into stays where it is. */
  draw(width: number, shownUntil: number | undefined): void {
    const { plot, series, times } = this;
    const { min, max } = plot.scales.x ?? {};
    const isZoomed =
      times.length > 2 && shownUntil !== undefined && ((min ?? 0) > (times[0] ?? 0) || (max ?? Infinity) < shownUntil);
    if (width !== plot.width) plot.setSize({ width, height });
    plot.setData([times, series.values], !isZoomed);
    if (isZoomed) plot.redraw();
    const facts = [series.group, series.source, series.socketWide && "socket-wide"];
    this.about.textContent = facts.filter(Boolean).join(" · ");
    this.showValue(plot.cursor.idx);
  }

  destroy(): void {
    this.plot.destroy();
  }

  /** The one under the cursor, or else the latest. */
  private showValue(index: number | null | undefined): void {
    const { values, unit, source } = this.series;
    const at = index ?? values.length - 1;
    const [value, time] = [values[at], this.times[at]];
    const text = typeof value === "number" ? formatMetric({ value, unit, source }) : "n/a";
    this.value.textContent = time === undefined ? "" : `${text} at ${time.toFixed(2)} s`;
  }
}
