// A text may be a whole request for an audit. The service reads its record, and the rest goes into the form.

import { BLANK_COUNT, returnedAsTyped } from "../../state/count.js";
import { QUESTIONS } from "../../state/questions.js";
import * as is from "../../state/shapes.js";
import { parsed, withoutUnknowns } from "../../state/values.js";
import { t } from "../../words.js";

const AS_TYPED = {
  record: () => ({}),
  count: (count) => ({ count: { ...BLANK_COUNT, ...count, points: String(count.points ?? "") } }),
  returned: returnedAsTyped,
  claimed_scores: (figures) => ({ claimed: Object.values(figures).map(String) }),
  taker_accepts: (taker_accepts) => ({ taker_accepts }),
  play_went_on: (play_went_on) => ({ play_went_on }),
};

/** Gives {findings, doubts}. There is a doubt if the request says something that the form cannot hold. */
export function findingsIn(text) {
  const request = parsed(text);
  const parts = request?.record ? Object.entries(withoutUnknowns(request)) : [];
  const typed = parts.map(([name, value]) => Object.hasOwn(AS_TYPED, name) && AS_TYPED[name](value));
  const taken = typed.filter(is.fields(QUESTIONS.audit.shapes));
  const doubt = { code: "left_out", message: t("audit.request.left_out"), line: 0 };
  return { findings: Object.assign({}, ...taken), doubts: taken.length < typed.length ? [doubt] : [] };
}
