// The hand as a text: typed, pasted, read from a file, or written by the service from the grid.

import { post, postFile } from "../../../common/api.js";
import { button, h } from "../../../common/dom.js";
import { fold } from "../../../common/fields.js";
import { fileButton } from "../../../common/files.js";
import { isUnread } from "../../state/questions.js";
import { withNewHand, withQuestion } from "../../state/seating.js";
import { withoutUnknowns } from "../../state/values.js";
import { t } from "../../words.js";
import { UNANSWERED } from "./editing.js";
import { findingsIn } from "./request.js";

const MOST_LETTERS = 100_000;
const QUOTED_LETTERS = 80;

let wasAllSelected = false;

/** A record that the service will not write is shown as JSON, which it also reads. */
export async function textOf(record) {
  const { answer } = await post("/v1/records/format", { record });
  return answer?.text ?? JSON.stringify(record, null, 1);
}

export function textFold(desk) {
  const { question, result, errors, busy } = desk;
  const isWritten = question.hand !== null && !question.text;
  const text = isWritten ? (result?.text ?? "") : question.text;
  // A text that says less than the grid must not take its place.
  const isPartial = isWritten && (!result?.text || result.leftOut.size > 0);
  const refusals = isUnread(question) ? errors.takeRest() : [];
  const isMarked = refusals.length > 0;
  const holds = [question.text.trim() && t("audit.text.typed")];
  return fold(
    { id: "record", title: t("audit.text"), holds, open: question.doubts.length > 0 },
    h("textarea", {
      id: "text",
      rows: 8,
      wrap: "off",
      value: text,
      readonly: isPartial || (isWritten && busy), // while busy, it is about to be rewritten
      maxlength: MOST_LETTERS,
      placeholder: t("audit.placeholder"),
      spellcheck: "false",
      autocapitalize: "off",
      "aria-label": t("audit.text"),
      "aria-invalid": isMarked || null,
      "aria-describedby": isMarked ? "text-errors" : "text-hint",
      onbeforeinput: noteSelection,
      oninput: (event) => onText(event, desk),
    }),
    isMarked &&
      h(
        "div.errors",
        { id: "text-errors" },
        refusals.map(({ detail, line, excerpt }) => remark("error", detail, { line, excerpt, text })),
      ),
    question.doubts.map(({ message, line }) => remark("warning", message, { line, text: question.text })),
    h("p.hint", { id: "text-hint" }, t(isPartial && !busy ? "audit.text.partial" : "audit.text.hint")),
    fileButton({ label: t("audit.open"), open: (file) => openFile(file, desk) }, desk),
  );
}

function noteSelection({ target: area }) {
  wasAllSelected = area.value !== "" && area.selectionEnd - area.selectionStart === area.value.length;
}

/**
 * What is typed or pasted corrects the hand, unless it leaves nothing of the last text: that is a new hand.
 */
function onText({ target: { value: text } }, { now, change, type }) {
  const { state } = now();
  const { findings } = findingsIn(text);
  if (wasAllSelected || (!text.trim() && state.audit.text.trim())) {
    change(withNewHand(state, "audit", { text, ...findings }));
    return;
  }
  // A line that is deleted takes its names or its rules with it.
  const table = state.audit.table_unread ?? state.audit.table;
  type({ text, table, record: null, hand: null, grid: [], doubts: [], ...UNANSWERED, ...findings });
}

async function openFile(file, { now, change, warn }) {
  const { answer, errors } = await postFile("/v1/records/parse", file);
  const { findings, doubts } = findingsIn(answer ? await file.text() : "");
  const { state, view } = now();
  if (view !== "audit") return;
  if (!answer) return warn(errors.map(({ detail }) => `${file.name} — ${detail}`));
  const given = {
    record: withoutUnknowns(answer.record),
    ...findings,
    doubts: [...answer.warnings, ...doubts],
  };
  // What was entered before there was any hand is about this one.
  const hasAHand = state.audit.hand !== null || isUnread(state.audit);
  change((hasAHand ? withNewHand : withQuestion)(state, "audit", given));
}

/** Where the excerpt stands in the line as a word of its own, as [start, end]; or else the whole line. */
function placeIn(line, excerpt) {
  const isWordPart = (letter) => /[\p{L}\p{N}]/u.test(letter ?? "");
  for (let start = excerpt ? line.lastIndexOf(excerpt) : -1; start >= 0; start -= 1) {
    const end = start + excerpt.length;
    const standsAlone = !isWordPart(line[start - 1]) && !isWordPart(line[end]);
    if (line.startsWith(excerpt, start) && standsAlone) return [start, end];
  }
  return [0, line.length];
}

/** A sentence about a line of the text, with a button that selects what is wrong in it. */
function remark(kind, sentence, { line, excerpt, text }) {
  const lines = text.split(/\r\n|\r|\n/);
  const quoted = text && lines[line - 1];
  const select = () => {
    const area = document.getElementById("text");
    const above = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
    const [start, end] = placeIn(quoted, excerpt);
    area.focus();
    area.setSelectionRange(above + start, above + end);
    area.scrollTop = (area.scrollHeight * (line - 1)) / lines.length - area.clientHeight / 2;
  };
  const label = quoted && [t("audit.line", { line }), " ", h("code", quoted.slice(0, QUOTED_LETTERS))];
  return h("p", { class: kind }, sentence, label && button(null, label, select, { class: "line" }));
}
