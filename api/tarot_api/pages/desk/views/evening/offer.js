// Two copies of one evening: how they differ, and the choice between them.

import { button, h } from "../../../common/dom.js";
import { everybodyOf } from "../../state/people.js";
import { offerIn, rowsOnlyIn, withOfferTaken } from "../../state/state.js";
import { signed, t } from "../../words.js";
import { lineOf, rowInWords } from "./rows.js";

export function offerSection({ state, result, change }, kept) {
  const offered = offerIn(state);
  if (!offered) return null;
  const isNewer = (offered.changed ?? 0) > (kept.changed ?? 0);
  return h(
    "section.part",
    { id: "offer", tabindex: -1 },
    h("p.warning", t("offer"), " ", t(isNewer ? "offer.newer" : "offer.older")),
    copy("received", offered, kept, result?.offered),
    button("take-offer", t("offer.take"), () => change(withOfferTaken(state)), { class: "broad once" }),
    copy("kept", kept, offered, result),
    button("refuse-offer", t("offer.refuse"), () => change({ ...state, offered: null }), {
      class: "broad once",
    }),
  );
}

/** The rows that the other copy lacks or has otherwise, and the totals. */
function copy(which, evening, other, scored) {
  const names = everybodyOf(evening);
  const byName = (figures) =>
    figures?.map((figure, place) => `${names[place]}\u00a0${signed(figure)}`).join(", ");
  const rowLine = (row) => {
    const line = lineOf(scored, row.id);
    const number = t("evening.row", { number: evening.rows.indexOf(row) + 1 });
    const figures = line?.amounts.some(Boolean) && byName(line.amounts);
    return h("li", [number, rowInWords(evening, row, line?.score), figures].filter(Boolean).join(" · "));
  };
  const rows = rowsOnlyIn(evening, other);
  return h(
    "div.field",
    { id: `copy-${which}` },
    h("h4", t(`offer.${which}`)),
    h("p.hint", t(rows.length ? "offer.own_rows" : "offer.no_own_rows")),
    rows.length > 0 && h("ul", rows.map(rowLine)),
    scored?.answer && h("p", t("offer.totals", { totals: byName(scored.answer.totals) })),
  );
}
