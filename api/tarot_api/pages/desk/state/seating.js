// The table of each question. A blank question has none of its own, and is seated for the next deal. From its
// first change it keeps its table, so that the hand stays with its people wherever the evening's seats move.
//
// Besides what table.js describes, it has `people`: the id of whoever is in each seat, or null for somebody who
// is not of the evening; and `dealer_id`, for a dealer who sits out. Their names are the evening's. So are the
// rules, unless the table `has_own_rules`, and each seat's warnings, unless it has a list of its own.
// A table `is_received` with a link or a record, and may be `vouched_for` people who have since left.
// Nothing that is done to a table changes an evening that has begun.

import { warningsOf } from "./evening.js";
import * as people from "./people.js";
import { QUESTIONS } from "./questions.js";
import { eveningOf, hasBegun, withEvening } from "./state.js";
import { BLANK_TABLE, namesOf } from "./table.js";
import { idsOf, newId, range, same, withId, withItem } from "./values.js";

const NO_DEALER_OUT = { dealer_out: null, dealer_id: null };

function nextTable(evening) {
  const { dealer, players } = people.turnOf(evening);
  const table = { ...BLANK_TABLE, rules: evening.rules, people: [], has_own_rules: false };
  if (!people.makeATable(players)) return table;
  return { ...table, players: players.length, people: players, dealer_id: dealer };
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
  return {
    ...table,
    names: seats.map(nameAt),
    rules: followsTheRules ? evening.rules : table.rules,
    dealer_out: people.nameOf(evening, table.dealer_id) ?? table.dealer_out,
    ...(table.people.includes(table.dealer_id) && NO_DEALER_OUT),
  };
}

function keptTable(state, view) {
  const evening = eveningOf(state);
  return upToDate(state[view].table ?? nextTable(evening), evening);
}

export function tableOf(state, view) {
  const evening = eveningOf(state);
  const table = keptTable(state, view);
  const known = (id) => withId(evening.people, id)?.id ?? null;
  const seated = range(table.players).map((seat) => known(table.people[seat]));
  const warnings = seated.map((id, seat) => table.warnings[seat] ?? warningsOf(evening, id, state[view].id));
  return { ...table, people: seated, dealer_id: known(table.dealer_id), warnings };
}

/** Whether a hand that is being entered is for people of the evening. */
export function hasADraft(state) {
  return ["score", "audit", "incident"].some(
    (view) => state[view].table && tableOf(state, view).people.some(Boolean),
  );
}

export function withQuestion(state, view, changes) {
  return { ...state, [view]: { id: newId(), ...state[view], table: keptTable(state, view), ...changes } };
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
  const [table, evening] = [keptTable(state, view), eveningOf(state)];
  const players = stated.players ?? table.players;
  const names = (stated.names ?? (players === table.players ? table.names : [])).slice(0, players);
  const isSameCompany = same(namesOf({ players, names }), namesOf(table));
  const company = isSameCompany
    ? table
    : { players, names, warnings: [], people: peopleCalled(names, players, evening), ...NO_DEALER_OUT };
  const rules = stated.rules && { rules: stated.rules, has_own_rules: true, is_received: true };
  const { dealer_out } = stated;
  const dealer = dealer_out !== undefined && {
    dealer_out,
    dealer_id: dealer_out && people.personCalled(evening, dealer_out),
  };
  return withQuestion(state, view, { table: { ...table, ...company, ...rules, ...dealer } });
}

function peopleCalled(names, players, evening) {
  const found = names.map((name) => people.personCalled(evening, name));
  const known = found.filter(Boolean);
  return new Set(known).size === known.length && known.length >= players - 1 ? found : [];
}

export function withTable(state, view, changes) {
  // A text that was read no longer tells the table, and is let go.
  const stale = state[view].text && state[view].hand ? { text: "", table_unread: null } : {};
  return withQuestion(state, view, { ...stale, table: { ...keptTable(state, view), ...changes } });
}

/** Until the evening begins, a table of the company's people speaks for the company. */
const isTheCompanys = (state, table) => !hasBegun(state) && same(table.people, idsOf(state.company.people));

/** A blank question goes on following the company's table. */
function withCompany(state, view, company, changes = {}) {
  const changed = { ...state, company };
  return state[view].table ? withTable(changed, view, changes) : changed;
}

export function withPlayers(state, view, players) {
  const table = keptTable(state, view);
  const kept = (bySeat) => bySeat.slice(0, players);
  const changes = { players, names: kept(table.names), warnings: kept(table.warnings) };
  const fitted = { ...state, [view]: { ...state[view], ...QUESTIONS[view].among(players, state[view]) } };
  if (!isTheCompanys(state, table))
    return withTable(fitted, view, { ...changes, people: kept(table.people) });
  const everybody = range(players).map((seat) => state.company.people[seat] ?? people.newPerson());
  const company = { ...state.company, people: everybody };
  return withCompany(fitted, view, company, { ...changes, people: idsOf(everybody) });
}

/** For a stranger, or for anybody before the evening begins. */
export function withNameAt(state, view, seat, name) {
  const table = tableOf(state, view);
  const id = table.people[seat];
  if (id) return withCompany(state, view, people.withName(state.company, id, name));
  return withTable(state, view, { names: withItem(table.names, seat, name, "") });
}

export function withRules(state, view, rules) {
  const table = keptTable(state, view);
  if (isTheCompanys(state, table) && !table.has_own_rules)
    return withCompany(state, view, { ...state.company, rules });
  return withTable(state, view, { rules, has_own_rules: true });
}

export function withEveningsRules(state, view) {
  return withTable(state, view, { rules: eveningOf(state).rules, has_own_rules: false, is_received: false });
}

/** The user has confirmed that the whole evening plays by this hand's rules. */
export function withRulesForTheEvening(state, view) {
  const evening = { ...eveningOf(state), rules: tableOf(state, view).rules };
  return withEveningsRules(
    hasBegun(state) ? withEvening(state, evening) : { ...state, company: evening },
    view,
  );
}

/** In this hand only. The earliest of the sheet's warnings stay, and one that is added is of no known kind. */
export function withWarningsAt(state, view, seat, count) {
  const known = tableOf(state, view).warnings[seat];
  const codes = range(count).map((index) => known[index] ?? null);
  return withTable(state, view, { warnings: withItem(keptTable(state, view).warnings, seat, codes) });
}

/** These people play the hand, seat by seat. Nobody takes over the warnings that a link gave to another. */
export function withPeople(state, view, seated) {
  const before = keptTable(state, view);
  const isReplaced = (seat) => before.people[seat] && before.people[seat] !== seated[seat];
  const warnings = before.warnings.map((codes, seat) => (isReplaced(seat) ? null : codes));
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
