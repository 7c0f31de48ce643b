// Audit a hand: its faults, the ruling, and on request a claim or what best play says of a revoke.

import { h } from "../../../common/dom.js";
import { fold, radios, yesOrNo } from "../../../common/fields.js";
import { together, verdict } from "../../parts/answers.js";
import {
  claimedFold,
  claimedHeadline,
  countFields,
  countNamed,
  returnedFold,
} from "../../parts/count-fields.js";
import { needsHeadline, needsOf, ruledOn } from "../../parts/needs.js";
import { countHeadline, decision, findings, outcomeInWords } from "../../parts/ruling.js";
import { playersField, tableFolds, warningsFold } from "../../parts/table-fields.js";
import { sheetNotes } from "../../parts/to-evening.js";
import { claimedToSend, findingsToSend, isCountBegun } from "../../state/count.js";
import { recordOf } from "../../state/hand.js";
import { isUnread } from "../../state/questions.js";
import { tableOf } from "../../state/seating.js";
import { t } from "../../words.js";
import { ENDING, REVOKE } from "../examples.js";
import { askBestPlay, bestPlayOffer, bestPlaySection } from "./best-play.js";
import { askClaim, claimFold, claimHeadline, claimSection, withOpenTrick } from "./claim.js";
import { onTheEvidence } from "./evidence.js";
import { cellDialog, leaderDialog, trickDialog, whatStaysDialog } from "./grid-dialogs.js";
import { gridEditor } from "./grid-editor.js";
import { contractFields, dealFold, declarationsFold, pileDialog, revealedFold } from "./hand-form.js";
import { read } from "./reading.js";
import { textFold, textOf } from "./text-form.js";

const DIALOGS = {
  cell: cellDialog,
  leader: leaderDialog,
  trick: trickDialog,
  stays: whatStaysDialog,
  pile: pileDialog,
};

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
  if (state.audit.hand === null) return {};
  const table = tableOf(state, "audit");
  const audit = (tricks) => ruledOn(state.audit, (question) => requestOf(question, table, tricks));
  const { reply, question, ...evidence } = await onTheEvidence(state.audit, table.players, audit);
  if (question !== state.audit) amend({ ...state, audit: question });
  const { record } = reply.request;
  const ruled = { ...evidence, ...reply, text: question.text || (await textOf(record)) };
  if (!reply.answer) return ruled;
  // A search may take seconds, and the ruling need not wait for it.
  if (question.best_play) showSoFar(ruled);
  const claim = await askClaim(question, record, reply.answer);
  return { ...ruled, claim, bestPlay: await askBestPlay(question, record, reply.answer) };
}

function requestOf(question, table, tricks) {
  return {
    record: recordOf(table, question.hand, withOpenTrick(tricks, question, table.players)),
    claimed_scores: claimedToSend(question.claimed, table.players),
    ...findingsToSend(question, table),
  };
}

/** No ruling is shown until the referee has said, where it turns on that. */
const isPlayInDoubt = ({ result }) => needsOf(result).includes("/play_went_on");

function playWentOnField(desk) {
  const { question, result, set } = desk;
  if (!isPlayInDoubt(desk) && question.play_went_on === null) return null;
  const number = result.answer.tricks.findLast(({ cards }) => cards.length)?.trick_number ?? 0;
  return radios({
    id: "play_went_on",
    label: t("needed.play_went_on", { number }),
    value: question.play_went_on,
    choices: yesOrNo(),
    set: (play_went_on) => set({ play_went_on }),
  });
}

function form(desk) {
  // A text that cannot be read is all that there is to mend.
  if (isUnread(desk.question)) return textFold(desk);
  return [
    sheetNotes(desk),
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
    claimedHeadline(desk, isChecked ? audit.faults : null, audit.ruling),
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
