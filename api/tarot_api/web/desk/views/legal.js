// Was that card legal?

import { source, verdict } from "../answers.js";
import { post } from "../api.js";
import { face, marked } from "../cards.js";
import { h } from "../dom.js";
import { OVERTRUMP } from "../examples.js";
import { cardsField, errorList, playersField, select } from "../fields.js";
import { houseRules, rulesToSend } from "../house-rules.js";
import { calledTarget, toggled } from "../picker.js";
import { cardName, inDeckOrder } from "../reference.js";
import * as is from "../shapes.js";
import { capital, t } from "../words.js";

export default {
  name: "legal",
  blank: () => ({ players: 4, trick: [], hand: [], card: null, called: null, first_trick: null, rules: {} }),
  shape: is.fields({
    players: is.players,
    trick: is.cards,
    hand: is.cards,
    card: is.maybe(is.card),
    called: is.maybe(is.card),
    first_trick: is.maybe(is.flag),
    rules: is.rules,
  }),
  examples: { example: () => OVERTRUMP },
  ask,
  headline,
  form,
  answer,
  target,
};

async function ask({ players, trick, hand, card, called, first_trick, rules }) {
  if (!hand.length) return { errors: [] };
  const atFive = {
    called: called ?? undefined,
    first_trick: first_trick ?? undefined,
    rules: rulesToSend(rules),
  };
  const request = { players, trick, hand, card: card ?? undefined, ...(players === 5 && atFive) };
  return { ...(await post("/v1/moves/check", request)), card };
}

function target({ question: { trick, hand, card, called }, set }, name) {
  if (name === "called") return calledTarget(called, set);
  if (name === "trick") {
    const tap = (code) => set({ trick: toggled(trick, code) });
    return {
      title: t("legal.trick"),
      hint: t("legal.trick.order"),
      shown: trick,
      chosen: trick,
      taken: hand,
      tap,
    };
  }
  const tap = (code) => set({ hand: inDeckOrder(toggled(hand, code)), card: code === card ? null : card });
  return {
    title: t("legal.hand"),
    hint: t("cards.count", { count: hand.length }),
    shown: hand,
    chosen: hand,
    taken: trick,
    tap,
  };
}

function markOf(code, answer) {
  if (!answer) return null;
  if (answer.faults.some((fault) => fault.card === code)) return "fault";
  return answer.legal.includes(code) ? "legal" : "barred";
}

function form({ question, result, errors, set, type, pick }) {
  const { players, trick, hand, card } = question;
  const held = (code) =>
    h(
      "button.held",
      {
        id: `held-${code}`,
        "aria-pressed": code === card,
        onclick: () => set({ card: code === card ? null : code }),
      },
      marked(face(code), markOf(code, result?.answer)),
      code === card && h("span.played", { "aria-hidden": true }, t("legal.played")),
    );
  const zone = (name, cards, hint, zoneErrors) =>
    h(
      "div.field",
      { id: name, role: "group", "aria-labelledby": `${name}-label` },
      h("span.label", { id: `${name}-label` }, t(`legal.${name}`)),
      h(
        "div.felt",
        cards,
        h(
          "button.add",
          {
            id: `choose-${name}`,
            "aria-haspopup": "dialog",
            "aria-label": t(`legal.${name}.choose`),
            onclick: () => pick(name),
          },
          h("b", "+"),
          t(cards.length ? "cards.change" : "cards.add"),
        ),
      ),
      h("p.hint", hint),
      errorList(name, zoneErrors),
    );
  return [
    playersField(players, (count) => set({ players: count }), errors.take("/players")),
    zone(
      "trick",
      trick.map((code) => marked(face(code))),
      t("legal.trick.hint"),
      errors.take("/trick"),
    ),
    zone("hand", hand.map(held), t("legal.hand.hint"), errors.take("/hand", "/card")),
    players === 5 && [
      h(
        "div.grid.wide",
        cardsField({
          id: "called",
          label: t("called"),
          value: question.called && [question.called],
          open: () => pick("called"),
          errors: errors.take("/called"),
        }),
        select({
          id: "first-trick",
          label: t("legal.first"),
          value: question.first_trick,
          choices: [
            [null, t("legal.first.auto")],
            [true, t("choice.true")],
            [false, t("choice.false")],
          ],
          set: (first_trick) => set({ first_trick }),
          errors: errors.take("/first_trick"),
        }),
      ),
      houseRules(question.rules, (rules) => type({ rules }), errors, "/rules"),
    ],
  ];
}

function headline({ result: { answer, card } }) {
  if (answer.valid === null)
    return {
      tone: "plain",
      title: t(answer.legal.length > 1 ? "legal.options" : "legal.option", { count: answer.legal.length }),
    };
  const name = capital(cardName(card));
  return answer.valid
    ? { tone: "good", title: t("legal.yes", { name }) }
    : { tone: "bad", title: t("legal.no", { name }) };
}

function answer(desk) {
  const { faults, explanation, legal, source: page } = desk.result.answer;
  return [
    verdict(headline(desk), ...faults.map((fault) => fault.message)),
    h("p", explanation),
    h("h4", t("legal.could")),
    h(
      "div.spread",
      { id: "legal-cards" },
      legal.map((code) => marked(face(code), "legal")),
    ),
    source(page),
  ];
}
