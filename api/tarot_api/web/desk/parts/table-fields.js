// The fields of the table, which every view shares.

import { placeName } from "../state/table.js";
import { range, withItem } from "../state/values.js";
import { t } from "../words.js";
import { h } from "./dom.js";
import { errorList, fold, input, numberChoices, radios, select } from "./fields.js";
import { houseRules } from "./house-rules.js";

export function playersField({ table, setTable }) {
  return radios({
    id: "players",
    label: t("players"),
    value: table.players,
    choices: numberChoices([3, 4, 5]),
    set: (players) => setTable({ players }),
  });
}

/** `pointer` is where the names are in the request, for their errors. */
export function namesFields({ count, names, set, errors, pointer }) {
  const field = (seat) =>
    input({
      id: `name-${seat}`,
      label: placeName(count, seat),
      value: names[seat] ?? "",
      maxlength: 40,
      set: (name) => set(withItem(names, seat, name, "")),
      errors: errors.take(`${pointer}/${seat}`),
    });
  return [
    h("p.hint", t("names.hint")),
    h("div.grid", range(count).map(field)),
    errorList("names", errors.take(pointer)),
  ];
}

/** The names and the house rules. `within` is the pointer of the object that holds them in the request. */
export function tableFolds(desk, within) {
  const { table, typeTable, errors } = desk;
  const { players: count, names } = table;
  const set = (typed) => typeTable({ names: typed });
  const given = names.filter((name) => name.trim()).join(", ");
  return [
    fold(
      { id: "names", title: t("names"), holds: [given] },
      namesFields({ count, names, set, errors, pointer: `${within}/names` }),
    ),
    rulesFold(desk, within),
  ];
}

export function rulesFold({ table, typeTable, errors }, within) {
  const set = (rules) => typeTable({ rules });
  return houseRules({ rules: table.rules, set, errors, pointer: `${within}/rules` });
}

export function warningsFold({ table, names, setTable }) {
  const { warnings } = table;
  const field = (name, seat) => {
    const count = warnings[seat] ?? 0;
    return select({
      id: `warnings-${seat}`,
      label: name,
      value: count,
      choices: numberChoices(range(count + 3)),
      set: (chosen) => setTable({ warnings: withItem(warnings, seat, chosen, 0) }),
    });
  };
  const warned = names.filter((_, seat) => warnings[seat] > 0).join(", ");
  return fold({ id: "warnings", title: t("warnings"), holds: [warned] }, h("div.grid", names.map(field)));
}
