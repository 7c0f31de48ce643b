// Score a hand.

import { figures, itemised, verdict } from "../answers.js";
import { post } from "../api.js";
import { h } from "../dom.js";
import { GARDE } from "../examples.js";
import { checkbox, errorList, fold, input, numberOf, playersField, radios, select } from "../fields.js";
import { contractChoices, houseRules, ruleInForce, rulesToSend } from "../house-rules.js";
import { claimedFields, claimedScores, namesFields, namesOf, seatChoices } from "../seats.js";
import * as is from "../shapes.js";
import { t } from "../words.js";

const SIDES = ["attack", "defence"];
const HANDFULS = ["simple", "double", "triple"];
const MISERES = ["trumps", "courts"];

export default {
  name: "score",
  blank: () => ({
    players: 4,
    names: [],
    contract: "garde",
    taker: 0,
    partner: null,
    counted: "attack",
    points: "",
    oudlers: null,
    petit_au_bout: null,
    handfuls: [],
    slam_announced: false,
    slam_by: null,
    miseres: [],
    claimed: [],
    rules: {},
  }),
  shape: is.fields({
    players: is.players,
    names: is.bySeat(is.text),
    contract: is.text,
    taker: is.seat,
    partner: is.maybe(is.seat),
    counted: is.oneOf(...SIDES),
    points: is.text,
    oudlers: is.maybe(is.whole(0, 3)),
    petit_au_bout: is.oneOf(null, ...SIDES),
    handfuls: is.list(is.oneOf(...HANDFULS), 5),
    slam_announced: is.flag,
    slam_by: is.oneOf(null, ...SIDES),
    miseres: is.list(is.fields({ seat: is.seat, kind: is.oneOf(...MISERES) }, ["seat", "kind"]), 10),
    claimed: is.bySeat(is.text),
    rules: is.rules,
  }),
  examples: { example: () => GARDE },
  ask,
  headline,
  form,
  answer,
};

const asksPartner = ({ players, rules }) => players === 5 && ruleInForce(rules, "partner_call");
const asksMiseres = ({ rules }) => Boolean(ruleInForce(rules, "misere_value"));
const unlessEmpty = (list) => (list.length ? list : undefined);

async function ask(question) {
  const { players, contract, taker, counted, points, oudlers } = question;
  if (!points.trim() || oudlers === null) return { errors: [] };
  const request = {
    players,
    contract,
    taker,
    partner: asksPartner(question) ? (question.partner ?? undefined) : undefined,
    counted,
    points: numberOf(points),
    oudlers,
    petit_au_bout: question.petit_au_bout ?? undefined,
    handfuls: unlessEmpty(question.handfuls),
    slam_announced: question.slam_announced || undefined,
    slam_by: question.slam_by ?? undefined,
    miseres: asksMiseres(question)
      ? unlessEmpty(question.miseres.filter(({ seat }) => seat < players))
      : undefined,
    claimed_scores: claimedScores(players, question.claimed),
    rules: rulesToSend(question.rules),
  };
  return { ...(await post("/v1/hands/score", request)), request, names: namesOf(players, question.names) };
}

function form(desk) {
  const { question, errors, set, type } = desk;
  const names = namesOf(question.players, question.names);
  const field = (name, more) => ({
    id: name,
    label: t(`score.${name}`),
    value: question[name],
    set: (value) => set({ [name]: value }),
    errors: errors.take(`/${name}`),
    ...more,
  });
  const sides = SIDES.map((side) => [side, t(`side.${side}`)]);
  const partners = names.map((name, seat) => [seat, seat === question.taker ? t("partner.alone") : name]);
  return [
    playersField(question.players, (players) => set({ players }), errors.take("/players")),
    radios(field("contract", { choices: contractChoices(question.rules, question.contract) })),
    radios(field("taker", { choices: seatChoices(names) })),
    asksPartner(question) && radios(field("partner", { choices: partners })),
    radios(field("counted", { choices: sides })),
    h(
      "div.count",
      input(field("points", { inputmode: "decimal", set: (points) => type({ points }) })),
      radios(field("oudlers", { choices: [0, 1, 2, 3].map((count) => [count, count]) })),
    ),
    radios(field("petit_au_bout", { choices: [[null, t("side.none")], ...sides] })),
    handfuls(desk),
    fold(
      "slam",
      [t("score.slam"), (question.slam_announced || question.slam_by) && h("span.aside", t("choice.true"))],
      checkbox(field("slam_announced")),
      radios(field("slam_by", { choices: [[null, t("side.nobody")], ...sides] })),
    ),
    asksMiseres(question) && miseres(desk, names),
    fold(
      "names",
      t("names"),
      namesFields(question.players, question.names, (typed) => type({ names: typed })),
    ),
    fold(
      "claimed",
      t("claimed"),
      claimedFields(names, question.claimed, (claimed) => type({ claimed }), errors),
    ),
    houseRules(question.rules, (rules) => type({ rules }), errors, "/rules"),
  ];
}

/** A choice for each handful shown, and a blank one for the next. */
function handfuls({ question, errors, set }) {
  const sizes = [...question.handfuls, null].slice(0, 5);
  const choices = [[null, t("handful.none")], ...HANDFULS.map((size) => [size, t(`handful.${size}`)])];
  const field = (value, index) =>
    select({
      id: `handful-${index}`,
      label: t(index ? "score.handful.more" : "score.handful"),
      value,
      choices,
      set: (size) => set({ handfuls: sizes.map((each, at) => (at === index ? size : each)).filter(Boolean) }),
    });
  return h("div", h("div.grid.wide", sizes.map(field)), errorList("handfuls", errors.take("/handfuls")));
}

function miseres({ question, errors, set }, names) {
  const box = (seat, kind) => {
    const others = question.miseres.filter((each) => each.seat !== seat || each.kind !== kind);
    return checkbox({
      id: `misere-${seat}-${kind}`,
      label: t(`misere.${kind}`, { name: names[seat] }),
      value: others.length < question.miseres.length,
      set: (declared) => set({ miseres: declared ? [...others, { seat, kind }] : others }),
    });
  };
  const boxes = names.map((_, seat) => MISERES.map((kind) => box(seat, kind)));
  return fold(
    "miseres",
    t("score.miseres"),
    h("div.grid.wide", boxes),
    errorList("miseres", errors.take("/miseres")),
  );
}

function headline({ result: { answer, request } }) {
  const outcome = answer.margin === 0 ? "exactly" : answer.made ? "made" : "down";
  const title = t(`score.${outcome}`, {
    contract: t(`contract.${request.contract}`),
    margin: Math.abs(answer.margin),
  });
  return { tone: answer.made ? "good" : "bad", title };
}

function answer(desk) {
  const { answer: score, request, names } = desk.result;
  const agrees = request.claimed_scores && !score.faults.length;
  return [
    verdict(headline(desk)),
    score.faults.map((fault) => verdict({ tone: "bad", title: t("claimed.wrong") }, fault.message)),
    agrees && verdict({ tone: "good", title: t("claimed.right") }),
    h("h4", t("sheet")),
    figures("figures", score.scores, names, request),
    h("h4", t("score.lines")),
    itemised(score, names),
  ];
}
