// The grid of tricks by seat. Row n - 1 is trick n, as {leader, cards by seat}, and a missing row is a gap.
// A card belongs to its cell, so no edit can move another card to another seat or another trick.

import * as is from "./shapes.js";
import { seatAmong, trickCount } from "./table.js";
import { range, withItem } from "./values.js";

const EMPTY_ROW = { leader: null, cards: [] };
const rowShape = is.fields({ leader: is.maybe(is.seat), cards: is.bySeat(is.maybe(is.card)) }, [
  "leader",
  "cards",
]);

export const gridShape = is.list(is.maybe(rowShape), 24);

export const rowAt = (grid, number) => grid[number - 1] ?? EMPTY_ROW;
const cardsIn = (row) => row.cards.filter(Boolean);
export const hasCards = (row) => cardsIn(row).length > 0;
export const isFull = (row, players) => cardsIn(row).length === players;
export const cardsOfGrid = (grid) => grid.filter(Boolean).flatMap(cardsIn);
export const seatsFrom = (first, players) => range(players).map((place) => (first + place) % players);

/** The number of the last trick that has a card, or 0. */
export const lastPlayed = (grid) => grid.findLastIndex((row) => row && hasCards(row)) + 1;

export const withoutTrick = (grid, number) => withItem(grid, number - 1, null);

export function withLeader(grid, number, leader) {
  return withItem(grid, number - 1, { ...rowAt(grid, number), leader });
}

export function withCard(grid, { number, seat }, card) {
  const row = rowAt(grid, number);
  return withItem(grid, number - 1, { ...row, cards: withItem(row.cards, seat, card) });
}

/** This trick and the later ones move down, to make room for one that was forgotten. */
export function withGapAt(grid, number, players) {
  return grid.toSpliced(number - 1, 0, null).slice(0, trickCount(players));
}

/** The later tricks move up. */
export const withGapClosed = (grid, number) => grid.toSpliced(number - 1, 1);

export function gridAmong(players, grid) {
  const fitted = (row) =>
    row && { leader: seatAmong(players, row.leader), cards: row.cards.slice(0, players) };
  return grid.slice(0, trickCount(players)).map(fitted);
}

/** The grid of the tricks in an answer, where the service says who played each card. */
export function gridOf(tricks) {
  let grid = [];
  for (const { trick_number: number, leader, cards, seats } of tricks) {
    grid = withLeader(grid, number, leader);
    for (const [place, card] of cards.entries()) grid = withCard(grid, { number, seat: seats[place] }, card);
  }
  return grid;
}

/** A row's cards from its leader on, as far as the first empty cell. */
export function inOrderPlayed(row, players) {
  if (row.leader === null) return [];
  const cards = seatsFrom(row.leader, players).map((seat) => row.cards[seat]);
  const hole = cards.findIndex((card) => !card);
  return hole === -1 ? cards : cards.slice(0, hole);
}

/**
 * Gives {tricks, leftOut}: the tricks of a record, and the numbers of those that a record cannot hold.
 * A record lists cards in the order played, so only its last trick may be unfinished, and none has a hole.
 */
export function tricksOf(grid, players) {
  const last = lastPlayed(grid);
  const tricks = [];
  const leftOut = [];
  for (const number of range(last).map((index) => index + 1)) {
    const row = rowAt(grid, number);
    if (!hasCards(row)) continue;
    const cards = inOrderPlayed(row, players);
    const wanted = number === last ? cardsIn(row).length : players;
    if (cards.length === wanted) tricks.push({ trick_number: number, leader: row.leader, cards });
    else leftOut.push(number);
  }
  const awaited = grid.findLastIndex((row) => row && row.leader !== null) + 1;
  const isBetweenTricks = last === 0 || isFull(rowAt(grid, last), players);
  if (awaited > last && isBetweenTricks) {
    tricks.push({ trick_number: awaited, leader: rowAt(grid, awaited).leader, cards: [] });
  }
  return { tricks, leftOut };
}
