// The grid of tricks by seat. Row n - 1 is trick n, and a missing row is a gap. A row is {cards by seat,
// first, leader}. A card belongs to its cell, so changing one moves no other.
//
// `first` is the seat from which the cards were entered, and so gives their order. It proves nothing.
// `leader` is null unless the user or his record says who led, and only then is it sent.

import * as is from "./shapes.js";
import { seatAmong, trickCount } from "./table.js";
import { range, withItem } from "./values.js";

const EMPTY_ROW = { leader: null, cards: [] };
const rowShape = is.fields(
  { leader: is.maybe(is.seat), first: is.maybe(is.seat), cards: is.bySeat(is.maybe(is.card)) },
  ["leader", "cards"],
);

export const gridShape = is.list(is.maybe(rowShape), 24);

export const rowAt = (grid, number) => grid[number - 1] ?? EMPTY_ROW;
export const firstOf = (row) => row.leader ?? row.first ?? null;
const cardsIn = (row) => row.cards.filter(Boolean);
export const hasCards = (row) => cardsIn(row).length > 0;
export const cardsOfGrid = (grid) => grid.filter(Boolean).flatMap(cardsIn);
export const seatsFrom = (first, players) => range(players).map((place) => (first + place) % players);

/** The number of the last trick that has a card, or 0. */
export const lastPlayed = (grid) => grid.findLastIndex((row) => row && hasCards(row)) + 1;

export const withoutTrick = (grid, number) => withItem(grid, number - 1, null);
const withRow = (grid, number, changes) => withItem(grid, number - 1, { ...rowAt(grid, number), ...changes });

/** The user says who led. The cards stay with their players. */
export const withLeader = (grid, number, leader) => withRow(grid, number, { leader, first: leader });

/** The cards stay with their players, and are listed from this seat on. */
export const withFirst = (grid, number, first) => withRow(grid, number, { leader: null, first });

export function withCard(grid, { number, seat }, card) {
  const changed = withRow(grid, number, { cards: withItem(rowAt(grid, number).cards, seat, card) });
  return hasCards(rowAt(changed, number)) ? changed : withoutTrick(grid, number);
}

/**
 * The same cards in the same order, from another seat. The trick's winner moves round by as much, and so does
 * each later trick that follows from it.
 */
export function withSameOrderFrom(grid, number, first, players) {
  const places = first - firstOf(rowAt(grid, number)) + players;
  const followsOn = (each) => hasCards(rowAt(grid, each)) && rowAt(grid, each).leader === null;
  let moved = grid;
  for (let each = number; each === number || followsOn(each); each += 1) {
    const row = rowAt(grid, each);
    const cards = range(players).map((seat) => row.cards[(seat + 2 * players - places) % players] ?? null);
    moved = withRow(moved, each, { cards, leader: null, first: (firstOf(row) + places) % players });
  }
  return moved;
}

/** The user names another leader, and says whether the "order" of the cards stays or their "players" do. */
export function withOtherLeader(grid, { number, leader, stays }, players) {
  const moved = stays === "order" ? withSameOrderFrom(grid, number, leader, players) : grid;
  return withLeader(moved, number, leader);
}

/** What was said of a trick's leader may have been meant for the trick that had its number. */
function withLeaderUnsaid(grid, number) {
  const row = rowAt(grid, number);
  return hasCards(row) ? withFirst(grid, number, firstOf(row)) : withoutTrick(grid, number);
}

/** This trick and the later ones move down, to make room for one that was forgotten. */
export function withGapAt(grid, number, players) {
  return withLeaderUnsaid(grid, number)
    .toSpliced(number - 1, 0, null)
    .slice(0, trickCount(players));
}

/** The later tricks move up. */
export const withGapClosed = (grid, number) => withLeaderUnsaid(grid, number + 1).toSpliced(number - 1, 1);

export function gridAmong(players, grid) {
  const fitted = (row) => ({
    leader: seatAmong(players, row.leader),
    first: seatAmong(players, firstOf(row)),
    cards: row.cards.slice(0, players),
  });
  return grid.slice(0, trickCount(players)).map((row) => row && fitted(row));
}

/**
 * The grid of the tricks in an answer, where the service says who played each card. `recorded` are the
 * record's own tricks. A leader in them is kept only where the trick before does not give him.
 */
export function gridOf(tricks, recorded = []) {
  let grid = [];
  for (const [index, { trick_number: number, leader, cards, seats }] of tricks.entries()) {
    const before = tricks[index - 1];
    const hadTheLead = before?.trick_number === number - 1 && before.winner === leader;
    const isStated = !cards.length || (recorded[index]?.leader !== undefined && !hadTheLead);
    grid = (isStated ? withLeader : withFirst)(grid, number, leader);
    for (const [place, card] of cards.entries()) grid = withCard(grid, { number, seat: seats[place] }, card);
  }
  return grid;
}

/** A row's cards from the first on, as far as an empty cell. */
export function inOrderPlayed(row, players) {
  if (firstOf(row) === null) return [];
  const cards = seatsFrom(firstOf(row), players).map((seat) => row.cards[seat]);
  const hole = cards.findIndex((card) => !card);
  return hole === -1 ? cards : cards.slice(0, hole);
}

/**
 * Gives {tricks, leftOut}: the tricks of a record, and why each of the others is left out, by its number.
 *
 * - "card": a record lists cards in the order played, so only its last trick may be unfinished.
 * - "leader": nobody has said who led, and no trick before shows it.
 * - "order": it is among the `misplaced`, whose cards were entered from a seat that did not have the lead.
 * - "earlier": its leader follows from a trick that is left out for one of the last two reasons.
 */
export function tricksOf(grid, players, { isDealerKnown = false, misplaced = [] } = {}) {
  const last = lastPlayed(grid);
  const tricks = [];
  const leftOut = new Map();
  const reasonAgainst = (number, row, cards) => {
    if (firstOf(row) === null) return "leader";
    if (cards.length !== (number === last ? cardsIn(row).length : players)) return "card";
    if (row.leader !== null) return null;
    const isLeadKnown = number === 1 ? isDealerKnown : tricks.at(-1)?.trick_number === number - 1;
    if (isLeadKnown) return misplaced.includes(number) ? "order" : null;
    return [undefined, "card"].includes(leftOut.get(number - 1)) ? "leader" : "earlier";
  };
  for (const number of range(last).map((index) => index + 1)) {
    const row = rowAt(grid, number);
    if (!hasCards(row)) continue;
    const cards = inOrderPlayed(row, players);
    const reason = reasonAgainst(number, row, cards);
    if (reason) leftOut.set(number, reason);
    else tricks.push({ trick_number: number, leader: row.leader ?? undefined, cards });
  }
  const awaited = grid.findLastIndex((row) => row && row.leader !== null) + 1;
  const isBetweenTricks = last === 0 || cardsIn(rowAt(grid, last)).length === players;
  if (awaited > last && isBetweenTricks) {
    tricks.push({ trick_number: awaited, leader: rowAt(grid, awaited).leader, cards: [] });
  }
  return { tricks, leftOut };
}
