// An evening is {id, begun, changed, filed?, people, rules, turn, rows, claimed_totals?, file?}. `filed`
// is what `changed` was when it was last saved to a file.
//
// A row is one of the API's, with an `id`, and with people's ids in place of seats: it lists its `players`,
// and its figures are objects by id. It may also hold its `dealer`, the codes of the faults that it `warned`
// each person for, who it `barred` from bidding, and a `note`. The rows are the only record of the warnings.
// A warning whose kind is not known has the code null.

import { newPerson, turnOf, withNextDealer, withTurn } from "./people.js";
import { withoutEdition } from "./table.js";
import { idFrom, including, isGiven, newId, range, withId, withoutId, withoutUnknowns } from "./values.js";

/** An evening that has yet to begin, for those at a table. */
export function eveningAt({ players, names, rules }) {
  const people = range(players).map((seat) => newPerson(names[seat]));
  return { id: newId(), people, rules, turn: { dealer: people[0].id }, rows: [] };
}

/**
 * Another evening for the same people, by today's code. House rules carry over, unless they were a file's.
 */
export function eveningAfter(evening) {
  const people = evening.people.map(({ id, name }) => ({ id, name }));
  const rules = evening.file ? {} : withoutEdition(evening.rules);
  return { id: newId(), people, rules, turn: withTurn(evening, {}).turn, rows: [] };
}

/** Figures by person, without the zeros. */
export function byPerson(people, figures) {
  return Object.fromEntries(people.map((id, seat) => [id, figures[seat]]).filter(([, figure]) => figure));
}

/** Those without whom the row would change its meaning. */
export function namedIn({ summary, record, players, claimed_scores, adjustment, warned, barred = [] }) {
  const withFigures = [...Object.keys({ ...claimed_scores, ...adjustment, ...warned }), ...barred];
  return summary || record ? [...players, ...withFigures] : withFigures;
}

export const isOnTheSheet = (evening, id) => evening.rows.some((row) => namedIn(row).includes(id));

/** Totals that were written for other rows say nothing of these. */
function withRows({ claimed_totals: _, ...evening }, rows) {
  return { ...evening, rows: withoutUnknowns(rows.map((row) => ({ ...row, subtotals: null }))) };
}

/** Adds a row, or replaces the one that has its id. */
export const withRow = (evening, row) => withRows(evening, including(evening.rows, { id: newId(), ...row }));

/**
 * Adds a deal, played or passed, or replaces the one that has its id. After a new one the deal moves on, but a
 * dealer who sits out deals a passed hand again.
 */
export function withDeal(evening, row) {
  const before = withId(evening.rows, row.id);
  if (before) return withRow(evening, { ...row, dealer: before.dealer, note: before.note });
  const { dealer, players } = turnOf(evening);
  const written = withRow(evening, { players, ...row, dealer });
  const dealsAgain = row.passed && !players.includes(dealer);
  return dealsAgain ? written : withNextDealer(written);
}

/** Without the latest deal, its dealer is to deal again. */
export function withoutRow(evening, id) {
  const shorter = withRows(evening, withoutId(evening.rows, id));
  const row = withId(evening.rows, id);
  const isLatestDeal = row && row === evening.rows.findLast(({ dealer }) => isGiven(dealer));
  return isLatestDeal ? withTurn(shorter, { dealer: row.dealer }) : shorter;
}

/** A hand's row has the hand's own id. The row of its penalties and warnings has this one. */
export const sanctionsId = (handId) => idFrom([handId, "sanctions"]);

/** The number of the first row that was written for this hand, or 0. */
export const rowNumberOf = ({ rows }, handId) =>
  rows.findIndex(({ id }) => id === handId || id === sanctionsId(handId)) + 1;

/** The codes of a person's warnings. For a hand that is on the sheet, only those that came before it count. */
export function warningsOf(evening, id, handId = null) {
  const number = rowNumberOf(evening, handId);
  const earlier = number ? evening.rows.slice(0, number - 1) : evening.rows;
  return earlier.flatMap((row) => row.warned?.[id] ?? []);
}

/** Those who may not bid on the next deal. */
export function barredNext(evening) {
  const sinceLastDeal = evening.rows.slice(evening.rows.findLastIndex((row) => row.players) + 1);
  return turnOf(evening).players.filter((id) => sinceLastDeal.some((row) => row.barred?.includes(id)));
}

/** A summary with each of its players told another way: by his id in place of his seat, or back. */
export function retold(summary, told) {
  return withoutUnknowns({
    ...summary,
    taker: told(summary.taker),
    partner: isGiven(summary.partner) ? told(summary.partner) : null,
    miseres: summary.miseres?.map(({ seat, kind }) => ({ seat: told(seat), kind })),
  });
}
