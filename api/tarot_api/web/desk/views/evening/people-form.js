// Who is there, who deals and who sits out, the evening's rules, and the earlier evenings.

import { button, h } from "../../parts/dom.js";
import { checkbox, fold, seatChoices, select } from "../../parts/fields.js";
import { houseRules } from "../../parts/house-rules.js";
import { namesFields } from "../../parts/table-fields.js";
import * as evenings from "../../state/evening.js";
import { withEvening, withNewHand, withOtherEvening, withSeated } from "../../state/state.js";
import { toggled } from "../../state/values.js";
import { t } from "../../words.js";

const FEWEST_PEOPLE = 3;
const MOST_PEOPLE = 12;

export function peopleFold(desk, evening) {
  const { state, errors, change, typeIn } = desk;
  const { names, rows } = evening;
  const update = (changed) => change(withEvening(state, changed));
  const rename = (typed) => typeIn(withEvening(state, { ...evening, names: typed }));
  const everybody = evenings.everybodyOf(evening);
  const sitsOut = (name, somebody) =>
    checkbox({
      id: `sits-out-${somebody}`,
      label: name,
      value: evening.sitting_out.includes(somebody),
      set: () => update({ ...evening, sitting_out: toggled(evening.sitting_out, somebody) }),
    });
  const canShrink = !rows.length && names.length > FEWEST_PEOPLE;
  return fold(
    { id: "people", title: t("evening.people"), holds: [String(names.length)], open: state.evening === null },
    namesFields({ count: names.length, names, set: rename, errors, pointer: "/names" }),
    h(
      "div.row",
      names.length < MOST_PEOPLE &&
        button("add-person", t("evening.add_person"), () => update(evenings.withNewcomer(evening))),
      canShrink &&
        button("remove-person", t("evening.remove_person"), () =>
          update(evenings.withoutLastPerson(evening)),
        ),
    ),
    select({
      id: "dealer",
      label: t("evening.dealer"),
      value: evening.dealer,
      choices: seatChoices(everybody),
      set: (dealer) => update(evenings.withDealer(evening, dealer)),
    }),
    names.length > FEWEST_PEOPLE &&
      h(
        "fieldset.field",
        h("legend", t("evening.sitting_out")),
        h("div.grid.pairs", everybody.map(sitsOut)),
        h("p.hint", t("evening.sitting_out.hint")),
      ),
  );
}

export function nextHand({ state, change, show, pick }, evening) {
  const everybody = evenings.everybodyOf(evening);
  const people = evenings.peopleOf(evening);
  if (!evenings.makeATable(people)) return h("p.hint", t("evening.no_table"));
  const out = evening.sitting_out.map((each) => everybody[each]);
  const scoreHand = () => {
    const seated = withSeated(withEvening(state, evening), people);
    // A hand that was begun at this table is kept; one from another table is not these players'.
    const isAnotherTable = state.evening !== null && state.table.people === null;
    show("score", isAnotherTable ? withNewHand(seated, "score") : seated);
  };
  const pass = () => change(withEvening(state, evenings.withDeal(evening, { passed: true })));
  const enter = (kind) => pick({ name: "figures", kind, index: null, typed: [] });
  return h(
    "div.next-hand",
    h(
      "p",
      { id: "next-deal" },
      t("evening.deals", { name: everybody[evening.dealer] }),
      out.length > 0 && ` ${t("evening.sit_out", { count: out.length, names: out.join(", ") })}`,
    ),
    button("score-hand", t("evening.score_hand"), scoreHand, { class: "primary broad" }),
    h(
      "div.row",
      button("all-passed", t("evening.passed"), pass, { class: "once" }),
      button("add-figures", t("evening.claimed_scores"), () => enter("claimed_scores")),
      button("add-penalty", t("evening.adjustment"), () => enter("adjustment")),
    ),
  );
}

export function rulesFold({ state, errors, typeIn }, evening) {
  const set = (rules) => typeIn(withEvening(state, { ...evening, rules }));
  return houseRules({ rules: evening.rules, set, errors, pointer: "/rules" });
}

export function shelfFold({ state, change }) {
  const { shelf } = state;
  const shelved = (evening, index) => {
    const rows = t("evening.rows", { count: evening.rows.length });
    const remove = () => change({ ...state, shelf: shelf.toSpliced(index, 1) });
    return h(
      "div.shelved",
      h("p", `${rows} · ${evenings.everybodyOf(evening).join(", ")}`),
      button(`reopen-${index}`, t("evening.reopen"), () => change(withOtherEvening(state, evening)), {
        class: "once",
      }),
      button(`forget-${index}`, t("remove"), remove, { class: "once" }),
    );
  };
  return (
    shelf.length > 0 &&
    fold({ id: "shelf", title: t("evening.shelf"), holds: [String(shelf.length)] }, shelf.map(shelved))
  );
}
