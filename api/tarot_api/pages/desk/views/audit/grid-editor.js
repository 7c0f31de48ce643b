// The grid of tricks by seat. It is both the editor and the evidence: the audit marks its cells.

import { button, h } from "../../../common/dom.js";
import { errorList } from "../../../common/fields.js";
import { cell, markOf, trickTable } from "../../parts/trick-table.js";
import { firstOf, hasCards, rowAt, withFirst, withLeader, withSameOrderFrom } from "../../state/grid.js";
import { trickCount } from "../../state/table.js";
import { range } from "../../state/values.js";
import { t } from "../../words.js";
import { edit } from "./editing.js";

export function gridEditor(desk) {
  const { question, table, names, result, errors } = desk;
  const rows = range(trickCount(table.players)).map((index) => trickRows(desk, index + 1));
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

export const pickCell = ({ pick }, cell) => pick({ name: "cell", takesCards: true, ...cell });

/**
 * A new trick is entered from the winner of the one before. Where there is none, the user is asked who led.
 */
function openCell(desk, number, seat) {
  const first = firstOf(rowAt(desk.question.grid, number)) ?? winnerOf(desk, number - 1);
  if (first === null) desk.pick({ name: "leader", number, seat });
  else pickCell(desk, { number, seat, first });
}

function trickRows(desk, number) {
  const { question, names, result, pick } = desk;
  const row = rowAt(question.grid, number);
  const judged = judgedTrick(desk, number);
  const faults = result?.answer?.faults ?? [];
  const reason = result?.leftOut?.get(number);
  const leader = row.leader ?? judged?.leader ?? (hasCards(row) ? null : winnerOf(desk, number - 1));
  const seatCell = (name, seat) => {
    const card = row.cards[seat];
    const mark =
      card && judged && markOf(card, `${judged.pointer}/cards/${judged.seats.indexOf(seat)}`, faults);
    const open = () => openCell(desk, number, seat);
    const control = (content) => {
      const label = [h("span.unseen", t("grid.cell", { number, name })), content];
      return button(`cell-${number}-${seat}`, label, open, { class: "cell", "aria-haspopup": "dialog" });
    };
    return cell({ card, mark, leads: seat === leader, wins: seat === winnerOf(desk, number) }, control);
  };
  const numberProps = {
    class: "cell",
    "aria-haspopup": "dialog",
    "aria-label": t("trick.number", { number }),
  };
  const isFaulty = faults.some((fault) => fault.trick_number === number);
  const note = noteOn(desk, number, reason);
  return [
    h(
      "tr",
      { class: [isFaulty && "faulty", reason && "left-out", number % 2 === 0 && "even"] },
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

function noteOn(desk, number, reason) {
  if (reason === "card" || reason === "leader") return t(`grid.lacks_${reason}`, { number });
  const row = rowAt(desk.question.grid, number);
  const due = reason === "order" ? desk.result.hadTheLead.get(number) : winnerOf(desk, number - 1);
  const isLedByAnother = hasCards(row) && due !== null && due !== firstOf(row);
  return isLedByAnother && leaderNote(desk, number, due);
}

/**
 * A correction, or a trick that was put in, has given the lead to another seat. The user says what is true.
 */
function leaderNote(desk, number, due) {
  const { question, table, names, busy } = desk;
  const { grid } = question;
  const row = rowAt(grid, number);
  const facts = { number, due: names[due], first: names[firstOf(row)] };
  const offer = (name, mended) =>
    button(`${name}-${number}`, t(`grid.${name}`, facts), () => edit(desk, { grid: mended }), {
      class: "once",
      disabled: busy,
    });
  return [
    h("p", t(row.leader === null ? "grid.other_first" : "grid.other_leader_stated", facts)),
    offer("same_order", withSameOrderFrom(grid, number, due, table.players)),
    offer("same_players", withFirst(grid, number, due)),
    row.leader === null && offer("out_of_turn", withLeader(grid, number, firstOf(row))),
  ];
}
