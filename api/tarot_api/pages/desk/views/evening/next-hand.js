// Whose deal it is, and the ways to write it down.

import { button, h } from "../../../common/dom.js";
import { barredNote } from "../../parts/to-evening.js";
import { leaversAt } from "../../state/entries.js";
import { withDeal } from "../../state/evening.js";
import { makeATable, nameOf, namesListed, turnOf } from "../../state/people.js";
import { tableOf, withNewHand } from "../../state/seating.js";
import { withEvening } from "../../state/state.js";
import { t } from "../../words.js";

export function nextHand({ state, show, showWritten, pick }, evening) {
  const { dealer, players, sitting_out } = turnOf(evening);
  if (!makeATable(players)) return h("p.hint", t("evening.no_table"));
  const scoreHand = () => {
    // A hand that was begun for people of the evening is kept. One from a link or an example is not theirs,
    // nor is one that seats somebody who has since left.
    const { people, is_received } = tableOf(state, "score");
    const isTheirs = people.some(Boolean) && !is_received && !leaversAt(state, "score").length;
    show("score", withEvening(isTheirs ? state : withNewHand(state, "score"), evening));
  };
  const pass = () => showWritten(withEvening(state, withDeal(evening, { passed: true })));
  const enter = (kind) => pick({ name: "figures", kind, id: null, typed: {}, players });
  const out = { count: sitting_out.length, names: namesListed(evening, sitting_out) };
  return h(
    "div.next-hand",
    h(
      "p",
      { id: "next-deal" },
      t("evening.deals", { name: nameOf(evening, dealer) }),
      out.count > 0 && ` ${t("evening.sit_out", out)}`,
    ),
    barredNote(evening),
    evening.file &&
      evening.people.some(({ has_left }) => has_left) &&
      h("p.hint", t("evening.absent_in_file")),
    button("score-hand", t("evening.score_hand"), scoreHand, { class: "primary broad" }),
    h(
      "div.row",
      button("all-passed", t("evening.passed"), pass, { class: "once" }),
      button("add-figures", t("evening.claimed_scores"), () => enter("claimed_scores")),
      button("add-penalty", t("evening.adjustment"), () => enter("adjustment")),
    ),
  );
}
