// Who is there and in what order, who deals, and who sits out.

import { button, h } from "../../../common/dom.js";
import { checkbox, errorList, fold, input, numberChoices, radios, select } from "../../../common/fields.js";
import { isOnTheSheet } from "../../state/evening.js";
import * as people from "../../state/people.js";
import { hasADraft } from "../../state/seating.js";
import { hasBegun, withEvening } from "../../state/state.js";
import { placeName } from "../../state/table.js";
import { t } from "../../words.js";

const FEWEST_PEOPLE = 3;
const MOST_PEOPLE = 12;

const beforeMoving = (state, evening) => (hasADraft(state) ? people.withEveryName(evening) : evening);

export function peopleFold(desk, evening) {
  const { state, errors, change } = desk;
  const update = (changed) => change(withEvening(state, changed));
  const present = people.presentAt(evening);
  const { dealer, players, sitting_out } = people.turnOf(evening);
  const setTurn = (changes) => update(people.withTurn(evening, changes));
  const add = () => update(people.withArrival(beforeMoving(state, evening), people.newPerson()));
  return fold(
    { id: "people", title: t("evening.people"), holds: [String(present.length)], open: !hasBegun(state) },
    h("p.hint", t("names.hint")),
    evening.people.map((person, place) => personFields(desk, evening, person, place)),
    errorList("names", errors.take("/names")),
    present.length < MOST_PEOPLE && button("add-person", t("evening.add_person"), add),
    select({
      id: "dealer",
      label: t("evening.dealer"),
      value: dealer,
      choices: present.map((id) => [id, people.nameOf(evening, id)]),
      set: (id) => setTurn({ dealer: id }),
    }),
    present.length > FEWEST_PEOPLE &&
      radios({
        id: "seats",
        label: t("evening.seats"),
        value: players.length,
        choices: numberChoices([3, 4, 5].filter((count) => count <= present.length)),
        set: (seats) => setTurn({ seats }),
      }),
    sitting_out.length > 0 &&
      checkbox({
        id: "dealer-sits-out",
        label: t("evening.dealer_sits_out"),
        hint: t("evening.dealer_sits_out.hint"),
        value: !evening.turn.dealer_plays,
        set: (sitsOut) => setTurn({ dealer_plays: !sitsOut }),
      }),
  );
}

function personFields({ state, errors, change, typeIn }, evening, person, place) {
  const { id } = person;
  const name = people.nameOf(evening, id);
  const action = (kind, label, changed, disabled) =>
    button(`${kind}-${place}`, label, () => change(withEvening(state, changed())), {
      key: kind === "move-up" ? kind : "presence", // the button keeps the focus when its job changes
      class: "once",
      "aria-label": t(`person.${kind}.of`, { name }),
      disabled,
    });
  const [kind, changed] = comingOrGoing(beforeMoving(state, evening), person);
  const isNeeded = !person.has_left && people.presentAt(evening).length <= FEWEST_PEOPLE;
  // A row that holds a whole record knows its players only by their order.
  const isOrderFixed = evening.rows.some((row) => row.record);
  return h(
    "div.person",
    input({
      id: `name-${place}`,
      label: person.has_left ? t("person.has_left") : placeName(evening.people.length, place),
      value: person.name,
      maxlength: 40,
      set: (typed) => typeIn(withEvening(state, people.withName(evening, id, typed))),
      errors: errors.take(`/names/${place}`),
    }),
    action(
      "move-up",
      "↑",
      () => people.withPersonMovedUp(beforeMoving(state, evening), id),
      place === 0 || isOrderFixed,
    ),
    action(kind, t(`person.${kind}`), changed, isNeeded),
  );
}

/** Gives [kind, changed()]. Somebody who is on the sheet can leave, but not be removed. */
function comingOrGoing(evening, person) {
  if (!isOnTheSheet(evening, person.id)) return ["remove", () => people.withoutPerson(evening, person.id)];
  if (person.has_left) return ["come-back", () => people.withArrival(evening, person)];
  return ["leave", () => people.withDeparture(evening, person.id)];
}
