// From a hand at the table to a row of the evening, and from a row back to a form.

import { byPerson, eveningAt, retold, withDeal, withRow, withWarnings } from "./evening.js";
import { partnerAsShown } from "./hand.js";
import { withNextDealer } from "./people.js";
import { tableOf, withNewHand } from "./seating.js";
import { eveningOf, hasBegun, withEvening } from "./state.js";
import { BLANK_TABLE, rulesInForce } from "./table.js";
import { idsOf, same, withId } from "./values.js";

/** What keeps the hand at this table off the evening's sheet: its "people", its "rules", or null. */
export function obstacleTo(state, table) {
  if (!hasBegun(state)) return null;
  if (!table.people.every(Boolean)) return "people";
  return same(rulesInForce(table.rules), rulesInForce(eveningOf(state).rules)) ? null : "rules";
}

/** Gives {evening, players}. A first hand begins the evening with its own people, rules and warnings. */
function eveningFor(state, table) {
  if (hasBegun(state)) return { evening: eveningOf(state), players: table.people };
  const isTheCompany = same(table.people, idsOf(state.company.people));
  let evening = { ...(isTheCompany ? state.company : eveningAt(table)), rules: table.rules };
  const players = idsOf(evening.people);
  for (const [seat, id] of players.entries()) evening = withWarnings(evening, id, table.warnings[seat]);
  return { evening, players };
}

function handRow(players, summary, claimed) {
  return {
    players,
    summary: retold(summary, (seat) => players[seat]),
    claimed_scores: claimed && byPerson(players, claimed),
  };
}

/** The hand becomes a new row, or replaces the row that it corrects. */
export function withScoredHand(state, view, { summary, claimed }) {
  const { evening, players } = eveningFor(state, tableOf(state, view));
  const row = handRow(players, summary, claimed);
  const corrected = withId(evening.rows, state[view].row);
  const written = corrected ? withRow(evening, { ...corrected, ...row }) : withDeal(evening, row);
  return withEvening(withNewHand(state, view), written);
}

/** The warnings that a ruling gives, without the earlier ones in its request. */
export function newWarnings({ answer: { ruling }, request }) {
  return ruling.warnings.map((count, seat) => count - (request.earlier_warnings?.[seat] ?? 0));
}

/**
 * A ruling gives up to two rows: the hand if it stands or was passed, then the penalties and the warnings.
 */
export function withRuling(state, view, audit, note) {
  const { ruling, faults } = audit.answer;
  let { evening, players } = eveningFor(state, tableOf(state, view));
  if (ruling.score) evening = withDeal(evening, handRow(players, ruling.score.summary));
  if (ruling.redeal === "next_dealer") {
    evening = faults.length ? withNextDealer(evening) : withDeal(evening, { players, passed: true });
  }
  const warned = newWarnings(audit);
  if ([...ruling.penalties, ...warned].some(Boolean)) {
    const losses = ruling.penalties.map((penalty) => -penalty);
    evening = withRow(evening, {
      adjustment: byPerson(players, losses),
      warned: byPerson(players, warned),
      note,
    });
  }
  return withEvening(withNewHand(state, view), evening);
}

/** Puts a row's hand in the form for corrections, at the table that played it. */
export function withRowToCorrect(state, row) {
  const { cards: _, points = "", ...summary } = retold(row.summary, (each) => row.players.indexOf(each));
  return withNewHand(state, "correction", {
    ...summary,
    partner: partnerAsShown(summary) ?? null,
    points: String(points),
    claimed: row.claimed_scores ? row.players.map((each) => String(row.claimed_scores[each] ?? 0)) : [],
    row: row.id,
    table: {
      ...BLANK_TABLE,
      players: row.players.length,
      people: row.players,
      rules: eveningOf(state).rules,
    },
  });
}
