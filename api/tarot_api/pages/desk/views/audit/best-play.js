// What a revoke gained, had both sides played their best from there. It is advice, and no ruling.

import { search } from "../../../common/api.js";
import { button, h } from "../../../common/dom.js";
import { fold } from "../../../common/fields.js";
import { marked, tile } from "../../parts/cards.js";
import { returnedInWords } from "../../parts/count-fields.js";
import { lineOfPlay } from "../../parts/trick-table.js";
import { returnedAsTyped } from "../../state/count.js";
import { same } from "../../state/values.js";
import { signed, t } from "../../words.js";
import { isAboutACardPlayed } from "./in-time.js";

const turnOf = ({ trick_number, seat }) => ({ trick_number, seat });

export function askBestPlay({ best_play: turn }, record, audit) {
  const isStillAFault = audit.faults.some((fault) => same(turnOf(fault), turn));
  return isStillAFault ? search("/v1/games/solve", { record, ...turn }) : null;
}

/** The search needs every card, so it is offered where the hand was played out or the rest is given. */
export function bestPlayOffer({ question, result, set }, fault, remedy) {
  const { complete, tricks } = result.answer;
  const hasNoGap = tricks.at(-1)?.trick_number === tricks.length;
  const knowsEveryCard = complete || (hasNoGap && result.request.record.remaining);
  if (!remedy.points_go_back || !isAboutACardPlayed(fault) || !knowsEveryCard) return null;
  if (same(question.best_play, turnOf(fault))) return null;
  return button(`best-play-${remedy.fault}`, t("best_play.ask"), () => set({ best_play: turnOf(fault) }));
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
    isUnanswered && button("retry-best-play", t("retry"), retry),
    answer && h("p", answer.explanation),
    answer?.returned && giveBack(desk, answer.returned),
    answer?.decided && [
      cardValues(answer.cards),
      fold(
        { id: "best-line", title: t("best_play.line") },
        lineOfPlay({ id: "best-tricks", names, sides }, answer.line),
      ),
    ],
  );
}

/** Points go back for the first fault that allows it, so the gain of a later one is not offered. */
function giveBack({ question, result, set }, returned) {
  const { faults, ruling } = result.answer;
  const firstFault = faults[ruling.remedies.find((remedy) => remedy.points_go_back)?.fault];
  if (!firstFault || !same(turnOf(firstFault), question.best_play)) return null;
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
