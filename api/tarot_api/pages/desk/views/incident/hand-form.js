// The fields of the hand in which an incident happened.

import { h } from "../../../common/dom.js";
import { checkbox, errorList, fold, radios, seatChoices } from "../../../common/fields.js";
import { countFields, countNamed, returnedFold } from "../../parts/count-fields.js";
import {
  contractField,
  declarationsHeld,
  handField,
  handfulChoices,
  handfulSizeField,
  misereFields,
  partnerField,
  takerField,
} from "../../parts/hand-fields.js";
import { needsOf } from "../../parts/needs.js";
import { isCountBegun, returnedToSend } from "../../state/count.js";
import { hasPartner } from "../../state/table.js";
import { isGiven, withoutUnknowns } from "../../state/values.js";
import { t } from "../../words.js";
import { setIncident } from "./incident-form.js";
import { handfulsAtFault, required } from "./questions.js";

/** These are the fields that the ruling needs. Whatever has been answered stays in sight. */
export function handFields(desk) {
  const { question, table, names, result, errors, set } = desk;
  const { hand } = question;
  const edit = (changes) => set({ hand: withoutUnknowns({ ...hand, ...changes }) });
  const handForm = { hand, edit, table, names, errors, within: "/record" };
  const needs = needsOf(result);
  const asks = (name) =>
    required(desk).includes(name) || needs.includes(`/record/${name}`) || isGiven(hand[name]);
  const asksCount = needs.includes("/count") || isCountBegun(question.count);
  const remedies = result?.answer?.ruling.remedies ?? [];
  const pointsGoBack = remedies.some((remedy) => remedy.points_go_back) || returnedToSend(question);
  const atFault = handfulsAtFault(desk);
  return [
    asks("taker") && radios(takerField(handForm)),
    asks("partner") && hasPartner(table) && radios(partnerField(handForm)),
    asks("contract") && radios(contractField(handForm)),
    asks("dealer") && radios({ ...handField(handForm, "dealer"), choices: seatChoices(names) }),
    (needs.includes("/record/handfuls") || asksCount || atFault.some(({ size }) => size)) &&
      atFault.length > 0 &&
      h(
        "div.field",
        { id: "handful-size" },
        atFault.map((handful) => handfulAtFaultField(desk, handful)),
      ),
    asksCount && [h("h4", t("count.once_played")), countFields(countNamed("count", desk))],
    (asksCount || declarationsHeld(handForm).some(Boolean)) && declarationsFold(handForm, atFault),
    pointsGoBack && returnedFold(desk),
  ];
}

function handfulAtFaultField(desk, { seat, size, index }) {
  return radios({
    id: `handful-at-fault-${seat}`,
    label: t("handful.at_fault", { name: desk.names[seat] }),
    value: size,
    choices: handfulChoices().slice(1),
    set: (handful) => setIncident(desk, index, { handful }),
  });
}

function declarationsFold(handForm, atFault) {
  const isAskedAbove = (seat) => atFault.some((handful) => handful.seat === seat);
  const sizes = handForm.names.map((_, seat) => !isAskedAbove(seat) && handfulSizeField(handForm, seat));
  return fold(
    { id: "declared", title: t("declarations"), holds: declarationsHeld(handForm) },
    h("div.grid.pairs", sizes),
    errorList("handfuls", handForm.errors.take("/record/handfuls")),
    checkbox(handField(handForm, "slam_announced")),
    misereFields(handForm),
  );
}
