// The request about an incident, and what must be answered before it can be sent.

import { countToSend, findingsToSend } from "../../state/count.js";
import { recordOf } from "../../state/hand.js";
import { DEALER } from "../../state/questions.js";
import { hasPartner, incidentOf } from "../../state/table.js";
import { isGiven, unlessEmpty, withoutUnknowns } from "../../state/values.js";
import { t } from "../../words.js";

export const chosen = ({ question, table }) =>
  question.incidents.filter(({ kind }) => incidentOf(table, kind));

/** The fields of the hand without which the service would refuse to rule, or to score the count. */
export function required({ question, table }) {
  const ofKinds = chosen({ question, table }).flatMap(({ kind }) => incidentOf(table, kind).record_needs);
  const ofCount = hasPartner(table) ? ["taker", "contract", "partner"] : ["taker", "contract"];
  return countToSend(question.count)
    ? ofCount
    : ["taker", "contract"].filter((each) => ofKinds.includes(each));
}

/** Each handful that an incident is about, as {seat, size, index}. A player has one, told by his first incident. */
export function handfulsAtFault({ question, table }) {
  const handfuls = question.incidents
    .map(({ kind, seat, handful: size }, index) => ({ kind, seat, size, index }))
    .filter(({ kind, seat }) => isGiven(seat) && incidentOf(table, kind)?.group === "handful");
  return handfuls.filter((each) => each === handfuls.find(({ seat }) => seat === each.seat));
}

export function requestOf(question, table) {
  const atFault = handfulsAtFault({ question, table });
  const others =
    question.hand.handfuls?.filter((each) => !atFault.some(({ seat }) => seat === each.seat)) ?? [];
  const stated = atFault.filter(({ size }) => size).map(({ seat, size }) => ({ seat, size }));
  const asSent = (incident) => ({
    ...incident,
    seat: incident.seat === DEALER ? null : incident.seat,
    handful: null,
  });
  return {
    record: recordOf(table, { ...question.hand, handfuls: unlessEmpty([...others, ...stated]) }),
    incidents: withoutUnknowns(chosen({ question, table }).map(asSent)),
    ...findingsToSend(question, table),
  };
}

/** The first question that must be answered before the service is asked, as a result; or null. */
export function stillNeeded({ question, table }) {
  const needed = (field, neededAt = field) => ({ needed: t(`needed.${field}`), neededAt });
  for (const [index, incident] of question.incidents.entries()) {
    const isMissing = (each) =>
      !isGiven(incident[each]) || (incident[each] === DEALER && table.dealer_out === null);
    const field = incidentOf(table, incident.kind)?.needs.find(isMissing);
    if (field) return needed(field, `${field}-${index}`);
  }
  const field = required({ question, table }).find((each) => !isGiven(question.hand[each]));
  if (field) return needed(field);
  const lacksHandful = handfulsAtFault({ question, table }).some(({ size }) => !size);
  return lacksHandful && countToSend(question.count) ? needed("handfuls", "handful-size") : null;
}
