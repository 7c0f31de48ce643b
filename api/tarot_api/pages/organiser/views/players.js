// The Players view: the settings, the list, and how the room is seated.

import { button, h } from "../../common/dom.js";
import { fold, input, numberChoices, select, checkbox } from "../../common/fields.js";
import { t } from "../../common/words.js";
import { panel, primary, roundField, sentences, staleness } from "../parts/pieces.js";
import { roundInPlay } from "../parts/progress.js";
import { propose, seatAgain, warnings } from "../parts/proposal.js";
import { announcement, byTable } from "../parts/seating.js";
import { ask, movementReply, scoreReply } from "../state/answers.js";
import {
  isDuplicate,
  isSeated,
  lastRoundBegun,
  lastRoundSeated,
  sessionOf,
  upTo,
} from "../state/document.js";
import { decimalIn } from "../state/figures.js";
import { choose, memo, screen } from "../state/screen.js";
import { change, changeDocument, randomWord } from "../state/store.js";
import { entrantsPanel } from "./entrants.js";

const FORMATS = ["free", "individual", "triplettes", "quadrettes", "match"];
// The bounds of the document's fields.
const [MOST_ROUNDS, MOST_DEALS, HIGHEST_INDEX, LONGEST_TITLE] = [30, 24, 10, 200];

export function playersView(record) {
  const { tournament } = record;
  const isToPlan = !isSeated(tournament) && tournament.entrants.length >= 2;
  const plan = isToPlan ? ask("plan", "/v1/tournaments/plan", { tournament }) : null;
  const room = isSeated(tournament) ? seatedRoom(record) : plannedRoom(tournament, plan);
  return h(
    "div.halves",
    entrantsPanel(record),
    h("div.view", settings(record, plan?.answer?.tournament), panel("room", t("room"), room)),
  );
}

function settings(record, planned) {
  const { tournament } = record;
  const setting = (name, values, set = (value) => changeDocument({ [name]: value ?? undefined })) => {
    const usual = !tournament[name] && planned?.[name];
    const choices = [[null, usual ? t("usual.is", { value: usual }) : t("usual")], ...values];
    return select({ id: name, label: t(name), value: tournament[name], choices, set });
  };
  const named = (name, values) => values.map((value) => [value, t(`${name}.${value}`)]);
  const title = input({
    id: "title",
    label: t("name_of_tournament"),
    value: tournament.title,
    maxlength: LONGEST_TITLE,
    set: (text) => changeDocument({ title: text || undefined }, "title"),
  });
  if (isSeated(tournament)) {
    const session = sessionOf(tournament) > 1 && ` · ${t("session", { session: sessionOf(tournament) })}`;
    const fields = h("div.grid.pairs", roundsOnceSeated(record), indexField(record));
    return panel("settings", [t(`format.${tournament.format}`), session], title, fields);
  }
  const ofAnotherFormat = { rounds: undefined, deals: undefined, movement: undefined, odd_tables: undefined };
  const format = select({
    id: "format",
    label: t("format"),
    value: tournament.format,
    // A later session carries totals, which mean nothing in another format.
    choices: named("format", sessionOf(tournament) > 1 ? [tournament.format] : FORMATS),
    set: (value) => changeDocument({ format: value, ...ofAnotherFormat }),
  });
  const draw = checkbox({
    id: "seed",
    label: t("seed"),
    value: (tournament.seed ?? null) !== null,
    set: (isDrawn) => changeDocument({ seed: isDrawn ? randomWord() : undefined }),
  });
  const { movement, odd_tables: odd, deals, index } = tournament;
  const holds = [movement && t(`movement.${movement}`), odd && t(`odd_tables.${odd}`), deals && t("deals")];
  const more = h(
    "div.grid.wide",
    setting("deals", numberChoices(upTo(MOST_DEALS))),
    !isDuplicate(tournament) && [
      setting("movement", named("movement", ["fft", "random", "by_rank"])),
      setting("odd_tables", named("odd_tables", ["three", "five"])),
    ],
    indexField(record),
  );
  return panel(
    "settings",
    t("settings"),
    title,
    h("div.grid.wide", format, setting("rounds", numberChoices(upTo(MOST_ROUNDS)))),
    draw,
    fold({ id: "more", title: t("more"), holds: [...holds, index && t("index")] }, more),
  );
}

function roundsOnceSeated(record) {
  const set = (rounds) => {
    const amend = (tournament) => {
      const schedule = tournament.schedule.filter(({ round }) => round <= rounds);
      return { ...tournament, rounds, schedule };
    };
    propose({ title: t("rounds.change", { count: rounds }), amend });
  };
  const value = record.tournament.rounds ?? lastRoundSeated(record.tournament);
  const choices = numberChoices(upTo(MOST_ROUNDS, lastRoundBegun(record) || 1));
  return select({ id: "rounds", label: t("rounds"), value, choices, set });
}

function indexField({ tournament, forms }) {
  const indexIn = (text) =>
    decimalIn(text) >= 1 && decimalIn(text) <= HIGHEST_INDEX ? decimalIn(text) : undefined;
  const set = (text) => {
    const amend = (record) => ({
      tournament: { ...record.tournament, index: indexIn(text) },
      forms: { ...record.forms, index: text },
    });
    change(amend, "index");
  };
  const errors = forms.index && !indexIn(forms.index) ? [{ detail: t("index.wrong") }] : [];
  const value = forms.index ?? tournament.index;
  return input({
    id: "index",
    label: t("index"),
    value,
    set,
    errors,
    placeholder: "1",
    inputmode: "decimal",
  });
}

function roomOf(tournament, plan, usualRound) {
  const round = Math.min(screen.round ?? usualRound, tournament.rounds ?? Infinity);
  const { schedule, entrants } = tournament;
  return [
    roundField("room-round", tournament, round, (chosen) => choose({ round: chosen })),
    announcement(plan, round),
    memo("room", [schedule, entrants, round], () => byTable(tournament, round)),
  ];
}

function plannedRoom(tournament, plan) {
  if (!plan) return h("p.hint", t("room.empty"));
  const { answer, errors, isFresh } = plan;
  const seat = () =>
    change((now) => (now.tournament === tournament ? { tournament: answer.tournament } : {}));
  if (!answer) return [sentences("error", errors), staleness(plan)];
  const tables = answer.tournament.schedule.filter(({ round }) => round === 1).length;
  return [
    h("div.row", primary("seat", t("seat"), seat, !isFresh), staleness(plan)),
    h(
      "p",
      t("room.size", { count: tables, rounds: answer.tournament.rounds }),
      " ",
      h("span.source", answer.source),
    ),
    sentences("warning", answer.warnings),
    roomOf(answer.tournament, answer, 1),
  ];
}

function seatedRoom(record) {
  const { tournament } = record;
  const next = lastRoundSeated(tournament) + 1;
  const hasBegun = lastRoundBegun(record) > 0 || tournament.rulings?.length > 0;
  // In duplicate the plan wrote the rounds and the boards of this field, which may not suit another.
  const ofThisField = isDuplicate(tournament) && { rounds: undefined, deals: undefined };
  const unseat = () => changeDocument({ schedule: undefined, ...ofThisField });
  const movement = movementReply(tournament);
  return [
    warnings(scoreReply(tournament).answer?.warnings),
    next <= tournament.rounds && seatAgain("seat-next", next, t("seat.round", { round: next })),
    roomOf(tournament, movement.isFresh ? movement.answer : null, roundInPlay(record)),
    !hasBegun && button("unseat", t("unseat"), unseat),
  ];
}
