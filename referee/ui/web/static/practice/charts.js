// Two kinds of chart, as SVG. Both start at zero, and say each value in words as well.
import { h, svg } from "../shell/dom.js";
import { t } from "../shell/words.js";

const WIDTH = 440;
const PLOT = { left: 52, right: WIDTH - 14, top: 12, bottom: 112 };
const BARS = { left: 160, right: WIDTH - 62, row: 22 };

const chart = (title, height, ...parts) =>
  h(
    "figure.chart",
    {},
    h("figcaption", {}, title),
    svg("svg", { viewBox: `0 0 ${WIDTH} ${height}`, role: "group", "aria-label": title }, parts),
  );

/** `points` are `{label, value}` in order of time. One with no value leaves its place empty. */
export function lineChart(title, points, top, format) {
  const { left, right, bottom } = PLOT;
  const x = (index) => left + 10 + (right - left - 20) * (points.length > 1 ? index / (points.length - 1) : 0.5);
  const y = (value) => bottom - ((bottom - PLOT.top) * value) / top;
  const known = points.map((point, index) => ({ ...point, x: x(index) })).filter(({ value }) => value != null);
  const level = (value) => [
    svg("line", { x1: left, x2: right, y1: y(value), y2: y(value) }),
    svg("text", { x: left - 6, y: y(value) + 4, "text-anchor": "end" }, format(value)),
  ];
  const dot = ({ x, value, label }) =>
    svg(
      "circle",
      { cx: x, cy: y(value), r: 4.5 },
      svg("title", {}, t("learner-page-point", { label, value: format(value) })),
    );
  return chart(
    title,
    bottom + 22,
    [0, top / 2, top].map(level),
    svg("polyline", { points: known.map(({ x, value }) => `${x},${y(value)}`).join(" ") }),
    known.map(dot),
    points.length > 1 && svg("text", { x: left, y: bottom + 18 }, points[0].label),
    svg("text", { x: right, y: bottom + 18, "text-anchor": "end" }, points.at(-1).label),
  );
}

/** `rows` are `{label, value, marked}`. */
export function barChart(title, rows, top, format) {
  const { left, right, row } = BARS;
  function bar({ label, value, marked }, index) {
    const width = ((right - left) * (value ?? 0)) / top;
    return svg(
      "g",
      { class: marked && "marked", transform: `translate(0 ${index * row})` },
      svg("text", { x: left - 8, y: 15, "text-anchor": "end" }, label),
      svg("rect", { x: left, y: 3, width, height: row - 6, rx: 4 }),
      svg("text", { x: left + width + 6, y: 15 }, format(value)),
    );
  }
  return chart(title, rows.length * row, rows.map(bar));
}
