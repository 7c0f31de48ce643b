// The whole state: the table, a question for each view, the evening (null until it begins), and the shelf
// of earlier evenings. These are the changes that reach across its parts.

import { eveningAt, makeATable, peopleOf, tableOf } from "./evening.js";
import { QUESTIONS } from "./questions.js";
import { BLANK_TABLE, namesOf } from "./table.js";
import { same } from "./values.js";

const BLANK_QUESTIONS = Object.fromEntries(
  Object.entries(QUESTIONS).map(([view, { blank }]) => [view, blank]),
);

export const BLANK_STATE = { table: BLANK_TABLE, ...BLANK_QUESTIONS, evening: null, shelf: [] };

export const withQuestion = (state, view, changes) => ({ ...state, [view]: { ...state[view], ...changes } });

/** Nothing of the view's last hand is kept. */
export const withNewHand = (state, view, given = {}) => ({
  ...state,
  [view]: { ...QUESTIONS[view].blank, ...given },
});

/** Every question follows a change of table. A text that was read no longer tells it, and is let go. */
function atTable(state, table) {
  let moved = { ...state, table };
  if (table.players !== state.table.players) {
    for (const [view, { among }] of Object.entries(QUESTIONS)) {
      moved = withQuestion(moved, view, among(table.players, state[view]));
    }
  }
  const told = ({ players, names, rules }) => [players, names, rules];
  const isTextStale = state.audit.hand !== null && !same(told(table), told(state.table));
  return isTextStale ? withQuestion(moved, "audit", { text: "" }) : moved;
}

/** The user changes the table. At the evening's table, its names and rules are the evening's too. */
export function withTable(state, changes) {
  const table = { ...state.table, ...changes };
  const { players, people } = table;
  if (players !== state.table.players) {
    const names = table.names.slice(0, players);
    return atTable(state, { ...table, names, warnings: table.warnings.slice(0, players), people: null });
  }
  if (!people) return atTable(state, table);
  const names = [...state.evening.names];
  for (const [seat, name] of table.names.entries()) {
    if (name !== state.table.names[seat]) names[people[seat]] = name;
  }
  return { ...atTable(state, table), evening: { ...state.evening, names, rules: table.rules } };
}

/** A link or a record brings a table. Unless it is the one in use, the evening is no concern of it. */
export function withVisitingTable(state, stated) {
  const table = { ...state.table, ...stated };
  const isSameCompany = same(namesOf(table), namesOf(state.table));
  if (isSameCompany && same(table.rules, state.table.rules)) {
    return atTable(state, { ...table, names: state.table.names });
  }
  const warnings = stated.warnings ?? (isSameCompany ? table.warnings : []);
  return atTable(state, { ...table, names: table.names.slice(0, table.players), warnings, people: null });
}

/** Until it begins, the evening is that of whoever is at the table. */
export const eveningOf = (state) => state.evening ?? eveningAt(state.table);

/** Whether a hand at this table can go on the evening's sheet. */
export const isEveningsTable = (state) => state.evening === null || state.table.people !== null;

/** Seats these people of the evening. If they take other people's seats, those people's hands are cleared. */
export function withSeated(state, people) {
  if (!makeATable(people)) return { ...state, table: { ...state.table, people: null } };
  const areOthers = state.table.people !== null && !same(people, state.table.people);
  const cleared = areOthers ? { ...state, ...BLANK_QUESTIONS } : state;
  return atTable(cleared, tableOf(state.evening, people));
}

/** The evening changes: a correction in progress ends, and its table is set for the next hand. */
export function withEvening(state, evening) {
  const ended = state.score.row === null ? state : withNewHand(state, "score");
  const changed = { ...ended, evening };
  return isEveningsTable(state) ? withSeated(changed, peopleOf(evening)) : changed;
}

/** Another evening takes the place of this one, which goes on the shelf if it has a row. */
export function withOtherEvening(state, evening) {
  const kept = [state.evening, ...state.shelf].filter((each) => each?.rows.length && !same(each, evening));
  const cleared = { ...state, ...BLANK_QUESTIONS, evening, shelf: kept };
  return withSeated(cleared, peopleOf(evening));
}
