// Tricks laid out by seat, with the offending cards and the cards that prove them marked.

import { roleOf } from "../answers.js";
import { badge, marked, tile } from "../cards.js";
import { h } from "../dom.js";
import { t } from "../words.js";

/** Where each card of a trick sits: by seat, its place in the order of play. */
export const placeOf = (seat, trick, players) => (seat - trick.leader + players) % players;

export function markOf(code, pointer, faults) {
  const accuses = (fault) => fault.card === code && `${pointer}/`.startsWith(`${fault.pointer}/`);
  if (faults.some(accuses)) return "fault";
  const proves = (fault) =>
    fault.cards.includes(code) || (fault.code === "duplicate_card" && fault.card === code);
  return faults.some(proves) ? "proof" : null;
}

export function trickTable(id, tricks, names, sides, faults = []) {
  const cell = (trick, index, seat) => {
    const place = placeOf(seat, trick, names.length);
    const code = trick.cards[place];
    const won = trick.winner === seat && trick.cards.length === names.length;
    return h(
      "td",
      { class: [place === 0 && "led", won && "won"] },
      code && marked(tile(code), markOf(code, `/record/tricks/${index}/cards/${place}`, faults)),
      h("span.unseen", place === 0 && ` ${t("table.led")}`, won && ` ${t("table.won")}`),
    );
  };
  const row = (trick, index) => [
    index > 0 &&
      trick.trick_number > tricks[index - 1].trick_number + 1 &&
      h("tr.gap", h("td", { colspan: names.length + 1 }, t("table.gap"))),
    h(
      "tr",
      { class: faults.some((fault) => fault.trick_number === trick.trick_number) && "faulty" },
      h("th", { scope: "row" }, trick.trick_number),
      names.map((_, seat) => cell(trick, index, seat)),
    ),
  ];
  const heading = (name, seat) =>
    h("th", { scope: "col" }, h("bdi.name", name), h("span.role", roleOf(seat, sides)));
  return [
    h(
      "p.legend",
      h("span.led", t("table.led")),
      h("span.won", t("table.won")),
      faults.length > 0 && ["fault", "proof"].map((mark) => h("span", badge(mark), t(`mark.${mark}`))),
    ),
    h(
      "table.tricks",
      { id },
      h("thead", h("tr", h("th", { scope: "col" }, t("trick")), names.map(heading))),
      h("tbody", tricks.map(row)),
    ),
  ];
}
