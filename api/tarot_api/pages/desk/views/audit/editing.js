// Changes to the audited hand, made by tapping.

import { withQuestion } from "../../state/seating.js";
import { withoutUnknowns } from "../../state/values.js";

/** What was answered about some cards says nothing of others. */
export const UNANSWERED = { play_went_on: null, taker_accepts: null };

/** The text as it was typed no longer tells the hand, so the service writes a new one. */
export function edit({ now, change }, changes) {
  const { state } = now();
  const outdated = { text: "", doubts: [], table_unread: null, ...(changes.grid && UNANSWERED) };
  change(withQuestion(state, "audit", { ...outdated, hand: state.audit.hand ?? {}, ...changes }));
}

/** The form that the fields of a hand take. */
export function handFormOf(desk) {
  const { question, table, names, errors } = desk;
  const hand = question.hand ?? {};
  const editHand = (changes) => edit(desk, { hand: withoutUnknowns({ ...hand, ...changes }) });
  return { hand, edit: editHand, table, names, errors, within: "/record" };
}
