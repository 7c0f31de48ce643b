// The choice of an incident, and its own fields.

import { button, h } from "../../../common/dom.js";
import { checkbox, errorList, radios, seatChoices, yesOrNo } from "../../../common/fields.js";
import { cardsField } from "../../parts/cards-field.js";
import { needsOf, takersAnswers } from "../../parts/needs.js";
import { oneCardDialog } from "../../parts/picker.js";
import { playersField } from "../../parts/table-fields.js";
import { DEALER } from "../../state/questions.js";
import { withNewHand } from "../../state/seating.js";
import { incidentOf, incidentsAt } from "../../state/table.js";
import { isGiven, toggled, unlessEmpty, withItem } from "../../state/values.js";
import { t } from "../../words.js";
import { chosen } from "./questions.js";

const FIELDS = ["seat", "due_seat", "card", "wrong_hands", "taker_accepts"];

export function setIncident({ question, set }, index, changes, more = {}) {
  set({
    ...more,
    incidents: withItem(question.incidents, index, { ...question.incidents[index], ...changes }),
  });
}

/** The taker's answer is to his last choice, which may now be another, so he is asked again. */
export const setIncidents = ({ set }, incidents) => set({ incidents, taker_accepts: null });

export function cardDialog(desk, { index }) {
  const set = (card) => setIncident(desk, index, { card });
  return oneCardDialog({
    title: t("needed.card"),
    card: desk.question.incidents[index].card,
    set,
    close: desk.close,
  });
}

export function kinds({ table }, choose) {
  const incidents = incidentsAt(table);
  const groups = new Set(incidents.map((incident) => incident.group_name));
  const choice = ({ kind, name, description }) => {
    const onclick = () => {
      choose(kind);
      document.querySelector(".incident:last-of-type").scrollIntoView({ block: "center" });
    };
    return button(`kind-${kind}`, name, onclick, { title: description });
  };
  return [...groups].map((group) => {
    const choices = incidents.filter((incident) => incident.group_name === group).map(choice);
    return h("div.field", { role: "group", "aria-label": group }, h("h4", group), h("div.kinds", choices));
  });
}

export function incidentFields(desk, incident, index) {
  const { state, question, table, result, change } = desk;
  const described = incidentOf(table, incident.kind);
  if (!described) return kinds(desk, (kind) => setIncident(desk, index, { kind }));
  const isOnlyOne = chosen(desk).length === 1;
  const remove = () => {
    if (isOnlyOne) change(withNewHand(state, "incident"));
    else setIncidents(desk, question.incidents.toSpliced(index, 1));
  };
  const isAsked = (field) =>
    described.needs.includes(field) ||
    needsOf(result).includes(`/incidents/${index}/${field}`) ||
    isGiven(incident[field]);
  const asksRepeat = isGiven(incident.repeat) || mayBeARepeat(desk, index);
  const fields = [...FIELDS.filter(isAsked), asksRepeat && "repeat"];
  return h(
    "section.incident",
    h(
      "header",
      h("div", h("h3", described.name), h("p.hint", described.description)),
      button(`remove-${index}`, t(isOnlyOne ? "cards.change" : "remove"), remove),
    ),
    index === 0 && playersField(desk),
    fields.map((name) => name && incidentField(desk, index, name)),
  );
}

/** Whether this incident draws a warning for somebody who had one before, in this deal or an earlier one. */
function mayBeARepeat({ table, result }, index) {
  if (!result?.answer) return false;
  const { faults, ruling } = result.answer;
  const warned = ruling.remedies.filter((remedy) => remedy.warning).map((remedy) => faults[remedy.fault]);
  const own = warned.find(({ pointer }) => pointer === `/incidents/${index}`);
  if (!own) return false;
  return table.warnings[own.seat]?.length > 0 || warned.find(({ seat }) => seat === own.seat) !== own;
}

function incidentField(desk, index, name) {
  const { question, table, names, errors, pick } = desk;
  const incident = question.incidents[index];
  const value = incident[name];
  const field = {
    id: `${name}-${index}`,
    label: t(`needed.${name}`),
    value,
    set: (answer) => setIncident(desk, index, { [name]: answer }),
    errors: errors.take(`/incidents/${index}/${name}`),
  };
  if (name === "card") return cardsField({ ...field, value: value && [value], open: () => pick({ index }) });
  if (name === "wrong_hands") return wrongHandsField(field, names);
  if (name === "taker_accepts") return radios({ ...field, value: value ?? null, choices: takersAnswers() });
  if (name === "repeat") {
    const choices = [...yesOrNo(), [null, t("unknown")]];
    return radios({ ...field, value: value ?? null, choices, hint: t("needed.repeat.hint") });
  }
  if (name === "due_seat") {
    return radios({ ...field, choices: seatChoices(names).filter(([seat]) => seat !== incident.seat) });
  }
  const setOffender = (seat) => {
    const due_seat = incident.due_seat === seat ? null : incident.due_seat; // he cannot have had the lead
    setIncident(desk, index, { seat, due_seat, repeat: null, taker_accepts: null }, { taker_accepts: null });
  };
  const hasADealerOut = table.dealer_out !== null;
  const dealer =
    hasADealerOut && incidentOf(table, incident.kind).may_be_the_dealers ? [[DEALER, table.dealer_out]] : [];
  const hint = hasADealerOut && !dealer.length && t("needed.seat.hint");
  return radios({ ...field, hint, choices: [...seatChoices(names), ...dealer], set: setOffender });
}

function wrongHandsField({ id, label, value, set, errors }, names) {
  const seats = value ?? [];
  const box = (name, seat) =>
    checkbox({
      id: `${id}-${seat}`,
      label: name,
      value: seats.includes(seat),
      set: () => set(unlessEmpty(toggled(seats, seat))),
    });
  return h(
    "fieldset.field",
    { id },
    h("legend", label),
    h("div.grid.pairs", names.map(box)),
    h("p.hint", t("needed.wrong_hands.hint")),
    errorList(id, errors),
  );
}
