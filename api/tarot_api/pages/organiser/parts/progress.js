// What is missing and what is wrong. The last score is believed only of the results that it was given.

import { scoreReply } from "../state/answers.js";
import { isSeated, playsOf, resultsBySlot, roundsOf, slotOf } from "../state/document.js";
import { memo } from "../state/screen.js";

/** The slot of the result that a fault points at. */
export function slotAtFault(fault, { request }) {
  const [, , , index] = fault.pointer.split("/");
  return slotOf(request.tournament.results[index]);
}

/** Gives {results, faults, missing}: the results and their faults by slot, and the plays awaited. */
export function progressOf({ tournament }) {
  const reply = scoreReply(tournament);
  return memo("progress", [tournament, reply.answer], () => {
    const results = resultsBySlot(tournament);
    const scored = resultsBySlot(reply.request?.tournament);
    const isUnchanged = (slot) => JSON.stringify(results.get(slot)) === JSON.stringify(scored.get(slot));
    const faults = new Map();
    for (const fault of reply.answer?.faults ?? []) {
      const slot = slotAtFault(fault, reply);
      if (isUnchanged(slot)) faults.set(slot, [...(faults.get(slot) ?? []), fault.message]);
    }
    // A ruling may set a board aside, which then needs no result.
    const awaited = new Set(reply.answer?.missing.map(slotOf));
    const knowsTheRoom = reply.isFresh || reply.request?.tournament.schedule === tournament.schedule;
    const isExcused = (slot) => reply.answer && knowsTheRoom && !awaited.has(slot) && !scored.has(slot);
    const missing = playsOf(tournament).filter(({ slot }) => !results.has(slot) && !isExcused(slot));
    return { results, missing, faults };
  });
}

/** The first round that is not seated, or that awaits a result. */
export function firstRoundAwaited(record) {
  const seated = new Set(playsOf(record.tournament).map(({ round }) => round));
  const awaited = new Set(progressOf(record).missing.map(({ round }) => round));
  return roundsOf(record.tournament).find((round) => awaited.has(round) || !seated.has(round));
}

export const roundInPlay = (record) => firstRoundAwaited(record) ?? roundsOf(record.tournament).length;

/** How many rounds, from the first, have all their results. */
export function roundsIn(record) {
  if (!isSeated(record.tournament)) return 0;
  const awaited = firstRoundAwaited(record);
  return awaited ? awaited - 1 : roundsOf(record.tournament).length;
}
