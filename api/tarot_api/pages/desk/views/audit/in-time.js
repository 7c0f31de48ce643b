// Some faults are put right only if the next trick has not begun. Where the cards entered do not show that,
// the service lists it among its needs, and the referee is asked before any ruling is shown.

import { radios, yesOrNo } from "../../../common/fields.js";
import { needsOf } from "../../parts/needs.js";
import { t } from "../../words.js";

export const isAboutACardPlayed = (fault) => /^\/record\/tricks\/\d+\/cards\//.test(fault.pointer);

/** The number of the trick after which the service asks whether play went on; or null if it does not ask. */
export function trickAskedAbout(cardsAlone) {
  if (!needsOf(cardsAlone).includes("/play_went_on")) return null;
  return cardsAlone.answer.tricks.findLast(({ cards }) => cards.length).trick_number;
}

/** The audit's request with the referee's answer. */
export function withTheAnswer(request, cardsAlone, playWentOn) {
  if (playWentOn === null || !trickAskedAbout(cardsAlone)) return request;
  const takenBack = request.count && !playWentOn ? cardsTakenBack(cardsAlone.answer) : [];
  return takenBack.length ? asIncidents(request, takenBack) : { ...request, play_went_on: playWentOn };
}

function cardsTakenBack({ faults, ruling }) {
  const isPutRight = (_, index) =>
    ruling.remedies.some(({ fault, outcome }) => fault === index && outcome === "correct_and_play_on");
  return faults.filter(isPutRight).filter(isAboutACardPlayed);
}

/**
 * The service refuses a count beside a record where play stopped. A card that was taken back is no part of
 * the hand that was then counted, so it is sent as an incident, in place of its trick.
 */
function asIncidents(request, takenBack) {
  const tricks = request.record.tricks.filter((trick) => trick.trick_number < takenBack[0].trick_number);
  return {
    ...request,
    record: { ...request.record, tricks, revealed: undefined },
    incidents: takenBack.map(({ seat, trick_number }) => ({ kind: "revoke_in_time", seat, trick_number })),
  };
}

export const isPlayInDoubt = ({ question, result }) =>
  Boolean(result.lastTrick) && question.play_went_on === null;

export function playWentOnField({ question, result, errors, set }) {
  if (!result?.lastTrick) return null;
  return radios({
    id: "play_went_on",
    label: t("needed.play_went_on", { number: result.lastTrick }),
    value: question.play_went_on,
    choices: yesOrNo(),
    set: (play_went_on) => set({ play_went_on }),
    errors: errors.take("/play_went_on"),
  });
}
