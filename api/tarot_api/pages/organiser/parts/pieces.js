// Small pieces that several views show.

import { button, h } from "../../common/dom.js";
import { numberChoices, select } from "../../common/fields.js";
import { language, t } from "../../common/words.js";
import { roundsOf } from "../state/document.js";

export const panel = (id, title, ...content) => h("section.panel", { id }, h("h2", title), content);
export const primary = (id, label, act, disabled = false) =>
  button(id, label, act, { class: "primary", disabled });
export const sentences = (kind, said = []) => said.map((each) => h(`p.${kind}`, each.message ?? each.detail));
export const seatName = (seat) => t(`seat.${seat}`);
export const figure = (value) => value?.toLocaleString(language(), { useGrouping: false }) ?? "";

/** `columns` are the keys of the headings, or {name, heading}. A cell takes its column's name as its class. */
export function table(columns, rows) {
  const headed = columns.map((each) => (each.name ? each : { name: each, heading: t(`column.${each}`) }));
  const heading = ({ name, heading }) => h("th", { scope: "col", class: `is-${name}` }, heading);
  const cell = (content, index) => h("td", { class: `is-${headed[index].name}` }, content);
  const row = (cells) => h("tr", cells.map(cell));
  return h("div.scrolls", h("table", h("thead", h("tr", headed.map(heading))), h("tbody", rows.map(row))));
}

export const roundField = (id, tournament, value, set) =>
  select({ id, label: t("column.round"), value, set, choices: numberChoices(roundsOf(tournament)) });

/** Says that a reply is to an earlier state of the tournament, or that there is none yet. */
export function staleness({ answer, isFresh, isAway }) {
  if (isFresh) return null;
  if (isAway) return h("p.error.stale", t(answer ? "stale" : "stale.none"));
  return h("p.hint.stale", t("asking"));
}

/** "1-4" for boards that follow each other, and else each of them. */
export function boardsText({ boards, isRelay }) {
  if (isRelay) return t("relay");
  const isRun = boards.length > 2 && boards.every((board, index) => board === boards[0] + index);
  return isRun ? `${boards[0]}–${boards.at(-1)}` : boards.join(", ");
}
