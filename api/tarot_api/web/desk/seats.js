// The players' names, and the figures that the table wrote down for them.

import { h } from "./dom.js";
import { errorList, input, numberOf, withSeat } from "./fields.js";
import { t } from "./words.js";

export const seatsOf = (players) => Array.from({ length: players }, (_, seat) => seat);
const compass = (players, seat) => t(`compass.${players}`).split(",")[seat];

/** A seat left blank is named after its place. With no names at all, seats are numbered as the service does. */
export function namesOf(players, names) {
  return seatsOf(players).map((seat) =>
    names ? names[seat]?.trim() || compass(players, seat) : t("seat.number", { seat }),
  );
}

export const seatChoices = (names) => names.map((name, seat) => [seat, name]);

export function namesFields(players, names, set, errorsOf = () => []) {
  const field = (seat) =>
    input({
      id: `name-${seat}`,
      label: compass(players, seat),
      value: names?.[seat] ?? "",
      maxlength: 40,
      set: (name) => set(withSeat(names, seat, name, "")),
      errors: errorsOf(seat),
    });
  return [h("p.hint", t("names.hint")), h("div.grid", seatsOf(players).map(field))];
}

/** The row as it is sent, or undefined until every seat has a figure. */
export function claimedScores(players, typed) {
  const row = seatsOf(players).map((seat) => typed[seat]?.trim() ?? "");
  return row.every(Boolean) ? row.map(numberOf) : undefined;
}

export function claimedFields(names, typed, set, errors) {
  const field = (name, seat) =>
    input({
      id: `claimed-${seat}`,
      label: name,
      value: typed[seat] ?? "",
      set: (figure) => set(withSeat(typed, seat, figure, "")),
      errors: errors.take(`/claimed_scores/${seat}`),
    });
  return [
    h("p.hint", t("claimed.hint")),
    h("div.grid", names.map(field)),
    errorList("claimed", errors.take("/claimed_scores")),
  ];
}
