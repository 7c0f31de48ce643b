// The dialogs of the grid: the picker for one player's card, who led a trick, what then stays, and what can be
// done to a trick.

import { button } from "../../../common/dom.js";
import { radios, seatChoices } from "../../../common/fields.js";
import * as grids from "../../state/grid.js";
import { trickCount } from "../../state/table.js";
import { t } from "../../words.js";
import { edit } from "./editing.js";
import { pickCell } from "./grid-editor.js";
import { nextCell, withTappedCard } from "./tapping.js";

export function cellDialog(desk, cell) {
  const { question, table, names, pick, close } = desk;
  const { number, seat } = cell;
  const { grid } = question;
  const row = grids.rowAt(grid, number);
  const card = row.cards[seat];
  const first = grids.firstOf(row) ?? cell.first;
  const empty = () => {
    edit(desk, { grid: grids.withCard(grid, cell, null) });
    close();
  };
  return {
    title: names[seat],
    hint: t("grid.card_of", { number, name: names[first] }),
    deck: {
      shown: grids
        .seatsFrom(first, table.players)
        .map((each) => row.cards[each])
        .filter(Boolean),
      tools: [
        button("cell-leader", t("grid.other_leader"), () => pick({ name: "leader", number, seat })),
        button("cell-empty", t("grid.empty_cell"), empty, { disabled: !card }),
      ],
      chosen: card ? [card] : [],
      taken: [...grids.cardsOfGrid(grid), ...(question.hand?.remaining ?? []).flat()],
      tap: (code) => putCard(desk, code),
    },
  };
}

/**
 * Changing a card closes the picker. After filling an empty cell, it asks for the next card in the order of
 * play.
 */
async function putCard(desk, code) {
  const { state, picking: cell } = desk.now();
  if (cell.name !== "cell") return;
  const wasEmpty = !grids.rowAt(state.audit.grid, cell.number).cards[cell.seat];
  const changes = withTappedCard(state.audit, cell, code);
  edit(desk, changes);
  const next = wasEmpty && (await nextCell(changes.grid, cell, desk.table.players));
  if (desk.now().picking !== cell) return;
  if (next) pickCell(desk, next);
  else desk.close();
}

const changesTheOrder = (row, leader) => grids.hasCards(row) && ![null, leader].includes(grids.firstOf(row));

/** The answer is written with the trick's first card, so a trick that stays empty keeps no leader. */
export function leaderDialog(desk, { number, seat }) {
  const { grid } = desk.question;
  const row = grids.rowAt(grid, number);
  const choose = (leader) => {
    if (changesTheOrder(row, leader)) return desk.pick({ name: "stays", number, leader });
    if (grids.hasCards(row) || row.leader !== null)
      edit(desk, { grid: grids.withLeader(grid, number, leader) });
    pickCell(desk, { number, seat: grids.hasCards(row) ? seat : leader, first: leader, isStated: true });
  };
  const choice = (name, leader) =>
    button(`led-by-${leader}`, name, () => choose(leader), { class: "broad once" });
  return { title: t("grid.who_led", { number }), content: desk.names.map(choice) };
}

/** With another leader, the cards cannot keep both their order and their players. */
export function whatStaysDialog(desk, { number, leader }) {
  const { question, table, names, close } = desk;
  const choice = (stays) => {
    const apply = () => {
      edit(desk, { grid: grids.withOtherLeader(question.grid, { number, leader, stays }, table.players) });
      close();
    };
    return button(`same_${stays}`, t(`grid.same_${stays}`, { due: names[leader] }), apply, {
      class: "broad once",
    });
  };
  return {
    title: t("grid.what_stays"),
    hint: t("grid.card_of", { number, name: names[leader] }),
    content: ["order", "players"].map(choice),
  };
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
        hint: row.leader === null && t("trick.leader.hint"),
        value: row.leader,
        choices: seatChoices(names),
        set: (leader) =>
          changesTheOrder(row, leader)
            ? desk.pick({ name: "stays", number, leader })
            : apply(grids.withLeader(grid, number, leader)),
      }),
      (grids.hasCards(row) || row.leader !== null) && action("trick.empty", grids.withoutTrick(grid, number)),
      number <= last && hasRoom && action("trick.insert", grids.withGapAt(grid, number, table.players)),
      number < last && !grids.hasCards(row) && action("trick.close_gap", grids.withGapClosed(grid, number)),
    ],
  };
}
