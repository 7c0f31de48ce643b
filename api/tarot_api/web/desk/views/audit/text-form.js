// The hand as a text: typed, pasted, read from a file, or written by the service from the grid.

import { button, h } from "../../parts/dom.js";
import { fold } from "../../parts/fields.js";
import { fileButton } from "../../parts/files.js";
import { post } from "../../service/api.js";
import { isUnread } from "../../state/questions.js";
import { withNewHand } from "../../state/state.js";
import { withoutUnknowns } from "../../state/values.js";
import { t } from "../../words.js";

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
      readonly: isWritten && busy, // it is about to be rewritten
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
        refusals.map(({ detail, line }) => remark("error", detail, { line, text })),
      ),
    question.doubts.map(({ message, line }) => remark("warning", message, { line, text: question.text })),
    h("p.hint", { id: "text-hint" }, t("audit.text.hint")),
    fileButton(
      { label: t("audit.open"), path: "/v1/records/parse", onRead: (read) => onFile(read, desk) },
      desk,
    ),
  );
}

function noteSelection({ target: area }) {
  wasAllSelected = area.selectionEnd - area.selectionStart === area.value.length;
}

/**
 * A keystroke corrects the hand. A text that is pasted, or that leaves nothing of the last, is a new hand.
 */
function onText({ target: { value: text }, inputType }, { now, change, type }) {
  const isNewHand = inputType?.startsWith("insertFrom") || wasAllSelected || !text.trim();
  if (isNewHand) change(withNewHand(now().state, "audit", { text }));
  else type({ text, record: null, hand: null, grid: [], doubts: [] });
}

function onFile({ record, warnings }, { now, change }) {
  change(withNewHand(now().state, "audit", { record: withoutUnknowns(record), doubts: warnings }));
}

/** A sentence about a line of the text, with a button that selects that line. */
function remark(kind, sentence, { line, text }) {
  const lines = text.split(/\r\n|\r|\n/);
  const quoted = text && lines[line - 1];
  const select = () => {
    const area = document.getElementById("text");
    const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
    area.focus();
    area.setSelectionRange(start, start + quoted.length);
    area.scrollTop = (area.scrollHeight * (line - 1)) / lines.length - area.clientHeight / 2;
  };
  const label = quoted && [t("audit.line", { line }), " ", h("code", quoted.slice(0, QUOTED_LETTERS))];
  return h("p", { class: kind }, sentence, label && button(null, label, select, { class: "line" }));
}
