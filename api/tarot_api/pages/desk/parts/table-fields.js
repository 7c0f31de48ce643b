// The fields of a question's table.

import { h } from "../../common/dom.js";
import { errorList, fold, input, numberChoices, radios, select } from "../../common/fields.js";
import { everybodyOf } from "../state/people.js";
import * as seating from "../state/seating.js";
import { eveningOf, hasBegun } from "../state/state.js";
import { placeName } from "../state/table.js";
import { idsOf, range } from "../state/values.js";
import { t } from "../words.js";
import { houseRules } from "./house-rules.js";

const NEWCOMER = "newcomer";

export function playersField({ state, view, table, change }) {
  return radios({
    id: "players",
    label: t("players"),
    value: table.players,
    choices: numberChoices([3, 4, 5]),
    set: (players) => change(seating.withPlayers(state, view.name, players)),
  });
}

/** Who played, the names and the house rules. `within` is the pointer of what holds them in the request. */
export function tableFolds(desk, within) {
  return [hasBegun(desk.state) && whoPlayedFold(desk), namesFold(desk, within), rulesFold(desk, within)];
}

function whoPlayedFold({ state, view, table, names, change }) {
  const evening = eveningOf(state);
  const everybody = everybodyOf(evening);
  const people = idsOf(evening.people).map((id, place) => [id, everybody[place]]);
  const seatHim = (seat, id) =>
    id === NEWCOMER
      ? seating.withNewcomerAt(state, view.name, seat)
      : seating.withPersonAt(state, view.name, seat, id);
  const field = (id, seat) =>
    select({
      id: `person-${seat}`,
      label: t("who_played.seat", { name: names[seat] }),
      value: id,
      choices: [...(id ? [] : [[null, t("unknown")]]), ...people, [NEWCOMER, t("who_played.newcomer")]],
      set: (chosen) => change(seatHim(seat, chosen)),
    });
  return fold(
    { id: "who-played", title: t("who_played") },
    h("p.hint", t("who_played.hint")),
    h("div.grid.pairs", table.people.map(field)),
  );
}

/** Those of an evening that has begun are renamed there, since that changes every row. */
function namesFold({ state, view, table, errors, typeIn }, within) {
  const canBeNamed = (id) => !id || !hasBegun(state);
  if (!table.people.some(canBeNamed)) return null;
  const field = (name, seat) =>
    canBeNamed(table.people[seat]) &&
    input({
      id: `name-${seat}`,
      label: placeName(table.players, seat),
      value: name,
      maxlength: 40,
      set: (typed) => typeIn(seating.withNameAt(state, view.name, seat, typed)),
      errors: errors.take(`${within}/names/${seat}`),
    });
  const given = table.names.filter((name) => name.trim()).join(", ");
  return fold(
    { id: "names", title: t("names"), holds: [given] },
    h("p.hint", t("names.hint")),
    h("div.grid", table.names.map(field)),
    errorList("names", errors.take(`${within}/names`)),
  );
}

export function rulesFold({ state, view, table, typeIn, errors }, within) {
  const set = (rules) => typeIn(seating.withRules(state, view.name, rules));
  return houseRules({ rules: table.rules, set, errors, pointer: `${within}/rules` });
}

export function warningsFold({ state, view, table, names, change }) {
  const field = ({ length: count }, seat) =>
    select({
      id: `warnings-${seat}`,
      label: names[seat],
      value: count,
      choices: numberChoices(range(count + 3)),
      set: (chosen) => change(seating.withWarningsAt(state, view.name, seat, chosen)),
    });
  const warned = names.filter((_, seat) => table.warnings[seat].length > 0).join(", ");
  return fold(
    { id: "warnings", title: t("warnings"), holds: [warned] },
    h("p.hint", t("warnings.hint")),
    h("div.grid", table.warnings.map(field)),
  );
}
