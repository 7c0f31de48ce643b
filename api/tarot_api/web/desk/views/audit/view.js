// Audit a hand: its faults, the ruling, and on request a claim or what best play says of a revoke.

import { together, verdict } from "../../parts/answers.js";
import {
  claimedFold,
  claimedHeadline,
  countFields,
  countNamed,
  returnedFold,
} from "../../parts/count-fields.js";
import { h } from "../../parts/dom.js";
import { fold } from "../../parts/fields.js";
import { countHeadline, decision, findings, findingsToSend, outcomeInWords } from "../../parts/ruling.js";
import { playersField, tableFolds, warningsFold } from "../../parts/table-fields.js";
import { post } from "../../service/api.js";
import { claimedToSend, isCountBegun } from "../../state/count.js";
import { tricksOf } from "../../state/grid.js";
import { recordOf } from "../../state/hand.js";
import { isUnread } from "../../state/questions.js";
import { t } from "../../words.js";
import { ENDING, REVOKE } from "../examples.js";
import { askBestPlay, bestPlayOffer, bestPlaySection } from "./best-play.js";
import { askClaim, claimFold, claimHeadline, claimSection, withOpenTrick } from "./claim.js";
import { gridEditor } from "./grid-editor.js";
import { cellDialog, trickDialog } from "./grid-dialogs.js";
import { contractFields, dealFold, declarationsFold, pileDialog, revealedFold } from "./hand-form.js";
import { read } from "./reading.js";
import { textFold, textOf } from "./text-form.js";

const DIALOGS = { cell: cellDialog, trick: trickDialog, pile: pileDialog };

export default {
  name: "audit",
  examples: { "example.revoke": REVOKE, "example.claim": ENDING },
  ask,
  headline,
  form,
  answer,
  dialog: (desk, picking) => DIALOGS[picking.name](desk, picking),
};

async function ask(given, amend) {
  const { state, refusal } = isUnread(given.audit) ? await read(given) : { state: given };
  if (state !== given) amend(state);
  if (refusal) return refusal;
  const { table, audit: question } = state;
  if (question.hand === null) return {};
  const { tricks, leftOut } = tricksOf(question.grid, table.players);
  const record = recordOf(table, question.hand, withOpenTrick(tricks, question, table.players));
  const claimed_scores = claimedToSend(question.claimed, table.players);
  const [text, audit] = await Promise.all([
    question.text || textOf(record),
    post("/v1/games/audit", { record, claimed_scores, ...findingsToSend(question, table) }),
  ]);
  const claim = audit.answer && (await askClaim(question, record, audit.answer));
  const bestPlay = audit.answer && (await askBestPlay(question, record, audit.answer));
  return { ...audit, leftOut, text, claim, bestPlay };
}

function form(desk) {
  // A text that cannot be read is all that there is to mend.
  if (isUnread(desk.question)) return textFold(desk);
  return [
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

function playHeadline({ verdict: found, faults, ruling }) {
  const count = faults.filter(({ code }) => code !== "score_mismatch").length;
  if (count) return { tone: "bad", title: `${t("verdict.faults", { count })} · ${outcomeInWords(ruling)}` };
  return faults.length ? null : { tone: found === "clean" ? "good" : "open", title: t(`verdict.${found}`) };
}

function auditHeadline(desk) {
  const { answer: audit, leftOut } = desk.result;
  const isChecked = audit.score || audit.faults.some(({ code }) => code === "score_mismatch");
  const unfinished = {
    tone: "open",
    title: t("grid.left_out", { count: leftOut.length, numbers: leftOut.join(", ") }),
  };
  return together(
    leftOut.length > 0 && { ...unfinished, at: `trick-${leftOut[0]}` },
    desk.question.doubts.length > 0 && { tone: "open", title: t("audit.doubts"), at: "text" },
    countHeadline(desk),
    claimedHeadline(desk, isChecked ? audit.faults : null),
    playHeadline(audit),
  );
}

/** Someone who only tests a claim is not told that a few cards prove no fault. */
function isOnlyAClaim({ question, result }) {
  const { answer: audit, claim, leftOut } = result;
  return Boolean(claim) && !audit.faults.length && !leftOut.length && !question.doubts.length && !audit.score;
}

function headline(desk) {
  const { claim } = desk.result;
  return together(claim && claimHeadline(claim), !isOnlyAClaim(desk) && auditHeadline(desk));
}

function answer(desk) {
  const { answer: audit } = desk.result;
  const ruled = [
    verdict(auditHeadline(desk), !audit.faults.length && audit.explanation),
    findings(audit, (fault, remedy) => bestPlayOffer(desk, fault, remedy)),
    bestPlaySection(desk),
    decision(desk),
  ];
  return [claimSection(desk), !isOnlyAClaim(desk) && ruled];
}
