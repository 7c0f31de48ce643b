// What a revoke gained, had both sides played their best from there. It is advice, and no ruling.

import { search } from "../../../common/api.js";
import { button, h } from "../../../common/dom.js";
import { fold } from "../../../common/fields.js";
import { marked, tile } from "../../parts/cards.js";
import { returnedInWords } from "../../parts/count-fields.js";
import { lineOfPlay } from "../../parts/trick-table.js";
import { BLANK_COUNT, returnedAsTyped, wonSoFarToSend } from "../../state/count.js";
import { isGiven, same } from "../../state/values.js";
import { signed, t } from "../../words.js";
import { wonSoFarFields } from "./won-so-far.js";

const turnOf = ({ trick_number, seat }) => ({ trick_number, seat });

export function askBestPlay(question, record, audit) {
  const isStillAFault = audit.faults.some((fault) => same(turnOf(fault), question.best_play));
  const won_so_far = wonSoFarToSend(question, "won_before_fault");
  return isStillAFault ? search("/v1/games/solve", { record, ...question.best_play, won_so_far }) : null;
}

/** It is offered for any card that points go back for. The service says what it lacks for the search. */
export function bestPlayOffer({ question, set }, fault, remedy) {
  const isAboutACardPlayed = [fault.card, fault.trick_number, fault.seat].every(isGiven);
  if (!remedy.points_go_back || !isAboutACardPlayed || same(question.best_play, turnOf(fault))) return null;
  const ask = () =>
    set({ best_play: turnOf(fault), won_before_fault: BLANK_COUNT, won_before_fault_tricks: "" });
  return button(`best-play-${remedy.fault}`, t("best_play.ask"), ask);
}

export function bestPlaySection(desk) {
  const { result, names, retry } = desk;
  const { bestPlay, answer: sides } = result;
  if (!bestPlay) return null;
  const { answer, errors, isUnanswered } = bestPlay;
  return h(
    "section.part",
    { id: "best-play" },
    h("h4", t("best_play")),
    errors.map((error) => h("p.warning", error.detail)),
    wonSoFarFields(desk, "won_before_fault", bestPlay),
    isUnanswered && button("retry-best-play", t("retry"), retry),
    answer && h("p", answer.explanation),
    answer?.decided && [
      giveBack(desk, answer),
      cardValues(answer.cards),
      fold(
        { id: "best-line", title: t("best_play.line") },
        lineOfPlay({ id: "best-tricks", names, sides }, answer.line),
      ),
    ],
  );
}

/** Points go back for the first fault that allows it, so the gain of a later one is not offered. */
function giveBack({ question, result, set }, { returned, gained }) {
  const { faults, ruling } = result.answer;
  const firstFault = faults[ruling.remedies.find((remedy) => remedy.points_go_back)?.fault];
  const whyNot = (reason) => h("p.hint", { id: "no-gain-back" }, t(`best_play.${reason}`));
  if (!returned) return whyNot(gained > 0 ? "traded" : "no_gain");
  if (!firstFault || !same(turnOf(firstFault), question.best_play)) return whyNot("later_fault");
  const fields = returnedAsTyped(returned);
  const label = t("best_play.give_back", { gain: returnedInWords(fields) });
  const isGivenBack = returnedInWords(question) === returnedInWords(fields);
  return button("give-gain-back", label, () => set(fields), { disabled: isGivenBack });
}

function cardValues(cards) {
  const headings = ["card", "points", "oudlers", "unit"].map((each) =>
    h("th", { scope: "col" }, t(`best_play.${each}`)),
  );
  const row = ({ card, legal, points, oudlers, unit }) =>
    h(
      "tr",
      h("th", { scope: "row" }, marked(tile(card), legal ? "legal" : "fault")),
      h("td", t("number", { count: points })),
      h("td", oudlers),
      h("td", signed(unit)),
    );
  return h("table.values", h("thead", h("tr", headings)), h("tbody", cards.map(row)));
}
