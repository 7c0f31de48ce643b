// What must be answered before the service can be asked about an incident.

import { countToSend } from "../../state/count.js";
import { handfulOf } from "../../state/hand.js";
import { hasPartner, incidentOf } from "../../state/table.js";
import { isGiven } from "../../state/values.js";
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

/** The seats whose handful an incident is about. */
export function handfulsAtFault({ question, table }) {
  const isAboutAHandful = ({ kind, seat }) => isGiven(seat) && incidentOf(table, kind).group === "handful";
  return [
    ...new Set(
      chosen({ question, table })
        .filter(isAboutAHandful)
        .map(({ seat }) => seat),
    ),
  ];
}

/** The first question that must be answered before the service is asked, as a result; or null. */
export function stillNeeded({ question, table }) {
  const needed = (field, neededAt = field) => ({ needed: t(`needed.${field}`), neededAt });
  for (const [index, incident] of question.incidents.entries()) {
    const field = incidentOf(table, incident.kind)?.needs.find((each) => !isGiven(incident[each]));
    if (field) return needed(field, `${field}-${index}`);
  }
  const field = required({ question, table }).find((each) => !isGiven(question.hand[each]));
  if (field) return needed(field);
  const lacksHandful = handfulsAtFault({ question, table }).some((seat) => !handfulOf(question.hand, seat));
  return lacksHandful && countToSend(question.count) ? needed("handfuls", "handful-size") : null;
}
