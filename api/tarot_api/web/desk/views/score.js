// Score a hand.

import { figures, itemised, resultInWords, together, verdict } from "../parts/answers.js";
import {
  claimedFold,
  claimedHeadline,
  petitField,
  pileFields,
  scoreWarnings,
  slamField,
} from "../parts/count-fields.js";
import { h } from "../parts/dom.js";
import { checkbox, errorList, fold, radios, select } from "../parts/fields.js";
import {
  contractField,
  handField,
  handfulChoices,
  misereFields,
  partnerField,
  takerField,
} from "../parts/hand-fields.js";
import { playersField, tableFolds } from "../parts/table-fields.js";
import { toEvening } from "../parts/to-evening.js";
import { post } from "../service/api.js";
import { claimedToSend, countToSend } from "../state/count.js";
import { withScoredHand } from "../state/entries.js";
import { partnerToSend } from "../state/hand.js";
import { hasMiseres, hasPartner, namesOf, rulesToSend } from "../state/table.js";
import { unlessEmpty, withItem } from "../state/values.js";
import { t } from "../words.js";
import { GARDE } from "./examples.js";

const MOST_HANDFULS = 5;

export default { name: "score", examples: { example: GARDE }, ask, headline, form, answer };

async function ask({ table, score: question }) {
  const count = countToSend(question);
  if (!count) return {};
  if (question.taker === null) return { needed: t("needed.taker"), neededAt: "taker-0" };
  if (hasPartner(table) && question.partner === null)
    return { needed: t("needed.partner"), neededAt: "partner-alone" };
  const summary = {
    contract: question.contract,
    taker: question.taker,
    partner: hasPartner(table) ? partnerToSend(question) : undefined,
    ...count,
    handfuls: unlessEmpty(question.handfuls),
    slam_announced: question.slam_announced || undefined,
    miseres: hasMiseres(table) ? unlessEmpty(question.miseres) : undefined,
  };
  const reply = await post("/v1/hands/score", {
    players: table.players,
    names: namesOf(table),
    ...summary,
    claimed_scores: claimedToSend(question.claimed, table.players),
    rules: rulesToSend(table.rules),
  });
  return { ...reply, summary };
}

/** The number of the evening's row that the form corrects, or null. */
const rowNumber = ({ question, table }) => (question.row !== null && table.people ? question.row + 1 : null);

function form(desk) {
  const { question, table, names, errors, set, type } = desk;
  const handForm = { hand: question, edit: set, table, names, errors, within: "" };
  const count = { prefix: "", pointer: "", count: question, set, type, errors };
  const slamHolds = [
    question.slam_announced && t("slam.announced"),
    question.slam_by && t(`side.${question.slam_by}`),
  ];
  const declarers = question.miseres.map(({ seat }) => names[seat]);
  return [
    rowNumber(desk) && h("p.warning", t("evening.correcting", { number: rowNumber(desk) })),
    playersField(desk),
    radios(contractField(handForm)),
    radios(takerField(handForm)),
    hasPartner(table) && radios(partnerField(handForm)),
    pileFields(count),
    petitField(count),
    handfuls(desk),
    fold(
      { id: "slam", title: t("score.slam"), holds: slamHolds },
      checkbox(handField(handForm, "slam_announced")),
      slamField(count),
    ),
    hasMiseres(table) &&
      fold({ id: "miseres", title: t("score.miseres"), holds: declarers }, misereFields(handForm)),
    claimedFold(desk),
    tableFolds(desk, ""),
  ];
}

/** A choice for each handful shown, and a blank one for the next. */
function handfuls({ question, errors, set }) {
  const sizes = [...question.handfuls, null].slice(0, MOST_HANDFULS);
  const field = (value, index) =>
    select({
      id: `handful-${index}`,
      label: t(index ? "score.handful.more" : "score.handful"),
      value,
      choices: handfulChoices(t("handful.none")),
      set: (size) => set({ handfuls: withItem(sizes, index, size).filter(Boolean) }),
    });
  return h("div", h("div.grid.wide", sizes.map(field)), errorList("handfuls", errors.take("/handfuls")));
}

/** A lost contract is a result like another: only a mistake is red. */
function outcomeHeadline({ answer: score, request }) {
  return { tone: "plain", title: resultInWords(t(`contract.${request.contract}`), score) };
}

function headline(desk) {
  const { faults, warnings } = desk.result.answer;
  const doubt = warnings.length > 0 && { tone: "open", title: t("count.doubtful") };
  return together(claimedHeadline(desk, faults), doubt, outcomeHeadline(desk.result));
}

function answer(desk) {
  const { state, names, result, set } = desk;
  const { answer: score, request, summary } = result;
  const written = claimedHeadline(desk, score.faults);
  const label = rowNumber(desk) ? t("evening.save_row", { number: rowNumber(desk) }) : t("evening.add");
  return [
    written && verdict(written, ...score.faults.map((fault) => fault.message)),
    verdict(outcomeHeadline(result)),
    scoreWarnings(score, (slam_by) => set({ slam_by })),
    h("h4", t("sheet")),
    figures("figures", score.scores, names, request),
    toEvening(desk, label, () => withScoredHand(state, summary, request.claimed_scores)),
    h("h4", t("score.lines")),
    itemised(score),
  ];
}
