// A change to a room that is seated. The service plans it, and nothing changes until it is confirmed.

import { button, h } from "../../common/dom.js";
import { select } from "../../common/fields.js";
import { t } from "../../common/words.js";
import { ask, scoreReply } from "../state/answers.js";
import { alphabetical, lastRoundBegun, namesOf, roundsOf, routesOf } from "../state/document.js";
import { completed } from "../state/figures.js";
import { choose, screen } from "../state/screen.js";
import { change, store } from "../state/store.js";
import { panel, primary, sentences, staleness, table } from "./pieces.js";
import { placeText } from "./seating.js";

/** `amend` gives the document with the change, and `tidy` the forms once it is confirmed. */
export function propose({ title, amend = (same) => same, earliest = 1, tidy = (same) => same }) {
  const fromRound = roundsOpen(store.record, amend).find((round) => round >= earliest) ?? null;
  choose({ proposal: { title, amend, fromRound, tidy } });
  scrollTo(0, 0);
  document.getElementById("from-round").focus();
}

/** A round of which a figure is typed keeps its seats. */
function roundsOpen(record, amend) {
  const begun = lastRoundBegun(record);
  return roundsOf(amend(record.tournament)).filter((round) => round > begun);
}

export const seatAgain = (id, round, label = t("seat.from", { round })) =>
  button(id, label, () => propose({ title: label, earliest: round }));

/** The service's warnings, each with the button that mends it if there is one. */
export const warnings = (said = []) =>
  said.map(({ message, from_round: round }, index) =>
    h("div.warning", h("p", message), round && seatAgain(`mend-${index}`, round)),
  );

const newIn = (said, ...known) =>
  said.filter(({ message }) => !known.flat().some((each) => each?.message === message));

export function proposalView(record) {
  const { title, amend, tidy } = screen.proposal;
  const open = roundsOpen(record, amend);
  const fromRound = open.includes(screen.proposal.fromRound) ? screen.proposal.fromRound : null;
  const amended = amend(record.tournament);
  const plan =
    fromRound && ask("replan", "/v1/tournaments/plan", { tournament: amended, from_round: fromRound });
  const planned = plan ? plan.isFresh && plan.answer?.tournament : amended;
  // It is scored too, since a change may spoil results that are already in.
  const reply = planned ? ask("amended", "/v1/tournaments/score", { tournament: planned }) : plan;
  const answer = reply.isFresh && reply.answer;
  const confirm = () => {
    screen.proposal = null;
    change(({ tournament, figures, forms }) => {
      if (tournament !== record.tournament) return {}; // another window has just changed it
      return { ...completed({ tournament: planned, figures }), forms: tidy(forms) };
    });
  };
  const from = {
    id: "from-round",
    label: t("proposal.from"),
    hint: t("proposal.hint"),
    value: fromRound,
    choices: [...open.map((round) => [round, t("round", { round })]), [null, t("proposal.as_it_is")]],
    set: (round) => choose({ proposal: { ...screen.proposal, fromRound: round } }),
  };
  const before = scoreReply(record.tournament).answer;
  const ofThePlan = plan?.answer?.warnings ?? [];
  const cancel = button("cancel", t("cancel"), () => choose({ proposal: null }));
  return panel(
    "proposal",
    title,
    select(from),
    reply.isFresh ? sentences("error", reply.errors) : staleness({ ...reply, answer: null }),
    answer && sentences("error", newIn(answer.faults, before?.faults)),
    answer && sentences("warning", [...ofThePlan, ...newIn(answer.warnings, ofThePlan, before?.warnings)]),
    h("div.row", primary("confirm", t("confirm"), confirm, !answer), cancel),
    answer && moves(record.tournament, planned),
  );
}

/** A table of whoever has another place in some round, under the first round in which he does. */
function moves(before, after) {
  const [was, will] = [routesOf(before), routesOf(after)];
  const names = namesOf(after);
  const place = (route = [], round) =>
    route
      .filter((each) => each.round === round)
      .map(placeText)
      .join(" · ");
  const rows = alphabetical(names).flatMap((entrant) => {
    const places = (round) => [place(was[entrant], round), place(will[entrant], round)];
    const rounds = roundsOf(after).filter((round) => new Set(places(round)).size > 1);
    if (rounds.length === 0) return [];
    return [[names[entrant], rounds.join(", "), ...places(rounds[0]).map((text) => text || "—")]];
  });
  if (rows.length === 0) return h("p", { id: "moves" }, t("proposal.nobody"));
  const told = h("p", t("proposal.moves", { count: rows.length }));
  return h("div", { id: "moves" }, told, table(["name", "rounds", "before", "after"], rows));
}
