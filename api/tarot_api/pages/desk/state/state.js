// The whole state: a question for each view, the evenings, and the company.
//
// The last of the `evenings` is the one in hand, and all tabs share them. Until there is one, the `company`
// stands for it: an evening that has not begun, and that only this tab knows.

import { eveningAt } from "./evening.js";
import { QUESTIONS } from "./questions.js";
import { BLANK_TABLE } from "./table.js";
import { idFrom, including, same, withId, withoutId } from "./values.js";

export function blankState() {
  const questions = Object.entries(QUESTIONS).map(([view, { blank }]) => [view, blank]);
  const company = eveningAt(BLANK_TABLE);
  return { ...Object.fromEntries(questions), evenings: [], company };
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

/** A name or a rule is no reason for the evening to begin. */
export function withCompany(state, evening) {
  return hasBegun(state) ? withEvening(state, evening) : { ...state, company: evening };
}

/** Another evening comes to hand. The one that was there is kept if it has a row. */
export function withOtherEvening(state, evening) {
  const kept = withoutId(state.evenings, evening.id).filter(({ rows }) => rows.length);
  return { ...state, evenings: [...kept, evening] };
}

/** An evening that has just been made, for a new sheet or from a file. */
export const withNewEvening = (state, evening) =>
  withOtherEvening(state, { ...evening, begun: today(), changed: Date.now() });

export const withoutEvening = (state, id) => ({ ...state, evenings: withoutId(state.evenings, id) });

/**
 * Gives {state, remarks}. Of two copies of one evening, the one that was changed last comes to hand, unless
 * it is the link's and only lacks rows. The other is kept apart if it has a row of its own.
 */
export function withLinkedEvening(state, linked) {
  const kept = withId(state.evenings, linked.id) ?? linked;
  const hasMoreThan = (one, other) => one.rows.some((row) => !same(row, withId(other.rows, row.id)));
  const onlyLacksRows = hasMoreThan(kept, linked) && !hasMoreThan(linked, kept);
  const isBehind = onlyLacksRows || (linked.changed ?? 0) < (kept.changed ?? 0);
  const [newer, older] = isBehind ? [kept, linked] : [linked, kept];
  const hasOwnRows = hasMoreThan(older, newer);
  const copy = { ...older, id: idFrom(older) };
  const evenings =
    hasOwnRows && !withId(state.evenings, copy.id) ? [...state.evenings, copy] : state.evenings;
  const inHand = eveningOf(state);
  const remarks = [
    isBehind && "link.older",
    hasOwnRows && "link.other_copy",
    inHand.id !== linked.id && inHand.rows.length > 0 && "link.other_evening",
  ];
  return { state: withOtherEvening({ ...state, evenings }, newer), remarks: remarks.filter(Boolean) };
}
