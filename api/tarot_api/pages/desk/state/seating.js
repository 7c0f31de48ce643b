// The table of each question. A blank question has none of its own, and is seated for the next deal. From its
// first change it keeps its table, so that the hand stays with its people wherever the evening's seats move.
//
// A table is {players, names, rules, warnings, people, has_own_rules}. `people` has the id of whoever is in
// each seat, or null for somebody who is not of the evening. Their names and warnings are the evening's, and
// so are the rules, unless they came with a link or a record.

import { warningsOf, withWarnings } from "./evening.js";
import * as people from "./people.js";
import { QUESTIONS } from "./questions.js";
import { eveningOf, hasBegun, withCompany, withEvening } from "./state.js";
import { BLANK_TABLE, namesOf } from "./table.js";
import { idsOf, range, same, withId, withItem } from "./values.js";

function nextTable(evening) {
  const { players } = people.turnOf(evening);
  const table = { ...BLANK_TABLE, rules: evening.rules, people: [], has_own_rules: false };
  return people.makeATable(players) ? { ...table, players: players.length, people: players } : table;
}

/** The table with the evening's names and rules as they are now. It keeps them if its people go. */
function upToDate(table, evening) {
  const seats = range(table.players);
  const seated = seats.map((seat) => withId(evening.people, table.people[seat]));
  // A seat's own name would change with the rotation, so a nameless player keeps that of the sheet.
  const isEverybodyInPlace = same(table.people, idsOf(evening.people));
  const nameAt = (seat) => {
    if (!seated[seat]) return table.names[seat] ?? "";
    return isEverybodyInPlace ? seated[seat].name : people.nameOf(evening, seated[seat].id);
  };
  const followsTheRules = !table.has_own_rules && seated.some(Boolean);
  return { ...table, names: seats.map(nameAt), rules: followsTheRules ? evening.rules : table.rules };
}

function keptTable(state, view) {
  const evening = eveningOf(state);
  return upToDate(state[view].table ?? nextTable(evening), evening);
}

/** The table of a view's question. A link may know of more warnings than the evening does, never of fewer. */
export function tableOf(state, view) {
  const evening = eveningOf(state);
  const table = keptTable(state, view);
  const seated = range(table.players).map((seat) => withId(evening.people, table.people[seat])?.id ?? null);
  const warnings = seated.map((id, seat) => Math.max(table.warnings[seat] ?? 0, warningsOf(evening, id)));
  return { ...table, people: seated, warnings };
}

/** Whether a hand that is being entered is for people of the evening. */
export function hasADraft(state) {
  return ["score", "audit", "incident"].some(
    (view) => state[view].table && tableOf(state, view).people.some(Boolean),
  );
}

export function withQuestion(state, view, changes) {
  return { ...state, [view]: { ...state[view], table: keptTable(state, view), ...changes } };
}

/** Nothing of the view's last hand is kept, not even its table. */
export function withNewHand(state, view, given = null) {
  const blank = { ...state, [view]: QUESTIONS[view].blank };
  return given ? withQuestion(blank, view, given) : blank;
}

/**
 * The table that a link, a record or an example states, for this question alone. Its players are the
 * evening's only if all of them, or all but one, have names of the evening.
 */
export function withStatedTable(state, view, stated) {
  const table = keptTable(state, view);
  const players = stated.players ?? table.players;
  const names = (stated.names ?? (players === table.players ? table.names : [])).slice(0, players);
  const isSameCompany = same(namesOf({ players, names }), namesOf(table));
  const company = isSameCompany
    ? table
    : { players, names, warnings: [], people: peopleCalled(names, players, eveningOf(state)) };
  const rules = stated.rules && { rules: stated.rules, has_own_rules: true };
  const warnings = stated.warnings ?? company.warnings;
  return withQuestion(state, view, { table: { ...table, ...company, ...rules, warnings } });
}

function peopleCalled(names, players, evening) {
  const found = names.map((name) => people.personCalled(evening, name));
  const known = found.filter(Boolean);
  return new Set(known).size === known.length && known.length >= players - 1 ? found : [];
}

/** A text that was read no longer tells the table, and is let go. */
function withTable(state, view, changes) {
  const stale = state[view].text && state[view].hand ? { text: "", table_unread: null } : {};
  return withQuestion(state, view, { ...stale, table: { ...keptTable(state, view), ...changes } });
}

/** A blank question goes on following the evening's table. */
const withTableIfKept = (state, view, changes) =>
  state[view].table ? withTable(state, view, changes) : state;

/** Before the evening begins, the number of players is the company's. Then it is that of one hand only. */
export function withPlayers(state, view, players) {
  const table = keptTable(state, view);
  const kept = (bySeat) => bySeat.slice(0, players);
  const changes = { players, names: kept(table.names), warnings: kept(table.warnings) };
  const fitted = { ...state, [view]: { ...state[view], ...QUESTIONS[view].among(players, state[view]) } };
  const isTheCompany = !hasBegun(state) && same(table.people, idsOf(state.company.people));
  if (!isTheCompany) return withTable(fitted, view, { ...changes, people: kept(table.people) });
  const everybody = range(players).map((seat) => state.company.people[seat] ?? people.newPerson());
  const resized = withCompany(fitted, { ...state.company, people: everybody });
  return withTableIfKept(resized, view, { ...changes, people: idsOf(everybody) });
}

export function withNameAt(state, view, seat, name) {
  const table = tableOf(state, view);
  const id = table.people[seat];
  if (!id) return withTable(state, view, { names: withItem(table.names, seat, name, "") });
  return withTableIfKept(withCompany(state, people.withName(eveningOf(state), id, name)), view, {});
}

export function withRules(state, view, rules) {
  const table = tableOf(state, view);
  if (table.has_own_rules || !table.people.some(Boolean)) return withTable(state, view, { rules });
  return withTableIfKept(withCompany(state, { ...eveningOf(state), rules }), view, {});
}

export function withEveningsRules(state, view) {
  return withTable(state, view, { rules: eveningOf(state).rules, has_own_rules: false });
}

/** The warnings of somebody of the evening are written on its sheet. */
export function withWarningsAt(state, view, seat, count) {
  const id = tableOf(state, view).people[seat];
  const warnings = withItem(keptTable(state, view).warnings, seat, id ? 0 : count, 0);
  const seated = withTable(state, view, { warnings });
  return id ? withEvening(seated, withWarnings(eveningOf(state), id, count)) : seated;
}

/** These people play the hand, seat by seat. Nobody takes over the warnings that a link gave to another. */
export function withPeople(state, view, seated) {
  const before = keptTable(state, view);
  const isReplaced = (seat) => before.people[seat] && before.people[seat] !== seated[seat];
  const warnings = before.warnings.map((count, seat) => (isReplaced(seat) ? 0 : count));
  return withTable(state, view, { people: seated, warnings });
}

/** He takes over that seat. If he had another, he changes places with whoever was in this one. */
export function withPersonAt(state, view, seat, id) {
  const seated = tableOf(state, view).people;
  const swapped = seated.map((each) => (each === id ? seated[seat] : each));
  return withPeople(state, view, swapped.with(seat, id));
}

/** Whoever is in that seat joins the evening. */
export function withNewcomerAt(state, view, seat) {
  const newcomer = people.newPerson(tableOf(state, view).names[seat]);
  const joined = withEvening(state, people.withArrival(eveningOf(state), newcomer));
  return withPersonAt(joined, view, seat, newcomer.id);
}
