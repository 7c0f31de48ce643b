// Was that card legal?

import { post } from "../../common/api.js";
import { button, h } from "../../common/dom.js";
import { errorList, radios, yesOrNo } from "../../common/fields.js";
import { source, verdict } from "../parts/answers.js";
import { face, marked } from "../parts/cards.js";
import { cardsField } from "../parts/cards-field.js";
import { oneCardDialog } from "../parts/picker.js";
import { playersField, rulesFold } from "../parts/table-fields.js";
import { cardName, inDeckOrder } from "../service/reference.js";
import { tableOf } from "../state/seating.js";
import { hasPartner, rulesToSend } from "../state/table.js";
import { same, toggled } from "../state/values.js";
import { capital, t } from "../words.js";
import { OVERTRUMP } from "./examples.js";

export default { name: "legal", examples: { example: OVERTRUMP }, ask, headline, form, answer, dialog };

async function ask(state) {
  const table = tableOf(state, "legal");
  const { trick, hand, card, called, first_trick } = state.legal;
  if (!hand.length) return {};
  const request = {
    players: table.players,
    trick,
    hand,
    card: card ?? undefined,
    rules: rulesToSend(table.rules),
  };
  if (hasPartner(table)) {
    request.called = called ?? undefined;
    request.first_trick = first_trick ?? undefined;
  }
  const reply = await post("/v1/moves/check", request);
  if (!reply.answer || !request.called || first_trick !== null) return reply;
  // The service takes part of a hand for a later trick. If that matters, the user must say.
  const { answer: ifFirst } = await post("/v1/moves/check", { ...request, first_trick: true });
  if (!ifFirst || same(ifFirst.legal, reply.answer.legal)) return reply;
  return { needed: t("needed.first_trick"), neededAt: "first-trick-true" };
}

function dialog({ question: { trick, hand, card, called }, set, close }, { name }) {
  if (name === "called") {
    return oneCardDialog({ title: t("called"), card: called, set: (code) => set({ called: code }), close });
  }
  if (name === "trick") {
    const tap = (code) => set({ trick: toggled(trick, code) });
    const deck = { shown: trick, chosen: trick, taken: hand, tap };
    return { title: t("legal.trick"), hint: t("legal.trick.order"), deck };
  }
  const tap = (code) => set({ hand: inDeckOrder(toggled(hand, code)), card: code === card ? null : card });
  const deck = { shown: hand, chosen: hand, taken: trick, tap };
  return { title: t("legal.hand"), hint: t("cards.count", { count: hand.length }), deck };
}

function markOf(code, judged) {
  if (!judged) return null;
  if (judged.faults.some((fault) => fault.card === code)) return "fault";
  return judged.legal.includes(code) ? "legal" : "barred";
}

const isAboutRules = ({ pointer }) => pointer.startsWith("/rules");

function form(desk) {
  const { question, table, result, errors, set } = desk;
  const { trick, hand, card } = question;
  const held = (code) => {
    const isPlayed = code === card;
    const content = [
      marked(face(code), markOf(code, result?.answer)),
      isPlayed && h("span.played", { "aria-hidden": true }, t("legal.played")),
    ];
    const props = { class: "held once", "aria-pressed": isPlayed };
    return button(`held-${code}`, content, () => set({ card: isPlayed ? null : code }), props);
  };
  const played = trick.map((code) => marked(face(code)));
  return [
    playersField(desk),
    felt(desk, { name: "trick", cards: played, errors: errors.take("/trick") }),
    felt(desk, { name: "hand", cards: hand.map(held), errors: errors.take("/hand", "/card") }),
    hasPartner(table) && callFields(desk),
    (table.players === 5 || errors.all.some(isAboutRules)) && rulesFold(desk, ""),
  ];
}

function felt({ pick }, { name, cards, errors }) {
  const label = [h("b", "+"), t(cards.length ? "cards.change" : "cards.add")];
  const props = { class: "add", "aria-haspopup": "dialog", "aria-label": t(`legal.${name}.choose`) };
  return h(
    "div.field",
    { id: name, role: "group", "aria-labelledby": `${name}-label` },
    h("span.label", { id: `${name}-label` }, t(`legal.${name}`)),
    h(
      "div.felt",
      cards,
      button(`choose-${name}`, label, () => pick({ name, takesCards: true }), props),
    ),
    h("p.hint", t(`legal.${name}.hint`)),
    errorList(name, errors),
  );
}

function callFields({ question, errors, set, pick }) {
  return h(
    "div.grid.wide",
    cardsField({
      id: "called",
      label: t("called"),
      value: question.called && [question.called],
      open: () => pick({ name: "called" }),
      errors: errors.take("/called"),
    }),
    radios({
      id: "first-trick",
      label: t("legal.first"),
      value: question.first_trick,
      choices: yesOrNo(),
      set: (first_trick) => set({ first_trick }),
      errors: errors.take("/first_trick"),
    }),
  );
}

/** At five, a lead cannot be called legal without knowing the card called, unless it is not the first. */
function lacksCall({ table, question }) {
  return hasPartner(table) && !question.trick.length && !question.called && question.first_trick !== false;
}

function headline(desk) {
  const { answer: judged, request } = desk.result;
  if (lacksCall(desk)) return { tone: "open", title: t("legal.unless_called"), at: "called" };
  if (judged.valid === null)
    return { tone: "plain", title: t("legal.options", { count: judged.legal.length }) };
  const name = capital(cardName(request.card));
  return judged.valid
    ? { tone: "good", title: t("legal.yes", { name }) }
    : { tone: "bad", title: t("legal.no", { name }) };
}

function answer(desk) {
  const { faults, explanation, legal, source: page } = desk.result.answer;
  const cards = legal.map((code) => marked(face(code), "legal"));
  return [
    verdict(headline(desk), ...faults.map((fault) => fault.message)),
    h("p", explanation),
    h("h4", t("legal.could")),
    h("div.spread", { id: "legal-cards" }, cards),
    source(page),
  ];
}
