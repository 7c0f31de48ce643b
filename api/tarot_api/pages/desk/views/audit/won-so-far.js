// One side's pile before a trick, which a search asks for where earlier tricks are missing. `name` is the
// question's field for it, and `reply` is the search's.

import { button, h, reveal } from "../../../common/dom.js";
import { input } from "../../../common/fields.js";
import { countNamed, pileFields } from "../../parts/count-fields.js";
import { isCountBegun } from "../../state/count.js";
import { t } from "../../words.js";

/** The id of the field that a refusal is about, or null. */
export function refusedField(name, reply) {
  const pointer = reply?.errors[0]?.pointer;
  if (pointer === "/won_so_far/tricks") return `${name}-tricks`;
  return pointer?.startsWith("/won_so_far") ? `${name}-points` : null;
}

/** They are shown where missing tricks leave the search without figures, or leave a slam in doubt. */
export function wonSoFarFields(desk, name, reply) {
  const { question, type } = desk;
  const [id, tricks] = [`${name}-tricks`, question[`${name}_tricks`]];
  const refused = refusedField(name, reply);
  const lacksScore = reply?.answer?.worst_found?.score === null;
  if (!lacksScore && !refused && !isCountBegun(question[name])) return null;
  // The field must not vanish while its figure is being replaced.
  const isInUse = tricks !== "" || document.activeElement?.id === id;
  return [
    h("h4", t("won_so_far")),
    h("p.hint", t("won_so_far.hint")),
    pileFields(countNamed(name, desk)),
    (refused === id || isInUse) &&
      input({
        id,
        label: t("won_so_far.tricks"),
        value: tricks,
        inputmode: "numeric",
        set: (typed) => type({ [`${name}_tricks`]: typed }),
        errors: refused === id ? reply.errors : [],
      }),
  ];
}

export function giveWonButton(id) {
  const label = t(id.endsWith("-tricks") ? "won_so_far.give_tricks" : "won_so_far.give");
  return button("give-won", label, () => reveal(document.getElementById(id)));
}
