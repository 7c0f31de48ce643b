// "The rest is mine": the test of a claim.

import { search } from "../../../common/api.js";
import { button, h } from "../../../common/dom.js";
import { fold, numberChoices, orUnknown, seatChoices, select } from "../../../common/fields.js";
import { figures, source, verdict } from "../../parts/answers.js";
import { toEvening } from "../../parts/to-evening.js";
import { lineOfPlay } from "../../parts/trick-table.js";
import { wonSoFarToSend } from "../../state/count.js";
import { withScoredHand } from "../../state/entries.js";
import { gridOf, hasCards, rowAt } from "../../state/grid.js";
import { trickCount } from "../../state/table.js";
import { range } from "../../state/values.js";
import { t } from "../../words.js";
import { edit } from "./editing.js";
import { holdersOf, pilesBySeat } from "./hand-form.js";
import { giveWonButton, refusedField, wonSoFarFields } from "./won-so-far.js";

const TONES = { holds: "good", holds_if_played_right: "open", fails: "bad", undecided: "open" };

/** The trick at which a claim is made, from the cards left; or null while there is no claim or no card. */
function openTrickNumber({ claim_seat, hand }, players) {
  const mostHeld = Math.max(0, ...(hand?.remaining ?? []).map((cards) => cards?.length ?? 0));
  if (claim_seat === null || mostHeld === 0) return null;
  return Math.max(1, trickCount(players) - mostHeld + 1);
}

/** Whether the grid leaves open who is to lead at the claim. */
function lacksLeader(question, players) {
  const number = openTrickNumber(question, players);
  return number !== null && ![number - 1, number].some((each) => hasCards(rowAt(question.grid, each)));
}

/** Null until it is said. */
function claimLeader({ claim_leader, claim_seat, claimant_leads, grid }) {
  const awaited = grid.findLast((row) => row && !hasCards(row));
  return claim_leader ?? awaited?.leader ?? (claimant_leads ? claim_seat : null);
}

/** Where tricks are missing before a claim, the record must end with the one that is about to be played. */
export function withOpenTrick(tricks, question, players) {
  if (!lacksLeader(question, players) || claimLeader(question) === null) return tricks;
  const played = tricks.filter(({ cards }) => cards.length);
  const trick_number = openTrickNumber(question, players);
  const last = played.at(-1);
  const canFollow = !last || (last.trick_number < trick_number && last.cards.length === players);
  if (!canFollow) return tricks;
  return [...played, { trick_number, leader: claimLeader(question), cards: [] }];
}

/** In a hand that was played out, the claim is set before one of its tricks: by default, the last but one. */
function claimedTrick({ claim_before }, audit) {
  if (!audit?.complete || audit.tricks.length < 2) return null;
  return audit.tricks.find((trick) => trick.trick_number === claim_before) ?? audit.tricks.at(-2);
}

/** The record as it stood before a trick: each seat holds again what it went on to play. */
function woundBack(record, audit, from) {
  const index = audit.tricks.indexOf(from);
  const laterRows = gridOf(audit.tricks.slice(index)).filter(Boolean);
  return {
    ...record,
    partner: audit.partner ?? undefined,
    tricks: [
      ...record.tricks.slice(0, index),
      { trick_number: from.trick_number, leader: from.leader, cards: [] },
    ],
    remaining: range(audit.players).map((seat) => laterRows.map((row) => row.cards[seat])),
    revealed: undefined,
  };
}

export function askClaim(question, record, audit) {
  if (question.claim_seat === null) return null;
  if (lacksLeader(question, audit.players) && claimLeader(question) === null) {
    const detail = t("claim.leader", { number: openTrickNumber(question, audit.players) });
    return { answer: null, errors: [{ detail }], neededAt: "claim-leader" };
  }
  const from = claimedTrick(question, audit);
  return search("/v1/games/claim", {
    record: from ? woundBack(record, audit, from) : record,
    seat: question.claim_seat,
    won_so_far: wonSoFarToSend(question, "won_so_far"),
  });
}

export function claimFold(desk) {
  const { question, table, names, result, set } = desk;
  const from = claimedTrick(question, result?.answer);
  const holders = holdersOf(desk, "remaining");
  const claimant = names[question.claim_seat];
  const holds = [claimant, holders && t("remaining")];
  const number = openTrickNumber(question, table.players);
  return fold(
    { id: "claim-form", title: t("claim"), holds },
    h(
      "div.grid.pairs",
      select({
        id: "claim-seat",
        label: t("claim.who"),
        value: question.claim_seat,
        choices: [[null, t("side.nobody")], ...seatChoices(names)],
        set: (claim_seat) => (question.hand ? set({ claim_seat }) : edit(desk, { claim_seat })),
      }),
      from &&
        select({
          id: "claim-before",
          label: t("claim.before"),
          value: from.trick_number,
          choices: numberChoices(result.answer.tricks.map((trick) => trick.trick_number)),
          set: (claim_before) => set({ claim_before }),
        }),
      lacksLeader(question, table.players) &&
        select({
          id: "claim-leader",
          label: t("claim.leader", { number }),
          value: claimLeader(question),
          choices: orUnknown(seatChoices(names)),
          set: (claim_leader) => set({ claim_leader, claimant_leads: false }),
        }),
    ),
    (!from || holders) && [
      h("h4", t("remaining")),
      h("p.hint", t("remaining.hint")),
      pilesBySeat(desk, "remaining"),
    ],
    wonSoFarFields(desk, "won_so_far", result?.claim),
  );
}

export function claimHeadline(claim) {
  const { answer, errors, neededAt } = claim;
  if (neededAt) return { tone: "open", title: errors[0].detail, at: neededAt };
  if (!answer)
    return { tone: "open", title: t("claim.untested"), at: refusedField("won_so_far", claim) ?? "claim" };
  return { tone: TONES[answer.verdict], title: t(`claim.${answer.verdict}`), at: "claim" };
}

export function claimSection(desk) {
  const { result, names, retry } = desk;
  const { claim, answer: sides } = result;
  if (!claim) return null;
  const refused = refusedField("won_so_far", claim);
  const sentences = claim.answer ? [claim.answer.explanation] : claim.errors.map((error) => error.detail);
  return h(
    "section.part",
    { id: "claim", tabindex: -1 },
    verdict(claimHeadline(claim), ...(claim.neededAt ? [] : sentences)),
    refused && giveWonButton(refused),
    claim.isUnanswered && button("retry-claim", t("retry"), retry),
    claim.answer && [worstLine(claim.answer, { names, sides }), claimToEvening(desk)],
  );
}

/** The claim's score knows nothing of a fault, so it is not offered beside one. */
function claimToEvening(desk) {
  const { answer: audit, claim } = desk.result;
  const { score } = claim.answer.worst_found;
  if (!score || audit.faults.length) return null;
  const written = () => withScoredHand(desk.state, "audit", { summary: score.summary });
  return toEvening(desk, { id: "claim-to-evening", label: t("claim.add"), written });
}

function worstLine({ worst_found: { tricks, score, proved }, source: page }, { names, sides }) {
  return [
    h("h4", t(proved ? "claim.worst" : "claim.worst_found")),
    lineOfPlay({ id: "continuation", names, sides }, tricks),
    h("h4", t("claim.score")),
    score ? figures("claim-figures", score.scores, names, sides) : scoreWanted(),
    source(page),
  ];
}

const scoreWanted = () =>
  h("div.field", h("p.hint", t("needed.won_so_far")), giveWonButton("won_so_far-points"));
