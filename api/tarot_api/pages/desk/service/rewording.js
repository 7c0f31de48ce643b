// The errors of a refused request, put in the desk's words.

import { t } from "../words.js";

// The service tells a programmer of types, field names and bytes. These are the cases that a form can cause, by
// the error's code and a field that it points into. The first that fits is used.
const REWORDED = [
  { code: "body_too_large", words: "error.too_large" },
  { code: "no_such_seat", words: "error.no_such_seat" },
  { code: "invalid_request", field: "points", words: "error.points" },
  { code: "invalid_request", field: "claimed_scores", words: "error.figure" },
  { code: "invalid_request", field: "rules", words: "error.rule" },
  { code: "invalid_request", field: "won_so_far", words: "error.tricks" },
  { code: "missing_field", field: "partner", words: "needed.partner" },
  { code: "missing_field", field: "won_so_far/tricks", words: "needed.won_so_far.tricks" },
  { code: "missing_field", field: "won_so_far", words: "needed.won_so_far" },
  { code: "contradiction", field: "won_so_far", words: "error.won_so_far" },
  { code: "wrong_length", field: "remaining", words: "error.remaining" },
  { code: "wrong_length", field: "sitting_out", words: "error.table_size" },
];

export function inOwnWords(error, code) {
  const pointsInto = (field) => !field || `${error.pointer}/`.includes(`/${field}/`);
  const known = REWORDED.find((each) => each.code === code && pointsInto(each.field));
  return known ? { ...error, detail: t(known.words) } : error;
}
