// What the browser keeps. The evenings and the language outlive it; the company and the hands outlive a
// reload.

import { eveningsSavedAs, VERSION } from "./formats.js";
import { applied } from "./operations.js";
import { same } from "./values.js";

export const EVENINGS_KEY = "tarot-arbiter.evenings";
const UNREAD_KEY = "tarot-arbiter.evenings.unread";
const LANGUAGE_KEY = "tarot-arbiter.language";
const TAB_KEY = "tarot-arbiter.tab";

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

/**
 * Applies what this tab has done to the evenings as they are saved now, and takes in what other tabs have
 * done. Gives the key of what went wrong, or null. Evenings that cannot be read are copied aside first.
 */
export function synchronise(store) {
  const text = read("localStorage", EVENINGS_KEY);
  const stored = eveningsSavedAs(parsed(text));
  const isUnreadable = text !== null && stored === null;
  if (isUnreadable) write("localStorage", UNREAD_KEY, text);
  const latest = stored ?? store.saved;
  const evenings = applied(latest, { from: store.saved, to: store.state.evenings });
  const isSaved =
    same(evenings, stored ?? []) ||
    write("localStorage", EVENINGS_KEY, JSON.stringify({ version: VERSION, evenings }));
  store.saved = isSaved ? evenings : latest;
  store.follow(evenings);
  if (!isSaved) return "evening.not_saved";
  return isUnreadable ? "evening.unreadable" : null;
}

export function saveTab({ evenings: _, ...state }) {
  write("sessionStorage", TAB_KEY, JSON.stringify({ version: VERSION, state }));
}

/** What this tab held before it was reloaded, apart from the evenings; or null. */
export function savedTab() {
  const saved = parsed(read("sessionStorage", TAB_KEY));
  return saved?.version === VERSION ? saved.state : null;
}
