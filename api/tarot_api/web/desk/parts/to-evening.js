// The button that writes a hand or a ruling on the evening's sheet.

import { everybodyOf, makeATable, peopleOf } from "../state/evening.js";
import { isEveningsTable, withSeated } from "../state/state.js";
import { t } from "../words.js";
import { button, h } from "./dom.js";

/** `written()` gives the state with the row in it. */
export function toEvening({ state, busy, show, change }, label, written) {
  if (isEveningsTable(state)) {
    return button("to-evening", label, () => show("evening", written()), {
      class: "primary broad",
      disabled: busy,
    });
  }
  const people = peopleOf(state.evening);
  if (!makeATable(people)) return null;
  const everybody = everybodyOf(state.evening);
  const names = people.map((each) => everybody[each]).join(", ");
  return h(
    "div.field",
    h("p.hint", t("evening.other_table", { names })),
    button("seat-evening", t("evening.seat"), () => change(withSeated(state, people))),
  );
}
