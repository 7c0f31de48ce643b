// The two dialogs of the grid: the picker for one player's card, and what can be done to a whole trick.

import { button, h } from "../../parts/dom.js";
import { radios, seatChoices, select } from "../../parts/fields.js";
import { post, Unreachable } from "../../service/api.js";
import * as grids from "../../state/grid.js";
import { trickCount } from "../../state/table.js";
import { t } from "../../words.js";
import { edit } from "./editing.js";
import { leaderOf } from "./grid-editor.js";

export function cellDialog(desk, picking) {
  const { question, table, names, pick } = desk;
  const { number, seat } = picking;
  const { grid } = question;
  const row = grids.rowAt(grid, number);
  const card = row.cards[seat];
  const leader = row.leader ?? picking.due ?? leaderOf(desk, number) ?? seat;
  const setLeader = (chosen) => {
    edit(desk, { grid: grids.withLeader(grid, number, chosen) });
    if (!grids.hasCards(row)) pick({ ...picking, seat: chosen });
  };
  const shown = grids.seatsFrom(leader, table.players).map((each) => row.cards[each]);
  return {
    title: names[seat],
    hint: t("grid.card_of", { number }),
    content: h(
      "div.cell-tools",
      select({
        id: "cell-leader",
        label: t("trick.leader"),
        value: leader,
        choices: seatChoices(names),
        set: setLeader,
      }),
      button("cell-empty", t("grid.empty_cell"), () => emptyCell(desk, picking), { disabled: !card }),
    ),
    deck: {
      shown: shown.filter(Boolean),
      chosen: card ? [card] : [],
      taken: [...grids.cardsOfGrid(grid), ...(question.hand?.remaining ?? []).flat()],
      tap: (code) => putCard(desk, code),
    },
  };
}

/** A trick that loses its only card keeps its leader, unless the trick before will tell him again. */
function emptyCell(desk, { number, seat }) {
  const grid = grids.withCard(desk.question.grid, { number, seat }, null);
  const isEmptied = !grids.hasCards(grids.rowAt(grid, number));
  const followsATrick = grids.isFull(grids.rowAt(grid, number - 1), desk.table.players);
  edit(desk, { grid: isEmptied && followsATrick ? grids.withoutTrick(grid, number) : grid });
  desk.close();
}

/**
 * Changing a card closes the picker. After filling an empty cell, it asks for the next card in the order of
 * play.
 */
async function putCard(desk, code) {
  const { state, picking } = desk.now();
  const { number, seat } = picking;
  const { players } = state.table;
  const before = state.audit.grid;
  const row = grids.rowAt(before, number);
  const leader = row.leader ?? picking.due ?? (await winnerOf(before, number - 1, players)) ?? seat;
  if (desk.now().picking !== picking) return;
  const grid = grids.withCard(grids.withLeader(before, number, leader), { number, seat }, code);
  edit(desk, { grid });
  const next = row.cards[seat] ? null : await nextCell(grid, picking, players);
  if (desk.now().picking !== picking) return;
  if (next) desk.pick({ name: "cell", takesCards: true, ...next });
  else desk.close();
}

async function nextCell(grid, { number, seat }, players) {
  const { cards } = grids.rowAt(grid, number);
  const vacant = grids.seatsFrom(seat, players).find((each) => !cards[each]);
  if (vacant !== undefined) return { number, seat: vacant };
  const following = grids.rowAt(grid, number + 1);
  if (number === trickCount(players) || grids.hasCards(following)) return null;
  const due = following.leader ?? (await winnerOf(grid, number, players));
  return due === null ? null : { number: number + 1, seat: due, due };
}

/** Who won a trick, or null if it is unfinished or the service cannot say. */
async function winnerOf(grid, number, players) {
  const row = grids.rowAt(grid, number);
  const cards = grids.inOrderPlayed(row, players);
  if (cards.length < players) return null;
  try {
    const { answer } = await post("/v1/tricks/resolve", { players, cards, leader: row.leader });
    return answer?.winner ?? null;
  } catch (error) {
    if (!(error instanceof Unreachable)) throw error;
    return null;
  }
}

export function trickDialog(desk, { number }) {
  const { question, table, names, close } = desk;
  const { grid } = question;
  const row = grids.rowAt(grid, number);
  const apply = (changed) => {
    edit(desk, { grid: changed });
    close();
  };
  const action = (id, changed) => button(id, t(id), () => apply(changed), { class: "broad" });
  const last = grids.lastPlayed(grid);
  const hasRoom = last < trickCount(table.players);
  return {
    title: t("trick.number", { number }),
    content: [
      radios({
        id: "leader",
        label: t("trick.leader"),
        value: leaderOf(desk, number),
        choices: seatChoices(names),
        set: (leader) => apply(grids.withLeader(grid, number, leader)),
      }),
      (grids.hasCards(row) || row.leader !== null) && action("trick.empty", grids.withoutTrick(grid, number)),
      number <= last && hasRoom && action("trick.insert", grids.withGapAt(grid, number, table.players)),
      number < last && !grids.hasCards(row) && action("trick.close_gap", grids.withGapClosed(grid, number)),
    ],
  };
}
