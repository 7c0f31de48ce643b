// What a revoke gained, had both sides played their best from there. It is advice, and no ruling.

import { marked, tile } from "../../parts/cards.js";
import { button, h } from "../../parts/dom.js";
import { fold } from "../../parts/fields.js";
import { lineOfPlay } from "../../parts/trick-table.js";
import { post } from "../../service/api.js";
import { same } from "../../state/values.js";
import { signed, t } from "../../words.js";

const turnOf = ({ trick_number, seat }) => ({ trick_number, seat });

export function askBestPlay({ best_play: turn }, record, audit) {
  const isStillAFault = audit.faults.some((fault) => same(turnOf(fault), turn));
  return isStillAFault ? post("/v1/games/solve", { record, ...turn }) : null;
}

/** The search needs every card, so it is offered where the hand was played out or the rest is given. */
export function bestPlayOffer({ question, result, set }, fault, remedy) {
  const isAboutACardPlayed = /^\/record\/tricks\/\d+\/cards\//.test(fault.pointer);
  const { complete, tricks } = result.answer;
  const hasNoGap = tricks.at(-1)?.trick_number === tricks.length;
  const knowsEveryCard = complete || (hasNoGap && result.request.record.remaining);
  if (!remedy.points_go_back || !isAboutACardPlayed || !knowsEveryCard) return null;
  if (same(question.best_play, turnOf(fault))) return null;
  return button(`best-play-${remedy.fault}`, t("best_play.ask"), () => set({ best_play: turnOf(fault) }));
}

export function bestPlaySection({ result: { bestPlay, answer: sides }, names }) {
  if (!bestPlay) return null;
  const { answer, errors } = bestPlay;
  return h(
    "section.part",
    { id: "best-play" },
    h("h4", t("best_play")),
    errors.map((error) => h("p.warning", error.detail)),
    answer && h("p", answer.explanation),
    answer?.decided && [
      cardValues(answer.cards),
      fold(
        { id: "best-line", title: t("best_play.line") },
        lineOfPlay({ id: "best-tricks", names, sides }, answer.line),
      ),
    ],
  );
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
