// The form control that holds cards.

import { h } from "../../common/dom.js";
import { described, notes } from "../../common/fields.js";
import { t } from "../words.js";
import { marked, tile } from "./cards.js";

/** A few cards, as one button that opens the picker. `markOf` may give each card a mark. */
export function cardsField(field) {
  const { id, label, value, open, markOf = () => null } = field;
  const props = {
    id,
    onclick: open,
    "aria-haspopup": "dialog",
    "aria-labelledby": `${id}-label ${id}`,
    ...described(field),
  };
  const card = (code, index) => marked(tile(code), markOf(code, index));
  const cards = value?.length ? value.map(card) : h("span.hint", t("cards.choose"));
  return h(
    "div.field",
    { key: id },
    h("span.label", { id: `${id}-label` }, label),
    h("button.strip", props, cards),
    notes(field),
  );
}
