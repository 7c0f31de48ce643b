// The service reads a text or a whole record, which is then laid out as table, hand and grid.

import { post } from "../../../common/api.js";
import { gridOf } from "../../state/grid.js";
import { recordOf, takenApart } from "../../state/hand.js";
import { tableOf, withQuestion, withStatedTable } from "../../state/seating.js";
import { withoutUnknowns } from "../../state/values.js";
import { findingsIn } from "./request.js";
import { textOf } from "./text-form.js";

/** Gives {state, refusal?}. A hand that is refused stays a text, for the user to mend. */
export async function read(state) {
  const { text, record, doubts } = state.audit;
  if (record) return laidOut(state, record, doubts);
  const parsed = await post("/v1/records/parse", { text });
  if (!parsed.answer) return { state, refusal: parsed };
  return laidOut(state, parsed.answer.record, [...parsed.answer.warnings, ...findingsIn(text).doubts]);
}

async function laidOut(state, given, doubts) {
  const { table, hand, tricks } = takenApart(given);
  const seated = withStatedTable(state, "audit", table);
  // These are sent even where the table does not play them, to be refused and not dropped.
  const { partner, miseres } = given;
  const record = {
    ...recordOf(tableOf(seated, "audit"), hand, tricks),
    ...withoutUnknowns({ partner, miseres }),
  };
  const { answer, ...refusal } = await post("/v1/games/audit", { record });
  if (!answer) {
    const text = state.audit.text || (await textOf(record));
    return { state: withQuestion(state, "audit", { text, record: null }), refusal };
  }
  const grid = gridOf(answer.tricks, tricks);
  const table_unread = state.audit.text ? state.audit.table : null;
  return { state: withQuestion(seated, "audit", { record: null, hand, grid, doubts, table_unread }) };
}
