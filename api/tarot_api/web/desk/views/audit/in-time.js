// A revoke is put right only if the next trick has not begun. Where the cards entered end with its trick,
// they do not show that, so the referee is asked before any ruling is given.

import { radios, yesOrNo } from "../../parts/fields.js";
import { t } from "../../words.js";

export const isAboutACardPlayed = (fault) => /^\/record\/tricks\/\d+\/cards\//.test(fault.pointer);

/** The revokes that the service has taken to be caught in time, for want of any later card. */
export function revokesInTime({ faults, ruling }, record) {
  const isPutRight = (_, index) =>
    ruling.remedies.some(({ fault, outcome }) => fault === index && outcome === "correct_and_play_on");
  return record.remaining ? [] : faults.filter(isPutRight).filter(isAboutACardPlayed);
}

/**
 * The audit's request with the referee's answer. A count shows that the hand was finished, so a card that was
 * taken back in time is then sent as an incident, in place of its trick.
 */
export function withTheAnswer(request, revokes, playWentOn) {
  const as = (kind) => revokes.map(({ seat, trick_number }) => ({ kind, seat, trick_number }));
  if (!revokes.length || !(playWentOn || request.count)) return request;
  if (playWentOn !== false) return { ...request, incidents: as("revoke_consumed") };
  const tricks = request.record.tricks.filter((trick) => trick.trick_number < revokes[0].trick_number);
  return {
    ...request,
    record: { ...request.record, tricks, revealed: undefined },
    incidents: as("revoke_in_time"),
  };
}

export const isPlayInDoubt = ({ question, result }) =>
  result.inTime.length > 0 && question.play_went_on === null;

export function playWentOnField({ question, result, set }) {
  if (!result.inTime?.length) return null;
  return radios({
    id: "play_went_on",
    label: t("needed.play_went_on", { number: result.inTime[0].trick_number }),
    value: question.play_went_on,
    choices: yesOrNo(),
    set: (play_went_on) => set({ play_went_on }),
  });
}
