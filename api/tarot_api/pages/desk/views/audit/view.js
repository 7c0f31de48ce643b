// Audit a hand: its faults, the ruling, and on request a claim or what best play says of a revoke.

import { post } from "../../../common/api.js";
import { h } from "../../../common/dom.js";
import { fold } from "../../../common/fields.js";
import { together, verdict } from "../../parts/answers.js";
import {
  claimedFold,
  claimedHeadline,
  countFields,
  countNamed,
  returnedFold,
} from "../../parts/count-fields.js";
import { needsHeadline, refusedChoice } from "../../parts/needs.js";
import { countHeadline, decision, findings, outcomeInWords } from "../../parts/ruling.js";
import { playersField, tableFolds, warningsFold } from "../../parts/table-fields.js";
import { otherPlayersNote } from "../../parts/to-evening.js";
import { claimedToSend, findingsToSend, isCountBegun } from "../../state/count.js";
import { recordOf } from "../../state/hand.js";
import { isUnread } from "../../state/questions.js";
import { tableOf } from "../../state/seating.js";
import { same } from "../../state/values.js";
import { t } from "../../words.js";
import { ENDING, REVOKE } from "../examples.js";
import { askBestPlay, bestPlayOffer, bestPlaySection } from "./best-play.js";
import { askClaim, claimFold, claimHeadline, claimSection, withOpenTrick } from "./claim.js";
import { evidenceOf } from "./evidence.js";
import { cellDialog, leaderDialog, trickDialog } from "./grid-dialogs.js";
import { gridEditor } from "./grid-editor.js";
import { contractFields, dealFold, declarationsFold, pileDialog, revealedFold } from "./hand-form.js";
import { isPlayInDoubt, playWentOnField, trickAskedAbout, withTheAnswer } from "./in-time.js";
import { read } from "./reading.js";
import { textFold, textOf } from "./text-form.js";

const DIALOGS = { cell: cellDialog, leader: leaderDialog, trick: trickDialog, pile: pileDialog };

export default {
  name: "audit",
  examples: { "example.revoke": REVOKE, "example.claim": ENDING },
  ask,
  headline,
  form,
  answer,
  dialog: (desk, picking) => DIALOGS[picking.name](desk, picking),
};

async function ask(given, { amend, showSoFar }) {
  const { state, refusal } = isUnread(given.audit) ? await read(given) : { state: given };
  if (state !== given) amend(state);
  if (refusal) return refusal;
  const [question, table] = [state.audit, tableOf(state, "audit")];
  if (question.hand === null) return {};
  const evidence = await evidenceOf(table, question);
  if (evidence.refusal) return evidence.refusal;
  const record = recordOf(table, question.hand, withOpenTrick(evidence.tricks, question, table.players));
  const [text, audit] = await Promise.all([
    question.text || textOf(record),
    askRuling(question, table, record),
  ]);
  const ruled = { ...evidence, ...audit, text };
  if (!audit.answer) return ruled;
  // A search may take seconds, and the ruling need not wait for it.
  if (question.best_play) showSoFar(ruled);
  const claim = await askClaim(question, record, audit.answer);
  return { ...ruled, claim, bestPlay: await askBestPlay(question, record, audit.answer) };
}

/** The cards are first judged alone, since an answer or a count stops the service asking if play went on. */
async function askRuling(question, table, record) {
  const claimed_scores = claimedToSend(question.claimed, table.players);
  const request = { record, claimed_scores, ...findingsToSend(question, table) };
  const cardsAlone = await post("/v1/games/audit", { record });
  const whole = withTheAnswer(request, cardsAlone, question.play_went_on);
  const ruling = same(whole, cardsAlone.request) ? cardsAlone : await post("/v1/games/audit", whole);
  return { ...ruling, lastTrick: trickAskedAbout(cardsAlone) };
}

function form(desk) {
  // A text that cannot be read is all that there is to mend.
  if (isUnread(desk.question)) return textFold(desk);
  return [
    otherPlayersNote(desk),
    refusedChoice(desk),
    // A refused request has no ruling to show this beside.
    !desk.result?.answer && playWentOnField(desk),
    textFold(desk),
    claimFold(desk),
    playersField(desk),
    contractFields(desk),
    gridEditor(desk),
    revealedFold(desk),
    countFold(desk),
    returnedFold(desk),
    claimedFold(desk),
    declarationsFold(desk),
    dealFold(desk),
    warningsFold(desk),
    tableFolds(desk, "/record"),
  ];
}

function countFold(desk) {
  const { count } = desk.question;
  const holds = [isCountBegun(count) && t("returned.points", { count: count.points.trim() || "?" })];
  return fold(
    { id: "count", title: t("count"), holds },
    h("p.hint", t("count.hint")),
    countFields(countNamed("count", desk)),
  );
}

const isOfThePlay = (fault) => fault.code !== "score_mismatch";

function playHeadline(desk) {
  const { answer: audit } = desk.result;
  const count = audit.faults.filter(isOfThePlay).length;
  const faults = t("verdict.faults", { count });
  if (isPlayInDoubt(desk))
    return { tone: "bad", title: `${faults} · ${t("audit.play_in_doubt")}`, at: "play_went_on" };
  if (count) return { tone: "bad", title: `${faults} · ${outcomeInWords(audit)}` };
  if (audit.faults.length) return null;
  return { tone: audit.verdict === "clean" ? "good" : "open", title: t(`verdict.${audit.verdict}`) };
}

function leftOutHeadline(leftOut) {
  const [number] = leftOut.keys();
  const title = t("grid.left_out", { count: leftOut.size, number });
  return leftOut.size > 0 && { tone: "open", title, at: `trick-${number}` };
}

function auditHeadline(desk) {
  const { answer: audit, leftOut } = desk.result;
  const isChecked = audit.score || audit.faults.some(({ code }) => code === "score_mismatch");
  // The count is needed only once the hand is over, so the bar does not press for it.
  const need = !isPlayInDoubt(desk) && needsHeadline(desk);
  return together(
    leftOutHeadline(leftOut),
    desk.question.doubts.length > 0 && { tone: "open", title: t("audit.doubts"), at: "text" },
    countHeadline(desk),
    claimedHeadline(desk, isChecked ? audit.faults : null),
    playHeadline(desk),
    need?.at !== "count-points" && need,
  );
}

/** Someone who only tests a claim is not told that a few cards prove no fault. */
function isOnlyAClaim({ question, result }) {
  const { answer: audit, claim, leftOut } = result;
  return Boolean(claim) && !audit.faults.length && !leftOut.size && !question.doubts.length && !audit.score;
}

function headline(desk) {
  const { claim } = desk.result;
  return together(claim && claimHeadline(claim), !isOnlyAClaim(desk) && auditHeadline(desk));
}

function answer(desk) {
  const { answer: audit } = desk.result;
  const remedies = isPlayInDoubt(desk) ? [] : audit.ruling.remedies;
  const found = findings(audit.faults, remedies, (fault, remedy) => bestPlayOffer(desk, fault, remedy));
  const ruled = [
    verdict(auditHeadline(desk), audit.explanation),
    found,
    playWentOnField(desk),
    !isPlayInDoubt(desk) && [bestPlaySection(desk), decision(desk)],
  ];
  return [claimSection(desk), !isOnlyAClaim(desk) && ruled];
}
