// From a hand at the table to a row of the evening, and from a row back to the Score form.

import { peopleOf, reseated, withDeal, withNextDealer, withRow, withRows } from "./evening.js";
import { partnerAsShown } from "./hand.js";
import { eveningOf, withEvening, withNewHand, withSeated } from "./state.js";
import { range } from "./values.js";

/** The table's seats as the evening's, and the other way round. */
function seatingOf(state) {
  const everybody = range(eveningOf(state).names.length);
  const people = state.table.people ?? everybody;
  return {
    personAt: (seat) => people[seat],
    sittingOut: everybody.filter((each) => !people.includes(each)),
    byPerson: (bySeat) => everybody.map((each) => bySeat[people.indexOf(each)] ?? 0),
  };
}

function handRow(state, summary, claimed) {
  const { personAt, sittingOut, byPerson } = seatingOf(state);
  return {
    summary: reseated(summary, personAt),
    sitting_out: sittingOut,
    claimed_scores: claimed && byPerson(claimed),
  };
}

/** The Score form's hand becomes a new row, or replaces the row that it corrects. */
export function withScoredHand(state, summary, claimed) {
  const evening = eveningOf(state);
  const row = handRow(state, summary, claimed);
  const index = state.score.row;
  const written =
    index === null
      ? withDeal(evening, row)
      : withRows(evening, evening.rows.with(index, { ...evening.rows[index], ...row }));
  return withEvening(withNewHand(state, "score"), written);
}

/** The warnings that a ruling gives, without the earlier ones. */
export function newWarnings(ruling, table) {
  return ruling.warnings.map((count, seat) => count - (table.warnings[seat] ?? 0));
}

/** A ruling gives up to two rows: the hand if it stands, then the penalties and the warnings. */
export function withRuling(state, view, { ruling, note }) {
  const { byPerson } = seatingOf(state);
  let evening = eveningOf(state);
  if (ruling.score) evening = withDeal(evening, handRow(state, ruling.score.summary));
  if (ruling.redeal === "next_dealer") evening = withNextDealer(evening);
  const warned = newWarnings(ruling, state.table);
  if ([...ruling.penalties, ...warned].some(Boolean)) {
    const adjustment = byPerson(ruling.penalties.map((penalty) => -penalty));
    evening = withRow(evening, { adjustment, warned: byPerson(warned), note });
  }
  return withEvening(withNewHand(state, view), evening);
}

/** Puts a row's hand in the Score form, at the table that played it. */
export function withRowToCorrect(state, index) {
  const row = state.evening.rows[index];
  const people = peopleOf(state.evening, row);
  const seatOf = (somebody) => (people.includes(somebody) ? people.indexOf(somebody) : null);
  const { cards: _, points = "", ...summary } = reseated(row.summary, seatOf);
  return withNewHand(withSeated(state, people), "score", {
    ...summary,
    partner: partnerAsShown(summary) ?? null,
    points: String(points),
    claimed: row.claimed_scores ? people.map((each) => String(row.claimed_scores[each])) : [],
    row: index,
  });
}
