// The Rulings view: a new ruling with what it would do, and those already given.

import { button, h } from "../../common/dom.js";
import { input, numberChoices, radios, select } from "../../common/fields.js";
import { listed, t } from "../../common/words.js";
import { panel, primary, roundField, sentences, staleness } from "../parts/pieces.js";
import { roundInPlay } from "../parts/progress.js";
import { ask, formatsReply, scoreReply } from "../state/answers.js";
import { alphabetical, boardsOf, namesOf, playsOf } from "../state/document.js";
import { decimalIn } from "../state/figures.js";
import { change, changeForm } from "../state/store.js";

export function rulingsView(record) {
  const { tournament } = record;
  const formats = formatsReply();
  const kinds = formats.answer?.formats.find(({ format }) => format === tournament.format).kinds ?? [];
  const nameOf = (kind) => kinds.find((each) => each.kind === kind)?.name ?? kind;
  return h(
    "div.halves",
    panel("new-ruling", t("ruling.new"), formats.answer ? form(record, kinds, nameOf) : staleness(formats)),
    panel("rulings", t("ruling.given"), given(tournament, nameOf)),
  );
}

const remedy = ({ explanation, source }) => [h("p", explanation), h("p.source", source)];

function form(record, kinds, nameOf) {
  const { tournament, forms } = record;
  const draft = { entrants: [], side: "defence", round: roundInPlay(record), ...forms.ruling };
  const set = (field) => (value) =>
    changeForm("ruling", { ...forms.ruling, [field]: value }, `ruling ${field}`);
  const field = (name) => ({
    id: `ruling-${name}`,
    label: t(`ruling.${name}`),
    value: draft[name],
    set: set(name),
  });
  const kind = kinds.find((each) => each.kind === draft.kind);
  const needs = (name) => kind?.needs.includes(name);
  const unchosen = [null, t("choose")];
  const byName = kinds.toSorted((one, other) => one.name.localeCompare(other.name));
  const theirs = playsOf(tournament).filter(({ seats }) => seats.includes(draft.entrants[0]));
  const number = (name) => {
    const errors = draft[name] && decimalIn(draft[name]) === null ? [{ detail: t("not_a_number") }] : [];
    return needs(name) && input({ ...field(name), errors, inputmode: "decimal" });
  };
  const sides = ["attack", "defence"].map((side) => [side, t(`side.${side}`)]);
  return [
    offenders(tournament, draft.entrants, set("entrants"), nameOf),
    select({
      ...field("kind"),
      hint: kind?.source,
      choices: [unchosen, ...byName.map((each) => [each.kind, each.name])],
    }),
    h(
      "div.grid.pairs",
      needs("board")
        ? select({ ...field("board"), choices: [unchosen, ...numberChoices(boardsOf(theirs))] })
        : roundField("ruling-round", tournament, draft.round, set("round")),
      number("minutes"),
      number("amount"),
    ),
    kind?.turns_on_side && radios({ ...field("side"), choices: sides }),
    preview(tournament, kind && rulingOf(draft, kind)),
  ];
}

/** Null while something that the kind needs is lacking. */
function rulingOf(draft, { kind, needs, turns_on_side: turnsOnSide }) {
  const values = {
    board: draft.board ?? null,
    minutes: decimalIn(draft.minutes),
    amount: decimalIn(draft.amount),
  };
  if (draft.entrants.length === 0 || needs.some((name) => values[name] === null)) return null;
  return {
    kind,
    entrants: draft.entrants,
    ...Object.fromEntries(needs.map((name) => [name, values[name]])),
    ...(turnsOnSide && { side: draft.side }),
    ...(!needs.includes("board") && { round: draft.round }),
  };
}

function offenders(tournament, chosen, set, nameOf) {
  const names = namesOf(tournament);
  const standings = scoreReply(tournament).answer?.standings ?? [];
  const others = alphabetical(names).filter((entrant) => !chosen.includes(entrant));
  const named = (entrant) => {
    const warned = standings.find((each) => each.entrant === entrant)?.warned_for ?? [];
    const drop = () => set(chosen.filter((each) => each !== entrant));
    return h(
      "div.row",
      button(`offender-${entrant}`, `${names[entrant]} ✕`, drop, { title: t("remove") }),
      warned.length > 0 && h("p.warning", t("ruling.warned", { kinds: listed(warned.map(nameOf)) })),
    );
  };
  const who = select({
    id: "ruling-who",
    label: t("ruling.who"),
    value: null,
    choices: [
      [null, t(chosen.length > 0 ? "ruling.another" : "choose")],
      ...others.map((each) => [each, names[each]]),
    ],
    set: (entrant) => entrant !== null && set([...chosen, entrant]),
  });
  return [who, chosen.map(named)];
}

function preview(tournament, ruling) {
  const withIt = (before) => ({ ...before, rulings: [...(before.rulings ?? []), ruling] });
  const reply = ruling && ask("ruling", "/v1/tournaments/score", { tournament: withIt(tournament) });
  const answer = reply?.isFresh && reply.answer;
  const give = () =>
    change((now) => ({ tournament: withIt(now.tournament), forms: { ...now.forms, ruling: undefined } }));
  return [
    answer && h("div.editor", { id: "ruling-effect" }, remedy(answer.remedies.at(-1))),
    reply?.isFresh && sentences("error", reply.errors),
    reply?.isAway && h("p.warning", t("ruling.away")),
    primary("ruling-give", t("ruling.give"), give, !answer && !reply?.isAway),
  ];
}

function given(tournament, nameOf) {
  const { answer, isFresh } = scoreReply(tournament);
  const names = namesOf(tournament);
  const item = (ruling, index) => {
    const told = isFresh && answer?.remedies.find((each) => each.ruling === index);
    const untold = `${nameOf(ruling.kind)} · ${ruling.entrants.map((entrant) => names[entrant]).join(", ")}`;
    const remove = () =>
      change((now) => {
        const rulings = now.tournament.rulings.filter((each) => each !== ruling);
        return { tournament: { ...now.tournament, rulings } };
      });
    return h(
      "section.card",
      ruling.round && h("h3", t("round", ruling)),
      told ? remedy(told) : h("p", untold),
      button(`ruling-remove-${index}`, t("remove"), remove),
    );
  };
  return tournament.rulings?.length > 0
    ? tournament.rulings.map(item).reverse()
    : h("p.hint", t("ruling.none"));
}
