// The whole state: a question for each view, the evenings, and the company.
//
// The last of the `evenings` is the one in hand, and all tabs share them. Until there is one, the `company`
// stands for it: an evening that has not begun, and that only this tab knows. `offered` is another copy of the
// evening in hand, which waits to be taken or refused. `arrivals` tells, by view, which link was opened last.

import { eveningAfter, eveningAt } from "./evening.js";
import { QUESTIONS } from "./questions.js";
import { BLANK_TABLE } from "./table.js";
import { idFrom, including, same, withId, withoutId } from "./values.js";

const MOST_AT_ONE_TABLE = 7;

export function blankState() {
  const questions = Object.entries(QUESTIONS).map(([view, { blank }]) => [view, blank]);
  const company = eveningAt(BLANK_TABLE);
  return { ...Object.fromEntries(questions), evenings: [], company, offered: null, arrivals: {} };
}

export const hasBegun = (state) => state.evenings.length > 0;
export const eveningOf = (state) => state.evenings.at(-1) ?? state.company;

/** The earlier evenings, latest first. */
export const pastEvenings = (state) => state.evenings.slice(0, -1).toReversed();

function today() {
  const now = new Date();
  return new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** The evening in hand changes, and begins if it had not. */
export function withEvening(state, evening) {
  const before = withId(state.evenings, evening.id);
  if (same(evening, before)) return state;
  // The clock may stand behind that of the phone whose link this was.
  const changed = Math.max(Date.now(), (evening.changed ?? 0) + 1);
  const dated = before ? { ...evening, changed } : { ...evening, begun: today(), changed };
  return { ...state, evenings: including(state.evenings, dated) };
}

export const isFiled = ({ filed, changed }) => filed !== undefined && filed === changed;

/** This copy of an evening was saved to a file, which is no change to it. */
export const asFiled = (evening) => ({
  ...evening,
  changed: evening.changed ?? 0,
  filed: evening.changed ?? 0,
});

/** Another evening comes to hand. The one that was there is kept if it has a row. */
export function withOtherEvening(state, evening) {
  const kept = withoutId(state.evenings, evening.id).filter(({ rows }) => rows.length);
  return { ...state, evenings: [...kept, evening] };
}

/** An evening that has just been made, for a new sheet or from a file. */
export const withNewEvening = (state, evening) =>
  withOtherEvening(state, { ...evening, begun: today(), changed: Date.now() });

/** The next evening is for the latest company that made one table, which a club's file does not. */
export function withNextEvening(state) {
  const madeOneTable = ({ file, people }) => !file || people.length <= MOST_AT_ONE_TABLE;
  return withNewEvening(state, eveningAfter(state.evenings.findLast(madeOneTable) ?? state.company));
}

export const withoutEvening = (state, id) => ({ ...state, evenings: withoutId(state.evenings, id) });

/** An evening from a link or a file. Where this browser keeps a copy that differs, the user is to choose. */
export function withReceivedEvening(state, received) {
  const kept = withId(state.evenings, received.id) ?? received;
  const contentOf = ({ people, rules, turn, rows }) => [people, rules, turn, rows];
  const offered = same(contentOf(kept), contentOf(received)) ? null : received;
  return { ...withOtherEvening(state, kept), offered };
}

export const offerIn = (state) => (state.offered?.id === eveningOf(state).id ? state.offered : null);

export const rowsOnlyIn = (one, other) => one.rows.filter((row) => !same(row, withId(other.rows, row.id)));

/** The copy that gives way is kept apart if it has a row of its own. */
export function withOfferTaken(state) {
  const kept = eveningOf(state);
  const copy = { ...kept, id: idFrom(kept) };
  const evenings = rowsOnlyIn(kept, state.offered).length ? including(state.evenings, copy) : state.evenings;
  return withOtherEvening({ ...state, evenings, offered: null }, state.offered);
}
