// An evening as the API's sheet, whose seats are places in the order of the people; and back.

import { byPerson, retold } from "./evening.js";
import { everybodyOf, personCalled } from "./people.js";
import { rulesToSend } from "./table.js";
import { idsOf, newId, range, withId, withoutUnknowns } from "./values.js";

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

/** The evening of a sheet. `idOf(what)` gives the identities. */
export function eveningOfSheet(sheet, idOf = newId) {
  const {
    seats,
    names = range(seats).map(() => ""),
    rules = {},
    rows,
    claimed_totals,
  } = withoutUnknowns(sheet);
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
  return withoutUnknowns({
    id: idOf(["evening"]),
    people,
    rules,
    turn: { dealer: everybody[0] },
    rows: rows.map(rowOf),
    claimed_totals: figures(claimed_totals),
  });
}

/**
 * A sheet does not say who went home. So nobody is seated who missed its last deal, or who has left the evening
 * that was in hand, until he is said to be back.
 */
export function eveningOfFile(sheet, file, inHand) {
  const evening = eveningOfSheet(sheet);
  const players = evening.rows.findLast((row) => row.players)?.players ?? idsOf(evening.people);
  const hadLeft = (name) => !inHand.file && withId(inHand.people, personCalled(inHand, name))?.has_left;
  const isAway = ({ id, name }) => !players.includes(id) || hadLeft(name);
  const people = evening.people.map((person) => (isAway(person) ? { ...person, has_left: true } : person));
  return { ...evening, people, file };
}
