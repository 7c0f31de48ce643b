// The parts that answers are made of.

import { h } from "./dom.js";
import { signed, t } from "./words.js";

const SIGNS = { good: "✓", bad: "✕", open: "?", plain: "=" };

/** The headline of an answer: {tone, title}. */
export function verdict({ tone, title }, ...sentences) {
  return h(
    "div.verdict",
    { class: tone },
    h("span.sign", { "aria-hidden": true }, SIGNS[tone]),
    h(
      "div",
      h("h3", title),
      sentences.filter(Boolean).map((sentence) => h("p", sentence)),
    ),
  );
}

export const source = (text) => h("p.source", text);

export function roleOf(seat, { taker, partner }) {
  if (seat === taker) return t("role.taker");
  return seat === partner ? t("role.partner") : null;
}

export function figures(id, scores, names, sides) {
  const figure = (amount, seat) =>
    h(
      "li",
      h("bdi.name", names[seat]),
      h("span.role", roleOf(seat, sides)),
      h("strong", { class: amount < 0 && "loss" }, signed(amount)),
    );
  return h("ul.figures", { id }, scores.map(figure));
}

export function itemised(score, names) {
  const row = (text, amount) => h("tr", h("th", { scope: "row" }, text), h("td", signed(amount)));
  // The service's sentence for a misère may number the seats, so the amounts are told by name instead.
  const transfer = ({ code, amounts }) =>
    h(
      "p",
      h("strong", t(`transfer.${code}`)),
      " ",
      amounts.map((amount, seat) => [seat > 0 && ", ", h("bdi", names[seat]), ` ${signed(amount)}`]),
    );
  return [
    h(
      "table.lines",
      h(
        "tbody",
        score.lines.map((line) => row(line.explanation, line.amount)),
      ),
      h("tfoot", row(t("score.unit"), score.unit)),
    ),
    score.transfers.map(transfer),
    score.warnings.map((warning) => h("p.warning", warning.message)),
    source(score.source),
  ];
}
