// The two dialogs of the sheet: what can be done to a row, and figures that are typed in.

import { button, h } from "../../parts/dom.js";
import { input } from "../../parts/fields.js";
import { withRowToCorrect } from "../../state/entries.js";
import {
  everybodyOf,
  makeATable,
  peopleOf,
  withDeal,
  withoutRow,
  withRow,
  withRows,
} from "../../state/evening.js";
import { eveningOf, withEvening } from "../../state/state.js";
import { numberOf, withItem } from "../../state/values.js";
import { t } from "../../words.js";
import { rowInWords } from "./rows.js";

/** The dialog closes first, since it tells of a row that may be about to go. */
function closeWith({ close, change, now }, evening) {
  close(() => change(withEvening(now().state, evening)));
}

export function rowDialog(desk, { index }) {
  const { state, result, pick, close, show } = desk;
  const evening = eveningOf(state);
  const row = evening.rows[index] ?? {};
  const action = (id, onclick) => button(id, t(id), onclick, { class: "broad" });
  const kind = row.adjustment ? "adjustment" : "claimed_scores";
  const isFiguresAlone = row[kind] && !row.summary && !row.record;
  const isMiswritten = !isFiguresAlone && result?.answer?.rows[index]?.faults.length > 0;
  const correctHand = () => close(() => show("score", withRowToCorrect(state, index)));
  const correctFigures = () => pick({ name: "figures", kind, index, typed: row[kind].map(String) });
  const rightRows = () => evening.rows.with(index, { ...row, claimed_scores: null });
  return {
    title: t("evening.row", { number: index + 1 }),
    hint: rowInWords(row, everybodyOf(evening)),
    content: [
      isMiswritten && action("row.put_right", () => closeWith(desk, withRows(evening, rightRows()))),
      row.summary && makeATable(peopleOf(evening, row)) && action("row.correct", correctHand),
      isFiguresAlone && action("row.correct", correctFigures),
      action("row.remove", () => closeWith(desk, withoutRow(evening, index))),
    ],
  };
}

/** `kind` is the row's field, `adjustment` or `claimed_scores`. `index` is null for a new row. */
export function figuresDialog(desk, picking) {
  const { kind, index, typed } = picking;
  const evening = eveningOf(desk.state);
  const names = everybodyOf(evening);
  const figures = names.map((_, somebody) => numberOf(typed[somebody]?.trim() || "0"));
  const field = (name, somebody) => {
    const isBegun = /^\s*[+−-]?\s*$/.test(typed[somebody] ?? "");
    return input({
      id: `figure-${somebody}`,
      label: name,
      value: typed[somebody] ?? "",
      placeholder: "0",
      maxlength: 6,
      set: (figure) => desk.pick({ ...picking, typed: withItem(typed, somebody, figure, "") }),
      errors: isBegun || Number.isInteger(figures[somebody]) ? [] : [{ detail: t("error.figure") }],
    });
  };
  const isReady = figures.every(Number.isInteger) && figures.some(Boolean);
  const save = () => closeWith(desk, withFigures(evening, { kind, index, figures }));
  return {
    title: t(`evening.${kind}`),
    hint: t(`evening.${kind}.hint`),
    content: [
      h("div.grid", names.map(field)),
      button("save-figures", t("evening.write"), save, { class: "primary broad", disabled: !isReady }),
    ],
  };
}

function withFigures(evening, { kind, index, figures }) {
  const before = index === null ? { sitting_out: evening.sitting_out } : evening.rows[index];
  // Whoever has a figure did not sit out.
  const sitting_out =
    kind === "adjustment" ? null : before.sitting_out?.filter((somebody) => !figures[somebody]);
  const row = { ...before, sitting_out, [kind]: figures };
  if (index !== null) return withRows(evening, evening.rows.with(index, row));
  return kind === "adjustment" ? withRow(evening, row) : withDeal(evening, row);
}
