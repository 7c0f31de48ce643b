// The tournament in hand. Each change is kept at once, on top of whatever another window has kept.

import { t } from "../../common/words.js";
import { forgetAnswers } from "./answers.js";
import { forgetChoices, redraw, screen } from "./screen.js";
import { readText, recordIn, recordOf, saveWall, savedWall, shelf, writeText } from "./storage.js";

const MOST_STEPS = 500;

export const store = { id: null, record: null, isKept: true, past: [], future: [] };
let keptText = null; // what this window last read or wrote
let lastField = null;

export const randomWord = () => crypto.getRandomValues(new Uint32Array(2)).join("");
export const blankRecord = () => recordOf({ version: 1, format: "free", entrants: [] });

function take(id, record, text) {
  Object.assign(store, { id, record, isKept: true, past: [], future: [] });
  keptText = text;
  lastField = null;
}

/** Takes another tournament in hand, unless that would lose the only copy of this one. */
function turnTo(id, record, text) {
  const isOnlyCopy = !store.isKept && !store.record.file.isCurrent;
  if (isOnlyCopy && !confirm(t("kept.leave"))) return false;
  const wall = savedWall();
  if (store.id && wall.id === store.id) saveWall({ ...wall, id, round: null });
  take(id, record, text);
  forgetAnswers();
  forgetChoices();
  return true;
}

/** Opens that tournament; failing it, the last one changed, or a blank one. */
export function resume(id) {
  if (store.id && (!id || id === store.id)) return;
  const readable = shelf().filter((entry) => entry.record);
  const entry = readable.find((each) => each.id === id) ?? readable[0];
  if (entry) turnTo(entry.id, entry.record, entry.text);
  else turnTo(randomWord(), blankRecord(), null);
}

/** Starts a tournament beside the earlier ones, and says whether it did. */
export function begin(record) {
  const hasBegun = turnTo(randomWord(), record, null);
  if (hasBegun) keep();
  return hasBegun;
}

export function keep() {
  const text = JSON.stringify(store.record);
  store.isKept = writeText(store.id, text);
  if (store.isKept) keptText = text;
}

/** Takes what another window has kept. The steps to undo go, since they would undo its work too. */
function takeOthersChanges() {
  const text = readText(store.id);
  if (text === keptText) return;
  const record = recordIn(text);
  if (text === null) {
    keptText = null;
    store.isKept = false;
  } else if (record && store.isKept) {
    take(store.id, record, text);
  } else {
    store.id = randomWord();
    keep();
    screen.notices = [t("kept.apart")];
  }
}

export function catchUp() {
  takeOthersChanges();
  redraw();
}

function replaceWith(record) {
  const { tournament, file } = store.record;
  const isCurrent = file.isCurrent && record.tournament === tournament;
  store.record = { ...record, changedAt: Date.now(), file: { ...file, isCurrent } };
  keep();
  redraw();
}

/** `amend` gives the parts of the record that change. Changes in a row to one `field` are undone as one. */
export function change(amend, field = null) {
  takeOthersChanges();
  if (field === null || field !== lastField) store.past = [...store.past.slice(-MOST_STEPS), store.record];
  store.future = [];
  lastField = field;
  replaceWith({ ...store.record, ...amend(store.record) });
}

export const changeDocument = (fields, field) =>
  change(({ tournament }) => ({ tournament: { ...tournament, ...fields } }), field);

export const changeForm = (name, value, field = name) =>
  change(({ forms }) => ({ forms: { ...forms, [name]: value } }), field);

function travel(from, to) {
  takeOthersChanges();
  lastField = null;
  screen.proposal = null;
  if (store[from].length === 0) return redraw();
  store[to].push(store.record);
  replaceWith(store[from].pop());
}

export const undo = () => travel("past", "future");
export const redo = () => travel("future", "past");

export function noteSaved(rounds) {
  const saved = store.record.tournament;
  takeOthersChanges();
  store.record = { ...store.record, file: { isCurrent: store.record.tournament === saved, rounds } };
  keep();
  redraw();
}
