// The fields for a hand's sides, contract and declarations. They take a form:
// {hand, edit(changes), table, names, errors, within (the pointer of the hand in the request)}.

import { h } from "../../common/dom.js";
import { checkbox, errorList, seatChoices, select } from "../../common/fields.js";
import { ALONE, handfulOf, newTaker } from "../state/hand.js";
import { hasMiseres } from "../state/table.js";
import { unlessEmpty } from "../state/values.js";
import { t } from "../words.js";
import { contractChoices } from "./house-rules.js";

const MISERES = ["trumps", "courts"];

export function handField({ hand, edit, errors, within }, name) {
  return {
    id: name,
    label: t(name),
    value: hand[name],
    set: (value) => edit({ [name]: value }),
    errors: errors.take(`${within}/${name}`),
  };
}

export function takerField(form) {
  const set = (taker) => form.edit(newTaker(form.hand, taker));
  return { ...handField(form, "taker"), choices: seatChoices(form.names), set };
}

export function partnerField(form) {
  const others = seatChoices(form.names).filter(([seat]) => seat !== form.hand.taker);
  return { ...handField(form, "partner"), choices: [...others, [ALONE, t("partner.alone")]] };
}

export function contractField(form) {
  return { ...handField(form, "contract"), choices: contractChoices(form.table.rules, form.hand.contract) };
}

export function handfulChoices(noSize) {
  return [[null, noSize], ...["simple", "double", "triple"].map((size) => [size, t(`handful.${size}`)])];
}

/** The changes to the hand when a seat's handful changes. With neither a size nor a card, he showed none. */
export function newHandful(hand, seat, changes) {
  const before = handfulOf(hand, seat);
  const others = (hand.handfuls ?? []).filter((handful) => handful !== before);
  const handful = { ...before, seat, ...changes };
  return { handfuls: unlessEmpty(handful.size || handful.cards ? [...others, handful] : others) };
}

export function handfulSizeField({ hand, names, edit }, seat) {
  const handful = handfulOf(hand, seat);
  return select({
    id: `handful-size-${seat}`,
    label: t("handful.of", { name: names[seat] }),
    value: handful?.size,
    choices: handfulChoices(t(handful?.cards ? "unknown" : "handful.none")),
    set: (size) => edit(newHandful(hand, seat, { size })),
  });
}

export function misereFields({ hand, table, names, edit, errors, within }) {
  if (!hasMiseres(table)) return null;
  const declared = hand.miseres ?? [];
  const box = (seat, kind) => {
    const others = declared.filter((each) => each.seat !== seat || each.kind !== kind);
    return checkbox({
      id: `misere-${seat}-${kind}`,
      label: t(`misere.${kind}`, { name: names[seat] }),
      value: others.length < declared.length,
      set: (isDeclared) => edit({ miseres: isDeclared ? [...others, { seat, kind }] : others }),
    });
  };
  const boxes = names.map((_, seat) => MISERES.map((kind) => box(seat, kind)));
  return [h("div.grid.wide", boxes), errorList("miseres", errors.take(`${within}/miseres`))];
}

/** What the fold of declarations holds. */
export function declarationsHeld({ hand, table }) {
  return [
    hand.handfuls?.length > 0 && t("score.handful"),
    hand.slam_announced && t("score.slam"),
    hand.miseres?.length > 0 && hasMiseres(table) && t("score.miseres"),
  ];
}
