// The fields of the audited hand, other than its tricks.

import { button, h } from "../../../common/dom.js";
import { checkbox, errorList, fold, orUnknown, seatChoices, select } from "../../../common/fields.js";
import { cardsField } from "../../parts/cards-field.js";
import {
  contractField,
  declarationsHeld,
  handField,
  handfulSizeField,
  misereFields,
  newHandful,
  partnerField,
  takerField,
} from "../../parts/hand-fields.js";
import { oneCardDialog } from "../../parts/picker.js";
import { markOf } from "../../parts/trick-table.js";
import { inDeckOrder } from "../../service/reference.js";
import { cardsOfGrid } from "../../state/grid.js";
import { handfulOf } from "../../state/hand.js";
import { hasPartner } from "../../state/table.js";
import { toggled, unlessEmpty, withItem } from "../../state/values.js";
import { t } from "../../words.js";
import { handFormOf } from "./editing.js";

/** The piles whose cards cannot also have been played. */
const UNPLAYED = ["remaining", "revealed", "discard"];

const optionalSelect = (field) => select({ ...field, choices: orUnknown(field.choices) });

/** A list of cards in the hand, by its field and perhaps its seat: {cards, pointer, changes(cards)}. */
function pileOf(hand, { field, seat }) {
  if (seat === undefined) {
    return { cards: hand[field], pointer: `/record/${field}`, changes: (cards) => ({ [field]: cards }) };
  }
  if (field === "handfuls") {
    const handful = handfulOf(hand, seat);
    const pointer = `/record/handfuls/${hand.handfuls?.indexOf(handful)}/cards`;
    return { cards: handful?.cards, pointer, changes: (cards) => newHandful(hand, seat, { cards }) };
  }
  const changes = (cards) => ({ [field]: withItem(hand[field], seat, cards) });
  return { cards: hand[field]?.[seat], pointer: `/record/${field}/${seat}`, changes };
}

function pileField({ question, result, errors, pick }, pile, label) {
  const { cards, pointer } = pileOf(question.hand ?? {}, pile);
  const faults = result?.answer?.faults ?? [];
  return cardsField({
    id: pile.seat === undefined ? pile.field : `${pile.field}-${pile.seat}`,
    label,
    value: cards,
    markOf: (code, index) => markOf(code, `${pointer}/${index}`, faults),
    open: () => pick({ name: "pile", takesCards: true, ...pile }),
    errors: errors.take(pointer),
  });
}

export function pilesBySeat(desk, field) {
  const fields = desk.names.map((name, seat) => pileField(desk, { field, seat }, name));
  return [h("div.grid.wide", fields), errorList(field, desk.errors.take(`/record/${field}`))];
}

/** The names of those who have cards in a pile that goes by seat. */
export function holdersOf({ question, names }, field) {
  return names.filter((_, seat) => question.hand?.[field]?.[seat]?.length).join(", ");
}

export function pileDialog(desk, pile) {
  const { hand, edit, names } = handFormOf(desk);
  if (pile.field === "called") {
    return oneCardDialog({
      title: t("called"),
      card: hand.called,
      set: (called) => edit({ called }),
      close: desk.close,
    });
  }
  const { cards, changes } = pileOf(hand, pile);
  const chosen = cards ?? [];
  const elsewhere = [...cardsOfGrid(desk.question.grid), ...(hand.remaining ?? []).flat()];
  const tap = (code) => edit(changes(unlessEmpty(inDeckOrder(toggled(chosen, code))) ?? null));
  return {
    title: [names[pile.seat], t(pile.field)].filter(Boolean).join(" · "),
    hint: t("cards.count", { count: chosen.length }),
    deck: { shown: chosen, chosen, taken: UNPLAYED.includes(pile.field) ? elsewhere : [], tap },
  };
}

export function contractFields(desk) {
  const form = handFormOf(desk);
  const { called } = form.hand;
  const open = () => desk.pick({ name: "pile", field: "called" });
  return h(
    "div.grid.pairs",
    optionalSelect(takerField(form)),
    optionalSelect(contractField(form)),
    (hasPartner(desk.table) || called) &&
      cardsField({ ...handField(form, "called"), value: called && [called], open }),
    hasPartner(desk.table) && optionalSelect(partnerField(form)),
  );
}

export function revealedFold(desk) {
  return fold(
    { id: "revealed", title: t("revealed"), holds: [holdersOf(desk, "revealed")] },
    h("p.hint", t("revealed.hint")),
    pilesBySeat(desk, "revealed"),
  );
}

export function declarationsFold(desk) {
  const form = handFormOf(desk);
  const handful = (_, seat) => [
    handfulSizeField(form, seat),
    pileField(desk, { field: "handfuls", seat }, t("handful.cards")),
  ];
  return fold(
    { id: "declared", title: t("declarations"), holds: declarationsHeld(form) },
    checkbox(handField(form, "slam_announced")),
    h("div.handfuls", desk.names.map(handful)),
    errorList("handfuls", desk.errors.take("/record/handfuls")),
    misereFields(form),
  );
}

export function dealFold(desk) {
  const form = handFormOf(desk);
  const { hand, edit, names, errors } = form;
  const holds = [
    hand.dealer !== undefined && t("dealer"),
    ...["bids", "dog", "discard"].map((field) => hand[field] && t(field)),
    holdersOf(desk, "hands") && t("hands"),
  ];
  const bids = hand.bids?.map((bid) => t(`contract.${bid}`)).join(", ");
  return fold(
    { id: "deal", title: t("deal"), holds },
    optionalSelect({ ...handField(form, "dealer"), choices: seatChoices(names) }),
    hand.bids &&
      h(
        "div.field",
        h("span.label", t("bids")),
        h("p", bids),
        errorList("bids", errors.take("/record/bids")),
        button("remove-bids", t("remove"), () => edit({ bids: null })),
      ),
    h(
      "div.grid.wide",
      ["dog", "discard"].map((field) => pileField(desk, { field }, t(field))),
    ),
    h("h4", t("hands")),
    pilesBySeat(desk, "hands"),
  );
}
