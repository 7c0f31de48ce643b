// A ruling, on a record or on an incident. The facts, what the code prescribes and what is left to the
// referee stay apart.

import { button, h, reveal } from "../../common/dom.js";
import { fold } from "../../common/fields.js";
import { isCountBegun } from "../state/count.js";
import { hasSanctions, withRuling } from "../state/entries.js";
import { incidentOf } from "../state/table.js";
import { t } from "../words.js";
import { figures, itemised, source } from "./answers.js";
import { face, marked } from "./cards.js";
import { returnedInWords, scoreWarnings } from "./count-fields.js";
import { stillToSay } from "./needs.js";
import { toEvening } from "./to-evening.js";

/** A pending ruling may wait for the result, for a count that can be right, or for some other fact. */
export function outcomeInWords({ ruling, faults, score }) {
  if (ruling.outcome !== "pending") return t(`outcome.${ruling.outcome}`);
  if (!ruling.needs.includes("/count")) return t("outcome.pending.fact");
  const isRefuted = !score && faults.some(({ code }) => code === "wrong_count");
  return t(isRefuted ? "outcome.pending.recount" : "outcome.pending");
}

/** Asks for what the count lacks, or that it be checked. */
export function countHeadline({ question, result }) {
  if (isCountBegun(question.count) && !result.request.count) {
    return { tone: "open", title: t("count.unfinished"), at: "count-points" };
  }
  return result.answer.score?.warnings.length ? { tone: "open", title: t("count.doubtful") } : null;
}

export function findings(faults, remedies, offerFor = () => null) {
  return faults.map((fault, index) => {
    const remedy = remedies.find((each) => each.fault === index);
    const part = (kind, ...content) =>
      h("div", { class: kind }, h("dt", t(`finding.${kind}`)), h("dd", content));
    const exhibits = [exhibit(fault.card ? [fault.card] : [], "fault"), exhibit(fault.cards, "proof")];
    return h(
      "dl.finding",
      { id: `fault-${index}` },
      part(
        "fact",
        h("p", fault.message),
        exhibits.some(Boolean) && h("div.exhibits", exhibits),
        source(fault.source),
      ),
      remedy && part("prescribed", h("p", remedy.explanation), source(remedy.source)),
      remedy?.discretion && part("discretion", h("p", remedy.discretion), offerFor(fault, remedy)),
    );
  });
}

function exhibit(codes, mark) {
  const cards = codes.map((code) => marked(face(code), mark));
  return cards.length > 0 && h("figure", h("div.spread", cards), h("figcaption", t(`mark.${mark}`)));
}

export function decision(desk) {
  const { result, names } = desk;
  const { faults, ruling, score, warnings } = result.answer;
  if (!faults.length && !ruling.scores && !ruling.redeal) return null;
  return [
    h("h4", t("ruling")),
    h("p", { id: "ruling" }, ruling.explanation),
    warnings.map(({ message }) => h("p.warning", message)),
    score && scoreWarnings(score),
    pointsBack(desk),
    stillToSay(desk),
    ruling.score && figures("figures", ruling.scores, names, result.answer),
    ruling.score && ruling.penalties.some(Boolean) && h("p.hint", t("sheet.before_penalties")),
    rulingToEvening(desk),
    scoreFolds(desk),
  ];
}

/** What went back, and how much would turn the result. */
function pointsBack({ question, result }) {
  const { remedies, tipping_point: tippingPoint } = result.answer.ruling;
  if (!remedies.some((remedy) => remedy.points_go_back)) return null;
  const fact = (id, value) => h("div", h("dt", t(id)), h("dd", { id }, value));
  return h(
    "div.points-back",
    h(
      "dl",
      fact("gone_back", returnedInWords(question) ?? t("returned.nothing")),
      tippingPoint !== null && fact("tipping_point", t("returned.points", { count: tippingPoint })),
    ),
    button("give-back", t("returned.give"), () => reveal(document.getElementById("returned-points"))),
  );
}

function scoreFolds({ result: { answer, request }, names }) {
  const { score, ruling } = answer;
  const differsAsPlayed = score && (request.returned || !ruling.score || ruling.score.unit !== score.unit);
  return [
    ruling.score && fold({ id: "as-ruled", title: t("score.lines") }, itemised(ruling.score)),
    differsAsPlayed &&
      fold(
        { id: "as-played", title: t("audit.as_played") },
        figures("played-figures", score.scores, names, answer),
        itemised(score),
      ),
  ];
}

function rulingToEvening(desk) {
  const { state, question, table, view, result } = desk;
  const { ruling, faults } = result.answer;
  const hasEntry = ruling.score || ruling.redeal === "next_dealer" || hasSanctions(ruling);
  // The form is cleared once the ruling is written, so a hand that is still being recorded must wait.
  const isSettledAtTheTable = view.name === "incident" || question.play_went_on === false;
  const isOver = !ruling.needs.length && Boolean(ruling.scores || ruling.redeal || isSettledAtTheTable);
  const kinds = faults.map(({ code }) => incidentOf(table, code)?.name).filter(Boolean);
  const written = () => withRuling(state, view.name, result.answer, kinds.join(", "));
  if (ruling.dealer_penalty && !table.dealer_id)
    return h("p.hint", t("evening.strangers", { count: 1, names: table.dealer_out }));
  return [
    ruling.warned_for.length > 0 && h("p.hint", { id: "once-recorded" }, t("warnings.once_recorded")),
    hasEntry && isOver && toEvening(desk, { written }),
  ];
}
