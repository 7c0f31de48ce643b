// What the browser keeps. The evenings and the language outlive it; the table and the hands outlive a reload.

import { eveningShape, peopleOf } from "./evening.js";
import * as is from "./shapes.js";
import { BLANK_STATE, withSeated } from "./state.js";
import { same } from "./values.js";

export const EVENINGS_KEY = "tarot-arbiter.evenings";
const UNREAD_KEY = "tarot-arbiter.evenings.unread";
const LANGUAGE_KEY = "tarot-arbiter.language";
const TAB_KEY = "tarot-arbiter.tab";
const VERSION = 1;

const eveningsShape = is.fields(
  { version: is.oneOf(VERSION), evening: is.maybe(eveningShape), shelf: is.list(eveningShape, Infinity) },
  ["version", "evening", "shelf"],
);

// A browser may refuse its storage, even the mere mention of it, or have no room left.
function read(storage, key) {
  try {
    return window[storage].getItem(key);
  } catch {
    return null;
  }
}

function write(storage, key, text) {
  try {
    window[storage].setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

export const savedLanguage = () => read("localStorage", LANGUAGE_KEY);
export const saveLanguage = (code) => write("localStorage", LANGUAGE_KEY, code);

/** Gives whether they were saved. */
export function saveEvenings({ evening, shelf }) {
  return write("localStorage", EVENINGS_KEY, JSON.stringify({ version: VERSION, evening, shelf }));
}

/** Gives {evening, shelf}, or null if what is there cannot be read. A copy of that is put aside. */
export function savedEvenings() {
  const text = read("localStorage", EVENINGS_KEY);
  if (text === null) return { evening: null, shelf: [] };
  const saved = parsed(text);
  if (eveningsShape(saved)) return { evening: saved.evening, shelf: saved.shelf };
  write("localStorage", UNREAD_KEY, text);
  return null;
}

export function saveTab({ shelf: _, ...state }) {
  write("sessionStorage", TAB_KEY, JSON.stringify({ version: VERSION, state }));
}

/** The state that this tab had before it was reloaded, or null. */
export function savedTab() {
  const saved = parsed(read("sessionStorage", TAB_KEY));
  return saved?.version === VERSION ? { ...BLANK_STATE, ...saved.state } : null;
}

/** The state with the evenings as they are saved, which another tab may have changed. */
export function withSavedEvenings(state, { evening, shelf }) {
  if (same(evening, state.evening)) return { ...state, shelf };
  const unseated = {
    ...state,
    table: { ...state.table, people: null },
    score: { ...state.score, row: null },
  };
  const updated = { ...unseated, evening, shelf };
  const isAnotherTable = state.evening !== null && state.table.people === null;
  return evening && !isAnotherTable ? withSeated(updated, peopleOf(evening)) : updated;
}
