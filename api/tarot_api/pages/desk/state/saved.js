// What the browser keeps. The evenings outlive it; the company and the hands outlive a reload.

import { read, write } from "../../common/storage.js";
import { eveningsSavedAs, VERSION } from "./formats.js";
import { applied } from "./operations.js";
import { newId, parsed, same } from "./values.js";

export const EVENINGS_KEY = "tarot-arbiter.evenings";
const UNREAD_KEY = "tarot-arbiter.evenings.unread";
const TAB_KEY = "tarot-arbiter.tab";
const MOST_STAMPS = 100;
const MOST_OWN_WRITES = 20;

let hasAskedToKeep = false;

/** A browser may erase a site's storage unless it is asked not to. Some put the question to the user. */
export function askToKeepStorage() {
  if (!hasAskedToKeep) navigator.storage?.persist?.();
  hasAskedToKeep = true;
}

/**
 * Two tabs may write in the same instant, and the browser keeps only one of the texts. So the text lists the
 * stamps of the latest writes that it holds, and a tab that misses one of its own applies it again.
 */
function overwritten(writes, stamps) {
  const isTooOldToTell = (stamp) => stamps.length === MOST_STAMPS && stamp < stamps[0];
  return writes.filter(({ stamp }) => !stamps.includes(stamp) && !isTooOldToTell(stamp));
}

/**
 * Applies what this tab has done to the evenings as they are saved now, and takes in what other tabs have
 * done. Gives {isSaved, isUnreadable}. Evenings that cannot be read are copied aside first.
 */
export function synchronise(store) {
  const text = read("localStorage", EVENINGS_KEY);
  const saved = parsed(text);
  const stored = eveningsSavedAs(saved);
  const isUnreadable = text !== null && stored === null;
  if (isUnreadable) write("localStorage", UNREAD_KEY, text);
  const stamps = stored ? (saved.writes ?? []) : [];
  const lost = overwritten(store.writes, stamps);
  const latest = stored ? lost.reduce(applied, stored) : store.saved;
  const operation = { stamp: `${Date.now()}${newId()}`, from: store.saved, to: store.state.evenings };
  const own = same(operation.from, operation.to) ? [] : [operation];
  const evenings = applied(latest, operation);
  const writes = [...stamps, ...[...lost, ...own].map(({ stamp }) => stamp)].sort().slice(-MOST_STAMPS);
  const isSaved =
    (!lost.length && same(evenings, stored ?? [])) ||
    write("localStorage", EVENINGS_KEY, JSON.stringify({ version: VERSION, writes, evenings }));
  if (isSaved) store.writes = [...store.writes, ...own].slice(-MOST_OWN_WRITES);
  store.saved = isSaved ? evenings : latest;
  store.follow(evenings);
  return { isSaved, isUnreadable };
}

export function saveTab({ evenings: _, ...state }) {
  write("sessionStorage", TAB_KEY, JSON.stringify({ version: VERSION, state }));
}

/** What this tab held before it was reloaded, apart from the evenings; or null. */
export function savedTab() {
  const saved = parsed(read("sessionStorage", TAB_KEY));
  return saved?.version === VERSION ? saved.state : null;
}
