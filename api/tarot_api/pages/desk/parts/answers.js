// The parts that answers are made of.

import { h } from "../../common/dom.js";
import { signed, t } from "../words.js";

const SIGNS = { good: "✓", bad: "✕", open: "?", plain: "=" };

/** The headline of an answer, {tone, title}, with the sentences that explain it. */
export function verdict({ tone, title }, ...sentences) {
  const paragraphs = sentences.filter(Boolean).map((sentence) => h("p", sentence));
  return h(
    "div.verdict",
    { class: tone },
    h("span.sign", { "aria-hidden": true }, SIGNS[tone]),
    h("h3", title),
    paragraphs,
  );
}

/** Several headlines in one line, in the gravest tone among them. */
export function together(...headlines) {
  const given = headlines.filter(Boolean);
  const tone = ["bad", "open", "good", "plain"].find((each) => given.some((line) => line.tone === each));
  return { tone, title: given.map((line) => line.title).join(" · "), at: given.find((line) => line.at)?.at };
}

export function resultInWords(contract, { made, margin }) {
  if (margin === 0) return t("score.exactly", { contract });
  return t(made ? "score.made" : "score.down", { contract, margin: Math.abs(margin) });
}

export const source = (text) => h("p.source", text);

export function roleOf(seat, { taker, partner }) {
  if (seat === taker) return t("role.taker");
  return seat === partner ? t("role.partner") : null;
}

export const amount = (value) => h("strong.amount", { class: value < 0 && "loss" }, signed(value));

export function figures(id, scores, names, sides) {
  const figure = (value, seat) =>
    h("li", h("bdi.name", names[seat]), h("span.role", roleOf(seat, sides)), amount(value));
  return h("ul.figures", { id, class: `of-${scores.length}` }, scores.map(figure));
}

export function itemised(score) {
  const row = (text, value) => h("tr", h("th", { scope: "row" }, text), h("td", signed(value)));
  const lines = score.lines.map((line) => row(line.explanation, line.amount));
  return [
    h("table.lines", h("tbody", lines), h("tfoot", row(t("score.unit"), score.unit))),
    score.transfers.map((transfer) => h("p.transfer", transfer.explanation)),
    source(score.source),
  ];
}
