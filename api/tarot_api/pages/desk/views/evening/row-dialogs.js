// The two dialogs of the sheet: what can be done to a row, and figures that are typed in.

import { button, h } from "../../../common/dom.js";
import { input } from "../../../common/fields.js";
import { withRowToCorrect } from "../../state/entries.js";
import { byPerson, withDeal, withoutRow, withRow } from "../../state/evening.js";
import { makeATable, nameOf } from "../../state/people.js";
import { eveningOf, withEvening } from "../../state/state.js";
import { idsOf, numberOf, withId } from "../../state/values.js";
import { signed, t } from "../../words.js";
import { lineOf, rowInWords } from "./rows.js";

/** The dialog closes first, since it tells of a row that may be about to go. */
function closeWith({ close, showWritten, now }, changed) {
  close(() => showWritten(withEvening(now().state, changed(eveningOf(now().state)))));
}

export function rowDialog(desk, { id }) {
  const { state, result, pick, close, show, now } = desk;
  const evening = eveningOf(state);
  const row = withId(evening.rows, id);
  if (!row) return { title: t("row.gone") };
  const action = (name, onclick) => button(name, t(name), onclick, { class: "broad" });
  const kind = row.adjustment ? "adjustment" : "claimed_scores";
  const hasAHand = Boolean(row.summary || row.record);
  const isWrongBesideItsHand = ({ code }) => hasAHand || code === "total_mismatch";
  const putRight = (latest) => withRow(latest, hasAHand ? { ...row, claimed_scores: null } : row);
  const correctHand = () => close(() => show("correction", withRowToCorrect(now().state, row)));
  const correctFigures = () => {
    const typed = Object.fromEntries(
      Object.entries(row[kind]).map(([each, figure]) => [each, signed(figure)]),
    );
    pick({ name: "figures", kind, id, typed, players: row.players });
  };
  return {
    title: t("evening.row", { number: evening.rows.indexOf(row) + 1 }),
    hint: rowInWords(evening, row),
    content: [
      lineOf(result, id)?.faults.some(isWrongBesideItsHand) &&
        action("row.put_right", () => closeWith(desk, putRight)),
      row.summary && makeATable(row.players) && action("row.correct", correctHand),
      row[kind] && !hasAHand && action("row.correct", correctFigures),
      action("row.remove", () => closeWith(desk, (latest) => withoutRow(latest, id))),
    ],
  };
}

/** A penalty is points lost, unless it has a plus sign. */
function figureOf(kind, typed = "") {
  const figure = numberOf(typed.trim() || "0");
  return kind === "adjustment" && figure > 0 && !typed.includes("+") ? -figure : figure;
}

/** `kind` is the row's field, `adjustment` or `claimed_scores`. `id` is null for a new row. */
export function figuresDialog(desk, picking) {
  const { kind, typed } = picking;
  const evening = eveningOf(desk.state);
  const everybody = idsOf(evening.people);
  const figures = everybody.map((id) => figureOf(kind, typed[id]));
  const field = (id, place) => {
    const figure = figures[place];
    const isBegun = /^\s*[+−-]?\s*$/.test(typed[id] ?? "");
    const meaning = t(figure < 0 ? "evening.loses" : "evening.gains", { count: Math.abs(figure) });
    return input({
      id: `figure-${place}`,
      label: nameOf(evening, id),
      value: typed[id] ?? "",
      placeholder: "0",
      maxlength: 6,
      hint: kind === "adjustment" && Number.isInteger(figure) && figure !== 0 && meaning,
      set: (text) => desk.pick({ ...picking, typed: { ...typed, [id]: text } }),
      errors: isBegun || Number.isInteger(figure) ? [] : [{ detail: t("error.figure") }],
    });
  };
  const isReady = figures.every(Number.isInteger) && figures.some(Boolean);
  const save = () => closeWith(desk, (latest) => withFigures(latest, picking, byPerson(everybody, figures)));
  return {
    title: t(`evening.${kind}`),
    hint: t(`evening.${kind}.hint`),
    content: [
      h("div.grid", everybody.map(field)),
      button("save-figures", t("evening.write"), save, { class: "primary broad", disabled: !isReady }),
    ],
  };
}

function withFigures(evening, { kind, id, players }, figures) {
  const before = withId(evening.rows, id);
  if (kind === "adjustment") return withRow(evening, { ...before, adjustment: figures });
  // Whoever has a figure did not sit out.
  const played = idsOf(evening.people).filter((each) => players.includes(each) || figures[each]);
  return withDeal(evening, { ...before, players: played, claimed_scores: figures });
}
