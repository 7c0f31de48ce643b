// What the browser keeps. Each tournament has a key of its own, so writing one never touches another.

import { attempt, read, write } from "../../common/storage.js";

const VERSION = 1;
const TOURNAMENT = "tarot-arbiter.tournament.";
const WALL = "tarot-arbiter.wall";

/**
 * `figures` holds, by slot, the texts that are not yet a result, and `forms` what is typed anywhere else.
 * `file` says whether the saved file is this document, and how many rounds were in when it was saved.
 */
export const recordOf = (tournament) => ({
  version: VERSION,
  changedAt: Date.now(),
  tournament,
  figures: {},
  forms: {},
  file: { isCurrent: false, rounds: 0 },
});

function versioned(text) {
  try {
    const kept = JSON.parse(text);
    return kept.version === VERSION ? kept : null;
  } catch {
    return null;
  }
}

/** Null for a text that is damaged, or from a later release. Such a text is left as it is. */
export function recordIn(text) {
  const record = versioned(text);
  const isWhole =
    Array.isArray(record?.tournament?.entrants) && record.figures && record.forms && record.file;
  return isWhole ? record : null;
}

export const readText = (id) => read("localStorage", TOURNAMENT + id);
export const writeText = (id, text) => write("localStorage", TOURNAMENT + id, text);
export const erase = (id) => attempt("localStorage", (storage) => storage.removeItem(TOURNAMENT + id));

/** Every {id, text, record} that is kept, the last changed first. */
export function shelf() {
  const keys = attempt("localStorage", Object.keys, []).filter((key) => key.startsWith(TOURNAMENT));
  const entries = keys.map((key) => {
    const text = read("localStorage", key);
    return { id: key.slice(TOURNAMENT.length), text, record: recordIn(text) };
  });
  return entries.sort((one, other) => (other.record?.changedAt ?? 0) - (one.record?.changedAt ?? 0));
}

/** With no `round`, it is the one in play. The clock runs until `endsAt`, or is paused with `left` milliseconds to go. */
const BLANK_WALL = {
  version: VERSION,
  shows: "by_table",
  round: null,
  minutes: 45,
  endsAt: null,
  left: null,
};
export const savedWall = () => ({ ...BLANK_WALL, ...versioned(read("localStorage", WALL)) });
export const saveWall = (wall) => write("localStorage", WALL, JSON.stringify(wall));
