// The audit's answer. The facts, what the code prescribes and what is left to the referee stay apart.

import { figures, itemised, source, verdict } from "../answers.js";
import { face, marked, tile } from "../cards.js";
import { h } from "../dom.js";
import { fold } from "../fields.js";
import { t } from "../words.js";
import { markOf, trickTable } from "./trick-table.js";

export function headline({ result: { answer } }) {
  const {
    verdict: found,
    faults,
    ruling: { outcome },
  } = answer;
  if (found !== "faulty") return { tone: found === "clean" ? "good" : "open", title: t(`verdict.${found}`) };
  return {
    tone: "bad",
    title: `${t(faults.length > 1 ? "verdict.faults" : "verdict.fault", { count: faults.length })} · ${t(`outcome.${outcome}`)}`,
  };
}

export function ruling(desk) {
  const { answer, request, names } = desk.result;
  const { faults, score } = answer;
  const { remedies, scores, explanation } = answer.ruling;
  const agrees = request.claimed_scores && score && !faults.some(({ code }) => code === "score_mismatch");
  return [
    verdict(headline(desk), answer.explanation),
    faults.map((fault, index) =>
      finding(
        fault,
        remedies.find((remedy) => remedy.fault === index),
        index,
      ),
    ),
    (faults.length > 0 || scores) && [h("h4", t("ruling")), h("p", { id: "ruling" }, explanation)],
    scores && [
      figures("figures", scores, names, answer),
      remedies.some(({ penalty }) => penalty) && h("p.hint", t("sheet.before_penalties")),
    ],
    agrees && verdict({ tone: "good", title: t("claimed.right") }),

    score &&
      fold(
        "as-played",
        t("audit.as_played"),
        figures("played-figures", score.scores, names, answer),
        itemised(score, names),
      ),
  ];
}

/** The hand laid out, or null if the record shows no card. */
export function evidence({ result: { answer, record, names } }) {
  const { tricks, faults } = answer;
  const table = tricks.some(({ cards }) => cards.length) && [
    h("h4", t("table")),
    trickTable("table", tricks, names, answer, faults),
  ];
  const piles = otherCards(record, names, faults);
  return table || piles ? [table, piles] : null;
}

function finding(fault, remedy, index) {
  const exhibit = (codes, mark) =>
    codes.length > 0 &&
    h(
      "figure",
      h(
        "div.spread",
        codes.map((code) => marked(face(code), mark)),
      ),
      h("figcaption", t(`mark.${mark}`)),
    );
  const part = (kind, ...content) =>
    h("div", { class: kind }, h("dt", t(`finding.${kind}`)), h("dd", content));
  return h(
    "dl.finding",
    { id: `fault-${index}` },
    part(
      "fact",
      h("p", fault.message),
      h("div.exhibits", exhibit(fault.card ? [fault.card] : [], "fault"), exhibit(fault.cards, "proof")),
      source(fault.source),
    ),
    remedy && part("prescribed", h("p", remedy.explanation), source(remedy.source)),
    remedy?.discretion && part("discretion", h("p", remedy.discretion)),
  );
}

/** The cards that the record shows outside the tricks, where a proof may also lie. */
function otherCards(record, names, faults) {
  const pile = (title, cards, pointer) =>
    cards?.length > 0 &&
    h(
      "div.pile",
      h("span.label", title),
      h(
        "div.spread",
        cards.map((code, index) => marked(tile(code), markOf(code, `${pointer}/${index}`, faults))),
      ),
    );
  const bySeat = (name) =>
    (record[name] ?? []).map((cards, seat) => pile(names[seat], cards, `/record/${name}/${seat}`));
  const handfuls = (record.handfuls ?? []).map(({ seat, cards }, index) =>
    pile(names[seat], cards, `/record/handfuls/${index}/cards`),
  );
  const titled = (name, piles) => piles.some(Boolean) && [h("h4", t(name)), piles];
  const piles = [
    ...["dog", "discard"].map((name) => pile(t(name), record[name], `/record/${name}`)),
    titled("remaining", bySeat("remaining")),
    titled("handfuls", handfuls),
    record.hands && fold("dealt", t("hands"), bySeat("hands")),
  ];
  return piles.some(Boolean) && h("div.piles", { id: "piles" }, piles);
}
