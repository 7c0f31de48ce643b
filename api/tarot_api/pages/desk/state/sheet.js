// An evening as the API's sheet, whose seats are places in the order of the people; and back.

import { byPerson, retold } from "./evening.js";
import { everybodyOf } from "./people.js";
import { rulesToSend } from "./table.js";
import { idsOf, isGiven, newId, range, withoutUnknowns } from "./values.js";

/** The request for sheets/score. */
export function sheetOf(evening) {
  const everybody = idsOf(evening.people);
  const bySeat = (figures, blank) => figures && everybody.map((id) => figures[id] ?? blank);
  const seatsOut = (players) => range(everybody.length).filter((seat) => !players.includes(everybody[seat]));
  const apiRow = (row) => ({
    summary: row.summary && retold(row.summary, (id) => everybody.indexOf(id)),
    record: row.record,
    passed: row.passed,
    sitting_out: row.players && seatsOut(row.players),
    adjustment: bySeat(row.adjustment, 0),
    claimed_scores: bySeat(row.claimed_scores, 0),
    subtotals: bySeat(row.subtotals, null),
  });
  return {
    names: everybodyOf(evening),
    rules: rulesToSend(evening.rules),
    rows: evening.rows.map(apiRow),
    claimed_totals: bySeat(evening.claimed_totals, 0),
  };
}

/**
 * The evening of a sheet, which may also say who deals and who sits out next. `idOf(what)` gives the
 * identities.
 */
export function eveningOfSheet(sheet, idOf = newId) {
  const { seats, names = range(seats).map(() => ""), rules, rows, ...rest } = withoutUnknowns(sheet);
  const people = names.map((name, seat) => ({ id: idOf(["person", seat]), name }));
  const everybody = idsOf(people);
  const personAt = (seat) => everybody[seat];
  const figures = (bySeat) => bySeat && byPerson(everybody, bySeat);
  const rowOf = ({ sitting_out = [], ...row }, index) => ({
    id: idOf(["row", index]),
    ...row,
    players: row.adjustment ? null : everybody.filter((_, seat) => !sitting_out.includes(seat)),
    summary: row.summary && retold(row.summary, personAt),
    dealer: personAt(row.dealer),
    adjustment: figures(row.adjustment),
    claimed_scores: figures(row.claimed_scores),
    warned: figures(row.warned),
    subtotals: row.subtotals && Object.fromEntries(everybody.map((id, seat) => [id, row.subtotals[seat]])),
  });
  const sittingOut = rest.sitting_out ?? rows.findLast((row) => !isGiven(row.adjustment))?.sitting_out ?? [];
  return withoutUnknowns({
    id: idOf(["evening"]),
    people,
    rules,
    turn: { dealer: personAt(rest.dealer ?? 0), sitting_out: sittingOut.map(personAt) },
    rows: rows.map(rowOf),
    claimed_totals: figures(rest.claimed_totals),
  });
}
