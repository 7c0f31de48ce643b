// What a tap on a card does to the grid, and which cell comes next. A cell that is being picked is {number,
// seat, first, isStated?}: `first` is the seat that its trick is entered from, and `isStated` that the user
// said so.

import { nullIfUnreachable, post } from "../../../common/api.js";
import * as grids from "../../state/grid.js";
import { trickCount } from "../../state/table.js";
import { unlessEmpty } from "../../state/values.js";

/** Gives {grid, hand}. A card that was seen in a player's hand is no longer there once he has played it. */
export function withTappedCard({ grid, hand }, cell, card) {
  const { number, seat, first, isStated } = cell;
  const isBegun = grids.firstOf(grids.rowAt(grid, number)) !== null;
  const begun = isBegun ? grid : (isStated ? grids.withLeader : grids.withFirst)(grid, number, first);
  const stillHeld = (cards, holder) =>
    holder === seat ? (unlessEmpty(cards?.filter((each) => each !== card)) ?? null) : cards;
  return {
    grid: grids.withCard(begun, cell, card),
    hand: hand?.revealed ? { ...hand, revealed: hand.revealed.map(stillHeld) } : (hand ?? {}),
  };
}

/** The next cell in the order of play, or null. */
export async function nextCell(grid, cell, players) {
  const row = grids.rowAt(grid, cell.number);
  const vacant = grids.seatsFrom(cell.seat, players).find((each) => !row.cards[each]);
  if (vacant !== undefined) return { ...cell, seat: vacant };
  const following = grids.rowAt(grid, cell.number + 1);
  if (cell.number === trickCount(players) || grids.hasCards(following)) return null;
  const first = following.leader ?? (await winnerOf(row, players));
  return first === null ? null : { number: cell.number + 1, seat: first, first };
}

/** Who won a whole trick, or null if the service cannot say. */
async function winnerOf(row, players) {
  const trick = { players, cards: grids.inOrderPlayed(row, players), leader: grids.firstOf(row) };
  const reply = await post("/v1/tricks/resolve", trick).catch(nullIfUnreachable);
  return reply?.answer?.winner ?? null;
}
