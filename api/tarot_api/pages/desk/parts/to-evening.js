// The button that writes a hand or a ruling on the evening's sheet, or what must be settled first.

import { button, h, reveal } from "../../common/dom.js";
import { obstacleTo } from "../state/entries.js";
import { namesListed, personCalled, turnOf } from "../state/people.js";
import { withEveningsRules, withPeople } from "../state/seating.js";
import { eveningOf, hasBegun } from "../state/state.js";
import { same } from "../state/values.js";
import { listed, t } from "../words.js";

/** `written()` gives the state with the row in it. */
export function toEvening(desk, { id = "to-evening", label = t("evening.add"), written }) {
  const { state, table, busy, showWritten } = desk;
  const obstacle = obstacleTo(state, table);
  if (obstacle) return (obstacle === "people" ? strangers : otherRules)(desk);
  const write = button(id, label, () => showWritten(written()), { class: "primary broad", disabled: busy });
  return [otherPlayersNote(desk), write];
}

/** A hand stays with its people, even once the evening has moved on to others. */
export function otherPlayersNote({ state, table, question }) {
  const evening = eveningOf(state);
  const { players } = turnOf(evening);
  const isForOthers = table.people.every(Boolean) && !same(table.people.toSorted(), players.toSorted());
  if (!hasBegun(state) || question.row || !isForOthers) return null;
  const facts = { names: namesListed(evening, table.people), next: namesListed(evening, players) };
  return h("p.warning", t("evening.other_players", facts));
}

function strangers({ state, view, table, names, change }) {
  const evening = eveningOf(state);
  const { players } = turnOf(evening);
  const unknown = names.filter((_, seat) => !table.people[seat]);
  // Somebody whose name is known is never offered another's seat.
  const mayBeThere = (name, seat) => !name || [null, players[seat]].includes(personCalled(evening, name));
  const canTakeOver =
    players.length === table.players && !table.people.some(Boolean) && table.names.every(mayBeThere);
  const takeOver = () => change(withPeople(state, view.name, players));
  const sayWho = () => reveal(document.getElementById(`person-${table.people.indexOf(null)}`));
  return h(
    "div.field",
    h("p.hint", t("evening.strangers", { count: unknown.length, names: listed(unknown) })),
    canTakeOver &&
      button("seat-evening", t("evening.seat", { names: namesListed(evening, players) }), takeOver),
    button("say-who-played", t("evening.say_who"), sayWho),
  );
}

function otherRules({ state, view, change }) {
  return h(
    "div.field",
    h("p.hint", t("evening.other_rules")),
    button("evening-rules", t("evening.take_rules"), () => change(withEveningsRules(state, view.name))),
  );
}
