// A hand is a record without its table and its tricks: the contract, the declarations and the cards known.

import * as is from "./shapes.js";
import { hasMiseres, hasPartner, namesOf, rulesToSend, seatAmong, TABLE_SHAPES } from "./table.js";
import { isGiven, range, unlessEmpty, withoutUnknowns } from "./values.js";

/**
 * The API names a lone taker as his own partner. The desk says it in a word, which outlives a change of
 * taker.
 */
export const ALONE = "alone";
const CARDS_BY_SEAT = ["hands", "remaining", "revealed"];

export const partnerShape = (value) => value === ALONE || is.seat(value);
export const miseresShape = is.list(is.fields({ seat: is.seat, kind: is.text }, ["seat", "kind"]), 10);

const HAND_SHAPES = {
  dealer: is.seat,
  hands: is.bySeat(is.maybe(is.cards)),
  dog: is.cards,
  bids: is.list(is.text),
  taker: is.seat,
  contract: is.text,
  called: is.card,
  partner: partnerShape,
  discard: is.cards,
  slam_announced: is.flag,
  handfuls: is.list(is.fields({ seat: is.seat, cards: is.cards, size: is.text }, ["seat"])),
  miseres: miseresShape,
  remaining: is.bySeat(is.maybe(is.cards)),
  revealed: is.bySeat(is.maybe(is.cards)),
};
const trickShape = is.fields({ trick_number: is.trickNumber, leader: is.seat, cards: is.cards }, ["cards"]);

export const handShape = is.fields(HAND_SHAPES);
export const recordShape = is.fields({ ...TABLE_SHAPES, ...HAND_SHAPES, tricks: is.list(trickShape) });

export const handfulOf = (hand, seat) => hand.handfuls?.find((handful) => handful.seat === seat);

export const partnerToSend = ({ taker, partner }) => (partner === ALONE ? taker : partner) ?? undefined;

export function partnerAsShown({ taker, partner }) {
  return isGiven(partner) && partner === taker ? ALONE : partner;
}

/** The changes that make a seat the taker. He cannot also remain the partner. */
export function newTaker({ partner }, taker) {
  return { taker, partner: partner === taker ? null : partner };
}

/** The hand at a table of another size. Nothing is left on a seat that is lost. */
export function handAmong(players, hand) {
  const isSeated = ({ seat }) => seat < players;
  const fitted = {
    ...hand,
    bids: null,
    called: null,
    partner: null,
    dealer: seatAmong(players, hand.dealer),
    taker: seatAmong(players, hand.taker),
    handfuls: unlessEmpty(hand.handfuls?.filter(isSeated)),
    miseres: unlessEmpty(hand.miseres?.filter(isSeated)),
  };
  for (const pile of CARDS_BY_SEAT) fitted[pile] = hand[pile]?.slice(0, players);
  return withoutUnknowns(fitted);
}

/** The record to send. A partner or a misère that the table does not play is neither shown nor sent. */
export function recordOf(table, hand, tricks = []) {
  const record = {
    players: table.players,
    names: namesOf(table),
    rules: rulesToSend(table.rules),
    ...hand,
    partner: hasPartner(table) ? partnerToSend(hand) : null,
    miseres: hasMiseres(table) ? hand.miseres : null,
    tricks: unlessEmpty(tricks),
  };
  for (const pile of CARDS_BY_SEAT) {
    const bySeat = range(table.players).map((seat) => hand[pile]?.[seat] ?? null);
    record[pile] = bySeat.some(isGiven) ? bySeat : null;
  }
  return withoutUnknowns(record);
}

/** A whole record as {table, hand, tricks}. The table has only what the record states. */
export function takenApart(record) {
  const { players, names, rules, tricks = [], ...hand } = withoutUnknowns(record);
  return {
    table: withoutUnknowns({ players: players ?? (hand.hands ?? hand.remaining)?.length, names, rules }),
    hand: withoutUnknowns({ ...hand, partner: partnerAsShown(hand) }),
    tricks,
  };
}
