// Reading the tournament's document: who is where, and what has been entered.

import { language } from "../../common/words.js";
import { memo } from "./screen.js";

/** The document counts its seats from South. The federation's sheet reads North, South, East, West. */
const SHEET_ORDER = [2, 0, 1, 3, 4];

export const upTo = (last, first = 1) => Array.from({ length: last - first + 1 }, (_, step) => first + step);
const highest = (numbers) => numbers.reduce((most, number) => Math.max(most, number), 0);

export const isDuplicate = (tournament) => tournament.format !== "free";
export const isSeated = (tournament) => tournament.schedule?.length > 0;
export const lastRoundSeated = ({ schedule }) => highest((schedule ?? []).map(({ round }) => round));
export const roundsOf = (tournament) => upTo(tournament.rounds ?? lastRoundSeated(tournament));
export const sessionOf = (tournament) => 1 + (tournament.earlier_tables?.length ?? 0);
export const seatsUpTo = (count) => SHEET_ORDER.filter((seat) => seat < count);

/** Where a result belongs, as a key: "2/5", or in duplicate "2/5/13". */
export const slotOf = ({ round, table, board }) => [round, table, board].filter(Boolean).join("/");

/** The last round of which anything is typed, or 0. */
export function lastRoundBegun({ tournament, figures }) {
  const entered = (tournament.results ?? []).map(({ round }) => round);
  const halfTyped = Object.keys(figures).map((slot) => Number.parseInt(slot, 10));
  return highest([...entered, ...halfTyped]);
}

/** By entrant. Two who share a name are told apart by their numbers, as in the service's sentences. */
export function namesOf({ entrants }) {
  const bearers = new Map();
  for (const { name } of entrants) bearers.set(name, 1 + (bearers.get(name) ?? 0));
  return entrants.map(({ name }, number) => (bearers.get(name) > 1 ? `${name} (${number})` : name));
}

/** The entrants' numbers, in the order of their names. */
export function alphabetical(names) {
  const { compare } = new Intl.Collator(language(), { numeric: true });
  return [...names.keys()].sort((one, other) => compare(names[one], names[other]));
}

/** The schedule in order, without those who have left. Each sitting gains its `names`, and `isRelay`. */
export function sittingsOf(tournament) {
  const names = namesOf(tournament);
  const sittings = (tournament.schedule ?? []).map((sitting) => {
    const hasLeft = (entrant) => (tournament.entrants[entrant]?.left_after ?? Infinity) < sitting.round;
    const seats = sitting.seats.map((entrant) => (hasLeft(entrant) ? null : entrant));
    const isRelay = isDuplicate(tournament) && seats.includes(null);
    return { ...sitting, seats, isRelay, names: seats.map((entrant) => names[entrant] ?? null) };
  });
  return sittings.sort((one, other) => one.round - other.round || one.table - other.table);
}

/** Each table that awaits a result, and in duplicate each of its boards: a sitting, with `board` and `slot`. */
export function playsOf(tournament) {
  const atTable = (sitting) =>
    (sitting.boards ?? [null]).map((board) => ({ ...sitting, board, slot: slotOf({ ...sitting, board }) }));
  const isPlaying = ({ isRelay, names }) => !isRelay && names.some(Boolean);
  const { schedule, entrants } = tournament;
  return memo("plays", [schedule, entrants], () => sittingsOf(tournament).filter(isPlaying).flatMap(atTable));
}

export const boardsOf = (plays) => [...new Set(plays.map(({ board }) => board))].sort((a, b) => a - b);

export const resultsBySlot = (tournament) =>
  new Map((tournament?.results ?? []).map((result) => [slotOf(result), result]));

/** By entrant, his places in order: each a sitting, with the `held` seats. A quadrette has two a round. */
export function routesOf(tournament) {
  const routes = tournament.entrants.map(() => []);
  for (const sitting of sittingsOf(tournament)) {
    for (const entrant of new Set(sitting.seats)) {
      const held = seatsUpTo(sitting.seats.length).filter((seat) => sitting.seats[seat] === entrant);
      routes[entrant]?.push({ ...sitting, held });
    }
  }
  return routes;
}
