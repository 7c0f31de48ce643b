// "The rest is mine": the test of a claim, under the audit.

import { figures, source, verdict } from "../answers.js";
import { h, reveal } from "../dom.js";
import { select } from "../fields.js";
import { seatChoices, seatsOf } from "../seats.js";
import { t } from "../words.js";
import { placeOf, trickTable } from "./trick-table.js";

const TONES = { holds: "good", holds_if_played_right: "open", fails: "bad", undecided: "open" };

/** In a hand that was played out, the claim is set before one of its tricks: by default, the last but one. */
function claimedTrick({ claim_before }, { complete, tricks }) {
  return complete ? (tricks.find((trick) => trick.trick_number === claim_before) ?? tricks.at(-2)) : null;
}

/** The request. A finished hand is wound back: each seat holds again what it went on to play. */
export function claimed(question, record, audit) {
  const seat = question.claim_seat;
  const from = claimedTrick(question, audit);
  if (!from) return { record, seat };
  const index = audit.tricks.indexOf(from);
  const held = (holder) =>
    audit.tricks.slice(index).map((trick) => trick.cards[placeOf(holder, trick, audit.players)]);
  const tricks = [...record.tricks.slice(0, index), { leader: from.leader, cards: [] }];
  return {
    record: {
      ...record,
      partner: audit.partner ?? undefined,
      tricks,
      remaining: seatsOf(audit.players).map(held),
    },
    seat,
  };
}

export function claimSection({ question, result, set }) {
  const { answer: audit, claim, names } = result;
  const from = claimedTrick(question, audit);
  const giveCards = () => {
    set({ entry: "taps" });
    reveal(document.getElementById("remaining-0"));
  };
  return h(
    "section.claim",
    { id: "claim", tabindex: -1 },
    h("h4", t("claim")),
    h(
      "div.grid.pairs",
      select({
        id: "claim-seat",
        label: t("claim.who"),
        value: question.claim_seat,
        choices: [[null, t("side.nobody")], ...seatChoices(names)],
        set: (claim_seat) => set({ claim_seat }),
      }),
      from &&
        select({
          id: "claim-before",
          label: t("claim.before"),
          value: from.trick_number,
          choices: audit.tricks.map(({ trick_number }) => [trick_number, trick_number]),
          set: (claim_before) => set({ claim_before }),
        }),
    ),
    h(
      "div",
      { "aria-live": "polite" },
      claim?.errors.map((error) => h("p.error", error.detail)),
      claim?.answer && verdict(claimHeadline(claim.answer), claim.answer.explanation),
    ),
    claim?.answer && continuation(claim.answer, names, audit),
    !from && h("button", { id: "give-remaining", onclick: giveCards }, t("claim.give")),
  );
}

export const claimHeadline = (claim) => ({
  tone: TONES[claim.verdict],
  title: t(`claim.${claim.verdict}`),
  at: "claim",
});

function continuation({ continuation: tricks, score, source: page }, names, sides) {
  return [
    tricks && [h("h4", t("claim.worst")), trickTable("continuation", tricks, names, sides)],
    score && [h("h4", t("claim.score")), figures("claim-figures", score.scores, names, sides)],
    source(page),
  ];
}
