// Audit a hand. The question holds either `text`, as it was typed, or `record`, once it is tapped or
// read from a file. The service turns one into the other.

import { post, postFile, Unreachable } from "../api.js";
import { h } from "../dom.js";
import { ENDING, REVOKE } from "../examples.js";
import { errorList, fold, input, numberOf, radios } from "../fields.js";
import { rulesToSend } from "../house-rules.js";
import { claimedFields, claimedScores, namesOf, seatsOf } from "../seats.js";
import * as is from "../shapes.js";
import { t } from "../words.js";
import { claimHeadline, claimSection, claimed } from "./claim.js";
import { recordForm, recordTarget } from "./record-form.js";
import { evidence, headline, ruling } from "./ruling.js";

const MOST_LETTERS = 100_000;
let fileErrors = [];

export default {
  name: "audit",
  blank: () => ({
    entry: "text",
    text: "",
    record: null,
    claimed: [],
    returned_points: "",
    returned_oudlers: 0,
    claim_seat: null,
    claim_before: null,
  }),
  shape: is.fields({
    entry: is.oneOf("text", "taps"),
    text: is.text,
    record: is.maybe(is.record),
    claimed: is.bySeat(is.text),
    returned_points: is.text,
    returned_oudlers: is.whole(0, 3),
    claim_seat: is.maybe(is.seat),
    claim_before: is.maybe(is.whole(1, 24)),
  }),
  examples: {
    "example.revoke": () => ({ record: REVOKE }),
    "example.claim": () => ({ record: ENDING, claim_seat: 0 }),
  },
  ask,
  headline: (desk) => (desk.result.claim?.answer ? claimHeadline(desk.result.claim.answer) : headline(desk)),
  form,
  answer: (desk) => [ruling(desk), claimSection(desk)],
  evidence,
  target: (desk, name) => recordTarget(editing(desk), name),
};

async function ask(question) {
  fileErrors = [];
  const read = question.record ? await written(question) : await parsed(question.text);
  if (!read.record) return read;
  const { record } = read;
  const returns = question.returned_points.trim() || question.returned_oudlers;
  const request = {
    record,
    claimed_scores: claimedScores(record.players, question.claimed),
    returned: returns
      ? { points: numberOf(question.returned_points.trim() || "0"), oudlers: question.returned_oudlers }
      : undefined,
  };
  const audit = await post("/v1/games/audit", request);
  const claim =
    audit.answer && question.claim_seat !== null
      ? await post("/v1/games/claim", claimed(question, record, audit.answer))
      : null;
  return { ...read, ...audit, request, claim, names: namesOf(record.players, record.names) };
}

/** The record as it is sent, and its text if that is on show. */
async function written({ record: draft, entry }) {
  const { players, names, rules, hands, remaining } = draft;
  const seated = (cards) =>
    cards?.some(Boolean) ? seatsOf(players).map((seat) => cards[seat] ?? null) : undefined;
  const record = {
    ...draft,
    names: names && namesOf(players, names),
    rules: rulesToSend(rules),
    hands: seated(hands),
    remaining: seated(remaining),
  };
  if (entry !== "text") return { record, from: draft };
  const { answer } = await post("/v1/records/format", { record });
  return { record, from: draft, text: answer?.text ?? JSON.stringify(record, null, 1) };
}

async function parsed(text) {
  if (!text.trim()) return { errors: [] };
  const { answer, errors, curl } = await post("/v1/records/parse", { text });
  return answer ? { record: tidied(answer.record), from: text } : { errors, curl };
}

/** Without the fields that say "unknown", and with the number of players. */
function tidied(record) {
  const known = JSON.parse(JSON.stringify(record, (_, value) => value ?? undefined));
  return { players: (known.hands ?? known.remaining)?.length, ...known };
}

/** The desk with the record to edit by taps. That is null while there is text that has not been read. */
function editing(desk) {
  const { question, result, set, type, replace } = desk;
  const read = result?.from === question.text ? result.record : null;
  const record =
    question.record ??
    (question.text.trim() ? read : { players: 4, names: [], tricks: [{ leader: 0, cards: [] }] });
  const changed = (changes) => ({ text: "", record: tidied({ ...record, ...changes }) });
  // The first tap does away with the text as it was typed, so that one can be undone.
  const by = (apply) => (changes) =>
    question.text.trim() ? replace({ ...question, ...changed(changes) }) : apply(changed(changes));
  return { ...desk, record, edit: by(set), write: by(type) };
}

function form(desk) {
  const { question, result, errors, set, type } = desk;
  const editor = editing(desk);
  const record = editor.record ?? result?.record;
  const byTaps = question.entry === "taps";
  const findings = record && [
    fold(
      "claimed",
      t("claimed"),
      claimedFields(
        namesOf(record.players, record.names),
        question.claimed,
        (typed) => type({ claimed: typed }),
        errors,
      ),
    ),
    returned(desk),
  ];
  return [
    radios({
      id: "entry",
      label: t("audit.entry"),
      value: question.entry,
      set: (entry) => set({ entry }),
      choices: ["text", "taps"].map((each) => [each, t(`audit.entry.${each}`)]),
    }),
    byTaps && editor.record && recordForm(editor),
    byTaps && !editor.record && !desk.busy && h("p.warning", { id: "mend-first" }, t("audit.mend_first")),
    (!byTaps || (!editor.record && !desk.busy)) && textForm(desk),
    findings,
  ];
}

function returned({ question, errors, set, type }) {
  return fold(
    "returned",
    t("returned"),
    h("p.hint", t("returned.hint")),
    h(
      "div.count",
      input({
        id: "returned-points",
        label: t("score.points"),
        value: question.returned_points,
        inputmode: "decimal",
        set: (typed) => type({ returned_points: typed }),
        errors: errors.take("/returned/points"),
      }),
      radios({
        id: "returned-oudlers",
        label: t("score.oudlers"),
        value: question.returned_oudlers,
        choices: [0, 1, 2, 3].map((count) => [count, count]),
        set: (count) => set({ returned_oudlers: count }),
      }),
    ),
    errorList("returned", errors.take("/returned")),
  );
}

function textForm(desk) {
  const { question, result, errors, type } = desk;
  const isWritten = question.record && result?.from === question.record && "text" in result;
  const text = question.record ? (isWritten ? result.text : "") : question.text;
  const found = errors.takeRest();
  return h(
    "div.field",
    h("label", { for: "text" }, t("audit.text")),
    h("textarea", {
      id: "text",
      rows: 8,
      wrap: "off",
      value: text,
      readonly: Boolean(question.record) && !isWritten,
      maxlength: MOST_LETTERS,
      placeholder: t("audit.placeholder"),
      spellcheck: "false",
      autocapitalize: "off",
      "aria-invalid": found.length > 0 || null,
      "aria-describedby": found.length > 0 ? "text-errors" : "text-hint",
      oninput: (event) => type({ entry: "text", text: event.target.value, record: null }),
    }),
    found.length > 0 &&
      h(
        "div.errors",
        { id: "text-errors" },
        found.map((error) => textError(error, text)),
      ),
    h("p.hint", { id: "text-hint" }, t("audit.text.hint")),
    h(
      "label.button",
      h("input.unseen", {
        id: "file",
        type: "file",
        accept: ".txt,.csv,.tsv,.json,text/*",
        onchange: (event) => openFile(event.target, desk),
      }),
      t("audit.open"),
    ),
    h("div", { role: "alert" }, errorList("file", fileErrors)),
  );
}

function textError({ detail, line }, text) {
  const lines = text.split(/\r\n|\r|\n/);
  if (!line || line > lines.length) return h("p.error", detail);
  const onclick = () => {
    const area = document.getElementById("text");
    const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
    area.focus();
    area.setSelectionRange(start, start + lines[line - 1].length);
    area.scrollTop = (area.scrollHeight * (line - 1)) / lines.length - area.clientHeight / 2;
  };
  return h(
    "p.error",
    detail,
    h("button.line", { onclick }, t("audit.line", { line }), " ", h("code", lines[line - 1].slice(0, 80))),
  );
}

async function openFile(chooser, desk) {
  const [file] = chooser.files;
  if (!file) return;
  const read = await readFile(file);
  chooser.value = "";
  if (!desk.isCurrent()) return;
  if (read.errors) {
    fileErrors = read.errors.map(({ detail }) => ({ detail: `${file.name} — ${detail}` }));
    desk.redraw();
  } else
    desk.replace({ ...desk.question, text: "", record: null, claim_seat: null, claim_before: null, ...read });
}

/** Gives {record}; or {text}, if it has lines to mend; or {errors}. */
async function readFile(file) {
  try {
    const text = file.size <= MOST_LETTERS ? decoded(await file.arrayBuffer()) : "";
    const { answer, errors } = await postFile("/v1/records/parse", file);
    if (answer) return { record: tidied(answer.record) };
    return text && !text.includes("\0") && errors.some((error) => error.line) ? { text } : { errors };
  } catch (error) {
    if (!(error instanceof Unreachable || error instanceof DOMException)) throw error;
    return { errors: [{ detail: t("audit.file_failed") }] };
  }
}

// Only to put a refused file in the text box; a good one is decoded by the service.
function decoded(buffer) {
  const encoding = { 0xff: "utf-16le", 0xfe: "utf-16be" }[new Uint8Array(buffer)[0]] ?? "utf-8";
  let text;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(buffer);
  } catch {
    text = new TextDecoder("windows-1252").decode(buffer);
  }
  return text.replace(/\r\n?/g, "\n");
}
