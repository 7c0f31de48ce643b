// The people of an evening, in playing order, and whose turn it is to deal or to sit out.
// A person is {id, name, has_left?}. Everything else refers to him by his id, never by his place.

import { listed } from "../words.js";
import * as is from "./shapes.js";
import { namesOf } from "./table.js";
import { idsOf, including, newId, toggled, withId, withoutId } from "./values.js";

const MOST_PLAYERS = 5;

export const newPerson = (name = "") => ({ id: newId(), name });
export const makeATable = (people) => is.players(people.length);
export const presentAt = ({ people }) => idsOf(people.filter((person) => !person.has_left));

/** Everybody's name, in order. Whoever has none is called after his place. */
export const everybodyOf = ({ people }) =>
  namesOf({ players: people.length, names: people.map(({ name }) => name) });

export const nameOf = (evening, id) => everybodyOf(evening)[idsOf(evening.people).indexOf(id)];
export const namesListed = (evening, ids) => listed(ids.map((id) => nameOf(evening, id)));

/** The id of the one person who has this name, whatever its case and accents; or null. */
export function personCalled(evening, name) {
  const isHis = (each) => each.localeCompare(name.trim(), "en", { sensitivity: "base" }) === 0;
  const names = everybodyOf(evening);
  const namesakes = names.includes(name) ? [name] : names.filter(isHis);
  return namesakes.length === 1 ? evening.people[names.indexOf(namesakes[0])].id : null;
}

/** The next deal, as {dealer, sitting_out, players}. If its dealer has left, the next person deals. */
export function turnOf(evening) {
  const { dealer, sitting_out } = evening.turn;
  const present = presentAt(evening);
  const everybody = idsOf(evening.people);
  const fromTheDealer = everybody.slice(Math.max(0, everybody.indexOf(dealer)));
  return {
    dealer: [...fromTheDealer, ...everybody].find((id) => present.includes(id)),
    sitting_out: present.filter((id) => sitting_out.includes(id)),
    players: present.filter((id) => !sitting_out.includes(id)),
  };
}

function withTurn(evening, changes) {
  const { dealer, sitting_out } = { ...turnOf(evening), ...changes };
  return { ...evening, turn: { dealer, sitting_out } };
}

/** The dealer and those who sit out move on together, by this many places. */
function rotated(evening, places) {
  const present = presentAt(evening);
  const moved = (id) => present.at((present.indexOf(id) + places) % present.length);
  const { dealer, sitting_out } = turnOf(evening);
  return withTurn(evening, { dealer: moved(dealer), sitting_out: sitting_out.map(moved) });
}

export const withNextDealer = (evening) => rotated(evening, 1);

export function withDealer(evening, dealer) {
  const present = presentAt(evening);
  if (!present.includes(dealer)) return evening;
  return rotated(evening, present.indexOf(dealer) - present.indexOf(turnOf(evening).dealer));
}

export function withSittingOutToggled(evening, id) {
  return withTurn(evening, { sitting_out: toggled(turnOf(evening).sitting_out, id) });
}

export function withName(evening, id, name) {
  return { ...evening, people: including(evening.people, { ...withId(evening.people, id), name }) };
}

/** Whoever has no name takes that of his place, and so keeps it when the places change. */
export function withEveryName(evening) {
  const names = everybodyOf(evening);
  return { ...evening, people: evening.people.map((person, place) => ({ ...person, name: names[place] })) };
}

const withNamesFixed = (evening) => (evening.rows.length ? withEveryName(evening) : evening);

/**
 * A newcomer, or somebody who comes back. He waits for his turn if the table is full or others are waiting.
 */
export function withArrival(evening, { id, name }) {
  const { players, sitting_out } = turnOf(evening);
  const waits = players.length >= MOST_PLAYERS || sitting_out.length > 0;
  const fixed = withNamesFixed(withTurn(evening, {}));
  const arrived = { ...fixed, people: including(fixed.people, { id, name }) };
  return withTurn(arrived, { sitting_out: waits ? [...sitting_out, id] : sitting_out });
}

/** He keeps his column and his total. If he was to play, somebody who was to sit out plays in his place. */
export function withDeparture(evening, id) {
  const { dealer, players, sitting_out } = turnOf(evening);
  const substitute = players.includes(id) && (sitting_out.find((each) => each !== dealer) ?? sitting_out[0]);
  const people = including(evening.people, { ...withId(evening.people, id), has_left: true });
  return withTurn({ ...evening, people }, { sitting_out: sitting_out.filter((each) => each !== substitute) });
}

/** For somebody whom no row names. */
export function withoutPerson(evening, id) {
  const left = withNamesFixed(withDeparture(evening, id));
  return { ...left, people: withoutId(left.people, id) };
}

/** He changes places with the person before him. */
export function withPersonMovedUp(evening, id) {
  const { people } = withNamesFixed(evening);
  const place = idsOf(people).indexOf(id);
  return { ...evening, people: people.toSpliced(place - 1, 2, people[place], people[place - 1]) };
}
