// The people of an evening, in playing order, and whose turn it is to deal or to sit out.
// A person is {id, name, has_left?}. Everything else refers to him by his id, never by his place.
//
// The turn is {dealer, seats?, dealer_plays?}. `seats` is how many play each deal: everybody, if it is not
// given. An evening that an earlier version kept may also name who is `sitting_out` its next deal.

import { listed } from "../words.js";
import * as is from "./shapes.js";
import { namesOf } from "./table.js";
import { idsOf, including, newId, range, withId, withoutId, withoutUnknowns } from "./values.js";

const USUAL_SEATS = 4;
const MOST_SEATS = 5;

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
  const present = presentAt(evening);
  const everybody = idsOf(evening.people);
  const fromTheDealer = everybody.slice(Math.max(0, everybody.indexOf(evening.turn.dealer)));
  const dealer = [...fromTheDealer, ...everybody].find((id) => present.includes(id));
  const resting = evening.turn.sitting_out ?? restingAround(present, dealer, evening.turn);
  return {
    dealer,
    sitting_out: present.filter((id) => resting.includes(id)),
    players: present.filter((id) => !resting.includes(id)),
  };
}

/** The dealer sits out, with others evenly spaced from him. Where he plays, those before him sit out. */
function restingAround(present, dealer, { seats = present.length, dealer_plays }) {
  const count = Math.max(0, present.length - seats);
  const placesAfter = (index) => (dealer_plays ? -1 - index : Math.floor((index * present.length) / count));
  return range(count).map((index) =>
    present.at((present.indexOf(dealer) + placesAfter(index)) % present.length),
  );
}

export function withTurn(evening, changes) {
  const turn = { ...evening.turn, dealer: turnOf(evening).dealer, sitting_out: null, ...changes };
  return { ...evening, turn: withoutUnknowns(turn) };
}

export function withNextDealer(evening) {
  const present = presentAt(evening);
  const next = (present.indexOf(turnOf(evening).dealer) + 1) % present.length;
  return withTurn(evening, { dealer: present[next] });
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

/** Once play has begun or the table is full, it keeps its size as people come and go. Three make room. */
function withSeatsFixed(evening) {
  const { length } = turnOf(evening).players;
  const isSettled = evening.rows.length > 0 || length >= MOST_SEATS;
  const seats = isSettled ? Math.min(Math.max(length, USUAL_SEATS), MOST_SEATS) : null;
  return withTurn(evening, { seats: evening.turn.seats ?? seats });
}

/** A newcomer, or somebody who comes back. */
export function withArrival(evening, { id, name }) {
  const fixed = withNamesFixed(withSeatsFixed(evening));
  return { ...fixed, people: including(fixed.people, { id, name }) };
}

/** He keeps his column and his total. */
export function withDeparture(evening, id) {
  const people = including(evening.people, { ...withId(evening.people, id), has_left: true });
  return withTurn({ ...withSeatsFixed(evening), people }, {});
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
