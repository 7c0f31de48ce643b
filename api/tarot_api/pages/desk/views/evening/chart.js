// The running totals, as a line for each player. The sheet gives the same figures to a screen reader.

import { h } from "../../../common/dom.js";
import { signed, t } from "../../words.js";

const MOST_LINES = 8; // as many as there are strokes in the style sheet
const PLOT = { left: 46, right: 314, top: 10, bottom: 150 };
const LABEL_HEIGHT = 12;

export function chart(sheet, names) {
  const seats = sheet.standings
    .slice(0, MOST_LINES)
    .map(({ seat }) => seat)
    .sort((one, other) => one - other);
  const totalsOf = (seat) => [0, ...sheet.rows.map((row) => row.totals[seat])];
  const everyTotal = seats.flatMap(totalsOf);
  const highest = Math.max(...everyTotal);
  const lowest = Math.min(...everyTotal);
  if (sheet.rows.length < 2 || highest === lowest) return null;
  const x = (rowCount) => PLOT.left + ((PLOT.right - PLOT.left) * rowCount) / sheet.rows.length;
  const y = (total) => PLOT.top + ((PLOT.bottom - PLOT.top) * (highest - total)) / (highest - lowest);
  const level = (total) => [
    h("line", { x1: PLOT.left, x2: PLOT.right, y1: y(total), y2: y(total) }),
    h("text", { x: PLOT.left - 5, y: y(total) + 4 }, signed(total)),
  ];
  const extremes = [highest, lowest].filter((total) => Math.abs(y(total) - y(0)) > LABEL_HEIGHT);
  const line = (seat, index) => {
    const points = totalsOf(seat).map((total, rowCount) => `${x(rowCount)},${y(total)}`);
    return h("polyline", { class: `stroke-${index}`, points: points.join(" ") });
  };
  const key = (seat, index) => {
    const sample = h("polyline", { class: `stroke-${index}`, points: "0,4 24,4" });
    return h("span", h("svg", { viewBox: "0 0 24 8", "aria-hidden": true }, sample), h("bdi", names[seat]));
  };
  const props = { viewBox: "0 0 320 160", role: "img", "aria-label": t("evening.chart") };
  return h(
    "figure.chart",
    { id: "chart" },
    h("svg", props, [0, ...extremes].map(level), seats.map(line)),
    h("figcaption.legend", seats.map(key)),
  );
}
