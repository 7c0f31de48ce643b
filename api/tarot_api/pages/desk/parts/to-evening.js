// The button that writes a hand or a ruling on the evening's sheet, or what must be settled first.

import { button, h, reveal } from "../../common/dom.js";
import { leaversAt, obstacleTo } from "../state/entries.js";
import { barredNext, rowNumberOf } from "../state/evening.js";
import { namesListed, personCalled, turnOf } from "../state/people.js";
import { withEveningsRules, withPeople, withRulesForTheEvening, withTable } from "../state/seating.js";
import { eveningOf, hasBegun } from "../state/state.js";
import { same } from "../state/values.js";
import { listed, t } from "../words.js";

const OBSTACLES = { strangers, leavers, rules: otherRules };

/** `written()` gives the state with the row in it. */
export function toEvening(desk, { id = "to-evening", label = t("evening.add"), written }) {
  const { state, view, question, busy, showWritten } = desk;
  const obstacle = obstacleTo(state, view.name);
  if (obstacle) return h("div.field", OBSTACLES[obstacle](desk));
  const number = rowNumberOf(eveningOf(state), question.id);
  const write = () => showWritten(written());
  return [
    !number && otherPlayersNote(desk),
    button(id, number ? t("evening.save_row", { number }) : label, write, {
      class: "primary broad",
      disabled: busy,
    }),
  ];
}

/** What the evening's sheet has to say of the hand in a form. */
export function sheetNotes(desk) {
  const { state, view, table, question } = desk;
  const evening = eveningOf(state);
  const number = rowNumberOf(evening, question.id);
  if (number) return h("p.warning", t("evening.correcting", { number }));
  if (view.name === "correction") return h("p.warning", t("correction.row_gone"));
  return otherPlayersNote(desk) ?? (table.people.some(Boolean) && barredNote(evening));
}

export function barredNote(evening) {
  const barred = barredNext(evening);
  const facts = { count: barred.length, names: namesListed(evening, barred) };
  return barred.length > 0 && h("p.warning", { id: "barred" }, t("evening.barred", facts));
}

/** A hand stays with its people, even once the evening has moved on to others. */
function otherPlayersNote({ state, table }) {
  const evening = eveningOf(state);
  const { players } = turnOf(evening);
  const isForOthers = table.people.every(Boolean) && !same(table.people.toSorted(), players.toSorted());
  if (!hasBegun(state) || !isForOthers) return null;
  const facts = { names: namesListed(evening, table.people), next: namesListed(evening, players) };
  return h("p.warning", t("evening.other_players", facts));
}

const sayWhoButton = (seat) =>
  button("say-who-played", t("evening.say_who"), () => reveal(document.getElementById(`person-${seat}`)));

function strangers({ state, view, table, names, change }) {
  const evening = eveningOf(state);
  const { players } = turnOf(evening);
  const unknown = names.filter((_, seat) => !table.people[seat]);
  // Somebody whose name is known is never offered another's seat.
  const mayBeThere = (name, seat) => !name || [null, players[seat]].includes(personCalled(evening, name));
  const canTakeOver =
    players.length === table.players && !table.people.some(Boolean) && table.names.every(mayBeThere);
  const takeOver = () => change(withPeople(state, view.name, players));
  return [
    h("p.hint", t("evening.strangers", { count: unknown.length, names: listed(unknown) })),
    canTakeOver &&
      button("seat-evening", t("evening.seat", { names: namesListed(evening, players) }), takeOver),
    sayWhoButton(table.people.indexOf(null)),
  ];
}

function leavers({ state, view, table, change }) {
  const gone = leaversAt(state, view.name);
  const facts = { count: gone.length, names: namesListed(eveningOf(state), gone) };
  const vouch = () => change(withTable(state, view.name, { vouched_for: table.people }));
  return [
    h("p.warning", t("evening.leavers", facts)),
    sayWhoButton(table.people.indexOf(gone[0])),
    button("played-before-leaving", t("evening.played_before"), vouch),
  ];
}

function otherRules({ state, view, change }) {
  const { length: count } = eveningOf(state).rows;
  const adopt = () => change(withRulesForTheEvening(state, view.name));
  return [
    h("p.hint", t("evening.other_rules")),
    button("evening-rules", t("evening.take_rules"), () => change(withEveningsRules(state, view.name))),
    button("rules-for-evening", t(count ? "evening.rescore" : "evening.give_rules", { count }), adopt),
  ];
}
