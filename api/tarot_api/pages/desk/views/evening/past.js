// The earlier evenings, which can be opened again or deleted.

import { button, h } from "../../../common/dom.js";
import { fold } from "../../../common/fields.js";
import { everybodyOf } from "../../state/people.js";
import { isFiled, pastEvenings, withOtherEvening, withoutEvening } from "../../state/state.js";
import { withId } from "../../state/values.js";
import { language, t } from "../../words.js";

function eveningInWords(evening) {
  const format = new Intl.DateTimeFormat(language(), { dateStyle: "medium", timeZone: "UTC" });
  const day = evening.begun ? format.format(new Date(evening.begun)) : t("evening.no_date");
  const rows = t("evening.rows", { count: evening.rows.length });
  const unfiled = !isFiled(evening) && t("evening.not_filed.short");
  return [day, evening.file?.name, rows, everybodyOf(evening).join(", "), unfiled]
    .filter(Boolean)
    .join(" · ");
}

export function pastFold({ state, change, pick }) {
  const past = pastEvenings(state);
  const line = (evening, index) =>
    h(
      "div.past",
      h("p", eveningInWords(evening)),
      button(`reopen-${index}`, t("evening.reopen"), () => change(withOtherEvening(state, evening)), {
        class: "once",
      }),
      button(`forget-${index}`, t("remove"), () => pick({ name: "forget", id: evening.id })),
    );
  return (
    past.length > 0 &&
    fold({ id: "past", title: t("evening.past"), holds: [String(past.length)] }, past.map(line))
  );
}

export function forgetDialog({ state, close, change, now }, { id }) {
  const evening = withId(state.evenings, id);
  const forget = () => close(() => change(withoutEvening(now().state, id)));
  return {
    title: t("evening.forget"),
    content: evening && [
      h("p", eveningInWords(evening)),
      h("p.hint", t("evening.forget.hint")),
      button("forget", t("evening.forget.yes"), forget, { class: "broad" }),
    ],
  };
}
