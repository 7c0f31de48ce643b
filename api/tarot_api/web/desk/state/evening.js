// The evening: its people, its rows, and who deals next. A row is one of the API's, with seats that count
// everybody on the sheet. It may also hold its `dealer`, the warnings that it gave (`warned`) and a `note`.

import { recordShape } from "./hand.js";
import * as is from "./shapes.js";
import { namesOf, rulesToSend } from "./table.js";
import { isGiven, range, withoutUnknowns } from "./values.js";

const MOST_PEOPLE = 200;
const MOST_PLAYERS = 5;
const person = is.whole(0, MOST_PEOPLE - 1);
const byPerson = (shape) => is.list(shape, MOST_PEOPLE);

const summaryShape = is.fields(
  {
    contract: is.text,
    taker: person,
    partner: person,
    counted: is.side,
    points: is.number,
    oudlers: is.oudlers,
    cards: is.cards,
    handfuls: is.list(is.text),
    petit_au_bout: is.side,
    slam_announced: is.flag,
    slam_by: is.side,
    miseres: is.list(is.fields({ seat: person, kind: is.text }, ["seat", "kind"])),
  },
  ["contract", "taker"],
);

const rowShape = is.fields({
  summary: summaryShape,
  record: recordShape,
  passed: is.flag,
  adjustment: byPerson(is.number),
  claimed_scores: byPerson(is.number),
  sitting_out: byPerson(person),
  dealer: person,
  warned: byPerson(is.number),
  note: is.text,
});

const eveningFields = is.fields(
  {
    names: byPerson(is.text),
    rules: is.rules,
    dealer: person,
    sitting_out: byPerson(person),
    rows: is.list(rowShape, Infinity),
    claimed_totals: byPerson(is.number),
  },
  ["names", "rules", "dealer", "sitting_out", "rows"],
);

export const eveningShape = (value) => eveningFields(value) && value.names.length >= 3;

export function eveningAt({ players, names, rules }) {
  return {
    names: range(players).map((seat) => names[seat] ?? ""),
    rules,
    dealer: 0,
    sitting_out: [],
    rows: [],
  };
}

export const everybodyOf = ({ names }) => namesOf({ players: names.length, names });

/** Who plays a row, or else the next hand. */
export function peopleOf(evening, { sitting_out = [] } = evening) {
  return range(evening.names.length).filter((each) => !sitting_out.includes(each));
}

export const makeATable = (people) => is.players(people.length);

/** The table at which these people sit, with the warnings that they have had so far. */
export function tableOf(evening, people) {
  const everybodyPlays = people.length === evening.names.length;
  // A seat's own name would change with the rotation, so a nameless player keeps that of the sheet.
  const names = everybodyPlays ? evening.names : everybodyOf(evening);
  return {
    players: people.length,
    names: people.map((each) => names[each]),
    rules: evening.rules,
    warnings: people.map((each) => warningsOf(evening, each)),
    people,
  };
}

export function warningsOf(evening, somebody) {
  return evening.rows.reduce((sum, row) => sum + (row.warned?.[somebody] ?? 0), 0);
}

/** Whoever sits out keeps his place beside the dealer. */
export function withDealer(evening, dealer) {
  const count = evening.names.length;
  const moved = (somebody) => (somebody + dealer - evening.dealer + count) % count;
  return { ...evening, dealer, sitting_out: evening.sitting_out.map(moved) };
}

export const withNextDealer = (evening) => withDealer(evening, (evening.dealer + 1) % evening.names.length);

/** Totals that were written for other rows say nothing of these. */
export function withRows({ claimed_totals: _, ...evening }, rows) {
  return { ...evening, rows: withoutUnknowns(rows) };
}

export const withRow = (evening, row) => withRows(evening, [...evening.rows, row]);

/**
 * Adds a deal that was played or passed. The deal moves on, but a dealer who sits out deals a passed hand
 * again.
 */
export function withDeal(evening, row) {
  const written = withRow(evening, { sitting_out: evening.sitting_out, ...row, dealer: evening.dealer });
  const dealsAgain = row.passed && evening.sitting_out.includes(evening.dealer);
  return dealsAgain ? written : withNextDealer(written);
}

/** Without the latest deal, its dealer is to deal again. */
export function withoutRow(evening, index) {
  const shorter = withRows(evening, evening.rows.toSpliced(index, 1));
  const isLatestDeal = index === evening.rows.findLastIndex((row) => isGiven(row.dealer));
  return isLatestDeal ? withDealer(shorter, evening.rows[index].dealer) : shorter;
}

/** A newcomer sat out of every earlier row. If the table is full, he waits for his turn. */
export function withNewcomer(evening) {
  const newcomer = evening.names.length;
  const withZero = (figures) => figures && [...figures, 0];
  const withoutHim = (row) => ({
    ...row,
    adjustment: withZero(row.adjustment),
    claimed_scores: withZero(row.claimed_scores),
    sitting_out: row.adjustment ? null : [...(row.sitting_out ?? []), newcomer],
  });
  const isTableFull = peopleOf(evening).length >= MOST_PLAYERS;
  // The compass names depend on the number of seats, and those who have scored must keep theirs.
  const names = evening.rows.length ? everybodyOf(evening) : evening.names;
  return {
    ...withRows(evening, evening.rows.map(withoutHim)),
    names: [...names, ""],
    sitting_out: isTableFull ? [...evening.sitting_out, newcomer] : evening.sitting_out,
  };
}

/** For an evening that has no row yet. */
export function withoutLastPerson(evening) {
  const names = evening.names.slice(0, -1);
  const smaller = {
    ...evening,
    names,
    dealer: evening.dealer % names.length,
    sitting_out: evening.sitting_out.filter((each) => each < names.length),
  };
  return makeATable(peopleOf(smaller)) ? smaller : { ...smaller, sitting_out: [] };
}

/** A summary with each of its seats changed, from the table's to the sheet's or back. */
export function reseated(summary, seatOf) {
  return withoutUnknowns({
    ...summary,
    taker: seatOf(summary.taker),
    partner: isGiven(summary.partner) ? seatOf(summary.partner) : null,
    miseres: summary.miseres?.map(({ seat, kind }) => ({ seat: seatOf(seat), kind })),
  });
}

/** The request for sheets/score. */
export function sheetOf(evening) {
  const apiRow = ({ dealer: _dealer, warned: _warned, note: _note, ...row }) => row;
  return {
    names: everybodyOf(evening),
    rules: rulesToSend(evening.rules),
    rows: evening.rows.map(apiRow),
    claimed_totals: evening.claimed_totals,
  };
}

/** The evening of a sheet that the service read from a file. Where it states no rules, the table's apply. */
export function eveningOfSheet(sheet, tableRules) {
  const { seats, names = range(seats).map(() => ""), rules = tableRules, ...rest } = withoutUnknowns(sheet);
  const lastHand = rest.rows.findLast((row) => !row.adjustment);
  return { names, rules, dealer: 0, sitting_out: lastHand?.sitting_out ?? [], ...rest };
}
