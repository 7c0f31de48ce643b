// The grid of tricks by seat. It is both the editor and the evidence: the audit marks its cells.

import { button, h } from "../../parts/dom.js";
import { errorList } from "../../parts/fields.js";
import { cell, markOf, trickTable } from "../../parts/trick-table.js";
import { hasCards, isFull, lastPlayed, rowAt, tricksOf, withLeader } from "../../state/grid.js";
import { trickCount } from "../../state/table.js";
import { isGiven, range } from "../../state/values.js";
import { t } from "../../words.js";
import { edit } from "./editing.js";

export function gridEditor(desk) {
  const { question, table, names, result, errors } = desk;
  const { leftOut } = tricksOf(question.grid, table.players);
  const rows = range(trickCount(table.players)).map((index) => trickRows(desk, index + 1, leftOut));
  const sides = result?.answer ?? question.hand ?? {};
  return h(
    "div.field",
    h("span.label", t("table")),
    h("p.hint", t("grid.hint")),
    errorList("tricks", errors.take("/record/tricks")),
    trickTable({ id: "table", names, sides, hasMarks: result?.answer?.faults.length > 0 }, rows),
  );
}

/** The trick as the audit saw it, with its pointer; or null. */
function judgedTrick({ result }, number) {
  const index = result?.answer?.tricks.findIndex((trick) => trick.trick_number === number) ?? -1;
  return index === -1 ? null : { ...result.answer.tricks[index], pointer: `/record/tricks/${index}` };
}

/** Who won a trick whose cards are all in, once the audit has said so; or null. */
function winnerOf(desk, number) {
  const judged = judgedTrick(desk, number);
  return judged?.cards.length === desk.table.players ? judged.winner : null;
}

/** A trick that has no leader yet is led by the winner of the one before. */
export function leaderOf(desk, number) {
  return (
    rowAt(desk.question.grid, number).leader ??
    judgedTrick(desk, number)?.leader ??
    winnerOf(desk, number - 1)
  );
}

function trickRows(desk, number, leftOut) {
  const { question, names, result, pick } = desk;
  const row = rowAt(question.grid, number);
  const judged = judgedTrick(desk, number);
  const faults = result?.answer?.faults ?? [];
  const seatCell = (name, seat) => {
    const card = row.cards[seat];
    const mark =
      card && judged && markOf(card, `${judged.pointer}/cards/${judged.seats.indexOf(seat)}`, faults);
    const open = () => pick({ name: "cell", takesCards: true, number, seat });
    const control = (content) => {
      const label = [h("span.unseen", t("grid.cell", { number, name })), content];
      return button(`cell-${number}-${seat}`, label, open, { class: "cell", "aria-haspopup": "dialog" });
    };
    return cell(
      { card, mark, leads: seat === leaderOf(desk, number), wins: seat === winnerOf(desk, number) },
      control,
    );
  };
  const numberProps = {
    class: "cell",
    "aria-haspopup": "dialog",
    "aria-label": t("trick.number", { number }),
  };
  const isFaulty = faults.some((fault) => fault.trick_number === number);
  const note = leftOut.includes(number) ? leftOutNote(desk, number) : leaderNote(desk, number);
  return [
    h(
      "tr",
      { class: [isFaulty && "faulty", number % 2 === 0 && "even"] },
      h(
        "th",
        { scope: "row" },
        button(`trick-${number}`, number, () => pick({ name: "trick", number }), numberProps),
      ),
      names.map(seatCell),
    ),
    note && h("tr.note", h("td", { colspan: names.length + 1 }, h("div.warning", note))),
  ];
}

function leftOutNote({ question: { grid }, table }, number) {
  const row = rowAt(grid, number);
  const lacksLeader = row.leader === null && (isFull(row, table.players) || number === lastPlayed(grid));
  return t(lacksLeader ? "grid.lacks_leader" : "grid.lacks_card", { number });
}

/**
 * A correction may give a trick to another seat. The next one keeps its leader until the user says
 * otherwise.
 */
function leaderNote(desk, number) {
  const { question, names, busy } = desk;
  const row = rowAt(question.grid, number);
  const due = winnerOf(desk, number - 1);
  const isStated = hasCards(row) || isGiven(row.leader);
  if (!isStated || due === null || due === row.leader) return null;
  const name = names[due];
  const follow = () => edit(desk, { grid: withLeader(question.grid, number, due) });
  return [
    h("p", t("grid.other_winner", { name, number: number - 1 })),
    button(`due-${number}`, t("grid.due_led", { name, number }), follow, { disabled: busy }),
  ];
}
