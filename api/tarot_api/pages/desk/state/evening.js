// An evening is {id, begun, changed, people, rules, turn, rows, claimed_totals?, file?}.
//
// A row is one of the API's, with an `id`, and with people's ids in place of seats: it lists its `players`,
// and its figures are objects by id. It may also hold its `dealer`, the warnings that it gave (`warned`) and
// a `note`. The rows are the only record of the warnings.

import { newPerson, turnOf, withDealer, withNextDealer } from "./people.js";
import { withoutEdition } from "./table.js";
import { including, isGiven, newId, range, withId, withoutId, withoutUnknowns } from "./values.js";

/** An evening that has yet to begin, for those at a table. */
export function eveningAt({ players, names, rules }) {
  const people = range(players).map((seat) => newPerson(names[seat]));
  return { id: newId(), people, rules, turn: { dealer: people[0].id, sitting_out: [] }, rows: [] };
}

/**
 * Another evening for the same people, by today's code. House rules carry over, unless they were a file's.
 */
export function eveningAfter({ people, rules: lastRules, turn, file }) {
  const rules = file ? {} : withoutEdition(lastRules);
  const everybody = people.map(({ id, name }) => ({ id, name }));
  const hasEverybodyStayed = !people.some((person) => person.has_left);
  const firstTurn = hasEverybodyStayed ? turn : { dealer: turn.dealer, sitting_out: [] };
  return { id: newId(), people: everybody, rules, turn: firstTurn, rows: [] };
}

/** Figures by person, without the zeros. */
export function byPerson(people, figures) {
  return Object.fromEntries(people.map((id, seat) => [id, figures[seat]]).filter(([, figure]) => figure));
}

/** Those without whom the row would change its meaning. */
export function namedIn({ summary, record, players, claimed_scores, adjustment, warned }) {
  const withFigures = Object.keys({ ...claimed_scores, ...adjustment, ...warned });
  return summary || record ? [...players, ...withFigures] : withFigures;
}

export const isOnTheSheet = (evening, id) => evening.rows.some((row) => namedIn(row).includes(id));

/** Totals that were written for other rows say nothing of these. */
function withRows({ claimed_totals: _, ...evening }, rows) {
  return { ...evening, rows: withoutUnknowns(rows.map((row) => ({ ...row, subtotals: null }))) };
}

/** Adds a row, or replaces the one that has its id. */
export const withRow = (evening, row) => withRows(evening, including(evening.rows, { id: newId(), ...row }));

/** Adds a deal, played or passed. The deal moves on, but a dealer who sits out deals a passed hand again. */
export function withDeal(evening, row) {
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
  return isLatestDeal ? withDealer(shorter, row.dealer) : shorter;
}

export const warningsOf = (evening, id) =>
  evening.rows.reduce((sum, row) => sum + (row.warned?.[id] ?? 0), 0);

/** More warnings make a row of their own. Fewer take back the latest ones. */
export function withWarnings(evening, id, count) {
  const added = count - warningsOf(evening, id);
  if (added === 0) return evening;
  if (added > 0) return withRow(evening, { adjustment: {}, warned: { [id]: added } });
  const latest = evening.rows.findLast((row) => row.warned?.[id]);
  const row = withoutUnknowns({
    ...latest,
    warned: { ...latest.warned, [id]: latest.warned[id] - 1 || null },
  });
  const fewer = namedIn(row).length ? withRow(evening, row) : withoutRow(evening, row.id);
  return withWarnings(fewer, id, count);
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
