// Score a hand, or correct one that is on the evening's sheet.

import { post } from "../../common/api.js";
import { button, h } from "../../common/dom.js";
import { checkbox, errorList, fold, radios, select } from "../../common/fields.js";
import { figures, itemised, resultInWords, together, verdict } from "../parts/answers.js";
import {
  claimedFold,
  claimedHeadline,
  petitField,
  pileFields,
  scoreWarnings,
  slamField,
} from "../parts/count-fields.js";
import {
  contractField,
  handField,
  handfulChoices,
  misereFields,
  partnerField,
  takerField,
} from "../parts/hand-fields.js";
import { playersField, tableFolds } from "../parts/table-fields.js";
import { sheetNotes, toEvening } from "../parts/to-evening.js";
import { claimedToSend, countToSend } from "../state/count.js";
import { withScoredHand } from "../state/entries.js";
import { partnerToSend } from "../state/hand.js";
import { tableOf } from "../state/seating.js";
import { hasMiseres, hasPartner, namesOf, rulesToSend } from "../state/table.js";
import { unlessEmpty, withItem } from "../state/values.js";
import { t } from "../words.js";
import { GARDE } from "./examples.js";

const MOST_HANDFULS = 5;

const viewCalled = (name) => ({
  name,
  ask: (state) => ask(state[name], tableOf(state, name)),
  headline,
  answer,
});

export const score = { ...viewCalled("score"), examples: { example: GARDE }, form };
export const correction = {
  ...viewCalled("correction"),
  tab: "evening",
  tools: ({ show }) => button("back-to-evening", t("correction.leave"), () => show("evening")),
  form: (desk) => (desk.question.id ? form(desk) : h("p.hint", t("correction.over"))),
};

async function ask(question, table) {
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
    sheetNotes(desk),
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
function outcomeHeadline({ answer: scored, request }) {
  return { tone: "plain", title: resultInWords(t(`contract.${request.contract}`), scored) };
}

function headline(desk) {
  const { faults, warnings } = desk.result.answer;
  const doubt = warnings.length > 0 && { tone: "open", title: t("count.doubtful") };
  return together(claimedHeadline(desk, faults), doubt, outcomeHeadline(desk.result));
}

function answer(desk) {
  const { state, view, names, result } = desk;
  const { answer: scored, request, summary } = result;
  const asWritten = claimedHeadline(desk, scored.faults);
  const written = () => withScoredHand(state, view.name, { summary, claimed: request.claimed_scores });
  return [
    asWritten && verdict(asWritten, ...scored.faults.map((fault) => fault.message)),
    verdict(outcomeHeadline(result)),
    scoreWarnings(scored),
    h("h4", t("sheet")),
    figures("figures", scored.scores, names, request),
    toEvening(desk, { written }),
    h("h4", t("score.lines")),
    itemised(scored),
  ];
}
