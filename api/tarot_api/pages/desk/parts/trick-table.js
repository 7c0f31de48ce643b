// Tricks laid out by seat, with the offending cards and the cards that prove them marked.

import { h } from "../../common/dom.js";
import { gridOf, rowAt } from "../state/grid.js";
import { t } from "../words.js";
import { roleOf } from "./answers.js";
import { badge, marked, tile } from "./cards.js";

/** The mark of the card that a record holds at this pointer. */
export function markOf(code, pointer, faults) {
  const accuses = (fault) => fault.card === code && `${pointer}/`.startsWith(`${fault.pointer}/`);
  if (faults.some(accuses)) return "fault";
  const isItsTwin = (fault) => fault.code === "duplicate_card" && fault.card === code;
  return faults.some((fault) => fault.cards.includes(code) || isItsTwin(fault)) ? "proof" : null;
}

/** A seat's cell. `wrap` puts its content in a control, where it can be edited. */
export function cell({ card, mark, leads, wins }, wrap = (content) => content) {
  const content = [
    card ? marked(tile(card), mark) : h("span.card.vacant"),
    h("span.unseen", leads && ` ${t("table.led")}`, wins && ` ${t("table.won")}`),
  ];
  return h("td", { class: [leads && "led", wins && "won"] }, wrap(content));
}

export function trickTable({ id, names, sides, hasMarks = false }, rows) {
  const heading = (name, seat) =>
    h("th", { scope: "col" }, h("bdi.name", { title: name }, name), h("span.role", roleOf(seat, sides)));
  const marks = ["fault", "proof"].map((mark) => h("span", badge(mark), t(`mark.${mark}`)));
  return [
    h(
      "table.tricks",
      { id },
      h("thead", h("tr", h("th", { scope: "col" }, t("trick")), names.map(heading))),
      h("tbody", rows),
    ),
    h("p.legend", h("span.led", t("table.led")), h("span.won", t("table.won")), hasMarks && marks),
  ];
}

/** A line of play that the service found. */
export function lineOfPlay({ id, names, sides }, tricks) {
  const grid = gridOf(tricks);
  const row = ({ trick_number: number, leader, winner }) => {
    const { cards } = rowAt(grid, number);
    const cells = names.map((_, seat) =>
      cell({ card: cards[seat], leads: seat === leader, wins: seat === winner }),
    );
    return h("tr", h("th", { scope: "row" }, number), cells);
  };
  return trickTable({ id, names, sides }, tricks.map(row));
}
