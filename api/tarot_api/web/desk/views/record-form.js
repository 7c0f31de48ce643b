// A record entered by taps. Fields that this form does not show are kept as they are.

import { h } from "../dom.js";
import { cardsField, checkbox, errorList, fold, playersField, select, withSeat } from "../fields.js";
import { contractChoices, houseRules } from "../house-rules.js";
import { calledTarget, toggled } from "../picker.js";
import { inDeckOrder } from "../reference.js";
import { namesFields, namesOf, seatChoices } from "../seats.js";
import { t } from "../words.js";

const MOST_TRICKS = 24; // what a request may hold
const orUnknown = (choices) => [[null, t("unknown")], ...choices];
const unlessEmpty = (list) => (list.length ? list : null);
const withTrick = (tricks, index, changes) =>
  tricks.map((trick, at) => (at === index ? { ...trick, ...changes } : trick));

function numbersOf(tricks) {
  let number = 0;
  return tricks.map((trick) => (number = trick.trick_number ?? number + 1));
}

export function recordForm(desk) {
  const { record, errors, edit, write, pick } = desk;
  const names = namesOf(record.players, record.names);
  const tricks = record.tricks ?? [];
  const seats = orUnknown(seatChoices(names));
  const field = (name, more) => ({
    id: name,
    label: t(name),
    value: record[name],
    set: (value) => edit({ [name]: value }),
    errors: errors.take(`/record/${name}`),
    ...more,
  });
  const all = piles(record);
  const pile = (name, label) =>
    cardsField({
      id: name,
      label,
      value: all[name].cards,
      open: () => pick(name),
      errors: errors.take(all[name].pointer),
    });
  const bySeat = (kind) =>
    h(
      "div.grid.wide",
      names.map((name, seat) => pile(`${kind}-${seat}`, name)),
    );
  const setLeader = (leader) =>
    edit({ tricks: withTrick(tricks.length ? tricks : [{ cards: [] }], 0, { leader }) });
  return [
    playersField(record.players, (players) => edit({ players }), errors.take("/record/players")),
    h(
      "div.grid.pairs",
      select(field("taker", { choices: seats })),
      select(field("contract", { choices: orUnknown(contractChoices(record.rules, record.contract)) })),
      (record.players === 5 || record.called) &&
        cardsField(field("called", { value: record.called && [record.called], open: () => pick("called") })),
      (record.players === 5 || "partner" in record) && select(field("partner", { choices: seats })),
      select({
        id: "lead",
        label: t("lead"),
        value: tricks[0]?.leader,
        choices: seats,
        set: setLeader,
        errors: errors.take("/record/tricks/0/leader", "/record/dealer"),
      }),
    ),
    h(
      "button.primary.broad",
      { id: "play", "aria-haspopup": "dialog", onclick: () => pick("play") },
      t(tricks[0]?.cards.length ? "taps.go_on" : "taps.start"),
    ),
    fold(
      "tricks",
      [t("taps.tricks"), h("span.aside", tricks.filter(({ cards }) => cards.length).length)],
      h("p.hint", t("taps.tricks.hint")),
      numbersOf(tricks).map((number, index) => trickRow(desk, names, number, index)),
      errorList("tricks", errors.take("/record/tricks")),
      tricks.length < MOST_TRICKS &&
        h(
          "button",
          { id: "add-trick", onclick: () => edit({ tricks: [...tricks, { cards: [] }] }) },
          t("taps.add"),
        ),
    ),
    fold(
      "remaining",
      t("remaining"),
      h("p.hint", t("remaining.hint")),
      bySeat("remaining"),
      errorList("remaining", errors.take("/record/remaining")),
    ),
    fold(
      "declared",
      t("taps.declared"),
      h("div.grid.wide", pile("dog", t("dog")), pile("discard", t("discard"))),
      checkbox(field("slam_announced", { label: t("score.slam_announced") })),
      h("h4", t("handfuls")),
      bySeat("handful"),
      errorList("handfuls", errors.take("/record/handfuls")),
      h("h4", t("hands")),
      bySeat("hands"),
      errorList("hands", errors.take("/record/hands")),
    ),
    fold(
      "names",
      t("names"),
      namesFields(
        record.players,
        record.names,
        (typed) => write({ names: typed }),
        (seat) => errors.take(`/record/names/${seat}`),
      ),
      errorList("names", errors.take("/record/names")),
    ),
    houseRules(record.rules, (rules) => write({ rules }), errors, "/record/rules"),
  ];
}

function trickRow({ record: { tricks }, errors, edit, pick }, names, number, index) {
  const change = (changes) => edit({ tricks: withTrick(tricks, index, changes) });
  const numbers = Array.from({ length: MOST_TRICKS }, (_, each) => [each + 1, each + 1]);
  const id = `trick-${index}`;
  return h(
    "div.trick-row",
    { role: "group", "aria-label": t("trick.number", { number }) },
    select({
      id: `${id}-number`,
      label: t("trick"),
      value: number,
      choices: numbers,
      set: (trick_number) => change({ trick_number }),
    }),
    select({
      id: `${id}-leader`,
      label: t("trick.leader"),
      value: tricks[index].leader,
      choices: [[null, t("trick.leader.rightful")], ...seatChoices(names)],
      set: (leader) => change({ leader }),
    }),
    h(
      "button",
      {
        id: `${id}-remove`,
        "aria-label": t("trick.remove", { number }),
        onclick: () => edit({ tricks: tricks.filter((_, at) => at !== index) }),
      },
      "✕",
    ),
    cardsField({
      id,
      label: t("trick.cards"),
      value: tricks[index].cards,
      open: () => pick(id),
      errors: errors.take(`/record/tricks/${index}`),
    }),
  );
}

/** Every list of cards in a record, by the name of its field: {title, cards, pointer, changes(cards)}. */
function piles(record) {
  const all = {};
  const sorted = (cards) => unlessEmpty(inDeckOrder(cards));
  for (const name of ["dog", "discard"]) {
    all[name] = {
      title: t(name),
      cards: record[name],
      pointer: `/record/${name}`,
      changes: (cards) => ({ [name]: sorted(cards) }),
    };
  }
  namesOf(record.players, record.names).forEach((player, seat) => {
    for (const name of ["remaining", "hands"]) {
      const changes = (cards) => ({ [name]: withSeat(record[name], seat, sorted(cards), null) });
      all[`${name}-${seat}`] = {
        title: `${t(name)} · ${player}`,
        cards: record[name]?.[seat],
        pointer: `/record/${name}/${seat}`,
        changes,
      };
    }
    const handfuls = record.handfuls ?? [];
    const at = handfuls.findIndex((handful) => handful.seat === seat);
    const others = handfuls.filter((_, index) => index !== at);
    const changes = (cards) => ({
      handfuls: unlessEmpty(
        cards.length ? [...others, { ...handfuls[at], seat, cards: sorted(cards) }] : others,
      ),
    });
    all[`handful-${seat}`] = {
      title: `${t("score.handful")} · ${player}`,
      cards: handfuls[at]?.cards,
      pointer: `/record/handfuls/${at}`,
      changes,
    };
  });
  const tricks = record.tricks ?? [];
  numbersOf(tricks).forEach((number, index) => {
    const changes = (cards) => ({ tricks: withTrick(tricks, index, { cards }) });
    all[`trick-${index}`] = { title: t("trick.number", { number }), cards: tricks[index].cards, changes };
  });
  return all;
}

export function recordTarget(desk, name) {
  const { record, edit } = desk;
  if (!record) return null;
  const played = (record.tricks ?? []).flatMap(({ cards }) => cards);
  const placed = [...played, ...(record.remaining ?? []).flat()];
  if (name === "play") return nextCard(desk, placed);
  if (name === "called") return calledTarget(record.called, edit);
  const { title, changes, cards } = piles(record)[name];
  const chosen = cards ?? [];
  const taken = /^(trick|remaining|discard)/.test(name) ? placed : [];
  return {
    title,
    hint: t("cards.count", { count: chosen.length }),
    shown: chosen,
    chosen,
    taken,
    tap: (code) => edit(changes(toggled(chosen, code))),
  };
}

/** Card after card, as they were played. A card already seen may be tapped again: the audit will say so. */
function nextCard({ record, result, edit }, taken) {
  const tricks = record.tricks?.length ? record.tricks : [{ cards: [] }];
  const last = tricks.length - 1;
  const { cards } = tricks[last];
  const isFull = cards.length >= record.players;
  const isOver = isFull && (result?.answer?.complete || tricks.length >= MOST_TRICKS);
  const tap = (code) => {
    if (!isFull && cards.includes(code))
      edit({ tricks: withTrick(tricks, last, { cards: toggled(cards, code) }) });
    else if (!isFull) edit({ tricks: withTrick(tricks, last, { cards: [...cards, code] }) });
    else if (!isOver) edit({ tricks: [...tricks, { cards: [code] }] });
  };
  const back = () => {
    const kept = withTrick(tricks, last, { cards: cards.slice(0, -1) });
    edit({ tricks: last > 0 && cards.length <= 1 ? kept.slice(0, -1) : kept });
  };
  const judged = result?.from === record || result?.record === record ? result.answer?.tricks[last] : null;
  const seat = judged && (isFull ? judged.winner : (judged.leader + cards.length) % record.players);
  const name = namesOf(record.players, record.names)[seat];
  return {
    title: isOver ? t("taps.over") : t("trick.number", { number: numbersOf(tricks)[last] + Number(isFull) }),
    hint: name && !isOver && t(isFull ? "taps.won" : "taps.turn", { name }),
    shown: cards,
    chosen: isFull ? [] : cards,
    taken,
    tap,
    back,
  };
}
