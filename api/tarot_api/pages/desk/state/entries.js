// From a hand at the table to a row of the evening, and from a row back to a form.

import * as evenings from "./evening.js";
import { partnerAsShown } from "./hand.js";
import { presentAt, withNextDealer } from "./people.js";
import { tableOf, withNewHand } from "./seating.js";
import { eveningOf, hasBegun, withEvening } from "./state.js";
import { BLANK_TABLE, rulesInForce } from "./table.js";
import { idsOf, same, unlessEmpty, withId } from "./values.js";

const { byPerson, retold, withDeal } = evenings;

/** Those at a hand's table who have left, and whom neither its row nor the user says to have played it. */
export function leaversAt(state, view) {
  const [evening, table] = [eveningOf(state), tableOf(state, view)];
  const played = withId(evening.rows, state[view].id)?.players ?? [];
  const mayPlay = [...presentAt(evening), ...played, ...(table.vouched_for ?? [])];
  return table.people.filter((id) => id && !mayPlay.includes(id));
}

/** What keeps a view's hand off the evening's sheet: its "strangers", its "leavers", its "rules", or null. */
export function obstacleTo(state, view) {
  const table = tableOf(state, view);
  if (hasBegun(state) && !table.people.every(Boolean)) return "strangers";
  if (leaversAt(state, view).length) return "leavers";
  return same(rulesInForce(table.rules), rulesInForce(eveningOf(state).rules)) ? null : "rules";
}

/** Gives {evening, players}. A first hand begins the evening with its own people. */
function eveningFor(state, table) {
  const evening = eveningOf(state);
  if (hasBegun(state) || same(table.people, idsOf(evening.people))) return { evening, players: table.people };
  const first = evenings.eveningAt({ ...table, rules: evening.rules });
  return { evening: first, players: idsOf(first.people) };
}

function handRow(id, players, summary, claimed) {
  return {
    id,
    players,
    summary: retold(summary, (seat) => players[seat]),
    claimed_scores: claimed && byPerson(players, claimed),
  };
}

/** The hand becomes a new row, or replaces the one that it has. */
export function withScoredHand(state, view, { summary, claimed }) {
  const { evening, players } = eveningFor(state, tableOf(state, view));
  const written = withDeal(evening, handRow(state[view].id, players, summary, claimed));
  return withEvening(withNewHand(state, view), written);
}

export function hasSanctions({ penalties, dealer_penalty, warned_for, barred }) {
  return [...penalties, dealer_penalty, warned_for.length, barred.length].some(Boolean);
}

/**
 * A ruling gives up to two rows: the hand if it stands or was passed, then the penalties, the warnings and the
 * bans. They replace those that the hand already has.
 */
export function withRuling(state, view, { ruling, faults }, note) {
  const [{ id }, table] = [state[view], tableOf(state, view)];
  let { evening, players } = eveningFor(state, table);
  const movesOn = ruling.redeal === "next_dealer";
  if (ruling.score) evening = withDeal(evening, handRow(id, players, ruling.score.summary));
  else if (movesOn && !faults.length) evening = withDeal(evening, { id, players, passed: true });
  else if (evenings.rowNumberOf(evening, id)) evening = evenings.withoutRow(evening, id);
  else if (movesOn) evening = withNextDealer(evening);
  const sanctions = { id: evenings.sanctionsId(id), ...sanctionsOf(ruling, players, table.dealer_id), note };
  evening = hasSanctions(ruling)
    ? evenings.withRow(evening, sanctions)
    : evenings.withoutRow(evening, sanctions.id);
  return withEvening(withNewHand(state, view), evening);
}

function sanctionsOf({ penalties, dealer_penalty, warned_for, barred }, players, dealer) {
  const losses = [...penalties, dealer_penalty].map((penalty) => -penalty);
  const codesAt = (seat) => warned_for.filter((fault) => fault.seat === seat).map(({ code }) => code);
  const warnings = players.map((_, seat) => unlessEmpty(codesAt(seat)));
  return {
    adjustment: byPerson([...players, dealer], losses),
    warned: byPerson(players, warnings),
    barred: unlessEmpty(barred.map((seat) => players[seat])),
  };
}

/** Puts a row's hand in the form for corrections, at the table that played it. */
export function withRowToCorrect(state, row) {
  const { cards: _, points = "", ...summary } = retold(row.summary, (each) => row.players.indexOf(each));
  return withNewHand(state, "correction", {
    ...summary,
    partner: partnerAsShown(summary) ?? null,
    points: String(points),
    claimed: row.claimed_scores ? row.players.map((each) => String(row.claimed_scores[each] ?? 0)) : [],
    id: row.id,
    table: {
      ...BLANK_TABLE,
      players: row.players.length,
      people: row.players,
      rules: eveningOf(state).rules,
    },
  });
}
